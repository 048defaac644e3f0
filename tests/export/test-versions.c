#include "base/number.h"
#include "export/worksheet.h"
#include "maze/search.h"
#include "scene/lessons/lessons.h"
#include "scene/texts/outcome.h"
#include "timeline/texts/texts.h"

#define TRACK "'kind':'collision','table':{'track':true,'walls':false,'width':8},"

static CaromSceneFile *parse(const char *quoted) {
  char *json = g_strdelimit(g_strdup(quoted), "'", '"');
  g_autoptr(GBytes) bytes = g_bytes_new_take(json, strlen(json));
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = carom_scene_file_parse(bytes, &error);
  g_assert_no_error(error);
  return file;
}

static CaromWorksheet *vary_file(const CaromSceneFile *file, unsigned count) {
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_ptr_array_add(files, (void *)file);
  CaromWorksheetOptions options = CAROM_WORKSHEET_DEFAULT;
  options.versions = count;
  g_autoptr(GError) error = NULL;
  CaromWorksheet *worksheet = carom_worksheet_new(files, &options, NULL, &error);
  g_assert_no_error(error);
  g_test_message("%s", worksheet->notes->str);
  return worksheet;
}

static CaromWorksheet *vary(const char *quoted, unsigned count) {
  g_autoptr(CaromSceneFile) file = parse(quoted);
  return vary_file(file, count);
}

static const GPtrArray *get_versions(const CaromWorksheet *worksheet) {
  return g_array_index(worksheet->items, CaromWorksheetItem, 0).versions;
}

static const CaromScene *get_scene(const CaromWorksheet *worksheet, guint index) {
  g_assert_cmpuint(index, <, get_versions(worksheet)->len);
  return ((const CaromSceneFile *)get_versions(worksheet)->pdata[index])->scene;
}

static const CaromBall *get_balls(const CaromWorksheet *worksheet, guint index) {
  return get_scene(worksheet, index)->collision.balls->items;
}

static void assert_round(double value) {
  g_assert_cmpfloat(carom_number_round(value, 3), ==, value);
}

static void test_two_hundred_are_round_and_differ(void) {
  g_autoptr(CaromWorksheet) sheet =
      vary("{" TRACK "'balls':[{'x':1,'y':1,'vx':2},{'x':3,'y':1,'mass':3}]}", CAROM_MAX_VERSIONS);
  g_autoptr(GHashTable) ratios = g_hash_table_new(NULL, NULL);
  unsigned round_answers = 0;
  for (guint i = 0; i < CAROM_MAX_VERSIONS; i++) {
    const CaromBall *a = get_balls(sheet, i), *b = a + 1;
    assert_round(a->mass);
    assert_round(b->mass);
    assert_round(a->velocity.x);
    g_assert_cmpfloat(a->mass, <, b->mass);
    g_assert_cmpfloat(b->velocity.x, ==, 0);
    g_assert_cmpfloat(get_scene(sheet, i)->collision.restitution, ==, 1);
    g_hash_table_add(ratios, GINT_TO_POINTER((int)round(1000 * b->mass / a->mass)));
    const double after = 2 * a->mass * a->velocity.x / (a->mass + b->mass);
    round_answers += fabs(carom_number_round(after, 3) - after) < 1e-12;
    for (guint k = 0; k < i; k++)
      g_assert_false(carom_scene_equal(get_scene(sheet, k), get_scene(sheet, i)));
  }
  g_assert_cmpuint(g_hash_table_size(ratios), >, 20);
  g_assert_cmpuint(round_answers, >, CAROM_MAX_VERSIONS * 3 / 4);
}

static void test_zero_momentum_and_equal_values_stay(void) {
  g_autoptr(CaromWorksheet) stop = vary(
      "{" TRACK "'stick':true,'balls':[{'x':1,'y':1,'vx':2},{'x':3,'y':1,'vx':-1,'mass':2}]}", 26);
  for (guint i = 0; i < 26; i++) {
    const CaromBall *a = get_balls(stop, i), *b = a + 1;
    g_assert_cmpfloat_with_epsilon(a->mass * a->velocity.x + b->mass * b->velocity.x, 0, 1e-12);
  }
  g_autoptr(CaromWorksheet) equal = vary("{" TRACK "'question':'{m1} hits an equal ball','balls':["
                                         "{'x':1,'y':1,'vx':2},{'x':3,'y':1}]}",
                                         5);
  for (guint i = 0; i < 5; i++) {
    g_assert_cmpfloat(get_balls(equal, i)[0].mass, !=, 1);
    g_assert_cmpfloat(get_balls(equal, i)[0].mass, ==, get_balls(equal, i)[1].mass);
    g_assert_cmpfloat(get_balls(equal, i)[0].velocity.x, ==, 2);
  }
}

