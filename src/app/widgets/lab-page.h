/* The frame that both labs share: the heading, the transport bar and a sidebar that folds away. A
 * lab fills its slots, and inserts its commands as the action group "lab".
 *
 * The document and the player outlive the page, which is built anew when the language changes:
 * connect to them with g_signal_connect_object().
 *
 * Signals:
 *   "painted"        void (page): once, after its first frame; what can wait is built then
 *   "look-changed"   void (page): presenting began or ended, or the style or the scale changed
 *   "presenting-changed"  void (page)
 *   "copy"           char * (page): the selection as text; NULL copies the whole scene
 *   "paste"          gboolean (page, const char *text): TRUE if the lab took the text */
#pragma once

#include "app/compat/grid-bin.h"
#include "document/player.h"
#include "render/painter.h"

#include <adwaita.h>

#define CAROM_TYPE_LAB_PAGE (carom_lab_page_get_type())
G_DECLARE_FINAL_TYPE(CaromLabPage, carom_lab_page, CAROM, LAB_PAGE, CaromGridBin)

typedef enum {
  CAROM_SLOT_STAGE,   /* the panels: takes all spare room */
  CAROM_SLOT_DRAWER,  /* below the transport bar */
  CAROM_SLOT_SIDEBAR, /* scrolls; 280 pixels wide; folded away while presenting */
  CAROM_SLOT_TOOLS,   /* at the end of the heading: small controls that stay while presenting */
  CAROM_SLOT_STRIDES, /* in the transport bar, after its own buttons */
  CAROM_SLOT_LIVE,    /* shown only while presenting: large controls for a finger */
  CAROM_N_SLOTS,
} CaromSlot;

CaromLabPage *carom_lab_page_new(CaromDocument *document, CaromPlayer *player);
void carom_lab_page_fill(CaromLabPage *self, CaromSlot slot, GtkWidget *child);

CaromDocument *carom_lab_page_get_document(CaromLabPage *self);
CaromPlayer *carom_lab_page_get_player(CaromLabPage *self);
bool carom_lab_page_is_presenting(CaromLabPage *self);

/* A painter in the window's style, at the scale of the system's text size or of presenting. */
void carom_lab_page_init_painter(CaromLabPage *self, CaromPainter *painter, cairo_t *cr);

/* Queues a redraw of `canvas` whenever the player, the view or the look changes. */
void carom_lab_page_keep_drawn(CaromLabPage *self, GtkWidget *canvas);

/* A short message at the foot of the window: plain text. */
void carom_lab_page_tell(CaromLabPage *self, const char *message);

/* For the window. `scale` is that of text and lines, or 0 when not presenting. */
void carom_lab_page_set_presenting(CaromLabPage *self, double scale);
void carom_lab_page_show_position(CaromLabPage *self, unsigned position, unsigned n_scenes);
void carom_lab_page_focus_play(CaromLabPage *self);
void carom_lab_page_show_answer(CaromLabPage *self, bool shown);
bool carom_lab_page_is_answer_shown(CaromLabPage *self);
