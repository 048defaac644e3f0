#include "base/csv-writer.h"
#include "base/language.h"
#include "cli/maze/commands.h"
#include "maze/check/answer.h"

/* What became of one file. */
typedef struct {
  char *name;          /* as it is shown */
  CaromAnswer *answer; /* NULL if it could not be read */
} Result;

static void clear_result(void *data) {
  Result *result = data;
  g_free(result->name);
  g_clear_pointer(&result->answer, carom_answer_free);
}

static const char *get_status(const Result *result) {
  if (!result->answer)
    return "unreadable";
  return result->answer->right ? "right" : "wrong";
}

static Result check_file(const CaromScene *scene, const char *name) {
  Result result = {.name = g_filename_display_name(name)};
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = carom_call_read_input(name, &error);
  if (bytes)
    result.answer = carom_answer_check(
        scene->maze.grid, scene->panels[0].maze.solver, carom_scene_get_order(scene, 0),
        g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);
  if (error)
    carom_call_refuse_file(name, error);
  return result;
}

static void print_text(CaromOutput *output, const GArray *results) {
  guint right = 0;
  for (guint i = 0; i < results->len; i++) {
    const Result *result = &g_array_index(results, Result, i);
    const CaromAnswer *answer = result->answer;
    if (!answer)
      continue;
    right += answer->right;
    carom_output_printf(output, "%s: %s\n", result->name, answer->headline);
    if (answer->reason)
      carom_output_printf(output, "  %s\n", answer->reason);
    carom_output_printf(output, "  %s\n", answer->note);
  }
  if (results->len > 1) {
    g_autofree char *total = g_strdup_printf(_("Right answers: %u of %u"), right, results->len);
    carom_output_printf(output, "\n%s\n", total);
  }
}

static void write_json_answer(CaromJsonWriter *json, const CaromAnswer *answer) {
  carom_json_string(json, "reading", carom_reading_get_id(answer->reading));
  carom_json_count(json, "counted_from", answer->from_one);
  carom_json_bool(json, "column_first", answer->column_first);
  carom_json_count(json, "cells", answer->n_cells);
  if (!answer->right)
    carom_json_count(json, "step", answer->n_right + 1);
  if (answer->has_given) {
    carom_json_count(json, "line", answer->line);
    carom_json_cell(json, "given", answer->given);
  }
  if (answer->has_expected)
    carom_json_cell(json, "expected", answer->expected);
}

static void print_json(CaromOutput *output, const GArray *results) {
  CaromJsonWriter json = {.output = output};
  carom_json_begin_object(&json, NULL, CAROM_JSON_LINES);
  carom_json_begin_array(&json, "answers", CAROM_JSON_LINES);
  for (guint i = 0; i < results->len; i++) {
    const Result *result = &g_array_index(results, Result, i);
    carom_json_begin_object(&json, NULL, CAROM_JSON_INLINE);
    carom_json_string(&json, "file", result->name);
    carom_json_string(&json, "status", get_status(result));
    if (result->answer)
      write_json_answer(&json, result->answer);
    carom_json_end(&json);
  }
  carom_json_end(&json);
  carom_json_end(&json);
}

static void write_optional(CaromCsvWriter *csv, bool present, double value) {
  if (present)
    carom_csv_number(csv, value);
  else
    carom_csv_text(csv, "");
}

static void print_csv(CaromOutput *output, const GArray *results) {
  static const char *const keys[] = {"file",         "status",         "reading",   "cells",
                                     "step",         "line",           "given_row", "given_column",
                                     "expected_row", "expected_column"};
  static const CaromAnswer none = {0};
  CaromCsvWriter csv = carom_csv_begin(output);
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
    carom_csv_text(&csv, keys[i]);
  carom_csv_end_row(&csv);
  for (guint i = 0; i < results->len; i++) {
    const Result *result = &g_array_index(results, Result, i);
    const CaromAnswer *answer = result->answer ? result->answer : &none;
    carom_csv_text(&csv, result->name);
    carom_csv_text(&csv, get_status(result));
    carom_csv_text(&csv, result->answer ? carom_reading_get_id(answer->reading) : "");
    write_optional(&csv, result->answer, answer->n_cells);
    write_optional(&csv, result->answer && !answer->right, answer->n_right + 1);
    write_optional(&csv, answer->has_given, answer->line);
    write_optional(&csv, answer->has_given, answer->given.row);
    write_optional(&csv, answer->has_given, answer->given.column);
    write_optional(&csv, answer->has_expected, answer->expected.row);
    write_optional(&csv, answer->has_expected, answer->expected.column);
    carom_csv_end_row(&csv);
  }
}

CaromExit carom_command_check(CaromCall *call) {
  g_auto(CaromMazeOptions) options = {0};
  if (!carom_call_parse_with_maze(call, NULL, &options))
    return CAROM_EXIT_USAGE;
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromSceneFile) file = carom_call_load_maze(call->arguments[0], &options, &error);
  if (!file)
    return carom_call_refuse_file(call->arguments[0], error);

  CaromExit status = CAROM_EXIT_OK;
  g_autoptr(GArray) results = g_array_new(false, false, sizeof(Result));
  g_array_set_clear_func(results, clear_result);
  guint count = g_strv_length(call->arguments) - 1;
  for (guint i = 0; i < count; i++) {
    Result result = check_file(file->scene, call->arguments[i + 1]);
    g_array_append_val(results, result);
    if (!result.answer)
      status = CAROM_EXIT_BAD_INPUT;
    carom_progress_update(&call->progress, (i + 1.0) / count, NULL);
  }
  if (call->format == CAROM_FORMAT_TEXT)
    print_text(call->output, results);
  else if (call->format == CAROM_FORMAT_JSON)
    print_json(call->output, results);
  else
    print_csv(call->output, results);
  return status;
}
