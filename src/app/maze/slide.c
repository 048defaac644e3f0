#include "app/maze/slide.h"

#include "app/compat/workarounds.h"
#include "app/maze/canvas.h"
#include "app/maze/listing-card.h"
#include "app/maze/tabs-card.h"
#include "app/widgets/helpers.h"
#include "render/maze/maze-picture.h"

static GtkWidget *build_caption(CaromLabPage *page, uint32_t panel) {
  GtkBuilder *parts = carom_lab_page_load(page, "slide/maze-caption", panel);
  gtk_box_prepend(carom_part(parts, "root"), carom_slide_new_panel_title(page, panel));
  return carom_parts_finish(parts);
}

static double get_aspect(const CaromScene *scene) {
  return CLAMP((double)scene->maze.grid->columns / scene->maze.grid->rows, 0.4, 4);
}

static uint32_t count_details(CaromSession *session, G_GNUC_UNUSED uint32_t panel) {
  return session->maze.details;
}

static GtkWidget *build_listing(CaromLabPage *page, G_GNUC_UNUSED uint32_t panel) {
  return carom_listing_card_new(page);
}

static GtkWidget *build_tabs(CaromLabPage *page, G_GNUC_UNUSED uint32_t panel) {
  return carom_tabs_card_new(page);
}

static GtkWidget *build_narration(CaromLabPage *page, uint32_t panel) {
  return carom_parts_finish(carom_lab_page_load(page, "maze/narration-card", panel));
}

static void add_controls(CaromLabPage *page, GtkBox *rows, G_GNUC_UNUSED GtkBox *last_row) {
  gtk_box_prepend(rows,
                  carom_parts_finish(carom_lab_page_load(page, "maze/tools", CAROM_NO_PANEL)));
}

static const CaromSlidePart parts[] = {
    {CAROM_PLACE_CAPTION, build_caption},
    {CAROM_PLACE_SCENE, carom_maze_canvas_new, NULL, {0, 45}, true},
    {CAROM_PLACE_SHARED, build_listing, count_details, {350, 300}},
    {CAROM_PLACE_SHARED, build_tabs, count_details, {200, 260}},
    {CAROM_PLACE_NOTE, build_narration, NULL, {1, 62}},
    {0},
};

const CaromSlideContents carom_maze_slide = {parts, get_aspect, add_controls};
