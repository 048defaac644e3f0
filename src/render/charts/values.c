#include "render/charts/values.h"

#include "base/language.h"
#include "physics/working.h"

#define FETCH_WORK 3000

typedef struct {
  const char *flat, *x, *y, *unit;
} VectorHeadings;

typedef struct {
  const CaromValues *values;
  CaromValuesRow *row;
} Builder;

static Builder begin_row(const CaromValues *values, CaromValuesRow *row) {
  row->n_cells = 0;
  row->is_total = row->is_ahead = false;
  return (Builder){values, row};
}

static CaromValuesCell *add_text(const Builder *builder, const char *heading, const char *text) {
  CaromValuesCell *cell = &builder->row->cells[builder->row->n_cells++];
  *cell = (CaromValuesCell){.heading = heading};
  const char *end;
  g_utf8_validate_len(text, MIN(strlen(text), sizeof cell->text - 1), &end);
  memcpy(cell->text, text, (size_t)(end - text));
  return cell;
}

static void add_count(const Builder *builder, const char *heading, uint64_t count) {
  CaromValuesCell *cell = add_text(builder, heading, "");
  g_snprintf(cell->text, sizeof cell->text, "%" G_GUINT64_FORMAT, count);
}

/* NAN leaves the cell empty. */
static void add_number(const Builder *builder, const char *heading, const char *unit,
                       double value) {
  CaromValuesCell *cell =
      add_text(builder, heading,
               isnan(value) ? "" : carom_number_fixed(value, builder->values->digits).text);
  cell->unit = unit;
  cell->is_number = true;
  cell->number = value;
}

static void add_vector(const Builder *builder, VectorHeadings headings, CaromVec2 vector) {
  add_number(builder, builder->values->flat ? headings.flat : headings.x, headings.unit, vector.x);
  if (!builder->values->flat)
    add_number(builder, headings.y, headings.unit, vector.y);
}

static void add_motion(const Builder *builder, const char *name, uint32_t panel, double mass,
                       CaromMotion motion) {
  const CaromScene *scene = builder->values->timeline->scene;
  add_text(builder, _("Ball"), name);
  if (scene->n_panels > 1) {
    g_autofree char *title = carom_scene_dup_panel_title(scene, panel);
    add_text(builder, _("Method"), title);
  }
  add_number(builder, "m", "kg", mass);
  add_vector(builder, (VectorHeadings){"x", "x", "y", "m"}, motion.position);
  add_vector(builder, (VectorHeadings){"v", "vx", "vy", "m/s"}, motion.velocity);
  if (!builder->values->flat)
    add_number(builder, _("Speed"), "m/s", carom_vec2_length(motion.velocity));
  add_vector(builder, (VectorHeadings){"p", "px", "py", "kg·m/s"}, motion.momentum);
  add_number(builder, "Eₖ", "J", motion.energy);
}

/* A ball's rows from the two panels stand together, and the totals come last. */
static void add_ball(const Builder *builder, uint64_t index) {
  const CaromTimeline *timeline = builder->values->timeline;
  const CaromBalls *balls = timeline->scene->collision.balls;
  uint32_t panel = (uint32_t)(index % timeline->scene->n_panels);
  uint32_t ball = (uint32_t)(index / timeline->scene->n_panels);
  const CaromPanelState *state = carom_timeline_get_state(timeline, panel);
  const CaromObserver *observer = &builder->values->observers[panel];
  if (ball < balls->count) {
    const char *label = balls->tags[ball].label;
    g_autofree char *name =
        g_strdup_printf("%u%s%s", ball + 1, label ? " " : "", label ? label : "");
    add_motion(builder, g_strdelimit(name, "\r\n\t", ' '), panel, balls->items[ball].mass,
               carom_state_get_motion(state, observer, ball));
    return;
  }
  double mass = 0;
  for (uint32_t i = 0; i < balls->count; i++)
    mass += balls->items[i].mass;
  add_motion(builder, _("System"), panel, mass, carom_state_get_total(state, observer));
  builder->row->is_total = true;
}

