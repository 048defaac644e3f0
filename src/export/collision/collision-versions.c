/* A version draws the quantities that the question shows afresh, from round values near the
 * original's. Of the draws that keep what the problem is about, it takes the one with the roundest
 * results, and prefers results and ratios that earlier versions do not have. */
#include "base/language.h"
#include "base/number.h"
#include "export/collision/collision-key.h"
#include "export/collision/track-problem.h"
#include "physics/working.h"
#include "scene/texts/outcome.h"
#include "timeline/collision/pace.h"
#include "timeline/collision/run.h"
#include "timeline/texts/texts.h"

#define MOST_BALLS 20 /* more are a crowd, whose masses and speeds keep their ratios */
#define ROUND_DIGITS 3
#define CLEAN_DIGITS 12 /* drops the noise of a product */
#define MOST_DRAWS 3000
#define CANDIDATES 120 /* draws that are compared, for one version */
#define CROWD_SHARE 40 /* a crowd is slow to run, and gets only this share of both */
#define TRIAL_WORK 20000
#define KMH 3.6 /* in one m/s */

/* One quantity of the scene. `index` counts balls, pairs or panels. */
typedef struct {
  CaromValueId id;
  uint32_t index;
} Member;

/* Quantities of one kind and size, which change together so that they stay equal. */
typedef struct {
  CaromValueId kind;
  double size;     /* of the members */
  double unit;     /* turns a size into the number that is to be round */
  GArray *members; /* Member */
  double drawn;    /* that number, in the latest draw */
} Variable;

static bool is_crowd(const CaromScene *scene) {
  return scene->collision.balls->count > MOST_BALLS;
}

static int compare(double a, double b, double tolerance) {
  return fabs(a - b) <= tolerance * fmax(fabs(a), fabs(b)) ? 0 : a > b ? 1 : -1;
}

/* Any more than ROUND_DIGITS count as twice that. */
static int count_digits(double value) {
  for (int digits = 1; digits <= ROUND_DIGITS; digits++)
    if (carom_number_has_digits(value, digits))
      return digits;
  return 2 * ROUND_DIGITS;
}

/* Variables */

static CaromValueId get_kind(CaromValueId id) {
  return id == CAROM_VALUE_VX || id == CAROM_VALUE_VY ? CAROM_VALUE_V : id;
}

/* A value of a ball or a pair that came with forces; NULL if the scene has no such member. */
static double *find_force_value(const CaromBalls *balls, Member member) {
  if (member.id == CAROM_VALUE_FORCE && member.index < balls->count)
    return &balls->items[member.index].force;
  if (member.id == CAROM_VALUE_BALL_FRICTION && member.index < balls->count)
    return balls->items[member.index].own_mu ? &balls->items[member.index].mu : NULL;
  if (!carom_value_is_of_pair(member.id) || member.index >= balls->n_pairs)
    return NULL;
  CaromPairRule *rule = &balls->pairs[member.index];
  const struct {
    CaromValueId id;
    CaromPairKind kind;
    double *value;
  } rows[] = {{CAROM_VALUE_STIFFNESS, CAROM_PAIR_SPRING, &rule->stiffness},
              {CAROM_VALUE_RESISTANCE, CAROM_PAIR_RESISTANCE, &rule->resistance},
              {CAROM_VALUE_PAIR_FRICTION, CAROM_PAIR_RIDING, &rule->mu},
              {CAROM_VALUE_PAIR_RESTITUTION, CAROM_PAIR_BOUNCE, &rule->restitution},
              {CAROM_VALUE_RELEASE_SPEED, CAROM_PAIR_RELEASE, &rule->release_speed}};
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
    if (rows[i].id == member.id && rows[i].kind == rule->kind && !rule->scene_restitution)
      return rows[i].value;
  return NULL;
}

static double get_height(const CaromScene *scene, uint32_t ball) {
  const CaromSetup setup = carom_scene_get_setup(scene, 0);
  return carom_setup_get_height(&setup, ball, setup.balls[ball].position.x);
}

