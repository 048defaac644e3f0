/* carom-cli generate gas */
#include "base/language.h"
#include "base/number.h"
#include "cli/collision/commands.h"
#include "physics/arrangements.h"

#define MAX_SEED 9007199254740991.0 /* every whole number up to here is a double */
#define AREA_FRACTION 0.15          /* of the table that the balls cover, if no radius is given */
#define LARGEST_DEFAULT_RADIUS 0.15

enum { COUNT, RADIUS, MASS, SPEED, WIDTH, HEIGHT, RESTITUTION, SEED, N_SETTINGS };

static const struct {
  const char *option, *description, *placeholder;
  CaromQuantity quantity;
  double min, max, usual;
} settings[N_SETTINGS] = {
    [COUNT] = {"--count", N_("How many balls (100)"), "N", CAROM_QUANTITY_COUNT, 1, CAROM_MAX_BALLS,
               100},
    [RADIUS] = {"--radius", N_("Their radius (to suit the table)"), N_("METRES"),
                CAROM_QUANTITY_LENGTH, CAROM_MIN_RADIUS, CAROM_MAX_RADIUS, NAN},
    [MASS] = {"--mass", N_("Their mass (1 kg)"), "KG", CAROM_QUANTITY_MASS, CAROM_MIN_MASS,
              CAROM_MAX_MASS, 1},
    [SPEED] = {"--speed", N_("Their speed (1 m/s)"), "M/S", CAROM_QUANTITY_SPEED, 0,
               CAROM_MAX_SPEED, 1},
    [WIDTH] = {"--width", N_("The table’s width (4 m, or more if the balls need it)"), N_("METRES"),
               CAROM_QUANTITY_LENGTH, 2 * CAROM_MIN_RADIUS, CAROM_MAX_COORDINATE, NAN},
    [HEIGHT] = {"--height", N_("The table’s height (in proportion to its width)"), N_("METRES"),
                CAROM_QUANTITY_LENGTH, 2 * CAROM_MIN_RADIUS, CAROM_MAX_COORDINATE, NAN},
    [RESTITUTION] = {"--restitution", N_("The restitution between balls (1)"), "E",
                     CAROM_QUANTITY_NUMBER, 0, 1, 1},
    [SEED] = {"--seed", N_("The same seed gives the same gas (1)"), "N", CAROM_QUANTITY_COUNT, 0,
              MAX_SEED, 1},
};

static bool read_settings(CaromCall *call, double values[N_SETTINGS], char **path) {
  char *typed[N_SETTINGS] = {NULL};
  GOptionEntry entries[N_SETTINGS + 2] = {
      [N_SETTINGS] = {"output", 'o', 0, G_OPTION_ARG_FILENAME, path,
                      N_("Save the scene here, and do not print it"), "OUT.carom"}};
  for (size_t i = 0; i < N_SETTINGS; i++)
    entries[i] = (GOptionEntry){.long_name = settings[i].option + 2,
                                .arg = G_OPTION_ARG_FILENAME,
                                .arg_data = &typed[i],
                                .description = settings[i].description,
                                .arg_description = settings[i].placeholder};
  bool valid = carom_call_parse(call, entries);
  for (size_t i = 0; i < N_SETTINGS; i++) {
    values[i] = settings[i].usual;
    valid =
        valid && carom_call_read_quantity(call, settings[i].option, typed[i], settings[i].quantity,
                                          settings[i].min, settings[i].max, &values[i]);
    g_free(typed[i]);
  }
  return valid;
}

/* Fills in the sizes that were not given, from those that were. */
static void choose_sizes(double values[N_SETTINGS], CaromTable *table) {
  double aspect = table->width / table->height, share = G_PI * values[COUNT] / AREA_FRACTION;
  if (isnan(values[WIDTH]) && isnan(values[HEIGHT])) {
    double needed = isnan(values[RADIUS]) ? 0 : values[RADIUS] * sqrt(share * aspect);
    values[WIDTH] = CLAMP(ceil(needed), table->width, CAROM_MAX_COORDINATE);
  }
  table->width =
      isnan(values[WIDTH]) ? fmin(values[HEIGHT] * aspect, CAROM_MAX_COORDINATE) : values[WIDTH];
  table->height = isnan(values[HEIGHT]) ? table->width / aspect : values[HEIGHT];
  if (isnan(values[RADIUS])) {
    double radius = carom_number_round(sqrt(table->width * table->height / share), 2);
    values[RADIUS] = CLAMP(radius, CAROM_MIN_RADIUS, LARGEST_DEFAULT_RADIUS);
  }
}

static CaromScene *make_gas(double values[N_SETTINGS], GError **error) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  scene->collision.restitution = values[RESTITUTION];
  choose_sizes(values, &scene->collision.table);
  CaromGas gas = {.count = (uint32_t)values[COUNT],
                  .radius = values[RADIUS],
                  .mass = values[MASS],
                  .speed = values[SPEED],
                  .seed = (uint64_t)values[SEED]};
  g_autoptr(GArray) arranged = g_array_new(FALSE, FALSE, sizeof(CaromBall));
  if (!carom_arrange_gas(arranged, &scene->collision.table, &gas, error))
    return NULL;
  CaromBalls *balls = carom_scene_edit_balls(scene, arranged->len);
  for (guint i = 0; i < arranged->len; i++)
    balls->items[i] = g_array_index(arranged, CaromBall, i);
  return carom_scene_validate(scene, error) ? g_steal_pointer(&scene) : NULL;
}

static CaromExit generate(CaromCall *call) {
  double values[N_SETTINGS];
  g_autofree char *path = NULL;
  if (!read_settings(call, values, &path))
    return CAROM_EXIT_USAGE;
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromScene) scene = make_gas(values, &error);
  if (!scene)
    return carom_call_refuse_file(NULL, error);
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(scene, NULL, NULL);
  return carom_call_save_scene(call, file, path ? path : "-");
}

const CaromCommand carom_command_generate_gas = {
    .name = "generate gas",
    .arguments = "",
    .summary = N_("Make a scene of many equal balls, moving in random directions"),
    .run = generate,
};