/* `n_parties` exceeds the trial's own count for a group. */
static void add_parties(const Builder *builder, const CaromTrial *trial, uint32_t n_parties) {
  add_number(builder, "t", "s", trial->time);
  add_count(builder, _("Ball A"), trial->balls[0].ball + 1);
  if (n_parties == 2) {
    add_count(builder, _("Ball B"), trial->balls[1].ball + 1);
  } else if (n_parties > 2) {
    g_autofree char *text = g_strdup_printf("%u (+%u)", trial->balls[1].ball + 1, n_parties - 2);
    add_text(builder, _("Ball B"), text);
  } else {
    add_text(builder, _("Ball B"), C_("of the table", "Wall"));
  }
}

static CaromVec2 get_velocity(const CaromTrial *trial, uint32_t party, bool after,
                              CaromVec2 drift) {
  if (party >= trial->n_balls)
    return carom_vec2(NAN, NAN);
  const CaromTrialBall *ball = &trial->balls[party];
  CaromVec2 velocity = carom_vec2_sub(after ? ball->after : ball->before, drift);
  if (isnan(velocity.x))
    return velocity;
  double scale = fmax(carom_vec2_length(ball->before), carom_vec2_length(ball->after));
  return carom_vec2(carom_number_tidy(velocity.x, scale), carom_number_tidy(velocity.y, scale));
}

static void add_outcome(const Builder *builder, const CaromTrial *trial, CaromVec2 drift) {
  static const VectorHeadings headings[] = {{"A: v", "A: vx", "A: vy", "m/s"},
                                            {"B: v", "B: vx", "B: vy", "m/s"},
                                            {"A: v′", "A: vx′", "A: vy′", "m/s"},
                                            {"B: v′", "B: vx′", "B: vy′", "m/s"}};
  for (uint32_t i = 0; i < G_N_ELEMENTS(headings); i++)
    add_vector(builder, headings[i], get_velocity(trial, i % 2, i >= 2, drift));
  add_number(builder, _("Impulse"), "N·s", trial->impulse);
  add_number(builder, _("Eₖ lost"), "J", trial->energy_lost);
}

/* Where momentum changes, as at a wall, the energy lost depends on who looks. */
static double find_energy_lost(const CaromCollision *collision, CaromVec2 drift) {
  double lost = carom_collision_get_energy_lost(collision), size = fabs(lost);
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    CaromVec2 change = carom_vec2_sub(carom_party_get_outcome(party), party->before);
    lost += party->mass * carom_vec2_dot(change, drift);
    size += party->mass * carom_vec2_length(change) * carom_vec2_length(drift);
  }
  return carom_number_tidy(lost, size);
}

static bool add_collision(const Builder *builder, uint64_t index) {
  const CaromValues *values = builder->values;
  builder->row->is_ahead = index >= carom_timeline_count_passed(values->timeline, values->panel);
  const CaromCollision *collision =
      carom_timeline_fetch_collision(values->timeline, values->panel, index, FETCH_WORK);
  if (!collision)
    return false;
  CaromVec2 drift = values->observers[values->panel].velocity;
  CaromTrial trial = carom_trial_from_collision(NULL, collision);
  trial.energy_lost = find_energy_lost(collision, drift);
  if (collision->response == CAROM_RESPONSE_UNDEFINED) {
    trial.balls[0].after = trial.balls[1].after = carom_vec2(NAN, NAN);
    trial.impulse = trial.energy_lost = NAN;
  }
  add_count(builder, "#", index + 1);
  add_parties(builder, &trial, collision->impact.n_parties);
  add_outcome(builder, &trial, drift);
  return true;
}

static void add_trial(const Builder *builder, uint64_t index, const CaromTrial *trial) {
  add_count(builder, "#", index + 1);
  add_text(builder, _("Method"), trial->method ? _(trial->method->name) : "");
  add_parties(builder, trial, trial->n_balls);
  add_number(builder, "e", NULL, trial->restitution);
  add_number(builder, "A: m", "kg", trial->balls[0].mass);
  add_number(builder, "B: m", "kg", trial->n_balls > 1 ? trial->balls[1].mass : NAN);
  add_outcome(builder, trial, carom_vec2(0, 0));
}

