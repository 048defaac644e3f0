#include "app/widgets/zooming.h"

#include "app/widgets/helpers.h"

#define ZOOM_PER_NOTCH 1.2
#define TOUCHPAD_PIXELS_PER_NOTCH 30

struct _CaromZoomButtons {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(CaromZoomButtons, carom_zoom_buttons, GTK_TYPE_BOX)

static void carom_zoom_buttons_class_init(CaromZoomButtonsClass *klass) {
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                              "/org/carom/Carom/ui/zoom-buttons.ui");
}

static void carom_zoom_buttons_init(CaromZoomButtons *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

typedef struct {
  GtkWidget *canvas;
  CaromCameraFunc move;
  void (*cancel_drag)(GtkWidget *canvas);
  CaromVec2 pointer; /* or the middle of a pinch */
  double pinch;      /* the scale that it has reached */
} Zooming;

static void follow_pointer(Zooming *self, double x, double y) {
  self->pointer = carom_vec2(x, y);
}

static gboolean scroll(Zooming *self, double dx, double dy, GtkEventControllerScroll *controller) {
  const bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
  const GdkModifierType held =
      gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
  const double notches = wheel ? -dy : -dy / TOUCHPAD_PIXELS_PER_NOTCH;
  if (wheel || held & GDK_CONTROL_MASK)
    self->move(self->canvas, carom_vec2(0, 0), self->pointer, pow(ZOOM_PER_NOTCH, notches));
  else
    self->move(self->canvas, carom_vec2(-dx, -dy), self->pointer, 1);
  return TRUE;
}

static void begin_pinch(Zooming *self, G_GNUC_UNUSED GdkEventSequence *sequence,
                        GtkGesture *gesture) {
  self->cancel_drag(self->canvas);
  self->pinch = 1;
  gtk_gesture_get_bounding_box_center(gesture, &self->pointer.x, &self->pointer.y);
}

static void update_pinch(Zooming *self, double scale, GtkGesture *gesture) {
  CaromVec2 middle;
  if (scale <= 0 || !gtk_gesture_get_bounding_box_center(gesture, &middle.x, &middle.y))
    return;
  self->move(self->canvas, carom_vec2_sub(middle, self->pointer), middle, scale / self->pinch);
  self->pointer = middle;
  self->pinch = scale;
}

void carom_widget_add_zooming(GtkWidget *canvas, CaromCameraFunc move,
                              void (*cancel_drag)(GtkWidget *canvas)) {
  Zooming *self = g_new(Zooming, 1);
  *self = (Zooming){canvas, move, cancel_drag};
  g_object_set_data_full(G_OBJECT(canvas), "carom-zooming", self, g_free);
  carom_widget_listen(canvas, gtk_event_controller_motion_new(), "motion",
                      G_CALLBACK(follow_pointer), self);
  carom_widget_listen(canvas,
                      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                      "scroll", G_CALLBACK(scroll), self);
  GtkGesture *pinch = gtk_gesture_zoom_new();
  carom_widget_listen(canvas, pinch, "begin", G_CALLBACK(begin_pinch), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(update_pinch), self);
}
