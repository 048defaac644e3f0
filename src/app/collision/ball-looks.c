#include "app/collision/ball-looks.h"

#include "app/widgets/helpers.h"
#include "scene/collision/ball-edits.h"

#include <glib/gi18n.h>

#define SWATCH_SIZE 24
#define SWATCHES_IN_A_ROW 5

/* Okabe and Ito's colours for colour-blind eyes, and the white and grey of a billiard table. */
static const struct {
  const char *name, *color;
} choices[] = {
    {N_("Blue"), "#0072b2"},   {N_("Red"), "#d55e00"},    {N_("Green"), "#009e73"},
    {N_("Pink"), "#cc79a7"},   {N_("Orange"), "#e69f00"}, {N_("Sky blue"), "#56b4e9"},
    {N_("Yellow"), "#f0e442"}, {N_("White"), "#ffffff"},  {N_("Grey"), "#808080"},
    {N_("Black"), "#202020"},
};

static CaromBallTag get_tag(const CaromSession *session) {
  const uint32_t ball = session->collision.ball;
  return ball == CAROM_NO_BALL ? (CaromBallTag){0} : session->scene->collision.balls->tags[ball];
}

/* A swatch's button is named for its colour, and no other widget is. */
static const char *get_color(GtkWidget *button) {
  const char *name = gtk_widget_get_name(button);
  return name[0] == '#' ? name : NULL;
}

static void draw_disc(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *page) {
  const char *color = get_color(gtk_widget_get_parent(GTK_WIDGET(area)));
  g_auto(CaromPainter) painter;
  carom_lab_page_init_painter(page, &painter, cr);
  cairo_arc(cr, width / 2.0, height / 2.0, MIN(width, height) / 2.0 - 1, 0, 2 * G_PI);
  carom_painter_set_color(&painter, carom_palette_get_ball_color(painter.palette, 0, color));
  cairo_fill_preserve(cr);
  carom_painter_set_color(&painter, carom_color_fade(painter.palette->ink, 0.3));
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
}

static void choose_color(GtkWidget *button, CaromSession *session) {
  const uint32_t ball = session->collision.ball;
  if (ball != CAROM_NO_BALL)
    carom_session_apply(session,
                        carom_edit_ball_color(session->scene, ball, get_color(button), NULL), NULL);
}

static void type_label(GtkEditable *entry, CaromSession *session) {
  const uint32_t ball = session->collision.ball;
  if (ball == CAROM_NO_BALL)
    return;
  g_autoptr(GError) error = NULL;
  carom_session_apply(
      session, carom_edit_ball_label(session->scene, ball, gtk_editable_get_text(entry), &error),
      "label");
  carom_session_report(session, error);
}

static void show_label(GtkEditable *entry, CaromSession *session) {
  const char *label = get_tag(session).label;
  g_signal_handlers_block_by_func(entry, type_label, session);
  gtk_editable_set_text(entry, label ? label : "");
  g_signal_handlers_unblock_by_func(entry, type_label, session);
}

GtkWidget *carom_ball_looks_new(CaromLabPage *page) {
  CaromSession *session = carom_lab_page_get_session(page);
  GtkBuilder *parts = carom_lab_page_load(page, "collision/ball-looks", CAROM_NO_PANEL);
  for (int i = 0; i < (int)G_N_ELEMENTS(choices); i++) {
    GtkDrawingArea *disc = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                        "content-height", SWATCH_SIZE, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", disc, "name", choices[i].color,
                                     "tooltip-text", _(choices[i].name), "has-frame", FALSE, NULL);
    gtk_drawing_area_set_draw_func(disc, draw_disc, page, NULL);
    carom_widget_name(button, _(choices[i].name));
    g_signal_connect(button, "clicked", G_CALLBACK(choose_color), session);
    gtk_grid_attach(carom_part(parts, "swatches"), button, i % SWATCHES_IN_A_ROW,
                    i / SWATCHES_IN_A_ROW, 1, 1);
  }
  g_signal_connect(carom_part(parts, "automatic"), "clicked", G_CALLBACK(choose_color), session);
  g_signal_connect(carom_part(parts, "label"), "changed", G_CALLBACK(type_label), session);
  g_signal_connect(carom_part(parts, "label"), "map", G_CALLBACK(show_label), session);
  return carom_parts_finish(parts);
}
