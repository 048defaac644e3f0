/* Every key of the format. docs/file-format.md and the schema list the same ones. */
#include "scene/fields.h"

#include "base/language.h"

#include <float.h>

#define IDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FIELD(key, type, member) key, CAROM_FIELD_##type, offsetof(OWNER, member)
#define APART(key) key, CAROM_FIELD_APART
#define OWN(member) .flags = CAROM_FIELD_OWN, .partner = offsetof(OWNER, member)
#define COUNTED(member) .flags = CAROM_FIELD_COUNTED, .partner = offsetof(OWNER, member)
#define ALWAYS .flags = CAROM_FIELD_ALWAYS
#define REQUIRED .flags = CAROM_FIELD_REQUIRED
#define ABOVE_MIN .flags = CAROM_FIELD_ABOVE_MIN
#define EITHER_SIGN(limit) -(limit), (limit)

const char *const carom_kind_ids[] = {"collision", "maze", NULL};

#define OWNER CaromBallRecord
const CaromField carom_ball_fields[] = {
    {FIELD("x", NUMBER, ball.position.x), EITHER_SIGN(CAROM_MAX_COORDINATE), REQUIRED},
    {FIELD("y", NUMBER, ball.position.y), EITHER_SIGN(CAROM_MAX_COORDINATE), REQUIRED},
    {FIELD("vx", NUMBER, ball.velocity.x), EITHER_SIGN(CAROM_MAX_SPEED), ALWAYS},
    {FIELD("vy", NUMBER, ball.velocity.y), EITHER_SIGN(CAROM_MAX_SPEED), ALWAYS},
    {FIELD("radius", NUMBER, ball.radius), CAROM_MIN_RADIUS, CAROM_MAX_RADIUS, ALWAYS},
    {FIELD("mass", NUMBER, ball.mass), CAROM_MIN_MASS, CAROM_MAX_MASS, ALWAYS},
    {FIELD("spring", NUMBER, ball.spring), 0, CAROM_MAX_SPRING},
    {FIELD("label", LABEL, tag.label)},
    {FIELD("color", COLOR, tag.color)},
    {NULL},
};
#undef OWNER

#define OWNER CaromTable
static const CaromField table_fields[] = {
    {FIELD("width", NUMBER, width), 0, CAROM_MAX_COORDINATE,
     .flags = CAROM_FIELD_ABOVE_MIN | CAROM_FIELD_ALWAYS},
    {FIELD("height", NUMBER, height), 0, CAROM_MAX_COORDINATE,
     .flags = CAROM_FIELD_ABOVE_MIN | CAROM_FIELD_ALWAYS},
    {FIELD("walls", BOOL, walls), ALWAYS},
    {FIELD("restitution", NUMBER, restitution), 0, 1},
    {FIELD("track", BOOL, track)},
    {NULL},
};
#undef OWNER

#define OWNER CaromDrag
static const CaromField drag_fields[] = {
    {FIELD("law", CHOICE, law), .choices = IDS("none", "constant", "sqrt")},
    {FIELD("strength", NUMBER, strength), 0, CAROM_MAX_DRAG},
    {NULL},
};
#undef OWNER

#define OWNER CaromFrameRules
static const CaromField frame_fields[] = {
    {FIELD("rate", NUMBER, rate), CAROM_MIN_RATE, CAROM_MAX_RATE},
    {FIELD("contact", NUMBER, contact), CAROM_MIN_CONTACT, CAROM_MAX_CONTACT},
    {FIELD("walls", CHOICE, walls), .choices = IDS("edge", "centre")},
    {FIELD("latch", BOOL, latch)},
    {NULL},
};
#undef OWNER

#define OWNER CaromPanel
static const CaromField collision_panel_fields[] = {
    {FIELD("method", METHOD, method), ALWAYS},
    {FIELD("stepping", CHOICE, stepping), ALWAYS, .choices = carom_stepping_ids},
    {FIELD("restitution", NUMBER, restitution), 0, 1, OWN(own_restitution)},
    {FIELD("stick", BOOL, stick), OWN(own_stick)},
    {NULL},
};

static const CaromField maze_panel_fields[] = {
    {FIELD("solver", SOLVER, solver), ALWAYS},
    {FIELD("order", ORDER, order), OWN(own_order)},
    {NULL},
};
#undef OWNER

#define OWNER CaromScene
/* clang-format off */
#define COMMON_FIELDS                                                                              \
  {APART("format")}, {APART("version")}, {APART("kind")}, {APART("view")}, {APART("trials")},      \
  {FIELD("title", TEXT, texts[CAROM_TEXT_TITLE])},                                                 \
  {FIELD("notes", TEXT, texts[CAROM_TEXT_NOTES])},                                                 \
  {FIELD("question", TEXT, texts[CAROM_TEXT_QUESTION])},                                           \
  {FIELD("answer", TEXT, texts[CAROM_TEXT_ANSWER])}
/* clang-format on */
#define PANELS(fields)                                                                             \
  FIELD("panels", LIST, panels), 1, CAROM_MAX_PANELS, COUNTED(n_panels),                           \
      .members = (fields), .stride = sizeof(CaromPanel), .item = N_("Panel %u: %s")

