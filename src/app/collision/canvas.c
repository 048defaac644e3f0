#include "app/collision/canvas-private.h"

#include "app/widgets/helpers.h"
#include "base/number.h"

#include <glib/gi18n.h>
#include <graphene-gobject.h>

/* The least steps of a snapped drag, and the gap that closes, in pixels. */
#define PLACE_STEP 4.0
#define VELOCITY_STEP 3.5
#define TOUCH_GAP 7.0

G_DEFINE_FINAL_TYPE(CaromTableCanvas, carom_table_canvas, GTK_TYPE_WIDGET)

bool carom_table_canvas_is_live(CaromTableCanvas *self) {
  return self->lab->page &&
         self->panel < carom_player_get_timeline(self->lab->player)->scene->n_panels;
}

CaromTableTarget carom_table_canvas_get_choice(CaromTableCanvas *self) {
  uint32_t ball = carom_lab_state_get_ball(self->lab->state);
  if (ball < carom_player_get_timeline(self->lab->player)->scene->collision.balls->count)
    return (CaromTableTarget){CAROM_TABLE_PART_BALL, ball};
  return carom_lab_get_view(self->lab)->collision.show & CAROM_SHOW_MEASURE ? self->handle
                                                                            : CAROM_NO_TARGET;
}

static CaromTablePanel get_panel(CaromTableCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  CaromCollisionLab *lab = self->lab;
  CaromTablePanel panel = {
      .timeline = carom_player_get_timeline(lab->player),
      .view = carom_lab_get_view(lab),
      .panel = self->panel,
      .area = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
      .overlay = {
          .selected = carom_table_canvas_get_choice(self),
          .hovered = self->hovered,
          .focused = gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_VISIBLE,
          .handles = !carom_player_is_playing(lab->player),
          .preview = lab->dragging,
          .frozen = self->is_frozen ? &self->frozen : NULL,
      }};
  const CaromWorkingLine *lit = carom_lab_state_get_lit(lab->state, self->panel);
  if (lit) {
    panel.overlay.vectors = lit->vectors;
    panel.overlay.n_vectors = lit->n_vectors;
  }
  carom_prediction_fill_overlay(lab->prediction, &panel.overlay);
  return panel;
}

CaromTableLayout carom_table_canvas_get_layout(CaromTableCanvas *self) {
  g_auto(CaromPainter) painter = {0};
  carom_lab_page_init_painter(self->lab->page, &painter, NULL);
  CaromTablePanel panel = get_panel(self);
  return carom_table_get_layout(&painter, &panel);
}

CaromTableTarget carom_table_canvas_hit_test(CaromTableCanvas *self, CaromVec2 pixel) {
  g_auto(CaromPainter) painter = {0};
  carom_lab_page_init_painter(self->lab->page, &painter, NULL);
  CaromTablePanel panel = get_panel(self);
  return carom_table_hit_test(&painter, &panel, pixel);
}

CaromVec2 carom_table_canvas_locate(CaromTableCanvas *self, CaromTableTarget target) {
  g_auto(CaromPainter) painter = {0};
  carom_lab_page_init_painter(self->lab->page, &painter, NULL);
  CaromTablePanel panel = get_panel(self);
  return carom_table_locate(&painter, &panel, target);
}

CaromSnap carom_layout_get_snap(const CaromTableLayout *layout) {
  double scale = layout->transform.scale;
  return (CaromSnap){carom_number_round_step(PLACE_STEP / scale), TOUCH_GAP / scale};
}

double carom_layout_get_velocity_step(const CaromTableLayout *layout) {
  return carom_number_round_step(VELOCITY_STEP / layout->velocity_scale);
}

/* Not while it moves: a screen reader would never finish a sentence. */
static void describe(CaromTableCanvas *self) {
  if (!carom_table_canvas_is_live(self) || carom_player_is_playing(self->lab->player) ||
      self->grip.moving || self->lab->dragging)
    return;
  CaromTablePanel panel = get_panel(self);
  CaromTableTarget choice = panel.overlay.selected;
  g_autofree char *whole = carom_table_describe(&panel);
  g_autofree char *ball =
      choice.part == CAROM_TABLE_PART_BALL ? carom_table_describe_ball(&panel, choice.index) : NULL;
  g_autofree char *text = ball ? g_strjoin("\n", ball, whole, NULL) : g_steal_pointer(&whole);
  carom_widget_describe(GTK_WIDGET(self), text);
}