static double get_force_size(const CaromScene *scene, Member member) {
  const CaromBalls *balls = scene->collision.balls;
  if (member.id == CAROM_VALUE_SLOPE && member.index == 0)
    return fmod(fabs(scene->collision.table.slope), CAROM_MAX_SLOPE);
  if (member.id == CAROM_VALUE_CONTACT_TIME && member.index < scene->n_panels)
    return carom_scene_get_setup(scene, member.index).contact_time;
  if (member.id == CAROM_VALUE_HEIGHT && member.index < balls->count)
    return fmax(
        carom_number_tidy(get_height(scene, member.index), balls->items[member.index].radius), 0);
  const double *value = find_force_value(balls, member);
  return !value ? 0 : member.id == CAROM_VALUE_PAIR_RESTITUTION ? fmod(*value, 1) : fabs(*value);
}

/* What stands above the ball goes with it. */
static void set_height(CaromScene *scene, CaromBalls *balls, uint32_t ball, double height) {
  const double rise = carom_vec2_from_polar(1, scene->collision.table.slope).y;
  const double shift = (height - get_height(scene, ball)) / rise;
  const double from = balls->items[ball].position.x;
  for (CaromBall *each = balls->items; each < balls->items + balls->count; each++)
    if ((each->position.x - from) * rise >= 0)
      each->position.x = carom_number_round(each->position.x + shift, CLEAN_DIGITS + 2);
}

static void set_force_size(CaromScene *scene, CaromBalls *balls, Member member, double size) {
  CaromCollisionScene *lab = &scene->collision;
  double *value =
      member.id == CAROM_VALUE_SLOPE ? &lab->table.slope : find_force_value(balls, member);
  if (member.id == CAROM_VALUE_CONTACT_TIME) {
    value = &scene->panels[member.index].collision.contact_time;
    value = *value > 0 ? value : &lab->contact_time;
  }
  if (value)
    *value = copysign(size, *value);
}

/* 0 for what must stay as it is: a zero, e = 1, a right angle, g, or what is not in the scene. */
static double get_size(const CaromSceneFile *file, Member member) {
  const CaromCollisionScene *lab = &file->scene->collision;
  if (member.id >= CAROM_VALUE_FORCE)
    return get_force_size(file->scene, member);
  if (member.id == CAROM_VALUE_RESTITUTION && member.index < file->scene->n_panels) {
    const CaromSetup setup = carom_scene_get_setup(file->scene, member.index);
    return setup.stick ? 0 : fmod(setup.restitution, 1);
  }
  if (member.id == CAROM_VALUE_WALL_RESTITUTION && member.index == 0)
    return fmod(lab->table.restitution, 1);
  if (member.id == CAROM_VALUE_FRICTION && member.index == 0 &&
      lab->drag.law == CAROM_DRAG_CONSTANT)
    return lab->drag.strength / lab->gravity;
  if (member.id > CAROM_VALUE_ANGLE || member.index >= lab->balls->count)
    return 0;
  const CaromBall *ball = &lab->balls->items[member.index];
  const double angle = carom_vec2_direction(ball->velocity);
  const double values[] = {[CAROM_VALUE_MASS] = ball->mass,
                           [CAROM_VALUE_RADIUS] = ball->radius,
                           [CAROM_VALUE_SPRING] = ball->spring,
                           [CAROM_VALUE_X] = ball->position.x,
                           [CAROM_VALUE_Y] = lab->table.track ? 0 : ball->position.y,
                           [CAROM_VALUE_VX] = ball->velocity.x,
                           [CAROM_VALUE_VY] = ball->velocity.y,
                           [CAROM_VALUE_V] = carom_vec2_length(ball->velocity),
                           [CAROM_VALUE_ANGLE] = fmod(angle, 90) == 0 ? 0 : angle};
  return fabs(values[member.id]);
}

static void scale(double *value, double factor) {
  *value = carom_number_round(*value * factor, CLEAN_DIGITS);
}

