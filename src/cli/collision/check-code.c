/* carom-cli check-code */
#include "base/folder.h"
#include "base/language.h"
#include "cli/collision/commands.h"
#include "cli/terminal.h"
#include "physics/code/marks.h"

static void print_text(CaromOutput *output, const GArray *marks) {
  for (guint i = 0; i < marks->len; i++) {
    const CaromCodeMark *mark = &g_array_index(marks, CaromCodeMark, i);
    g_autofree char *reason = carom_code_mark_dup_reason(mark, "\n  ");
    if (marks->len > 1 || mark->status != CAROM_CODE_UNREADABLE)
      carom_output_printf(output, "%s: %s\n  %s\n", mark->name,
                          carom_code_status_get_name(mark->status), reason);
  }
  if (marks->len > 1) {
    g_autofree char *summary = carom_code_marks_dup_summary(marks);
    carom_output_printf(output, "\n%s\n", summary);
  }
}

static void print_json(CaromOutput *output, const GArray *marks) {
  CaromJsonWriter json = {.output = output};
  carom_json_begin_object(&json, NULL, CAROM_JSON_LINES);
  carom_json_begin_array(&json, "programs", CAROM_JSON_LINES);
  for (guint i = 0; i < marks->len; i++) {
    const CaromCodeMark *mark = &g_array_index(marks, CaromCodeMark, i);
    carom_json_begin_object(&json, NULL, CAROM_JSON_INLINE);
    carom_json_string(&json, "file", mark->name);
    carom_json_string(&json, "status", carom_code_status_get_id(mark->status));
    carom_json_begin_object(&json, "passes", CAROM_JSON_INLINE);
    for (CaromSituation situation = 0; situation < CAROM_N_SITUATIONS; situation++)
      carom_json_bool(&json, carom_situation_get_id(situation), mark->passes[situation]);
    carom_json_end(&json);
    g_autofree char *reason = carom_code_mark_dup_reason(mark, " ");
    carom_json_string(&json, "reason", reason);
    carom_json_end(&json);
  }
  carom_json_end(&json);
  carom_json_end(&json);
}

/* Each argument is a program or a folder of them. */
static CaromExit check_all(CaromCall *call, const char *choice, GArray *marks) {
  CaromExit status = CAROM_EXIT_OK;
  const char *const own_files[] = {call->result_path, NULL};
  const guint count = g_strv_length(call->arguments);
  for (guint i = 0; i < count; i++) {
    const char *name = call->arguments[i];
    g_autoptr(GError) error = NULL;
    if (!g_file_test(name, G_FILE_TEST_IS_DIR)) {
      g_autoptr(GBytes) bytes = carom_call_read_input(name, &error);
      carom_code_marks_add(marks, name, bytes, error, choice);
      carom_progress_update(&call->progress, (i + 1.0) / count, NULL);
      continue;
    }
    guint first = marks->len;
    if (!carom_code_marks_add_folder(marks, name, own_files, choice, &call->progress, &error))
      status = carom_call_refuse_file(name, error);
    for (guint k = first; count > 1 && k < marks->len; k++)
      carom_name_put_in_folder(&g_array_index(marks, CaromCodeMark, k).name, name);
  }
  for (guint i = 0; i < marks->len; i++) {
    const CaromCodeMark *mark = &g_array_index(marks, CaromCodeMark, i);
    if (mark->error) {
      carom_terminal_tell(mark->name, mark->error);
      status = CAROM_EXIT_BAD_INPUT;
    }
  }
  return status;
}

static CaromExit check_code(CaromCall *call) {
  g_autofree char *choice = NULL;
  const GOptionEntry entries[] = {CAROM_FUNCTION_OPTION(&choice), {NULL}};
  if (!carom_call_parse(call, entries))
    return CAROM_EXIT_USAGE;
  g_autoptr(GArray) marks = carom_code_marks_new();
  CaromExit status = check_all(call, choice, marks);
  if (call->format == CAROM_FORMAT_TEXT) {
    print_text(call->output, marks);
  } else if (call->format == CAROM_FORMAT_JSON) {
    print_json(call->output, marks);
  } else {
    CaromCsvWriter csv = carom_csv_begin(call->output);
    carom_code_marks_write_csv(marks, &csv);
  }
  return status;
}

const CaromCommand carom_command_check_code = {
    .name = "check-code",
    .arguments = N_("PROGRAM…"),
    .summary = N_("Try collision programs against the impulse method, and say where each holds"),
    .min_arguments = 1,
    .max_arguments = G_MAXUINT,
    .run = check_code,
    .takes_result_path = true,
};
