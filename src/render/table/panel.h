/* What a collision panel's picture is made from: the timeline, the view, and what the window lays
 * over them. Balls count from 0. */
#pragma once

#include "physics/working.h"
#include "render/geometry.h"
#include "timeline/collision/collision-timeline.h"
#include "timeline/collision/trial.h"

/* Where things go on one panel. A plain value: keep one to hold the picture still during a drag. */
typedef struct {
  /* From the table's coordinates, in any frame of reference. Its area is the
   * panel less the totals and the axes' numbers. */
  CaromTransform transform;
  CaromRect totals;            /* of no height when bare */
  double velocity_scale;       /* pixels of arrow for 1 m/s; alike on both panels */
  double momentum_scale;       /* pixels of arrow for 1 kg·m/s */
  double grid_step;            /* metres between grid lines, drawn or not */
  CaromVec2 observer_velocity; /* of the panel's frame of reference */
  bool track;                  /* arrows run in lanes beside the balls, and only x counts */
} CaromTableLayout;

typedef enum {
  CAROM_TABLE_PART_NONE,
  CAROM_TABLE_PART_BALL,
  CAROM_TABLE_PART_VELOCITY, /* the tip of a ball's arrow, or the handle of a ball at rest */
  CAROM_TABLE_PART_GUESS,    /* the tip of the student's arrow for a ball */
  CAROM_TABLE_PART_MEASURE,  /* a handle of the measuring tool: an index into CaromView.measure */
} CaromTablePart;

typedef struct {
  CaromTablePart part;
  uint32_t index; /* the ball or the handle */
} CaromTableTarget;

typedef enum {
  CAROM_PREDICT_OFF,
  CAROM_PREDICT_HIDDEN,   /* nothing that tells the outcome is drawn; guesses can be dragged */
  CAROM_PREDICT_REVEALED, /* guesses stand beside the answer, with their errors */
} CaromPredictStage;

/* What is drawn besides the scene and the view, and is never saved. All zero is nothing. */
typedef struct {
  CaromTableTarget selected; /* a ring round its ball, or round that handle */
  CaromTableTarget hovered;  /* under the pointer, or being dragged */
  bool focused;              /* the canvas has the keyboard, and shows it */
  bool handles;              /* velocities can be dragged, even if the view hides their arrows */
  bool preview;              /* the paths from the start to just past the first collision */

  const CaromWorkingVector
      *vectors; /* borrowed: the vectors of the line of working under the pointer */
  uint32_t n_vectors;

  CaromPredictStage predict;
  const CaromVelocityGuess *guesses; /* borrowed */
  uint32_t n_guesses;

  const CaromTableLayout *frozen; /* borrowed; used instead of a fresh layout */
} CaromTableOverlay;

/* One panel, as the functions below are asked about it. All is borrowed. */
typedef struct {
  CaromTimeline *timeline; /* of a collision scene */
  const CaromView *view;   /* if `overlaid`, every panel is drawn and `panel` is the one on top */
  uint32_t panel;
  CaromRect area; /* the table and its totals; the caller paints the paper behind */
  bool bare;      /* without the totals */
  CaromTableOverlay overlay;
} CaromTablePanel;