static void scale_ball(CaromBall *ball, CaromValueId id, double factor) {
  double *const values[] = {
      [CAROM_VALUE_MASS] = &ball->mass,     [CAROM_VALUE_RADIUS] = &ball->radius,
      [CAROM_VALUE_SPRING] = &ball->spring, [CAROM_VALUE_X] = &ball->position.x,
      [CAROM_VALUE_Y] = &ball->position.y,  [CAROM_VALUE_VX] = &ball->velocity.x,
      [CAROM_VALUE_VY] = &ball->velocity.y};
  if (id == CAROM_VALUE_ANGLE) {
    ball->velocity = carom_vec2_from_polar(carom_vec2_length(ball->velocity),
                                           factor * carom_vec2_direction(ball->velocity));
  } else if (id == CAROM_VALUE_V) {
    scale(&ball->velocity.x, factor);
    scale(&ball->velocity.y, factor);
  } else {
    scale(values[id], factor);
  }
}

static CaromScene *new_drawn_scene(const CaromScene *original, const GArray *variables) {
  CaromScene *scene = carom_scene_copy(original);
  CaromCollisionScene *lab = &scene->collision;
  CaromBalls *balls = carom_scene_edit_balls(scene, lab->balls->count);
  for (guint i = 0; i < variables->len; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    const double factor = variable->drawn / (variable->size * variable->unit);
    for (guint k = 0; k < variable->members->len; k++) {
      const Member member = g_array_index(variable->members, Member, k);
      if (member.id >= CAROM_VALUE_FORCE) {
        set_force_size(scene, balls, member, variable->drawn);
      } else if (member.id == CAROM_VALUE_RESTITUTION) {
        CaromCollisionSettings *panel = &scene->panels[member.index].collision;
        *(panel->own_restitution ? &panel->restitution : &lab->restitution) = variable->drawn;
      } else if (member.id == CAROM_VALUE_WALL_RESTITUTION) {
        lab->table.restitution = variable->drawn;
      } else if (member.id == CAROM_VALUE_FRICTION) {
        scale(&lab->drag.strength, factor);
      } else {
        scale_ball(&balls->items[member.index], member.id, factor);
      }
    }
  }
  /* Last, since a height's place on the track depends on the slope. */
  for (guint i = 0; i < variables->len; i++) {
    const Variable *variable = &g_array_index(variables, Variable, i);
    for (guint k = 0; variable->kind == CAROM_VALUE_HEIGHT && k < variable->members->len; k++)
      set_height(scene, balls, g_array_index(variable->members, Member, k).index, variable->drawn);
  }
  return scene;
}

static bool is_listed(const GArray *members, CaromValueId id, uint32_t index) {
  for (guint i = 0; i < members->len; i++)
    if (g_array_index(members, Member, i).id == id &&
        g_array_index(members, Member, i).index == index)
      return true;
  return false;
}

static GArray *list_shown(const CaromProblem *problem) {
  const CaromScene *scene = problem->file->scene;
  GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
  for (uint32_t i = 0; problem->standard_question && i < scene->collision.balls->count; i++)
    g_array_append_vals(members, (Member[]){{CAROM_VALUE_MASS, i}, {CAROM_VALUE_V, i}}, 2);
  const CaromBalls *balls = scene->collision.balls;
  static const CaromValueId stated[] = {CAROM_VALUE_FORCE, CAROM_VALUE_STIFFNESS,
                                        CAROM_VALUE_RESISTANCE, CAROM_VALUE_RELEASE_SPEED};
  for (size_t k = 0;
       problem->standard_question && carom_scene_has_track_key(scene) && k < G_N_ELEMENTS(stated);
       k++)
    for (Member member = {stated[k]}; member.index < MAX(balls->count, balls->n_pairs);
         member.index++)
      g_array_append_val(members, member);
  if (problem->standard_question && scene->collision.table.slope == CAROM_MAX_SLOPE)
    g_array_append_vals(members, &(Member){CAROM_VALUE_HEIGHT, 0}, 1);
  g_autoptr(GArray) shown =
      carom_text_list_shown(scene->kind, carom_text_get(scene->texts[CAROM_TEXT_QUESTION]));
  for (guint i = 0; i < shown->len; i++) {
    const CaromShownValue *value = &g_array_index(shown, CaromShownValue, i);
    Member member = {value->name.id, value->name.of_ball ? value->name.ball : value->panel};
    if (carom_value_is_of_pair(member.id))
      member.index = (uint32_t)carom_value_find_pair(member.id, balls, value->name.pair);
    g_array_append_val(members, member);
  }
  return members;
}

