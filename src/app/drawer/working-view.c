#include "app/drawer/working-view.h"

#include "app/widgets/helpers.h"
#include "render/charts/working-page.h"

#include <glib/gi18n.h>

struct _CaromWorkingView {
  GtkDrawingArea parent_instance;
  const CaromDesk *desk;
  uint32_t panel;
  CaromWorking *working;
  char *text;
  CaromWorkingPage *page; /* as it was last set, for `page_width` */
  int page_width;
  int lit;
  bool keys_lead; /* so the pointer, at rest while lines scroll under it, does not */
  CaromVec2 pointer;
};

G_DEFINE_FINAL_TYPE(CaromWorkingView, carom_working_view, GTK_TYPE_DRAWING_AREA)

static const CaromWorkingPage *get_page(CaromWorkingView *self, int width) {
  if (self->page && self->page_width == width)
    return self->page;
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->desk->page, &painter, NULL);
  g_clear_pointer(&self->page, carom_working_page_free);
  self->page = carom_working_page_new(&painter, self->working, width);
  self->page_width = width;
  return self->page;
}

static const CaromWorkingPage *get_shown_page(CaromWorkingView *self) {
  return get_page(self, gtk_widget_get_width(GTK_WIDGET(self)));
}

static void set_anew(CaromWorkingView *self) {
  g_clear_pointer(&self->page, carom_working_page_free);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, G_GNUC_UNUSED int *minimum_baseline,
                    G_GNUC_UNUSED int *natural_baseline) {
  CaromWorkingView *self = CAROM_WORKING_VIEW(widget);
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0 && self->working)
    *minimum = *natural = (int)ceil(carom_working_page_get_height(get_page(self, for_size)));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, G_GNUC_UNUSED int height,
                 G_GNUC_UNUSED void *data) {
  CaromWorkingView *self = CAROM_WORKING_VIEW(area);
  if (!self->working)
    return;
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(self->desk->page, &painter, cr);
  carom_working_page_draw(&painter, get_page(self, width), carom_vec2(0, 0), self->lit);
}

static CaromWorkingLine *get_lit_line(CaromWorkingView *self) {
  return self->lit == CAROM_NO_LINE
             ? NULL
             : &g_array_index(self->working->lines, CaromWorkingLine, self->lit);
}

static void light(CaromWorkingView *self, int line) {
  if (line == self->lit)
    return;
  self->lit = line;
  carom_lab_state_set_lit(self->desk->state, self->panel, get_lit_line(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void put_out(CaromWorkingView *self) {
  light(self, CAROM_NO_LINE);
  carom_widget_describe(GTK_WIDGET(self), self->text ? self->text : "");
}

static void point(CaromWorkingView *self, double x, double y) {
  bool at_rest = self->keys_lead && x == self->pointer.x;
  self->pointer = carom_vec2(x, y);
  self->keys_lead = at_rest;
  if (self->working && !at_rest)
    light(self, carom_working_page_find_line(get_shown_page(self), self->pointer));
}

static void press(CaromWorkingView *self, G_GNUC_UNUSED int presses, double x, double y) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  self->keys_lead = false;
  point(self, x, y);
}

static gboolean press_key(CaromWorkingView *self, guint key) {
  if ((key != GDK_KEY_Down && key != GDK_KEY_Up) || !self->working)
    return GDK_EVENT_PROPAGATE;
  int wanted = self->lit + (key == GDK_KEY_Down ? 1 : -1);
  self->keys_lead = true;
  light(self, CLAMP(wanted, 0, (int)self->working->lines->len - 1));

  CaromRect box = carom_working_page_get_line_box(get_shown_page(self), self->lit);
  GtkWidget *viewport = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_VIEWPORT);
  gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), box.y,
                            box.y + box.height);
  g_autofree char *body = g_strjoinv(" ", get_lit_line(self)->parts);
  g_autofree char *spoken = g_strjoin(" ", get_lit_line(self)->caption, body, NULL);
  carom_widget_describe(GTK_WIDGET(self), spoken);
  return GDK_EVENT_STOP;
}

void carom_working_view_take(CaromWorkingView *self, CaromWorking *working) {
  char *text = working ? carom_working_dup_text(working) : NULL;
  bool same = g_strcmp0(text, self->text) == 0;
  g_clear_pointer(&self->working, carom_working_free);
  g_free(self->text);
  self->working = working;
  self->text = text;
  if (same)
    return;
  put_out(self);
  set_anew(self);
}

const CaromWorking *carom_working_view_get(CaromWorkingView *self) {
  return self->working;
}

static void finalize(GObject *object) {
  CaromWorkingView *self = CAROM_WORKING_VIEW(object);
  g_clear_pointer(&self->working, carom_working_free);
  g_clear_pointer(&self->page, carom_working_page_free);
  g_free(self->text);
  G_OBJECT_CLASS(carom_working_view_parent_class)->finalize(object);
}

static void carom_working_view_class_init(CaromWorkingViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = finalize;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void carom_working_view_init(CaromWorkingView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->lit = CAROM_NO_LINE;
  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_add_css_class(widget, "drawing");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  carom_widget_listen(widget, gtk_event_controller_motion_new(), "motion", G_CALLBACK(point), self);
  carom_widget_listen(widget, gtk_event_controller_motion_new(), "leave", G_CALLBACK(put_out),
                      self);
  carom_widget_listen(widget, gtk_gesture_click_new(), "released", G_CALLBACK(press), self);
  carom_widget_listen(widget, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(press_key),
                      self);
  carom_widget_listen(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(put_out), self);
  g_signal_connect(self, "unmap", G_CALLBACK(put_out), NULL);
}

GtkWidget *carom_working_view_new(const CaromDesk *desk, uint32_t panel) {
  CaromWorkingView *self = g_object_new(CAROM_TYPE_WORKING_VIEW, NULL);
  self->desk = desk;
  self->panel = panel;
  g_autofree char *name = g_strdup_printf(_("Working of panel %u"), panel + 1);
  carom_widget_name(self, name);
  g_signal_connect_object(desk->page, "look-changed", G_CALLBACK(set_anew), self,
                          G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
