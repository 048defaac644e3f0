#include "physics/code/marks.h"

#include "base/error.h"
#include "base/folder.h"
#include "base/language.h"
#include "physics/code/panel-code.h"

static const struct {
  const char *id, *name;
} statuses[CAROM_N_CODE_STATUSES] = {
    {"right", NC_("program", "Right")},
    {"wrong", NC_("program", "Wrong")},
    {"unreadable", NC_("program", "Unreadable")},
};

const char *carom_code_status_get_id(CaromCodeStatus status) {
  return statuses[status].id;
}

const char *carom_code_status_get_name(CaromCodeStatus status) {
  return g_dpgettext2(NULL, "program", statuses[status].name);
}

static void clear_mark(void *data) {
  CaromCodeMark *mark = data;
  g_free(mark->name);
  g_free(mark->text);
  g_free(mark->error);
  for (int i = 0; i < CAROM_N_SITUATIONS; i++)
    g_free(mark->reasons[i]);
}

GArray *carom_code_marks_new(void) {
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(CaromCodeMark));
  g_array_set_clear_func(marks, clear_mark);
  return marks;
}

static bool judge(CaromCodeMark *mark, GBytes *bytes, const char *choice, GError **error) {
  g_autofree char *text = carom_code_dup_text(bytes, error);
  if (!text)
    return false;
  g_autoptr(CaromPanelCode) program = carom_panel_code_new(text, NULL, NULL);
  if (choice && g_error_matches(program->error, CAROM_ERROR, CAROM_ERROR_ASK)) {
    carom_panel_code_unref(program);
    program = carom_panel_code_new(text, choice, NULL);
  }
  if (!carom_panel_code_check(program, error))
    return false;
  mark->status = CAROM_CODE_RIGHT;
  mark->text = carom_code_dup_extract(text, carom_code_get_function(program->compiled)->line);
  for (CaromSituation i = 0; i < CAROM_N_SITUATIONS; i++) {
    mark->reasons[i] = carom_situation_dup_reason(i, program->compiled);
    mark->passes[i] = !mark->reasons[i];
    if (!mark->passes[i])
      mark->status = CAROM_CODE_WRONG;
  }
  return true;
}

void carom_code_marks_add(GArray *marks, const char *name, GBytes *bytes, const GError *error,
                          const char *choice) {
  CaromCodeMark mark = {g_filename_display_name(name), CAROM_CODE_UNREADABLE};
  g_autoptr(GError) own = NULL;
  if (!bytes || !judge(&mark, bytes, choice, &own))
    mark.error = g_strdup((own ? own : error)->message);
  g_array_append_val(marks, mark);
}

typedef struct {
  GArray *marks;
  const char *choice;
} Marking;

static void take_file(const char *name, GBytes *bytes, const GError *error, void *data) {
  const Marking *marking = data;
  carom_code_marks_add(marking->marks, name, bytes, error, marking->choice);
}

bool carom_code_marks_add_folder(GArray *marks, const char *folder, const char *const *skipped,
                                 const char *choice, const CaromProgress *progress,
                                 GError **error) {
  return carom_folder_read(folder, skipped, take_file, &(Marking){marks, choice}, progress, error);
}

char *carom_code_mark_dup_reason(const CaromCodeMark *mark, const char *separator) {
  if (mark->status != CAROM_CODE_WRONG)
    return g_strdup(mark->error ? mark->error : _("It holds in all six situations."));
  GString *text = g_string_new(NULL);
  for (CaromSituation i = 0; i < CAROM_N_SITUATIONS; i++) {
    if (!mark->reasons[i])
      continue;
    g_string_append(text, text->len > 0 ? separator : "");
    g_string_append_printf(text, C_("caption and line of working", "%s: %s"),
                           carom_situation_get_name(i), mark->reasons[i]);
  }
  return g_string_free(text, FALSE);
}

char *carom_code_marks_dup_summary(const GArray *marks) {
  guint counts[CAROM_N_CODE_STATUSES] = {0};
  for (guint i = 0; i < marks->len; i++)
    counts[g_array_index(marks, CaromCodeMark, i).status]++;
  GString *summary = g_string_new(NULL);
  g_string_printf(summary, _("Right answers: %u of %u"), counts[CAROM_CODE_RIGHT], marks->len);
  for (CaromCodeStatus status = CAROM_CODE_WRONG; status < CAROM_N_CODE_STATUSES; status++)
    if (counts[status] > 0)
      g_string_append_printf(summary, " · %s %u", carom_code_status_get_name(status),
                             counts[status]);
  return g_string_free(summary, FALSE);
}

static void write_headings(CaromCsvWriter *csv) {
  const bool people = csv->for_people;
  carom_csv_text(csv, people ? _(carom_class_headings[0]) : "file");
  carom_csv_text(csv, people ? _(carom_class_headings[1]) : "status");
  for (CaromSituation i = 0; i < CAROM_N_SITUATIONS; i++)
    carom_csv_text(csv, people ? carom_situation_get_name(i) : carom_situation_get_id(i));
  carom_csv_text(csv, people ? _(carom_class_headings[2]) : "reason");
  carom_csv_end_row(csv);
}

void carom_code_marks_write_csv(const GArray *marks, CaromCsvWriter *csv) {
  static const char *const words[2][2] = {{"false", "true"}, {"✗", "✓"}};
  write_headings(csv);
  for (guint i = 0; i < marks->len; i++) {
    const CaromCodeMark *mark = &g_array_index(marks, CaromCodeMark, i);
    carom_csv_text(csv, mark->name);
    carom_csv_text(csv, csv->for_people ? carom_code_status_get_name(mark->status)
                                        : carom_code_status_get_id(mark->status));
    for (CaromSituation k = 0; k < CAROM_N_SITUATIONS; k++)
      carom_csv_text(csv, mark->error ? "" : words[csv->for_people][mark->passes[k]]);
    g_autofree char *reason = carom_code_mark_dup_reason(mark, " ");
    carom_csv_text(csv, reason);
    carom_csv_end_row(csv);
  }
}