/* A velocity changes as a whole, unless the question shows only its components. */
static bool is_in_use(const CaromProblem *problem, const GArray *shown, Member member) {
  if (get_kind(member.id) != CAROM_VALUE_V)
    return true;
  const bool by_parts = !problem->standard_question &&
                        !is_listed(shown, CAROM_VALUE_V, member.index) &&
                        !is_listed(shown, CAROM_VALUE_ANGLE, member.index) &&
                        (is_listed(shown, CAROM_VALUE_VX, member.index) ||
                         is_listed(shown, CAROM_VALUE_VY, member.index));
  return by_parts == (member.id != CAROM_VALUE_V);
}

static bool is_typed_in(const char *text, const Variable *variable) {
  g_autoptr(GArray) numbers = carom_text_find_numbers(CAROM_SCENE_COLLISION, text);
  double typed = 0;
  for (guint i = 0; i < numbers->len; i++)
    if (carom_typed_number_read(text, g_array_index(numbers, CaromTypedNumber, i),
                                carom_value_get_quantity(variable->kind), &typed) &&
        compare(fabs(typed), variable->size, 0.005) == 0)
      return true;
  return false;
}

/* Prose is never rewritten, so a value that the sheet spells out must stay. */
static bool is_typed(const CaromScene *scene, const Variable *variable) {
  const CaromBalls *balls = scene->collision.balls;
  for (uint32_t i = 0; i < MIN(balls->count, MOST_BALLS); i++)
    if (balls->tags[i].label && is_typed_in(balls->tags[i].label, variable))
      return true;
  return is_typed_in(carom_text_get(scene->texts[CAROM_TEXT_TITLE]), variable) ||
         is_typed_in(carom_text_get(scene->texts[CAROM_TEXT_QUESTION]), variable);
}

static double get_unit(const CaromProblem *problem, Member member, double size) {
  if (get_kind(member.id) != CAROM_VALUE_V)
    return 1;
  const CaromBalls *balls = problem->file->scene->collision.balls;
  const CaromVec2 velocity = balls->items[member.index].velocity;
  if (!problem->standard_question)
    return balls->tags[member.index].speed_unit == CAROM_UNIT_SI ? 1 : KMH;
  /* The table gives components, which a ragged speed such as √5 would spoil. */
  return count_digits(size) <= ROUND_DIGITS ? 1 : fmax(fabs(velocity.x), fabs(velocity.y)) / size;
}

/* With a tolerance of 1, all sizes count as equal. */
static Variable *find_variable(GArray *variables, CaromValueId id, double size, double tolerance) {
  for (guint i = 0; i < variables->len; i++) {
    Variable *variable = &g_array_index(variables, Variable, i);
    if (variable->kind == get_kind(id) && compare(size, variable->size, tolerance) == 0)
      return variable;
  }
  return NULL;
}

static void clear_variable(void *variable) {
  g_array_unref(((Variable *)variable)->members);
}

static GArray *list_variables(const CaromProblem *problem) {
  const CaromSceneFile *file = problem->file;
  /* The equal speeds of a gas are rounded in its file. */
  const double tolerance = !is_crowd(file->scene) ? 1e-9 : problem->standard_question ? 1 : 1e-3;
  g_autoptr(GArray) shown = list_shown(problem);
  GArray *variables = g_array_new(FALSE, FALSE, sizeof(Variable));
  g_array_set_clear_func(variables, clear_variable);
  for (guint i = 0; i < shown->len; i++) {
    const Member member = g_array_index(shown, Member, i);
    Variable variable = {get_kind(member.id), get_size(file, member)};
    if (variable.size == 0 || !is_in_use(problem, shown, member) ||
        find_variable(variables, member.id, variable.size, tolerance) ||
        is_typed(file->scene, &variable))
      continue;
    variable.unit = get_unit(problem, member, variable.size);
    variable.members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_array_append_val(variables, variable);
  }
  const CaromBalls *balls = file->scene->collision.balls;
  const uint32_t count = MAX(MAX(balls->count, balls->n_pairs), CAROM_MAX_PANELS);
  for (Member member = {0}; member.id <= CAROM_VALUE_CONTACT_TIME; member.id++)
    for (member.index = 0; member.index < count; member.index++) {
      const double size = get_size(file, member);
      Variable *variable = size > 0 ? find_variable(variables, member.id, size, tolerance) : NULL;
      if (variable && is_in_use(problem, shown, member))
        g_array_append_val(variable->members, member);
    }
  return variables;
}

