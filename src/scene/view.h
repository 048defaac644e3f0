/* What is shown of a scene. It lives beside the scene: saved with it, and never undone. A view is a
 * plain value that can be copied by assignment. A ball number in it may be past the last ball. */
#pragma once

#include "maze/listing-language.h"
#include "scene/key-table.h"
#include "scene/scene.h"

typedef enum {
  CAROM_SHOW_VELOCITY = 1 << 0,
  CAROM_SHOW_MOMENTUM = 1 << 1,
  CAROM_SHOW_COMPONENTS = 1 << 2, /* normal and tangential parts at a contact */
  CAROM_SHOW_MOMENTUM_CHANGE = 1 << 3,
  CAROM_SHOW_VALUES = 1 << 4,
  CAROM_SHOW_TRAILS = 1 << 5,
  CAROM_SHOW_STROBE = 1 << 6,
  CAROM_SHOW_GRID = 1 << 7,
  CAROM_SHOW_AXES = 1 << 8,
  CAROM_SHOW_CENTRE_OF_MASS = 1 << 9,
  CAROM_SHOW_MOMENTUM_DIAGRAM = 1 << 10,
  CAROM_SHOW_MEASURE = 1 << 11,
  CAROM_SHOW_COUNTER = 1 << 12,
  CAROM_SHOW_DIRECTIONS = 1 << 13,   /* of velocities, from +x */
  CAROM_SHOW_ANGLE = 1 << 14,        /* between the paths on which two balls part */
  CAROM_SHOW_SPEED_COLORS = 1 << 15, /* in place of the balls' own */
  CAROM_SHOW_FORCES = 1 << 16,       /* along a track */
} CaromShow;

typedef enum { CAROM_CLOTH_GRID, CAROM_CLOTH_FELT } CaromCloth;

/* Zoom 1 with no pan fits the table or maze to the panel. */
typedef struct {
  double zoom;
  CaromVec2 pan; /* of the middle of the view, in metres or cells */
} CaromCamera;

#define CAROM_CAMERA_FIT ((CaromCamera){.zoom = 1})

typedef enum {
  CAROM_REFERENCE_TABLE,
  CAROM_REFERENCE_CENTRE_OF_MASS,
  CAROM_REFERENCE_BALL
} CaromReferenceFrameKind;

/* A panel's frame of reference. */
typedef struct {
  CaromReferenceFrameKind kind;
  uint32_t ball;
} CaromReferenceFrame;

typedef enum {
  CAROM_TAB_WORKING,
  CAROM_TAB_CODE,
  CAROM_TAB_GRAPHS,
  CAROM_TAB_VALUES,
  CAROM_TAB_LEDGER,
  CAROM_TAB_NOTES,
} CaromTab;

typedef enum {
  CAROM_GRAPH_X,
  CAROM_GRAPH_Y,
  CAROM_GRAPH_VX,
  CAROM_GRAPH_VY,
  CAROM_GRAPH_SPEED,
  CAROM_GRAPH_PX,
  CAROM_GRAPH_PY,
  CAROM_GRAPH_ENERGY,
  CAROM_GRAPH_FORCE,
  CAROM_GRAPH_ACCELERATION,
  /* These show one moment, and have no time axis. */
  CAROM_GRAPH_BARS,
  CAROM_GRAPH_HISTOGRAM,
  CAROM_GRAPH_NONE,
} CaromGraphKind;

#define CAROM_N_GRAPHS CAROM_GRAPH_BARS /* against time */
#define CAROM_MAX_CHARTS 3

typedef enum { CAROM_VALUES_BALLS, CAROM_VALUES_COLLISIONS, CAROM_VALUES_TRIALS } CaromValuesPage;

typedef enum {
  CAROM_NUMBERS_DEPTH, /* or the distance, the cost or the region: what the solver keeps */
  CAROM_NUMBERS_ORDER,
  CAROM_NUMBERS_ENTRIES,
  CAROM_NUMBERS_NONE,
  CAROM_NUMBERS_G_H_F, /* the first, for a solver that has no estimate */
} CaromCellNumbers;

typedef enum {
  CAROM_MAZE_TAB_STACK, /* with the code */
  CAROM_MAZE_TAB_ARRAY,
  CAROM_MAZE_TAB_TREE,
  CAROM_MAZE_TAB_PATHS,
  CAROM_MAZE_TAB_NOTES
} CaromMazeTab;

typedef struct {
  unsigned show;      /* CaromShow */
  CaromCloth surface; /* of the table; a track has none */
  double length;      /* of the timeline in seconds; 0 suits it to the scene */
  bool overlaid;      /* two panels drawn over each other */
  bool hide_totals;   /* and verdicts, so that a class can find what is conserved */
  CaromReferenceFrame reference_frames[CAROM_MAX_PANELS];
  CaromVec2 measure[3]; /* the measuring tool: one end, the corner, the other end */
  int digits;           /* 3 to 6 */
  bool drawer;          /* open or folded */
  CaromTab tab;
  CaromGraphKind graphs[CAROM_MAX_CHARTS]; /* side by side; the first is never CAROM_GRAPH_NONE */
  bool look_inside;                        /* collisions open into slow motion */
  CaromValuesPage values;
  bool by_line;   /* while the Code tab is open */
  int code_panel; /* whose code that tab shows, from 1; 0 prefers a panel with the user's own */
} CaromCollisionView;

typedef struct {
  CaromCellNumbers numbers;
  CaromListingLanguage listing;
  bool by_line;
  bool count_from_one;
  CaromMazeTab tab;
  bool compare_code; /* a race shows both listings */
} CaromMazeView;

typedef struct {
  CaromSceneKind kind;
  CaromCamera camera;
  double speed;        /* of playback, as a multiple of the scene's own pace */
  bool pause_at_marks; /* collisions between balls, or turning points */
  bool predict;        /* "Predict, then see", or the maze's "Your turn" */
  union {
    CaromCollisionView collision;
    CaromMazeView maze;
  };
} CaromView;

CaromView carom_view_default(CaromSceneKind kind);

/* For code that serves both labs: 0 in the lab that has no such setting. */
static inline double carom_view_get_length(const CaromView *view) {
  return view->kind == CAROM_SCENE_COLLISION ? view->collision.length : 0;
}

static inline bool carom_view_looks_inside(const CaromView *view) {
  return view->kind == CAROM_SCENE_COLLISION && view->collision.look_inside;
}

static inline bool carom_view_steps_by_line(const CaromView *view) {
  if (view->kind == CAROM_SCENE_MAZE)
    return view->maze.by_line;
  return view->collision.by_line && view->collision.drawer && view->collision.tab == CAROM_TAB_CODE;
}

extern const CaromFileKey *const carom_view_keys[CAROM_N_SCENE_KINDS];
