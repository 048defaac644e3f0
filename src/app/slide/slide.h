/* A lab's scene as a slide: the question, with the answer under it; the panels and their
 * companions, which take most of the screen; and the bar, from which the live controls open. It
 * gives its page the scale that suits its size. Nothing on it scrolls: what lacks room shrinks. */
#pragma once

#include "app/widgets/lab-page.h"

#define CAROM_TYPE_SLIDE (carom_slide_get_type())
G_DECLARE_FINAL_TYPE(CaromSlide, carom_slide, CAROM, SLIDE, GtkWidget)

typedef enum {
  /* Each panel has these. */
  CAROM_PLACE_CAPTION,
  CAROM_PLACE_SCENE,
  CAROM_PLACE_COMPANION,
  CAROM_PLACE_NOTE,
  /* The slide has these once. */
  CAROM_PLACE_SHARED, /* a companion of all panels */
  CAROM_PLACE_PROMPT, /* a strip above them */
} CaromSlidePlace;

/* A part is built when it is first needed. */
typedef struct {
  CaromSlidePlace place;
  GtkWidget *(*build)(CaromLabPage *page, uint32_t panel); /* NULL ends a list */

  /* How many tiles it has: 0 if the slide does not need it. NULL is for 1. */
  uint32_t (*count)(CaromSession *session, uint32_t panel);

  /* In which a tile reads well, before the scale. A 0 takes the widget's natural size. Of a
   * scene, it is the height of what is drawn above and below it. */
  CaromVec2 size;
  bool fits_itself;                         /* into any room, and so is never shrunk */
  CaromVec2 (*get_size)(GtkWidget *widget); /* in pixels, in place of `size`; may be NULL */
} CaromSlidePart;

typedef struct {
  const CaromSlidePart *parts;
  double (*get_aspect)(const CaromScene *scene);      /* its width over its height */
  double (*get_least_width)(const CaromScene *scene); /* before the scale */

  /* To the live controls: rows of the lab's own, and small things beside those of both labs. */
  void (*add_controls)(CaromLabPage *page, GtkBox *rows, GtkBox *last_row);
} CaromSlideContents;

void carom_slide_add_to_page(CaromLabPage *page, const CaromSlideContents *contents);

/* For a caption: the name of a panel's method or solver. */
GtkWidget *carom_slide_new_panel_title(CaromLabPage *page, uint32_t panel);