const char *carom_collision_get_fixed_reason(const CaromProblem *problem) {
  g_autoptr(GArray) variables = list_variables(problem);
  if (variables->len > 0)
    return NULL;
  return problem->standard_question
             ? _("The title or the balls’ labels spell out the values, so every version has the "
                 "same numbers.")
             : _("The question has no fields that can change, such as {m1} or {v1}, so every "
                 "version has the same numbers.");
}

/* Drawing */

/* With `fine`, any value of two digits. */
static double draw_round(CaromRandom *random, double near, double spread, bool fine) {
  static const double leads[] = {1, 1.2, 1.4, 1.5, 1.6, 1.8, 2, 2.4, 2.5,
                                 3, 3.5, 4,   4.5, 5,   6,   7, 8,   9};
  double power = 1, value = 0;
  while (power > near / spread)
    power /= 10;
  while (10 * power <= near / spread)
    power *= 10;
  while (value < near / spread || value > near * spread) {
    value = power * (fine ? 1 + carom_random_below(random, 90) / 10.0
                          : leads[carom_random_below(random, G_N_ELEMENTS(leads))]);
    value *= carom_random_below(random, 2) ? 10 : 1;
  }
  return carom_number_round(value, 2);
}

static double draw_value(CaromRandom *random, const Variable *variable, bool fine) {
  const double near = variable->size * variable->unit;
  const double steps = (double)carom_random_below(random, 7) - 3;
  switch (variable->kind) {
  case CAROM_VALUE_RESTITUTION:
  case CAROM_VALUE_WALL_RESTITUTION:
  case CAROM_VALUE_PAIR_RESTITUTION:
    return CLAMP(round(10 * near) + steps, 1, 9) / 10;
  case CAROM_VALUE_SLOPE:
  case CAROM_VALUE_ANGLE: /* within its quadrant */
    return 90 * floor(near / 90) + 5 * CLAMP(round(fmod(near, 90) / 5) + steps, 1, 17);
  case CAROM_VALUE_FRICTION:
  case CAROM_VALUE_BALL_FRICTION:
  case CAROM_VALUE_PAIR_FRICTION:
    return fmin(draw_round(random, near, 2, fine), fmax(near, 0.9));
  case CAROM_VALUE_MASS:
  case CAROM_VALUE_V:
  case CAROM_VALUE_SPRING:
  case CAROM_VALUE_FORCE:
  case CAROM_VALUE_HEIGHT:
  case CAROM_VALUE_STIFFNESS:
  case CAROM_VALUE_RESISTANCE:
  case CAROM_VALUE_RELEASE_SPEED:
    return draw_round(random, near, 3, fine);
  default:
    return draw_round(random, near, 1.6, fine);
  }
}

/* An outcome can hang on a ratio or a place. So at times a kind keeps its ratios, or its values. */
static void draw_kind(CaromRandom *random, GArray *variables, CaromValueId kind, bool fine) {
  const uint32_t way = carom_random_below(random, 8);
  double factor = way == 0 ? 1 : NAN;
  for (guint i = 0; i < variables->len; i++) {
    Variable *variable = &g_array_index(variables, Variable, i);
    const double old = variable->size * variable->unit;
    if (variable->kind != kind)
      continue;
    variable->drawn = carom_number_round(old * factor, CLEAN_DIGITS);
    if (isnan(factor) || (factor != 1 && count_digits(variable->drawn) > ROUND_DIGITS))
      variable->drawn = draw_value(random, variable, fine);
    if (isnan(factor) && way <= 2 && (kind == CAROM_VALUE_MASS || kind == CAROM_VALUE_V))
      factor = variable->drawn / old;
  }
}

/* What the problem is about */

static bool is_on_table(const CaromScene *scene, const CaromBall *ball) {
  return ball->position.x <= scene->collision.table.width &&
         ball->position.y <= scene->collision.table.height;
}

