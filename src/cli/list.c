/* carom-cli list: the ids that other commands take. */
#include "base/csv-writer.h"
#include "base/json-writer.h"
#include "base/language.h"
#include "cli/command.h"
#include "maze/check/task.h"
#include "maze/solvers/solver.h"
#include "physics/method.h"
#include "scene/lessons/lessons.h"
#include "timeline/texts/texts.h"

typedef struct {
  CaromCall *call;
  CaromJsonWriter json;
  CaromCsvWriter csv;
} Listing;

static void add_row(Listing *listing, const char *id, const char *name, const char *summary) {
  switch (listing->call->format) {
  case CAROM_FORMAT_TEXT:
    carom_output_printf(listing->call->output, "%-22s %s\n%-22s %s\n", id, name, "", summary);
    break;
  case CAROM_FORMAT_JSON:
    carom_json_begin_object(&listing->json, NULL, CAROM_JSON_INLINE);
    carom_json_string(&listing->json, "id", id);
    carom_json_string(&listing->json, "name", name);
    carom_json_string(&listing->json, "summary", summary);
    carom_json_end(&listing->json);
    break;
  case CAROM_FORMAT_CSV:
    carom_csv_text(&listing->csv, id);
    carom_csv_text(&listing->csv, name);
    carom_csv_text(&listing->csv, summary);
    carom_csv_end_row(&listing->csv);
    break;
  }
}

static void list_methods(Listing *listing) {
  for (const CaromMethod *const *method = carom_methods; *method; method++)
    add_row(listing, (*method)->id, _((*method)->name), _((*method)->summary));
}

static void list_solvers(Listing *listing) {
  for (const CaromSolver *const *solver = carom_solvers; *solver; solver++)
    add_row(listing, (*solver)->id, _((*solver)->name), _((*solver)->summary));
}

static void list_tasks(Listing *listing) {
  for (const CaromMazeTask *task = carom_maze_tasks; task->id; task++)
    add_row(listing, task->id, _(task->name), _(task->summary));
}

static void list_lessons(Listing *listing) {
  for (const CaromLesson *lesson = carom_lessons; lesson->id; lesson++) {
    g_autoptr(CaromSceneFile) file = carom_lesson_load(lesson->id);
    g_autoptr(CaromFilledTexts) texts = carom_filled_texts_new(file->scene, &file->view);
    add_row(listing, lesson->id, texts->filled[CAROM_TEXT_TITLE],
            texts->filled[CAROM_TEXT_QUESTION]);
  }
}

static void print_list(CaromCall *call, const char *key, void (*add_rows)(Listing *listing)) {
  Listing listing = {call, {.output = call->output}, carom_csv_begin(call->output)};
  /* JSON and CSV are never localised. */
  if (call->format != CAROM_FORMAT_TEXT)
    carom_language_set(carom_languages);
  if (call->format == CAROM_FORMAT_CSV)
    add_row(&listing, "id", "name", "summary");
  if (call->format == CAROM_FORMAT_JSON) {
    carom_json_begin_object(&listing.json, NULL, CAROM_JSON_LINES);
    carom_json_begin_array(&listing.json, key, CAROM_JSON_LINES);
  }
  add_rows(&listing);
  while (listing.json.depth > 0)
    carom_json_end(&listing.json);
}

static CaromExit run(CaromCall *call) {
  static const struct {
    const char *key;
    void (*add_rows)(Listing *listing);
  } lists[] = {{"methods", list_methods},
               {"solvers", list_solvers},
               {"tasks", list_tasks},
               {"lessons", list_lessons}};

  if (!carom_call_parse(call, NULL))
    return CAROM_EXIT_USAGE;
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
    if (g_ascii_strcasecmp(call->arguments[0], lists[i].key) == 0) {
      print_list(call, lists[i].key, lists[i].add_rows);
      return CAROM_EXIT_OK;
    }
  return carom_call_refuse_usage(
      call, _("There is no list of “%s”. Choose methods, solvers, tasks or lessons."),
      call->arguments[0]);
}

const CaromCommand carom_command_list = {
    .name = "list",
    .arguments = "methods|solvers|tasks|lessons",
    .summary =
        N_("List the collision methods, the maze solvers and tasks, or the built-in lessons"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = run,
};
