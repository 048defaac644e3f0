#include "app/collision/ball-looks.h"

#include "app/widgets/helpers.h"
#include "scene/collision/ball-edits.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 24
#define SWATCHES_IN_A_ROW 5

struct _CaromBallLooks {
  AdwBin parent_instance;
  GtkDrawingArea *dot;
  GtkEditable *label;
  GtkGrid *swatches;

  CaromCollisionLab *lab;
  bool updating;
};

G_DEFINE_FINAL_TYPE(CaromBallLooks, carom_ball_looks, ADW_TYPE_BIN)

/* Okabe and Ito's colours for colour-blind eyes, and the white and grey of a billiard table. */
static const struct {
  const char *name, *color;
} choices[] = {
    {N_("Blue"), "#0072b2"},   {N_("Red"), "#d55e00"},    {N_("Green"), "#009e73"},
    {N_("Pink"), "#cc79a7"},   {N_("Orange"), "#e69f00"}, {N_("Sky blue"), "#56b4e9"},
    {N_("Yellow"), "#f0e442"}, {N_("White"), "#ffffff"},  {N_("Grey"), "#808080"},
    {N_("Black"), "#202020"},
};

static void draw_disc(CaromBallLooks *self, cairo_t *cr, int width, int height, const char *color) {
  if (!self->lab->page)
    return;
  g_auto(CaromPainter) painter = {0};
  carom_lab_page_init_painter(self->lab->page, &painter, cr);
  cairo_arc(cr, width / 2.0, height / 2.0, MIN(width, height) / 2.0 - 1, 0, 2 * G_PI);
  carom_painter_set_color(&painter,
                          carom_palette_get_ball_color(painter.palette, self->lab->ball, color));
  cairo_fill_preserve(cr);
  carom_painter_set_color(&painter, carom_color_fade(painter.palette->ink, 0.3));
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void draw_dot(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                     void *data) {
  CaromBallLooks *self = data;
  const CaromBalls *balls = carom_lab_get_scene(self->lab)->collision.balls;
  if (self->lab->ball < balls->count)
    draw_disc(self, cr, width, height, balls->tags[self->lab->ball].color);
}

/* A swatch's button is named for its colour, and the one for the automatic colour is not. */
static const char *get_color(GtkWidget *button) {
  const char *name = gtk_widget_get_name(button);
  return name[0] == '#' ? name : NULL;
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  draw_disc(data, cr, width, height, get_color(gtk_widget_get_parent(GTK_WIDGET(area))));
}

static void choose_color(CaromBallLooks *self, GtkWidget *button) {
  CaromCollisionLab *lab = self->lab;
  if (lab->ball != CAROM_NO_BALL)
    carom_lab_apply(
        lab, carom_edit_ball_color(carom_lab_get_scene(lab), lab->ball, get_color(button), NULL));
}

static void type_label(CaromBallLooks *self) {
  CaromCollisionLab *lab = self->lab;
  if (self->updating || lab->ball == CAROM_NO_BALL)
    return;
  g_autoptr(GError) error = NULL;
  carom_lab_apply_merging(lab,
                          carom_edit_ball_label(carom_lab_get_scene(lab), lab->ball,
                                                gtk_editable_get_text(self->label), &error),
                          "label");
  carom_lab_report(lab, error);
}

static void show_label(CaromBallLooks *self) {
  const CaromBalls *balls = carom_lab_get_scene(self->lab)->collision.balls;
  const char *label = self->lab->ball < balls->count ? balls->tags[self->lab->ball].label : NULL;
  self->updating = true;
  gtk_editable_set_text(self->label, label ? label : "");
  self->updating = false;
}

static void add_swatch(CaromBallLooks *self, int index) {
  GtkWidget *disc = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                 "content-height", SWATCH_SIZE, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(disc), draw_swatch, self, NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", disc, "name", choices[index].color, "tooltip-text",
                   _(choices[index].name), "has-frame", FALSE, NULL);
  carom_widget_name(button, _(choices[index].name));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_color), self);
  gtk_grid_attach(self->swatches, button, index % SWATCHES_IN_A_ROW, index / SWATCHES_IN_A_ROW, 1,
                  1);
}

static void carom_ball_looks_finalize(GObject *object) {
  g_object_unref(CAROM_BALL_LOOKS(object)->lab);
  G_OBJECT_CLASS(carom_ball_looks_parent_class)->finalize(object);
}

static void carom_ball_looks_class_init(CaromBallLooksClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = carom_ball_looks_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, CAROM_COLLISION_UI("ball-looks"));
  gtk_widget_class_bind_template_child(widget_class, CaromBallLooks, dot);
  gtk_widget_class_bind_template_child(widget_class, CaromBallLooks, label);
  gtk_widget_class_bind_template_child(widget_class, CaromBallLooks, swatches);
  gtk_widget_class_bind_template_callback(widget_class, choose_color);
  gtk_widget_class_bind_template_callback(widget_class, type_label);
  gtk_widget_class_bind_template_callback(widget_class, show_label);
}

static void carom_ball_looks_init(CaromBallLooks *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->dot, draw_dot, self, NULL);
  for (int i = 0; i < (int)G_N_ELEMENTS(choices); i++)
    add_swatch(self, i);
}

GtkWidget *carom_ball_looks_new(CaromCollisionLab *lab) {
  CaromBallLooks *self = g_object_new(CAROM_TYPE_BALL_LOOKS, NULL);
  self->lab = g_object_ref(lab);
  carom_lab_follow(lab, self->dot, G_CALLBACK(gtk_widget_queue_draw));
  return GTK_WIDGET(self);
}
