/* Seeded scenes, views and overlays in every language, style and scale. Drawing a specimen asserts
 * that no text covers another or is cut off, and that cairo is not in its error state. */
#include "base/language.h"
#include "base/random.h"
#include "physics/arrangements.h"
#include "physics/method.h"
#include "specimen.h"

#define EVERYTHING (2 * CAROM_SHOW_FORCES - 1)

static bool chance(CaromRandom *random, uint32_t one_in) {
  return carom_random_below(random, one_in) == 0;
}

static CaromVec2 pick_vector(CaromRandom *random, double low, double high) {
  double x = carom_random_between(random, low, high);
  return carom_vec2(x, carom_random_between(random, low, high));
}

static CaromScene *pick_scene(CaromRandom *random) {
  static const uint32_t counts[] = {0, 1, 2, 2, 3, 3, 5, 8, 14, 90};
  static const char *const methods[] = {"impulse", "slope", "none", "simultaneous"};
  CaromScene *scene = carom_scene_new_collision();
  uint32_t count = counts[carom_random_below(random, G_N_ELEMENTS(counts))];
  scene->collision.table.walls = !chance(random, 3);
  scene->collision.table.track = count < 8 && chance(random, 3);
  scene->collision.stick = chance(random, 4);
  scene->n_panels = 2;
  scene->panels[1] = scene->panels[0];
  scene->panels[0].collision.method = carom_method_find(methods[carom_random_below(random, 4)]);

  g_autoptr(GArray) gas = g_array_new(FALSE, FALSE, sizeof(CaromBall));
  CaromGas recipe = {count, count > 8 ? 0.08 : 0.25, 1, 2, carom_random_next(random)};
  g_assert_true(carom_arrange_gas(gas, &scene->collision.table, &recipe, NULL));
  CaromBalls *balls = carom_scene_edit_balls(scene, count);
  for (uint32_t i = 0; i < count; i++) {
    balls->items[i] = g_array_index(gas, CaromBall, i);
    balls->items[i].mass = exp(carom_random_between(random, -4, 4));
    balls->items[i].spring = chance(random, 8) ? 3 : 0;
    balls->tags[i].look = carom_random_below(random, CAROM_LOOK_CAR + 1);
    if (chance(random, 4))
      balls->items[i].velocity = carom_vec2(0, 0);
    if (chance(random, 5))
      carom_shared_string_set(&balls->tags[i].label, "台球 with a long name\non two lines");
  }
  return scene;
}

static void pick_view(CaromRandom *random, CaromView *view) {
  view->collision.show =
      chance(random, 3) ? EVERYTHING : carom_random_below(random, EVERYTHING + 1);
  view->collision.digits = 3 + (int)carom_random_below(random, 4);
  view->collision.surface = chance(random, 2) ? CAROM_CLOTH_FELT : CAROM_CLOTH_GRID;
  view->collision.overlaid = chance(random, 4);
  if (chance(random, 3))
    view->camera =
        (CaromCamera){exp(carom_random_between(random, -1, 2)), pick_vector(random, -1, 1)};
  for (int i = 0; i < CAROM_MAX_PANELS && chance(random, 2); i++)
    view->collision.reference_frames[i] =
        (CaromReferenceFrame){carom_random_below(random, 3), carom_random_below(random, 3)};
}

static CaromTableTarget pick_target(CaromRandom *random) {
  CaromTablePart part = carom_random_below(random, CAROM_TABLE_PART_MEASURE + 1);
  return (CaromTableTarget){part, carom_random_below(random, 4)};
}

static void draw_at_random(CaromRandom *random) {
  static const CaromRect sizes[] = {
      {0, 0, PANEL_WIDTH, PANEL_HEIGHT}, {0, 0, 330, 300}, {0, 0, 900, 260}, {0, 0, 330, 500}};
  static const double scales[] = {1, 1, 1, 1.5, 2, 4};
  g_autoptr(CaromScene) scene = pick_scene(random);
  g_autoptr(Specimen) specimen = specimen_new_for_scene(scene, 0);
  pick_view(random, &specimen->view);
  if (chance(random, 2))
    specimen_seek(specimen, carom_random_between(random, 0, 3));
  else
    specimen_seek_contact(specimen, chance(random, 2));

  CaromVelocityGuess guesses[2];
  CaromWorkingVector vectors[CAROM_VECTOR_MOMENTUM + 1];
  for (uint32_t i = 0; i < G_N_ELEMENTS(guesses); i++)
    guesses[i] = (CaromVelocityGuess){i, pick_vector(random, -2, 2)};
  for (uint32_t i = 0; i < G_N_ELEMENTS(vectors); i++)
    vectors[i] = (CaromWorkingVector){i, i % 2, {2, 1}, pick_vector(random, 0, i == 2 ? 0 : 1)};
  CaromTableOverlay *overlay = &specimen->panel.overlay;
  *overlay =
      (CaromTableOverlay){.focused = true, .handles = true, .vectors = vectors, .guesses = guesses};
  overlay->selected = pick_target(random);
  overlay->hovered = pick_target(random);
  overlay->flash = chance(random, 2);
  overlay->preview = chance(random, 4);
  overlay->n_vectors = chance(random, 4) ? G_N_ELEMENTS(vectors) : 0;
  overlay->predict = carom_random_below(random, 3);
  overlay->n_guesses = carom_random_below(random, 3);
  specimen->panel.panel = carom_random_below(random, 2);
  specimen->panel.area = sizes[carom_random_below(random, G_N_ELEMENTS(sizes))];

  double scale = scales[carom_random_below(random, G_N_ELEMENTS(scales))];
  g_autoptr(Canvas) canvas =
      specimen_draw_with(specimen, carom_random_below(random, CAROM_N_STYLES), scale);
  g_assert_cmpuint(canvas->texts->len, >=, 2);
}