/* Such as "twice as heavy". A factor that is a field follows the version by itself. */
static bool spells_out_ratio(const CaromScene *scene) {
  static const char pattern[] =
      "(?<![a-z])(twice|thrice|doubled?|tripled?|half|halved|thirds?|quarters?|ratio)(?![a-z])|"
      "[^}\\s]\\s*(times\\b|倍)|一半|之比|比[为為是]|分之";
  return g_regex_match_simple(pattern, carom_text_get(scene->texts[CAROM_TEXT_TITLE]),
                              G_REGEX_CASELESS, 0) ||
         g_regex_match_simple(pattern, carom_text_get(scene->texts[CAROM_TEXT_QUESTION]),
                              G_REGEX_CASELESS, 0);
}

/* Words compare the balls ("the lighter one"), so each comparison must come out as it did. */
static char *dup_comparisons(const CaromScene *scene, bool with_ratios) {
  const CaromBalls *balls = scene->collision.balls;
  GString *signs = g_string_new(NULL);
  CaromVec2 total = {0};
  double scale = 0;
  for (uint32_t i = 0; !is_crowd(scene) && i < balls->count; i++) {
    const CaromBall *a = &balls->items[i];
    const double speed = carom_vec2_length(a->velocity);
    total = carom_vec2_add_scaled(total, a->velocity, a->mass);
    scale += a->mass * speed;
    g_string_append_c(signs, is_on_table(scene, a) ? ' ' : '!');
    for (const CaromBall *b = balls->items; b < a; b++) {
      const double other = carom_vec2_length(b->velocity);
      g_string_append_printf(signs, "%d%d%d", compare(a->mass, b->mass, 1e-9),
                             compare(speed, other, 1e-9),
                             compare(a->mass * speed, b->mass * other, 1e-9));
      if (with_ratios)
        g_string_append_printf(signs, " %.6g %.6g ", a->mass / b->mass,
                               other > 0 ? speed / other : 0);
    }
  }
  total = carom_vec2_tidy(total, 100 * scale);
  g_string_append_printf(signs, "%d%d", compare(total.x, 0, 0), compare(total.y, 0, 0));
  return g_string_free(signs, FALSE);
}

static CaromLookahead find_first(const CaromScene *scene) {
  return carom_scene_find_first_collision(scene, scene->n_panels - 1, TRIAL_WORK);
}

/* What the timeline's length goes by; 0 if it stays, as it must where a question states it. */
static double get_first_time(const CaromProblem *problem, const CaromLookahead *first) {
  const CaromScene *scene = problem->file->scene;
  if (!carom_scene_has_track_key(scene))
    return first->collision && problem->options.ask != CAROM_ASK_MOTION ? first->time : 0;
  if (problem->options.ask == CAROM_ASK_MOTION ||
      strstr(carom_text_get(scene->texts[CAROM_TEXT_QUESTION]), "end("))
    return 0;
  return first->collision              ? first->collision->time
         : isfinite(first->first_wall) ? first->first_wall
                                       : 0;
}

/* Which way each ball moves at the end of the timeline, and whether it gains on the one before. */
static void append_ending(GString *events, const CaromScene *scene, const CaromView *view) {
  const CaromSetup setup = carom_scene_get_setup(scene, 0);
  g_autoptr(CaromEngine) engine = carom_engine_new(&setup);
  carom_engine_advance(
      engine, &(CaromAdvance){carom_scene_get_length(scene, view), UINT64_MAX, TRIAL_WORK});
  CaromBallState balls[MOST_BALLS];
  carom_engine_read(engine, balls, NULL);
  for (uint32_t i = 0; i < setup.n_balls; i++)
    g_string_append_printf(events, " %d%d", compare(balls[i].velocity.x, 0, 0),
                           compare(balls[i].velocity.x, balls[MAX(i, 1) - 1].velocity.x, 1e-9));
}

/* The outcome, and who meets first however many walls come before that. An answer that counts all
 * the collisions also needs a timeline that does not cut them short. */