static void test_only_fields_change(void) {
  static const struct {
    const char *texts, *changed;
  } cases[] = {{"'question':'At {v1}?'", "v"},
               {"'question':'{m2}, and e = {e}'", "Me"},
               {"'question':'{v1}, μ = {mu}, g = {g}'", "vf"},
               {"'question':'{m1} at {v1}','title':'The 2 kg cart'", "v"},
               {"'question':'{m1} at {v1}, which is 10.8 km/h'", "m"},
               {"'question':'{m1} from {x1}'", "mx"},
               {"'title':'Standard'", "mMv"}};
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *json =
        g_strdup_printf("{" TRACK "%s,'restitution':0.8,'drag':{'law':'constant','strength':0.49},"
                        "'balls':[{'x':1,'y':1,'vx':3,'mass':2},{'x':3,'y':1,'mass':5}]}",
                        cases[i].texts);
    g_autoptr(CaromWorksheet) sheet = vary(json, 6);
    bool changed[6] = {0};
    for (guint k = 0; k < 6; k++) {
      const CaromCollisionScene *lab = &get_scene(sheet, k)->collision;
      const CaromBall *a = lab->balls->items;
      const bool differs[] = {a[0].mass != 2,
                              a[1].mass != 5,
                              a[0].velocity.x != 3,
                              lab->restitution != 0.8,
                              lab->drag.strength != 0.49,
                              a[0].position.x != 1};
      for (size_t n = 0; n < G_N_ELEMENTS(differs); n++)
        changed[n] |= differs[n];
      assert_round(carom_number_round(lab->drag.strength / 9.8, 10));
      /* It must still slide the gap between the balls. */
      g_assert_cmpfloat(pow(a->velocity.x, 2) / (2 * lab->drag.strength), >, 2.7 - a->position.x);
    }
    for (size_t n = 0; n < G_N_ELEMENTS(changed); n++)
      g_assert_cmpint(changed[n], ==, strchr(cases[i].changed, "mMvefx"[n]) != NULL);
  }
}

/* Galperin's count: a timeline that ended before the last of them would give one too few. */
static void test_a_count_of_collisions_is_whole(void) {
  g_autoptr(CaromSceneFile) file = carom_lesson_load("counting-pi");
  g_autoptr(CaromWorksheet) sheet = vary_file(file, 30);
  for (guint i = 0; i < 30; i++) {
    const CaromSceneFile *version = get_versions(sheet)->pdata[i];
    const CaromBall *balls = get_balls(sheet, i);
    g_autofree char *answer =
        carom_scene_dup_filled(version->scene, &version->view, CAROM_TEXT_ANSWER);
    g_assert_cmpfloat(g_ascii_strtod(answer, NULL), ==,
                      ceil(G_PI / atan(sqrt(balls[0].mass / balls[1].mass))) - 1);
  }
}

static void test_a_graze_is_kept(void) {
  g_autoptr(CaromWorksheet) sheet = vary("{'kind':'collision','table':{'walls':false},'balls':["
                                         "{'x':1,'y':1,'vx':1},{'x':2,'y':1.2999}]}",
                                         3);
  g_assert_cmpfloat(get_balls(sheet, 2)[1].position.y, ==, 1.2999);
}

static void test_surprises_are_noted(void) {
  static const char *const cases[][2] = {
      {"'question':'At {v1}?','answer':'It gets {v2}.'", "^$"},
      {"'question':'At 2 m/s?','answer':'Yes'", "no fields.*same numbers"},
      {"'question':'Who wins?'", "states no values"},
      {"'question':'At {v1}?','answer':'It gets 2 m/s.'", "computed result"},
      {"'question':'Can {v1} beat 5 m/s?','answer':'No.'", "computed result"},
      {"'question':'At {v1}?','title':'All at 2 m/s'", "same numbers"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *json =
        g_strdup_printf("{" TRACK "'balls':[{'x':1,'y':1,'vx':2},{'x':2,'y':1}],%s}", cases[i][0]);
    g_autoptr(CaromWorksheet) sheet = vary(json, 2);
    g_assert_cmpuint(sheet->n_versions, ==, 2);
    g_assert_true(g_regex_match_simple(cases[i][1], sheet->notes->str, 0, 0));
  }
}

static void test_too_few_make_fewer(void) {
  static const char *const scenes[] = {
      "{" TRACK "'question':'{e}','restitution':0.5,'balls':[{'x':1,'y':1,'vx':1},{'x':2,'y':1}]}",
      "{'kind':'maze','rows':['S.G']}", "{'kind':'maze','rows':['SG']}"};
  for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
    g_autoptr(CaromWorksheet) sheet = vary(scenes[i], 30);
    g_assert_cmpuint(sheet->n_versions, ==, MAX(get_versions(sheet)->len, 1));
    g_assert_cmpuint(sheet->n_versions, <, 30);
    g_assert_nonnull(strstr(sheet->notes->str, "of 30"));
  }
}

static void test_a_maze_varies_only_under_a_question_that_fits(void) {
  for (int fits = 0; fits < 2; fits++) {
    g_autofree char *json =
        g_strdup_printf("{'kind':'maze','question':'Why?','rows':['S...','.#..',"
                        "'...G'],'question_fits_any_maze':%s}",
                        fits ? "true" : "false");
    g_autoptr(CaromWorksheet) sheet = vary(json, 2);
    g_assert_cmpuint(get_versions(sheet)->len, ==, fits ? 2 : 0);
    if (fits)
      g_assert_cmpstr(carom_text_get(get_scene(sheet, 1)->texts[CAROM_TEXT_QUESTION]), ==, "Why?");
    else
      g_assert_nonnull(strstr(sheet->notes->str, "same maze"));
  }
}