static void test_labels(gconstpointer data) {
  const CaromLanguage *language = data;
  carom_language_set(language);
  g_assert_cmpint(strcmp(_("Centre of mass"), "Centre of mass") == 0, ==,
                  language == carom_languages);
  CaromRandom random = carom_random_seeded(g_str_hash(language->id));
  for (int i = 0; i < (g_test_slow() ? 2000 : 70); i++)
    draw_at_random(&random);
  carom_language_set(carom_languages);
}

static void test_extremes(void) {
  static const char *const scenes[] = {
      "'table': {'width': 1e6, 'height': 1e6}, 'balls': [{'x': 1, 'y': 1, 'radius': 1e-4, 'vx': 1e4},"
      "  {'x': 2e4, 'y': 1e4, 'radius': 1e4, 'mass': 1e12, 'vy': 1e-300}]",
      "'table': {'width': 1e-300, 'height': 1e-300, 'walls': false}, 'balls': []",
      "'table': {'width': 1e6, 'height': 1e-3}, 'balls': [{'x': 5, 'y': 5e-4, 'radius': 1e-4, 'vy': 0.01}]",
      "'table': {'walls': false, 'width': 1e-3, 'height': 1e-3}, 'balls': [{'x': 0, 'y': 0, 'vx': 1e4,"
      "  'radius': 1e-4, 'mass': 1e12}, {'x': 1e-3, 'y': 1e-4, 'radius': 1e-4, 'mass': 1e-6}]",
      TRACK "'balls': [{'x': -1e6, 'y': 1e6, 'radius': 1e4, 'vx': 1e4}, {'x': 1e6, 'y': 1e6}]",
      "'table': {'track': true, 'slope': 90, 'width': 1e6}, 'balls': [{'x': 9, 'y': 1, 'look': 'car'}]",
      "'table': {'track': true, 'slope': -60}, 'balls': [{'x': 1, 'y': 1, 'vx': 3, 'radius': 1e-4},"
      "  {'x': 1.5, 'y': 1, 'radius': 0.9, 'force': 1e6}, {'x': 3.5, 'y': 1}],"
      "'pairs': [{'balls': [1, 2], 'mu': 0.3}, {'balls': [2, 3], 'stiffness': 1, 'length': 1e3}]",
      MOVING_TARGET,
  };
  static const CaromCamera cameras[] = {{1}, {1e9}, {1e-9}, {2000, {1e9, -1e9}}};
  static const CaromRect sizes[] = {{0, 0, 330, 240}, {0, 0, 40, 30}, {0, 0, 1, 1}};
  for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
    g_autoptr(Specimen) specimen = specimen_new(scenes[i], EVERYTHING);
    specimen->panel.overlay = (CaromTableOverlay){.handles = true, .preview = true};
    for (size_t j = 0; j < G_N_ELEMENTS(cameras) * G_N_ELEMENTS(sizes); j++) {
      specimen->view.camera = cameras[j / G_N_ELEMENTS(sizes)];
      specimen->panel.area = sizes[j % G_N_ELEMENTS(sizes)];
      specimen_seek(specimen, j % 2 ? 0 : 0.7);
      g_autoptr(Canvas) canvas = canvas_new(330, 240, CAROM_STYLE_LIGHT, 1);
      carom_table_draw(&canvas->painter, &specimen->panel);
      g_assert_cmpint(cairo_status(canvas->painter.cr), ==, CAIRO_STATUS_SUCCESS);
      if (specimen->panel.area.width == 330)
        canvas_assert_sound(canvas);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  carom_language_init();
  g_autofree char *catalogues = g_test_build_filename(G_TEST_BUILT, "..", "po", NULL);
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
  for (const CaromLanguage *language = carom_languages; language->id != NULL; language++) {
    g_autofree char *path = g_strconcat("/table/labels/", language->id, NULL);
    g_test_add_data_func(path, language, test_labels);
  }
  g_test_add_func("/table/extremes", test_extremes);
  return g_test_run();
}