static char *dup_events(const CaromScene *scene, const CaromView *view,
                        const CaromLookahead *first) {
  g_autofree char *outcome = carom_scene_dup_outcome(scene);
  GString *events = g_string_new(outcome);
  g_string_append_printf(events, " %d", first->result);
  for (uint32_t i = 0; first->collision && i < first->collision->impact.n_parties; i++)
    g_string_append_printf(events, " %u", first->collision->impact.parties[i].ball);
  if (!is_crowd(scene) && strstr(carom_text_get(scene->texts[CAROM_TEXT_ANSWER]), "{collisions"))
    append_ending(events, scene, view);
  return g_string_free(events, FALSE);
}

/* Choosing */

typedef struct {
  const CaromProblem *problem;
  GArray *variables;
  char *comparisons, *events; /* the original's */
  double time;                /* of its first collision between balls, or 0 */
  GHashTable *seen; /* how many versions so far have a Candidate's string; refused values too */
  bool keeps_ratios;
} Maker;

typedef struct {
  CaromSceneFile *file;
  GString *values, *ratios, *results;
  unsigned cost; /* the lower, the better it suits a sheet */
} Candidate;

static void clear_candidate(Candidate *candidate) {
  g_clear_pointer(&candidate->file, carom_scene_file_free);
  GString *strings[] = {candidate->values, candidate->ratios, candidate->results};
  for (size_t i = 0; i < G_N_ELEMENTS(strings) && strings[i]; i++)
    g_string_free(strings[i], TRUE);
  *candidate = (Candidate){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidate, clear_candidate)

static unsigned count_seen(const Maker *maker, const GString *string) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(maker->seen, string->str));
}

static void note_seen(const Maker *maker, const Candidate *candidate) {
  const GString *strings[] = {candidate->values, candidate->ratios, candidate->results};
  for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
    g_hash_table_insert(maker->seen, g_strdup(strings[i]->str),
                        GUINT_TO_POINTER(count_seen(maker, strings[i]) + 1));
}

static void append_number(GString *string, double value) {
  g_string_append(g_string_append_c(string, ' '), carom_number_plain(value, 6).text);
}

/* Of the latest draw, without its file and its results. */
static Candidate begin_candidate(const Maker *maker) {
  Candidate candidate = {NULL, g_string_new("values"), g_string_new("ratios"),
                         g_string_new("results")};
  for (guint i = 0; i < maker->variables->len; i++) {
    const Variable *variable = &g_array_index(maker->variables, Variable, i);
    const double factor = variable->drawn / (variable->size * variable->unit);
    append_number(candidate.values, variable->drawn);
    append_number(candidate.ratios,
                  variable->drawn / find_variable(maker->variables, variable->kind, 1, 1)->drawn);
    candidate.cost +=
        (unsigned)count_digits(variable->drawn) +
        (compare(factor, 1, 1e-9) == 0 || compare(factor, 1, 0.5) != 0 ? 2
                                                                       : 0); /* unchanged or far */
  }
  candidate.cost += 2 * MIN(count_seen(maker, candidate.ratios), 2);
  return candidate;
}

static void add_results(const Maker *maker, Candidate *candidate, const CaromCollision *first) {
  for (uint32_t i = 0; first && i < first->impact.n_parties; i++) {
    const CaromParty *party = &first->impact.parties[i];
    const CaromVec2 after =
        carom_vec2_tidy(carom_party_get_outcome(party), carom_vec2_length(party->before));
    append_number(candidate->results, after.x);
    append_number(candidate->results, after.y);
    candidate->cost +=
        2 * (unsigned)MAX(count_digits(after.x), count_digits(after.y)) +
        (unsigned)count_digits(party->mass * carom_vec2_dot(party->before, party->before) / 2);
  }
  candidate->cost += 3 * count_seen(maker, candidate->results);
}

/* With forces, the results are many more than the velocities: the answer tells how round they are. */
static unsigned count_rounded(const CaromScene *scene, const char *answer) {
  const CaromSetup setup = carom_scene_get_setup(scene, 0);
  unsigned count = 0;
  if (carom_setup_find_track_key(&setup) || setup.contact_time > 0)
    for (const char *at = answer; (at = strstr(at, "≈")); at++)
      count++;
  return count;
}