static const CaromField collision_fields[] = {
    COMMON_FIELDS,
    {FIELD("table", OBJECT, table), .members = table_fields},
    {FIELD("restitution", NUMBER, restitution), 0, 1, ALWAYS},
    {FIELD("stick", BOOL, stick)},
    {FIELD("drag", OBJECT, drag), .members = drag_fields},
    {FIELD("frames", OBJECT, frames), .members = frame_fields},
    {PANELS(collision_panel_fields)},
    {APART("balls"), REQUIRED},
    {NULL},
};

static const CaromField maze_fields[] = {
    COMMON_FIELDS,
    {FIELD("order", ORDER, order), ALWAYS},
    {PANELS(maze_panel_fields)},
    {APART("rows"), REQUIRED},
    {NULL},
};
#undef OWNER

const CaromField *const carom_scene_fields[] = {collision_fields, maze_fields};

#define SHOW(key, bit) key, CAROM_FIELD_FLAG, .mask = CAROM_SHOW_##bit
static const CaromField show_fields[] = {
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
    {NULL},
};

#define OWNER CaromRide
static const CaromField ride_fields[] = {
    {FIELD("on", CHOICE, kind), .choices = IDS("table", "centre-of-mass", "ball")},
    {FIELD("ball", BALL, ball), 1, CAROM_MAX_BALLS},
    {NULL},
};
#undef OWNER

#define FAR 1e9
#define OWNER CaromView
static const CaromField measure_fields[] = {
    {FIELD("from", VECTOR, measure[0]), EITHER_SIGN(FAR)},
    {FIELD("corner", VECTOR, measure[1]), EITHER_SIGN(FAR)},
    {FIELD("to", VECTOR, measure[2]), EITHER_SIGN(FAR)},
    {NULL},
};

const CaromField carom_view_fields[] = {
    {FIELD("zoom", NUMBER, camera.zoom), 1 / FAR, FAR},
    {FIELD("pan", VECTOR, camera.pan), EITHER_SIGN(FAR)},
    {FIELD("speed", NUMBER, speed), 1 / FAR, FAR},
    {FIELD("pause_at_marks", BOOL, pause_at_marks)},
    {FIELD("predict", BOOL, predict)},
    {FIELD("show", OBJECT, show), .members = show_fields},
    {FIELD("length", NUMBER, length), 0, FAR},
    {FIELD("overlaid", BOOL, overlaid)},
    {FIELD("reference_frames", LIST, rides), 0, CAROM_MAX_PANELS, .members = ride_fields,
     .stride = sizeof(CaromRide), .item = N_("Panel %u: %s")},
    {"measure", CAROM_FIELD_OBJECT, .members = measure_fields},
    {FIELD("gravity", NUMBER, gravity), 0, FAR, ABOVE_MIN},
    {FIELD("digits", WHOLE, digits), 3, 6},
    {FIELD("drawer", BOOL, drawer)},
    {FIELD("tab", CHOICE, tab), .choices = IDS("working", "graphs", "values", "ledger", "notes")},
    {FIELD("graph", CHOICE, graph),
     .choices = IDS("x", "y", "vx", "vy", "speed", "px", "py", "energy")},
    {FIELD("values", CHOICE, values), .choices = IDS("balls", "collisions", "trials")},
    {FIELD("numbers", CHOICE, numbers), .choices = IDS("depth", "order", "entries", "none")},
    {FIELD("listing", CHOICE, listing), .choices = IDS("pseudocode", "c", "java", "python")},
    {FIELD("by_line", BOOL, by_line)},
    {FIELD("count_from_one", BOOL, count_from_one)},
    {FIELD("maze_tab", CHOICE, maze_tab), .choices = IDS("stack", "tree", "paths", "notes")},
    {NULL},
};
#undef OWNER

#define OWNER CaromTrialBall
static const CaromField trial_ball_fields[] = {
    {FIELD("ball", BALL, ball), 1, CAROM_MAX_BALLS, REQUIRED},
    {FIELD("mass", NUMBER, mass), 0, DBL_MAX, REQUIRED},
    {FIELD("before", VECTOR, before), EITHER_SIGN(DBL_MAX), ALWAYS},
    {FIELD("after", VECTOR, after), EITHER_SIGN(DBL_MAX), ALWAYS},
    {NULL},
};
#undef OWNER

#define OWNER CaromTrial
const CaromField carom_trial_fields[] = {
    {FIELD("method", METHOD, method), ALWAYS},
    {FIELD("time", NUMBER, time), 0, DBL_MAX, ALWAYS},
    {FIELD("restitution", NUMBER, restitution), EITHER_SIGN(DBL_MAX), ALWAYS},
    {FIELD("balls", LIST, balls), 1, 2, .flags = CAROM_FIELD_COUNTED | CAROM_FIELD_REQUIRED,
     .partner = offsetof(OWNER, n_balls), .members = trial_ball_fields,
     .stride = sizeof(CaromTrialBall), .item = N_("Ball %u: %s")},
    {FIELD("impulse", NUMBER, impulse), EITHER_SIGN(DBL_MAX), ALWAYS},
    {FIELD("energy_lost", NUMBER, energy_lost), EITHER_SIGN(DBL_MAX), ALWAYS},
    {NULL},
};