void carom_table_canvas_choose(CaromTableCanvas *self, CaromTableTarget target) {
  bool is_handle = target.part == CAROM_TABLE_PART_MEASURE;
  bool is_ball = !is_handle && target.part != CAROM_TABLE_PART_NONE;
  self->handle = is_handle ? target : CAROM_NO_TARGET;
  carom_lab_state_set_ball(self->lab->state, is_ball ? target.index : CAROM_NO_BALL);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Arrows are scaled to the scene, so without this they would shrink under the finger. */
static void update(CaromTableCanvas *self) {
  bool freeze = self->lab->dragging && carom_table_canvas_is_live(self);
  if (freeze && !self->is_frozen)
    self->frozen = carom_table_canvas_get_layout(self);
  self->is_frozen = freeze;
  if (!self->grip.held)
    self->hovered = CAROM_NO_TARGET;
  describe(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void carom_table_canvas_show_menu(CaromTableCanvas *self, CaromVec2 pixel) {
  bool on_ball = carom_table_canvas_get_choice(self).part == CAROM_TABLE_PART_BALL;
  GMenuModel *model = carom_lab_get_menu(self->lab, on_ball ? "ball" : "table");
  g_clear_pointer(&self->menu, gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model(model);
  gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
  gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
  GtkPopover *popover = GTK_POPOVER(self->menu);
  gtk_popover_set_has_arrow(popover, FALSE);
  gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)pixel.x, (int)pixel.y, 1, 1});
  self->grip.pressed = pixel;
  gtk_popover_popup(popover);
}

static void carom_table_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  CaromTableCanvas *self = CAROM_TABLE_CANVAS(widget);
  if (!carom_table_canvas_is_live(self))
    return;
  CaromTablePanel panel = get_panel(self);
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)panel.area.width, (float)panel.area.height));
  CaromPainter painter;
  carom_lab_page_init_painter(self->lab->page, &painter, cr);
  carom_table_draw(&painter, &panel);
  carom_painter_clear(&painter);
  cairo_destroy(cr);
}

static void carom_table_canvas_size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED,
                                             int height G_GNUC_UNUSED, int baseline G_GNUC_UNUSED) {
  CaromTableCanvas *self = CAROM_TABLE_CANVAS(widget);
  if (self->menu)
    gtk_popover_present(GTK_POPOVER(self->menu));
}

/* The picture shows the focus itself. */
static void carom_table_canvas_state_flags_changed(GtkWidget *widget, GtkStateFlags before) {
  GTK_WIDGET_CLASS(carom_table_canvas_parent_class)->state_flags_changed(widget, before);
  if ((before ^ gtk_widget_get_state_flags(widget)) & GTK_STATE_FLAG_FOCUS_VISIBLE)
    gtk_widget_queue_draw(widget);
}

static void carom_table_canvas_dispose(GObject *object) {
  g_clear_pointer(&CAROM_TABLE_CANVAS(object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS(carom_table_canvas_parent_class)->dispose(object);
}

static void carom_table_canvas_finalize(GObject *object) {
  g_object_unref(CAROM_TABLE_CANVAS(object)->lab);
  G_OBJECT_CLASS(carom_table_canvas_parent_class)->finalize(object);
}

/* Tells a test where a point of the table, or a part numbered from 1, is drawn. */
static graphene_point_t *locate(CaromTableCanvas *self, const char *part, double a, double b) {
  static const char *const parts[] = {"point", "ball", "velocity", "guess", "measure"};
  for (size_t i = 0; i < G_N_ELEMENTS(parts) && carom_table_canvas_is_live(self); i++) {
    if (!g_str_equal(part, parts[i]))
      continue;
    CaromTableLayout layout = carom_table_canvas_get_layout(self);
    CaromVec2 pixel = i == CAROM_TABLE_PART_NONE
                          ? carom_transform_to_pixels(&layout.transform, carom_vec2(a, b))
                          : carom_table_canvas_locate(self, (CaromTableTarget){i, (uint32_t)a - 1});
    return graphene_point_init(graphene_point_alloc(), (float)pixel.x, (float)pixel.y);
  }
  return NULL;
}

static void carom_table_canvas_class_init(CaromTableCanvasClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = carom_table_canvas_dispose;
  G_OBJECT_CLASS(klass)->finalize = carom_table_canvas_finalize;
  widget_class->state_flags_changed = carom_table_canvas_state_flags_changed;
  widget_class->snapshot = carom_table_canvas_snapshot;
  widget_class->size_allocate = carom_table_canvas_size_allocate;
  g_signal_new_class_handler(
      "locate", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(locate),
      NULL, NULL, NULL, GRAPHENE_TYPE_POINT, 3, G_TYPE_STRING, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_css_name(widget_class, "table-canvas");
}

static void carom_table_canvas_init(CaromTableCanvas *self) {
  g_object_set(self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request", 200,
               "height-request", 160, NULL);
}

GtkWidget *carom_table_canvas_new(CaromCollisionLab *lab, uint32_t panel) {
  CaromTableCanvas *self = g_object_new(CAROM_TYPE_TABLE_CANVAS, NULL);
  self->lab = g_object_ref(lab);
  self->panel = panel;
  g_autofree char *name = g_strdup_printf(_("Table of panel %u"), panel + 1);
  carom_widget_name(self, name);
  carom_table_canvas_add_pointer(self);
  carom_table_canvas_add_keys(self);
  carom_lab_page_keep_drawn(lab->page, GTK_WIDGET(self));
  g_signal_connect_object(lab->player, "changed", G_CALLBACK(describe), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(lab->player, "state-changed", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  carom_lab_follow(lab, self, G_CALLBACK(update));
  return GTK_WIDGET(self);
}