/* A standard question's table shows components, which must stay as round as they were. */
static bool has_round_velocities(const CaromProblem *problem, const CaromScene *scene) {
  const CaromBall *old = problem->file->scene->collision.balls->items;
  const CaromBalls *balls = scene->collision.balls;
  for (uint32_t i = 0; problem->standard_question && !is_crowd(scene) && i < balls->count; i++) {
    const CaromVec2 from = old[i].velocity, to = balls->items[i].velocity;
    if (MAX(count_digits(from.x), count_digits(from.y)) <= ROUND_DIGITS &&
        MAX(count_digits(to.x), count_digits(to.y)) > ROUND_DIGITS)
      return false;
  }
  return true;
}

/* Makes the latest draw the best if it is. False if it was refused without running it. */
static bool try_draw(const Maker *maker, Candidate *best) {
  const CaromSceneFile *original = maker->problem->file;
  g_auto(Candidate) candidate = begin_candidate(maker);
  if (count_seen(maker, candidate.values) > 0)
    return false;
  g_autoptr(CaromScene) scene = new_drawn_scene(original->scene, maker->variables);
  g_autofree char *comparisons = dup_comparisons(scene, maker->keeps_ratios);
  if (!g_str_equal(comparisons, maker->comparisons) ||
      !has_round_velocities(maker->problem, scene) || !carom_scene_validate(scene, NULL))
    return false;
  if (best->file && candidate.cost >= best->cost)
    return true;
  g_auto(CaromLookahead) first = find_first(scene);
  add_results(maker, &candidate, first.collision);
  if (best->file && candidate.cost >= best->cost)
    return true;
  CaromView view = original->view;
  const double time = get_first_time(maker->problem, &first);
  if (maker->time > 0 && time > 0)
    view.collision.length = carom_number_round(view.collision.length * time / maker->time, 2);
  g_autofree char *events = dup_events(scene, &view, &first);
  if (!g_str_equal(events, maker->events)) {
    g_hash_table_insert(maker->seen, g_strdup(candidate.values->str), GUINT_TO_POINTER(1));
    return true;
  }
  g_autoptr(CaromFilledTexts) texts = carom_filled_texts_new(scene, &view);
  candidate.cost += 3 * count_rounded(scene, texts->answer);
  if (!texts->error && !(best->file && candidate.cost >= best->cost)) {
    candidate.file = carom_scene_file_new(scene, &view, NULL);
    clear_candidate(best);
    *best = candidate;
    candidate = (Candidate){0};
  }
  return true;
}

bool carom_collision_vary(const CaromProblem *problem, unsigned count, CaromRandom *random,
                          GPtrArray *versions, const CaromProgress *progress, GError **error) {
  const CaromScene *scene = problem->file->scene;
  g_autoptr(GArray) variables = list_variables(problem);
  g_auto(CaromLookahead) first = find_first(scene);
  const bool keeps_ratios = spells_out_ratio(scene);
  g_autofree char *comparisons = dup_comparisons(scene, keeps_ratios),
                  *events = dup_events(scene, &problem->file->view, &first);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const Maker maker = {problem, variables,   comparisons, events, get_first_time(problem, &first),
                       seen,    keeps_ratios};
  for (Variable *each = (Variable *)variables->data, *end = each + variables->len; each < end;
       each++)
    each->drawn = each->size * each->unit;
  g_auto(Candidate) best = begin_candidate(&maker);
  add_results(&maker, &best, first.collision);

  const unsigned share = is_crowd(scene) ? CROWD_SHARE : 1;
  while (versions->len < count) {
    note_seen(&maker, &best);
    clear_candidate(&best);
    for (unsigned draws = 0, run = 0;
         draws < MOST_DRAWS / share && (!best.file || run < CANDIDATES / share); draws++) {
      if (!carom_progress_update(progress, 0, error))
        return false;
      for (CaromValueId kind = 0; kind <= CAROM_VALUE_CONTACT_TIME; kind++)
        if (kind <= CAROM_VALUE_FRICTION || find_variable(variables, kind, 1, 1))
          draw_kind(random, variables, kind, !best.file && 2 * draws > MOST_DRAWS / share);
      run += try_draw(&maker, &best);
    }
    if (!best.file)
      break;
    g_ptr_array_add(versions, g_steal_pointer(&best.file));
  }
  return true;
}
