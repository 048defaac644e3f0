#include "specimen.h"

#include "scene/scene-file.h"
#include "timeline/collision/collision-timeline.h"

Specimen *specimen_new_for_scene(const CaromScene *scene, unsigned show) {
  Specimen *specimen = g_new(Specimen, 1);
  specimen->view = carom_view_default(CAROM_SCENE_COLLISION);
  specimen->view.collision.show = show;
  specimen->panel = (CaromTablePanel){carom_timeline_new(scene, &specimen->view),
                                      &specimen->view,
                                      scene->n_panels - 1,
                                      {0, 0, PANEL_WIDTH, PANEL_HEIGHT}};
  return specimen;
}

Specimen *specimen_new(const char *members, unsigned show) {
  char *json = g_strdelimit(g_strdup_printf("{'kind': 'collision', %s}", members), "'", '"');
  g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromSceneFile) file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return specimen_new_for_scene(file->scene, show);
}

void specimen_free(Specimen *specimen) {
  carom_timeline_free(specimen->panel.timeline);
  g_free(specimen);
}

void specimen_seek(Specimen *specimen, double time) {
  g_assert_true(
      carom_timeline_seek_fully(specimen->panel.timeline, (CaromPlayhead){time, 0}, NULL, NULL));
}

void specimen_seek_contact(Specimen *specimen, bool after) {
  CaromPlayhead stop;
  CaromStopResult result = CAROM_STOP_PENDING;
  while (result == CAROM_STOP_PENDING)
    result = carom_timeline_find_next_contact(specimen->panel.timeline, 100000, &stop);
  if (result == CAROM_STOP_NONE)
    return;
  if (after)
    stop.stage = 0;
  g_assert_true(carom_timeline_seek_fully(specimen->panel.timeline, stop, NULL, NULL));
}

Canvas *specimen_draw_with(const Specimen *specimen, CaromStyle style, double scale) {
  CaromRect area = specimen->panel.area;
  Canvas *canvas = canvas_new((int)area.width, (int)area.height, style, scale);
  carom_table_draw(&canvas->painter, &specimen->panel);
  canvas_assert_sound(canvas);
  return canvas;
}

Canvas *specimen_draw(const Specimen *specimen) {
  return specimen_draw_with(specimen, CAROM_STYLE_LIGHT, 1);
}

CaromTableLayout specimen_get_layout(const Specimen *specimen) {
  g_auto(CaromPainter) painter;
  carom_painter_init(&painter, NULL, CAROM_STYLE_LIGHT, 1);
  return carom_table_get_layout(&painter, &specimen->panel);
}

CaromVec2 specimen_to_pixels(const Specimen *specimen, double x, double y) {
  CaromTableLayout layout = specimen_get_layout(specimen);
  return carom_transform_to_pixels(&layout.transform, carom_vec2(x, y));
}
