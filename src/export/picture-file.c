#include "export/picture-file.h"

#include "timeline/collision/pace.h"

CaromTimeline *carom_shot_new_timeline(const CaromShot *shot, double until) {
  CaromView view = shot->view;
  if (shot->scene->kind == CAROM_SCENE_COLLISION && isfinite(until) &&
      until > carom_scene_get_length(shot->scene, &view))
    view.length = until;
  return carom_timeline_new(shot->scene, &view);
}

CaromVec2 carom_shot_get_size(const CaromShot *shot, const CaromFigure *figure) {
  if (shot->height > 0)
    return carom_vec2(shot->width, shot->height);
  CaromVec2 natural = carom_figure_measure(figure);
  return carom_vec2(shot->width,
                    fmin(ceil(shot->width * natural.y / natural.x), CAROM_MAX_PICTURE_SIDE));
}

GBytes *carom_export_picture(const CaromShot *shot, CaromFileType type,
                             const CaromProgress *progress, GError **error) {
  g_autoptr(CaromTimeline) timeline = carom_shot_new_timeline(shot, shot->at.at);
  const CaromFigure figure = {shot->subject, timeline, &shot->view};
  if (!carom_figure_prepare(&figure, shot->at, progress, error))
    return NULL;
  CaromVec2 size = carom_shot_get_size(shot, &figure);
  g_autoptr(CaromCanvas) canvas = carom_canvas_new(type, size.x, size.y);
  carom_figure_paint(&figure, canvas->cr, shot->style, size);
  return carom_canvas_finish(canvas, error);
}
