#include "export/collision/collision-csv.h"

#include "base/csv-writer.h"
#include "physics/working.h"
#include "timeline/collision/run.h"

typedef struct {
  CaromCsvWriter csv;
  const CaromBalls *balls;
} Table;

static void write_header(Table *table, const char *const *keys) {
  for (; *keys; keys++)
    carom_csv_text(&table->csv, *keys);
  carom_csv_end_row(&table->csv);
}

static void write_ball(Table *table, uint32_t ball, double mass) {
  const char *label = table->balls->tags[ball].label;
  carom_csv_count(&table->csv, ball + 1);
  carom_csv_text(&table->csv, label ? label : "");
  carom_csv_number(&table->csv, mass);
}

static void write_vector(Table *table, CaromVec2 vector) {
  carom_csv_number(&table->csv, vector.x + 0.0); /* never "-0" */
  carom_csv_number(&table->csv, vector.y + 0.0);
}

static const char *const sample_keys[] = {
    "time (s)", "ball",        "label",       "mass (kg)",   "x (m)",      "y (m)", "vx (m/s)",
    "vy (m/s)", "speed (m/s)", "px (kg m/s)", "py (kg m/s)", "energy (J)", NULL};

static void write_sample(double time, const CaromBallState *balls,
                         G_GNUC_UNUSED const CaromTotals *totals, void *data) {
  Table *table = data;
  for (uint32_t i = 0; i < table->balls->count; i++) {
    double mass = table->balls->items[i].mass;
    CaromVec2 velocity = balls[i].velocity;
    carom_csv_number(&table->csv, time);
    write_ball(table, i, mass);
    write_vector(table, balls[i].position);
    write_vector(table, velocity);
    carom_csv_number(&table->csv, carom_vec2_length(velocity));
    write_vector(table, carom_vec2_scale(velocity, mass));
    carom_csv_number(&table->csv, mass * carom_vec2_dot(velocity, velocity) / 2);
    carom_csv_end_row(&table->csv);
  }
}

static const char *const collision_keys[] = {"collision",
                                             "time (s)",
                                             "kind",
                                             "ball",
                                             "label",
                                             "mass (kg)",
                                             "x (m)",
                                             "y (m)",
                                             "vx before (m/s)",
                                             "vy before (m/s)",
                                             "vx after (m/s)",
                                             "vy after (m/s)",
                                             "impulse x (N s)",
                                             "impulse y (N s)",
                                             "energy lost (J)",
                                             NULL};

/* The energy lost stands in the first row only, so that its column can be summed. */
static void write_collision(const CaromCollision *collision, void *data) {
  Table *table = data;
  for (uint32_t i = 0; i < collision->impact.n_parties; i++) {
    const CaromParty *party = &collision->impact.parties[i];
    CaromVec2 after = carom_party_get_outcome(party);
    carom_csv_count(&table->csv, collision->index + 1);
    carom_csv_number(&table->csv, collision->time);
    carom_csv_text(&table->csv, carom_collision_get_kind_id(collision));
    write_ball(table, party->ball, party->mass);
    write_vector(table, party->position);
    write_vector(table, party->before);
    write_vector(table, after);
    write_vector(table, carom_vec2_scale(carom_vec2_sub(after, party->before), party->mass));
    if (i == 0)
      carom_csv_number(&table->csv, carom_collision_get_energy_lost(collision));
    else
      carom_csv_text(&table->csv, "");
    carom_csv_end_row(&table->csv);
  }
}

static bool has_room(void *data, GError **error) {
  return !carom_output_is_too_large(((Table *)data)->csv.output, error);
}

static bool write_table(CaromCsvRun *csv_run, CaromRun run, const char *const *keys,
                        CaromOutput *output, GError **error) {
  Table table = {carom_csv_begin(output), csv_run->scene->collision.balls};
  write_header(&table, keys);
  run.setup = carom_scene_get_setup(csv_run->scene, csv_run->panel);
  run.until = csv_run->until;
  run.progress = csv_run->progress;
  run.may_go_on = has_room;
  run.data = &table;
  g_autoptr(CaromEngine) engine = carom_run(&run, error);
  if (!engine)
    return false;
  csv_run->status = carom_engine_get_status(engine);
  if (!run.sampled && !run.collided) {
    g_autofree CaromBallState *balls = g_new0(CaromBallState, run.setup.n_balls);
    carom_engine_read(engine, balls, NULL);
    write_sample(carom_engine_get_time(engine), balls, NULL, &table);
  }
  return true;
}

bool carom_csv_write_samples(CaromCsvRun *run, double every, CaromOutput *output, GError **error) {
  return write_table(run, (CaromRun){.every = every, .sampled = write_sample}, sample_keys, output,
                     error);
}

bool carom_csv_write_end(CaromCsvRun *run, CaromOutput *output, GError **error) {
  return write_table(run, (CaromRun){0}, sample_keys, output, error);
}

bool carom_csv_write_collisions(CaromCsvRun *run, CaromOutput *output, GError **error) {
  return write_table(run, (CaromRun){.collided = write_collision}, collision_keys, output, error);
}
