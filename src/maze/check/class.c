#include "maze/check/class.h"

#include "base/language.h"

static void clear_submission(void *data) {
  CaromSubmission *submission = data;
  g_free(submission->name);
  carom_answer_free(submission->answer);
}

GArray *carom_class_new(void) {
  GArray *submissions = g_array_new(false, false, sizeof(CaromSubmission));
  g_array_set_clear_func(submissions, clear_submission);
  return submissions;
}

void carom_class_add(GArray *submissions, CaromAssignment *assignment, const char *name,
                     GBytes *output, const GError *error) {
  CaromSubmission submission = {g_filename_display_name(name),
                                output ? carom_assignment_check(assignment, output)
                                       : carom_answer_new()};
  if (!output)
    carom_answer_conclude(submission.answer, CAROM_ANSWER_UNREADABLE, "%s", error->message);
  g_array_append_val(submissions, submission);
}

typedef struct {
  GArray *submissions;
  CaromAssignment *assignment;
} Marking;

static void take_file(const char *name, GBytes *bytes, const GError *error, void *data) {
  const Marking *marking = data;
  carom_class_add(marking->submissions, marking->assignment, name, bytes, error);
}

bool carom_class_add_folder(GArray *submissions, CaromAssignment *assignment, const char *folder,
                            const char *const *skipped, const CaromProgress *progress,
                            GError **error) {
  return carom_folder_read(folder, skipped, take_file, &(Marking){submissions, assignment},
                           progress, error);
}

char *carom_class_dup_summary(const GArray *submissions) {
  guint counts[CAROM_N_ANSWER_STATUSES] = {0};
  for (guint i = 0; i < submissions->len; i++)
    counts[g_array_index(submissions, CaromSubmission, i).answer->status]++;
  GString *summary = g_string_new(NULL);
  g_string_printf(summary, _("Right answers: %u of %u"), counts[CAROM_ANSWER_RIGHT],
                  submissions->len);
  for (CaromAnswerStatus status = 0; status < CAROM_N_ANSWER_STATUSES; status++)
    if (status != CAROM_ANSWER_RIGHT && counts[status] > 0)
      g_string_append_printf(summary, " · %s %u", carom_answer_status_get_name(status),
                             counts[status]);
  return g_string_free(summary, false);
}

static void write_text(CaromCsvWriter *csv, const char *text) {
  carom_csv_text(csv, text ? text : "");
}

static void write_number(CaromCsvWriter *csv, bool present, double value) {
  if (present)
    carom_csv_number(csv, value);
  else
    carom_csv_text(csv, "");
}

static void write_details(CaromCsvWriter *csv, const CaromAnswer *answer) {
  write_text(csv, answer->task ? answer->reading : NULL);
  write_number(csv, answer->task, answer->n_cells);
  write_number(csv, answer->place > 0, answer->place);
  write_number(csv, answer->line > 0, answer->line);
  write_number(csv, answer->has_given, answer->given.row);
  write_number(csv, answer->has_given, answer->given.column);
  write_number(csv, answer->has_expected, answer->expected.row);
  write_number(csv, answer->has_expected, answer->expected.column);
  write_text(csv, answer->task ? answer->task->id : NULL);
  write_text(csv, carom_bug_get_id(answer->bug));
  write_text(csv, answer->has_order ? carom_order_format(answer->order).text : NULL);
  write_text(csv, answer->variant);
  write_text(csv, answer->unit);
}

void carom_class_write_csv(const GArray *submissions, CaromCsvWriter *csv) {
  static const char *const keys[] = {
      "file",      "status",       "reading",      "cells",           "step", "line",
      "given_row", "given_column", "expected_row", "expected_column", "task", "bug",
      "order",     "variant",      "length_in",    "reason",          NULL};
  carom_csv_headings(csv, csv->for_people ? carom_class_headings : keys);
  for (guint i = 0; i < submissions->len; i++) {
    const CaromSubmission *submission = &g_array_index(submissions, CaromSubmission, i);
    const CaromAnswer *answer = submission->answer;
    carom_csv_text(csv, submission->name);
    carom_csv_text(csv, csv->for_people ? carom_answer_status_get_name(answer->status)
                                        : carom_answer_status_get_id(answer->status));
    if (!csv->for_people)
      write_details(csv, answer);
    g_autofree char *reason = carom_answer_dup_text(answer, " ");
    carom_csv_text(csv, reason);
    carom_csv_end_row(csv);
  }
}
