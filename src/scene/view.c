/* A view's defaults and keys. docs/file-format.md and the schema list the same ones. */
#include "scene/view.h"

#include "base/language.h"

#define LARGEST 1e9

static const CaromView defaults[CAROM_N_SCENE_KINDS] = {
    [CAROM_SCENE_COLLISION].collision =
        {
            .show = CAROM_SHOW_VELOCITY | CAROM_SHOW_VALUES | CAROM_SHOW_TRAILS | CAROM_SHOW_GRID |
                    CAROM_SHOW_FORCES,
            .measure = {{2, 0.5}, {1, 0.5}, {1, 1.5}},
            .digits = 3,
            .drawer = true,
            .tab = CAROM_TAB_WORKING,
            .by_line = true,
            .graphs = {CAROM_GRAPH_VX, CAROM_GRAPH_NONE, CAROM_GRAPH_NONE},
        },
    [CAROM_SCENE_MAZE].maze = {.numbers = CAROM_NUMBERS_DEPTH, .tab = CAROM_MAZE_TAB_STACK},
};

CaromView carom_view_default(CaromSceneKind kind) {
  CaromView view = defaults[kind];
  view.kind = kind;
  view.camera = CAROM_CAMERA_FIT;
  view.speed = 1;
  return view;
}

#define SHOW(name, bit) name, CAROM_KEY_FLAG, .mask = CAROM_SHOW_##bit
static const CaromFileKey show_keys[] = {
    {SHOW("velocity", VELOCITY)},
    {SHOW("momentum", MOMENTUM)},
    {SHOW("components", COMPONENTS)},
    {SHOW("momentum_change", MOMENTUM_CHANGE)},
    {SHOW("values", VALUES)},
    {SHOW("trails", TRAILS)},
    {SHOW("strobe", STROBE)},
    {SHOW("grid", GRID)},
    {SHOW("axes", AXES)},
    {SHOW("centre_of_mass", CENTRE_OF_MASS)},
    {SHOW("momentum_diagram", MOMENTUM_DIAGRAM)},
    {SHOW("measure", MEASURE)},
    {SHOW("counter", COUNTER)},
    {SHOW("directions", DIRECTIONS)},
    {SHOW("angle", ANGLE)},
    {SHOW("speed_colors", SPEED_COLORS)},
    {SHOW("forces", FORCES)},
    {NULL},
};

#define OWNER CaromReferenceFrame
static const CaromFileKey reference_frame_keys[] = {
    {KEY("on", CHOICE, kind), KEY_IDS("table", "centre-of-mass", "ball")},
    {KEY("ball", BALL, ball), 1, CAROM_MAX_BALLS},
    {NULL},
};
#undef OWNER

#define OWNER CaromView
static const CaromFileKey measure_keys[] = {
    {KEY("from", VECTOR, collision.measure[0]), KEY_EITHER_SIGN(LARGEST)},
    {KEY("corner", VECTOR, collision.measure[1]), KEY_EITHER_SIGN(LARGEST)},
    {KEY("to", VECTOR, collision.measure[2]), KEY_EITHER_SIGN(LARGEST)},
    {NULL},
};

/* clang-format off */
#define COMMON_KEYS                                                                                \
  {KEY("zoom", NUMBER, camera.zoom), 1 / LARGEST, LARGEST},                                        \
  {KEY("pan", VECTOR, camera.pan), KEY_EITHER_SIGN(LARGEST)},                                      \
  {KEY("speed", NUMBER, speed), 1 / LARGEST, LARGEST},                                             \
  {KEY("pause_at_marks", BOOL, pause_at_marks)},                                                   \
  {KEY("predict", BOOL, predict)}
/* clang-format on */

#define GRAPH_IDS                                                                                  \
  "x", "y", "vx", "vy", "speed", "px", "py", "energy", "force", "acceleration", "bars", "histogram"

static const CaromFileKey collision_keys[] = {
    COMMON_KEYS,
    {KEY("show", OBJECT, collision.show), .members = show_keys},
    {KEY("surface", CHOICE, collision.surface), KEY_IDS("grid", "felt")},
    {KEY("length", NUMBER, collision.length), 0, LARGEST},
    {KEY("overlaid", BOOL, collision.overlaid)},
    {KEY("hide_totals", BOOL, collision.hide_totals)},
    {KEY("reference_frames", LIST, collision.reference_frames), 0, CAROM_MAX_PANELS,
     .members = reference_frame_keys, .stride = sizeof(CaromReferenceFrame),
     .item = N_("Panel %u: %s")},
    {KEY_GROUP("measure"), .members = measure_keys},
    {KEY("digits", WHOLE, collision.digits), 3, 6},
    {KEY("drawer", BOOL, collision.drawer)},
    {KEY("tab", CHOICE, collision.tab),
     KEY_IDS("working", "code", "graphs", "values", "ledger", "notes")},
    {KEY("graph", CHOICE, collision.graphs[0]), KEY_IDS(GRAPH_IDS)},
    {KEY("second_graph", CHOICE, collision.graphs[1]), KEY_IDS(GRAPH_IDS, "none")},
    {KEY("third_graph", CHOICE, collision.graphs[2]), KEY_IDS(GRAPH_IDS, "none")},
    {KEY("look_inside", BOOL, collision.look_inside)},
    {KEY("values", CHOICE, collision.values), KEY_IDS("balls", "collisions", "trials")},
    {KEY("by_line", BOOL, collision.by_line)},
    {KEY("code_panel", WHOLE, collision.code_panel), 0, CAROM_MAX_PANELS},
    {NULL},
};

static const CaromFileKey maze_keys[] = {
    COMMON_KEYS,
    {KEY("numbers", CHOICE, maze.numbers), KEY_IDS("depth", "order", "entries", "none", "g-h-f")},
    {KEY("listing", CHOICE, maze.listing), KEY_IDS(CAROM_LISTING_IDS)},
    {KEY("by_line", BOOL, maze.by_line)},
    {KEY("count_from_one", BOOL, maze.count_from_one)},
    {KEY("maze_tab", CHOICE, maze.tab), KEY_IDS("stack", "array", "tree", "paths", "notes")},
    {KEY("compare_code", BOOL, maze.compare_code)},
    {NULL},
};
#undef OWNER

const CaromFileKey *const carom_view_keys[CAROM_N_SCENE_KINDS] = {collision_keys, maze_keys};