/* Trials outlive the scene that they came from, which may have been no track. */
static bool are_flat(const GArray *trials) {
  for (guint i = 0; i < trials->len; i++) {
    const CaromTrial *trial = &g_array_index(trials, CaromTrial, i);
    for (uint32_t j = 0; j < trial->n_balls; j++)
      if (trial->balls[j].before.y != 0 || trial->balls[j].after.y != 0)
        return false;
  }
  return true;
}

CaromValues carom_values_make(CaromTimeline *timeline, const CaromView *view, GArray *trials,
                              uint32_t panel, bool past_only) {
  const CaromScene *scene = timeline->scene;
  CaromValues values = {
      view->collision.values,      timeline, trials, panel, view->collision.digits,
      scene->collision.table.track};
  for (uint32_t each = 0; each < scene->n_panels; each++)
    values.observers[each] = carom_state_get_observer(carom_timeline_get_state(timeline, each),
                                                      view->collision.reference_frames[each]);
  if (values.page == CAROM_VALUES_BALLS) {
    values.n_rows =
        (uint64_t)(scene->collision.balls->count + (scene->collision.balls->count > 1)) *
        scene->n_panels;
  } else if (values.page == CAROM_VALUES_COLLISIONS) {
    values.n_rows = past_only ? carom_timeline_count_passed(timeline, panel)
                              : carom_timeline_count_collisions(timeline, panel);
  } else {
    values.n_rows = past_only ? 0 : trials->len;
    values.flat = are_flat(trials) && (trials->len > 0 || values.flat);
  }
  return values;
}

void carom_values_read_headings(const CaromValues *values, CaromValuesRow *row) {
  const Builder builder = begin_row(values, row);
  const CaromTrial blank = {0};
  if (values->page == CAROM_VALUES_BALLS) {
    add_motion(&builder, "", 0, 0, (CaromMotion){0});
  } else if (values->page == CAROM_VALUES_COLLISIONS) {
    add_count(&builder, "#", 0);
    add_parties(&builder, &blank, 0);
    add_outcome(&builder, &blank, carom_vec2(0, 0));
  } else {
    add_trial(&builder, 0, &blank);
  }
}

bool carom_values_read_row(const CaromValues *values, uint64_t index, CaromValuesRow *row) {
  const Builder builder = begin_row(values, row);
  if (values->page == CAROM_VALUES_COLLISIONS)
    return add_collision(&builder, index);
  if (values->page == CAROM_VALUES_BALLS)
    add_ball(&builder, index);
  else
    add_trial(&builder, index, &g_array_index(values->trials, CaromTrial, index));
  return true;
}

char *carom_values_row_describe(const CaromValuesRow *row) {
  GString *text = g_string_new(NULL);
  for (const CaromValuesCell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
    if (*cell->text)
      g_string_append_printf(text, "%s%s %s%s%s", text->len > 0 ? ", " : "", cell->heading,
                             cell->text, cell->unit ? " " : "", cell->unit ? cell->unit : "");
  return g_string_free(text, FALSE);
}

uint64_t carom_values_write(const CaromValues *values, uint64_t limit, CaromCsvWriter *csv) {
  CaromValuesRow row;
  carom_values_read_headings(values, &row);
  for (const CaromValuesCell *cell = row.cells; cell < row.cells + row.n_cells; cell++) {
    g_autofree char *heading = cell->unit ? g_strdup_printf("%s (%s)", cell->heading, cell->unit)
                                          : g_strdup(cell->heading);
    carom_csv_text(csv, heading);
  }
  carom_csv_end_row(csv);
  uint64_t count = 0;
  for (; count < MIN(values->n_rows, limit) && carom_values_read_row(values, count, &row);
       count++) {
    for (const CaromValuesCell *cell = row.cells; cell < row.cells + row.n_cells; cell++) {
      if (cell->is_number && !isnan(cell->number))
        carom_csv_rounded(csv, cell->number, values->digits);
      else
        carom_csv_text(csv, cell->text);
    }
    carom_csv_end_row(csv);
  }
  return count;
}