static CaromSearch *solve(const CaromScene *scene, uint32_t panel) {
  CaromSearch *search = carom_search_new(scene->maze.grid, scene->panels[panel].maze.solver,
                                         carom_scene_get_order(scene, panel), CAROM_SEARCH_BUDGET);
  while (search->status == CAROM_SEARCH_RUNNING)
    carom_search_run(search, CAROM_SEARCH_BUDGET);
  return search;
}

static void assert_like(const CaromScene *version, const CaromScene *original) {
  g_assert_true(carom_scene_validate(version, NULL));
  g_assert_false(carom_maze_equal(version->maze.grid, original->maze.grid));
  for (uint32_t i = 0; i < original->n_panels; i++) {
    g_autoptr(CaromSearch) got = solve(version, i);
    g_autoptr(CaromSearch) wanted = solve(original, i);
    g_assert_cmpint(got->status, ==, wanted->status);
    g_assert_cmpint(got->maze->has_costs, ==, wanted->maze->has_costs);
    g_assert_cmpint(got->counts.regions > 1, ==, wanted->counts.regions > 1);
    g_assert_cmpfloat(fabs((double)got->counts.entered - wanted->counts.entered), <=,
                      wanted->counts.entered / 4.0);
    g_assert_cmpfloat(fabs((double)got->counts.backtracks - wanted->counts.backtracks), <=,
                      wanted->counts.backtracks / 4.0);
  }
}

static void test_every_maze_lesson_varies_within_a_quarter(void) {
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson->id);
    if (file->scene->kind != CAROM_SCENE_MAZE)
      continue;
    g_test_message("%s", lesson->id);
    file->scene->maze.question_fits_any_maze = true;
    g_autoptr(CaromWorksheet) sheet = vary_file(file, 4);
    /* A single corridor has few others like it. */
    g_assert_cmpuint(get_versions(sheet)->len, >=, file->scene->maze.grid->rows > 1 ? 4 : 1);
    for (guint i = 0; i < sheet->n_versions; i++) {
      assert_like(get_scene(sheet, i), file->scene);
      for (guint k = 0; k < i; k++)
        g_assert_false(
            carom_maze_equal(get_scene(sheet, k)->maze.grid, get_scene(sheet, i)->maze.grid));
    }
  }
}

static void test_pairs_and_forces_vary(void) {
  g_autoptr(CaromSceneFile) plank = carom_lesson_load("block-on-plank");
  g_autoptr(CaromSceneFile) egg = carom_lesson_load("egg-and-pillow");
  g_autoptr(CaromWorksheet) planks = vary_file(plank, 6), eggs = vary_file(egg, 6);
  unsigned new_mu = 0, new_heights = 0;
  for (guint i = 0; i < 6; i++) {
    const CaromBall *block = get_balls(planks, i), *board = block + 1;
    const double mu = get_scene(planks, i)->collision.balls->pairs[0].mu;
    const double slid = board->mass / (block->mass + board->mass) * block->velocity.x *
                        block->velocity.x / (2 * mu * 10);
    g_assert_cmpfloat(block->position.x + slid, <=, board->position.x + board->radius + 1e-9);
    g_assert_true(carom_scene_is_answer_current(get_scene(planks, i)));
    assert_round(mu);
    new_mu += mu != plank->scene->collision.balls->pairs[0].mu;

    const CaromScene *drop = get_scene(eggs, i);
    const double height = get_balls(eggs, i)->position.x - get_balls(eggs, i)->radius;
    assert_round(carom_number_round(height, 10));
    g_assert_cmpfloat(drop->panels[0].collision.contact_time, <,
                      drop->panels[1].collision.contact_time);
    new_heights += get_balls(eggs, i)->position.x != egg->scene->collision.balls->items->position.x;
  }
  g_assert_cmpuint(new_mu, >, 0);
  g_assert_cmpuint(new_heights, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/versions/two-hundred", test_two_hundred_are_round_and_differ);
  g_test_add_func("/versions/zero-and-equal", test_zero_momentum_and_equal_values_stay);
  g_test_add_func("/versions/only-fields", test_only_fields_change);
  g_test_add_func("/versions/count", test_a_count_of_collisions_is_whole);
  g_test_add_func("/versions/graze", test_a_graze_is_kept);
  g_test_add_func("/versions/surprises", test_surprises_are_noted);
  g_test_add_func("/versions/too-few", test_too_few_make_fewer);
  g_test_add_func("/versions/any-maze", test_a_maze_varies_only_under_a_question_that_fits);
  g_test_add_func("/versions/maze-lessons", test_every_maze_lesson_varies_within_a_quarter);
  g_test_add_func("/versions/pairs-and-forces", test_pairs_and_forces_vary);
  return g_test_run();
}
