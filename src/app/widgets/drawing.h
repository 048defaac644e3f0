/* The base of a lab's drawn views. It draws in the page's style, follows the session while it is in
 * view, and passes on the pointer and the keys. One that is put in a scrolled window sets the size
 * of its contents in `adjustments`. */
#pragma once

#include "app/widgets/lab-page.h"

#define CAROM_TYPE_DRAWING (carom_drawing_get_type())
#define CAROM_DRAWING(object) G_TYPE_CHECK_INSTANCE_CAST(object, CAROM_TYPE_DRAWING, CaromDrawing)
#define CAROM_DRAWING_CLASS(klass)                                                                 \
  G_TYPE_CHECK_CLASS_CAST(klass, CAROM_TYPE_DRAWING, CaromDrawingClass)

typedef struct {
  GtkDrawingArea parent_instance;
  CaromLabPage *page;
  CaromSession *session;
  uint32_t panel;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
} CaromDrawing;

/* All but `draw` may be NULL. */
typedef struct {
  GtkDrawingAreaClass parent_class;
  void (*draw)(CaromDrawing *self, CaromPainter *painter);
  void (*refresh)(CaromDrawing *self, bool afresh); /* see carom_lab_page_follow() */
  void (*point)(CaromDrawing *self, CaromVec2 pixel);
  void (*leave)(CaromDrawing *self); /* the pointer or the focus has left, or the view is hidden */
  void (*click)(CaromDrawing *self, CaromVec2 pixel);
  bool (*press_key)(CaromDrawing *self, guint key, GdkModifierType modifiers);
} CaromDrawingClass;

GType carom_drawing_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromDrawing, g_object_unref)

/* `name` is for screen readers. */
void *carom_drawing_new(GType type, CaromLabPage *page, uint32_t panel, const char *name);

CaromRect carom_drawing_get_area(CaromDrawing *self);

/* The length of the contents and of the part in view, and a step of the scroll bar, in pixels. */
void carom_drawing_set_extent(CaromDrawing *self, GtkOrientation orientation, double length,
                              double shown, double step);
