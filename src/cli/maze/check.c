#include "base/language.h"
#include "cli/maze/commands.h"
#include "cli/terminal.h"
#include "maze/check/class.h"

static void print_text(CaromOutput *output, const GArray *submissions) {
  for (guint i = 0; i < submissions->len; i++) {
    const CaromSubmission *submission = &g_array_index(submissions, CaromSubmission, i);
    g_autofree char *text = carom_answer_dup_text(submission->answer, "\n  ");
    if (submissions->len > 1 || submission->answer->status != CAROM_ANSWER_UNREADABLE)
      carom_output_printf(output, "%s: %s\n", submission->name, text);
  }
  if (submissions->len > 1) {
    g_autofree char *summary = carom_class_dup_summary(submissions);
    carom_output_printf(output, "\n%s\n", summary);
  }
}

static void write_id(CaromJsonWriter *json, const char *key, const char *id) {
  if (id && *id)
    carom_json_string(json, key, id);
}

static void write_details(CaromJsonWriter *json, const CaromAnswer *answer) {
  write_id(json, "task", answer->task->id);
  write_id(json, "form", carom_output_form_get_id(answer->form));
  write_id(json, "reading", answer->reading);
  carom_json_count(json, "counted_from", answer->from_one);
  carom_json_bool(json, "column_first", answer->column_first);
  carom_json_count(json, "cells", answer->n_cells);
  write_id(json, "length_in", answer->unit);
  if (answer->place > 0)
    carom_json_count(json, "step", answer->place);
  if (answer->line > 0)
    carom_json_count(json, "line", answer->line);
  if (answer->has_given)
    carom_json_cell(json, "given", answer->given);
  if (answer->has_expected)
    carom_json_cell(json, "expected", answer->expected);
  write_id(json, "bug", carom_bug_get_id(answer->bug));
  write_id(json, "order", answer->has_order ? carom_order_format(answer->order).text : NULL);
  write_id(json, "variant", answer->variant);
}

static void print_json(CaromOutput *output, const GArray *submissions) {
  CaromJsonWriter json = {.output = output};
  carom_json_begin_object(&json, NULL, CAROM_JSON_LINES);
  carom_json_begin_array(&json, "answers", CAROM_JSON_LINES);
  for (guint i = 0; i < submissions->len; i++) {
    const CaromSubmission *submission = &g_array_index(submissions, CaromSubmission, i);
    carom_json_begin_object(&json, NULL, CAROM_JSON_INLINE);
    carom_json_string(&json, "file", submission->name);
    carom_json_string(&json, "status", carom_answer_status_get_id(submission->answer->status));
    if (submission->answer->task)
      write_details(&json, submission->answer);
    g_autofree char *reason = carom_answer_dup_text(submission->answer, " ");
    carom_json_string(&json, "reason", reason);
    carom_json_end(&json);
  }
  carom_json_end(&json);
  carom_json_end(&json);
}

/* Each argument after the maze is an answer or a folder of them. */
static CaromExit check_all(CaromCall *call, CaromAssignment *assignment, GArray *submissions) {
  CaromExit status = CAROM_EXIT_OK;
  const char *const own_files[] = {call->arguments[0], call->result_path, NULL};
  const guint count = g_strv_length(call->arguments) - 1;
  for (guint i = 1; i <= count; i++) {
    const char *name = call->arguments[i];
    g_autoptr(GError) error = NULL;
    if (!g_file_test(name, G_FILE_TEST_IS_DIR)) {
      g_autoptr(GBytes) output = carom_call_read_input(name, &error);
      carom_class_add(submissions, assignment, name, output, error);
      carom_progress_update(&call->progress, (double)i / count, NULL);
      continue;
    }
    guint first = submissions->len;
    if (!carom_class_add_folder(submissions, assignment, name, own_files, &call->progress, &error))
      status = carom_call_refuse_file(name, error);
    for (guint k = first; count > 1 && k < submissions->len; k++)
      carom_name_put_in_folder(&g_array_index(submissions, CaromSubmission, k).name, name);
  }
  for (guint i = 0; i < submissions->len; i++) {
    const CaromSubmission *submission = &g_array_index(submissions, CaromSubmission, i);
    if (submission->answer->status == CAROM_ANSWER_UNREADABLE) {
      g_autofree char *text = carom_answer_dup_text(submission->answer, " ");
      carom_terminal_tell(submission->name, text);
      status = CAROM_EXIT_BAD_INPUT;
    }
  }
  return status;
}

CaromExit carom_command_check(CaromCall *call) {
  g_auto(CaromMazeOptions) options = {0};
  g_autofree char *task_id = NULL;
  const GOptionEntry own[] = {
      {"task", 0, 0, G_OPTION_ARG_FILENAME, &task_id,
       N_("What the programs were asked to print; see “list tasks”"), "ID"},
      {NULL},
  };
  unsigned task = 0;
  if (!carom_call_parse_with_maze(call, own, &options) ||
      !carom_call_read_id(call, "--task", task_id, carom_maze_task_get_id, &task))
    return CAROM_EXIT_USAGE;
  options.import.needs_no_ends |= g_strcmp0(task_id, "regions") == 0;
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromSceneFile) file = carom_call_load_maze(call->arguments[0], &options, &error);
  if (!file)
    return carom_call_refuse_file(call->arguments[0], error);

  g_autoptr(CaromScene) scene = carom_scene_copy(file->scene);
  if (options.solver)
    scene->n_panels = 1;
  if (task_id)
    scene->maze.task = &carom_maze_tasks[task];
  g_autoptr(CaromAssignment) assignment = carom_scene_new_assignment(scene, 0);
  g_autoptr(GArray) submissions = carom_class_new();
  CaromExit status = check_all(call, assignment, submissions);
  if (call->format == CAROM_FORMAT_TEXT) {
    print_text(call->output, submissions);
  } else if (call->format == CAROM_FORMAT_JSON) {
    print_json(call->output, submissions);
  } else {
    CaromCsvWriter csv = carom_csv_begin(call->output);
    carom_class_write_csv(submissions, &csv);
  }
  return status;
}
