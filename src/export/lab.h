/* All that the exports need to know of a lab. */
#pragma once

#include "base/output.h"
#include "base/quantity.h"
#include "physics/engine.h"
#include "render/painter.h"
#include "timeline/timeline.h"

/* One panel's run or search as a table, with the units in its headings. */
typedef struct {
  const CaromScene *scene;
  const CaromView *view;
  uint32_t panel;
  bool for_people;               /* see CaromCsvWriter */
  const CaromProgress *progress; /* may be NULL */

  /* Of a run alone */
  double until;
  bool collisions;       /* a row for each ball of each collision... */
  double every;          /* ...or else for each ball at this interval; 0 for the end alone */
  CaromRunStatus status; /* set on return: how the run ended */
  CaromCodeFault fault;
} CaromCsvRequest;

typedef struct CaromProblemClass CaromProblemClass;

typedef struct {
  CaromQuantity clock; /* a time or a count of steps */
  bool has_charts;     /* graphs and workings */

  /* Balls or cells. */
  uint32_t (*count_shapes)(const CaromScene *scene);

  /* Whether two panels are drawn over each other. May be NULL. */
  bool (*is_overlaid)(const CaromView *view);

  /* Makes the view's timeline reach as far as `until`. NULL where a timeline has its own end. */
  void (*lengthen)(const CaromScene *scene, CaromView *view, double until);

  /* The words under a panel. NULL if the height is 0. */
  double caption_height;
  void (*draw_caption)(const CaromPainter *painter, CaromRect area, CaromTimeline *timeline,
                       const CaromView *view, uint32_t panel);

  /* On any thread. False if cancelled, or if output in memory grows too large. */
  bool (*write_csv)(CaromCsvRequest *request, CaromOutput *output, GError **error);

  const CaromProblemClass *problem;
} CaromExportClass;

extern const CaromExportClass carom_collision_export, carom_maze_export;

static inline const CaromExportClass *carom_export_class_get(const CaromScene *scene) {
  static const CaromExportClass *const classes[CAROM_N_SCENE_KINDS] = {
      [CAROM_SCENE_COLLISION] = &carom_collision_export, [CAROM_SCENE_MAZE] = &carom_maze_export};
  return classes[scene->kind];
}
