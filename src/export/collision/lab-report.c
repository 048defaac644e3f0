#include "export/collision/lab-report.h"

#include "base/error.h"
#include "base/language.h"
#include "render/charts/values.h"
#include "timeline/texts/texts.h"

#define TRIALS_ACROSS 5
#define ROW_ROOM 28.0 /* enough for a row of the typesetter's */
#define CONCLUSION_LINES 5

static bool check_trials(const CaromSceneFile *file, GError **error) {
  return file->trials->len > 0 ||
         carom_fail(error, CAROM_ERROR_INVALID,
                    _("There are no trials yet. Go to a collision and press Record."));
}

static CaromValues read_trials(const CaromSceneFile *file, CaromTimeline *timeline) {
  CaromView view = file->view;
  view.collision.values = CAROM_VALUES_TRIALS;
  return carom_values_make(timeline, &view, file->trials, 0, false);
}

GBytes *carom_export_trials(const CaromSceneFile *file, GError **error) {
  if (!check_trials(file, error))
    return NULL;
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(file->scene, &file->view);
  const CaromValues values = read_trials(file, timeline);
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromCsvWriter csv = carom_csv_begin(output);
  csv.for_people = true;
  carom_values_write(&values, UINT64_MAX, &csv);
  return carom_output_finish(output, error) ? g_bytes_new(output->buffer->str, output->buffer->len)
                                            : NULL;
}

static bool is_blank(const char *text) {
  for (; text && *text; text = g_utf8_next_char(text))
    if (!g_unichar_isspace(g_utf8_get_char(text)))
      return false;
  return true;
}

/* One quantity of each trial, unless none has it. The first is their numbers, which head a page. */
static void set_cells(CaromTypesetter *setter, const CaromValuesRow *trials, uint64_t count,
                      int cell) {
  g_autofree char *heading = carom_values_cell_dup_heading(&trials->cells[cell]);
  const char *texts[TRIALS_ACROSS + 2] = {cell == 0 ? _("Trial") : heading};
  bool any = false;
  for (uint64_t i = 0; i < count; i++) {
    texts[i + 1] = trials[i].cells[cell].text;
    any |= *texts[i + 1] != '\0';
  }
  if (any)
    carom_typeset_row(setter, texts, cell == 0);
}

/* Trials stand in columns, since a page is too narrow for all that one of them holds. */
static void set_trials(CaromTypesetter *setter, const CaromValues *values, uint64_t first) {
  uint64_t count = MIN(values->n_rows - first, TRIALS_ACROSS);
  g_autofree CaromValuesRow *trials = g_new0(CaromValuesRow, count);
  for (uint64_t i = 0; i < count; i++)
    carom_values_read_row(values, first + i, &trials[i]);
  if (first > 0)
    carom_typesetter_need(setter, trials->n_cells * ROW_ROOM);
  for (int cell = 1; cell < trials->n_cells; cell++) {
    carom_typesetter_need(setter, 2 * ROW_ROOM);
    if (cell == 1 || setter->y == setter->top)
      set_cells(setter, trials, count, 0);
    set_cells(setter, trials, count, cell);
  }
  setter->y += 12;
}

static void set_opening(CaromTypesetter *setter, const CaromSceneFile *file, const char *name) {
  g_autofree char *own = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_TITLE);
  g_autofree char *title =
      is_blank(own) ? g_strdup(_("Lab report")) : g_strdup_printf(_("Lab report: %s"), own);
  g_autofree char *footer = carom_text_dup_line(is_blank(name) ? title : name);
  carom_typeset_part(setter, footer);
  if (is_blank(name))
    carom_typeset_name_line(setter, "");
  carom_typeset_title(setter, title);
  if (!is_blank(name))
    carom_typeset_format(setter, _("Name: %s"), name);
  g_autofree char *question = carom_scene_dup_filled(file->scene, &file->view, CAROM_TEXT_QUESTION);
  if (!is_blank(question)) {
    carom_typeset_heading(setter, _("Question"));
    carom_typeset_text(setter, question);
  }
}

GBytes *carom_export_lab_report(const CaromSceneFile *file, const CaromLabReport *report,
                                const CaromProgress *progress, GError **error) {
  if (!check_trials(file, error))
    return NULL;
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(file->scene, &file->view);
  const CaromFigure figure = {CAROM_FIGURE_PANELS, timeline, &file->view};
  if (!carom_figure_prepare(&figure, report->at, progress, error))
    return NULL;
  g_autoptr(CaromPages) pages = carom_pages_new(report->paper);
  g_auto(CaromTypesetter) setter;
  carom_typesetter_init(&setter, pages, report->style);
  set_opening(&setter, file, report->name);
  carom_typeset_panels(&setter, &figure, file->scene->collision.table.track ? 150 : 240, true);

  carom_typeset_heading(&setter, _("Trials"));
  const CaromValues values = read_trials(file, timeline);
  for (uint64_t first = 0; first < values.n_rows; first += TRIALS_ACROSS) {
    if (!carom_progress_update(progress, (double)first / (double)values.n_rows, error))
      return NULL;
    set_trials(&setter, &values, first);
  }
  carom_typeset_note(
      &setter,
      _("A prime (′) marks a value after the collision, and Σ a total: Σmv is the momentum, and Σ½mv² the kinetic energy. e is the restitution."));

  carom_typeset_heading(&setter, _("Conclusion"));
  if (is_blank(report->conclusion))
    carom_typeset_rules(&setter, CONCLUSION_LINES);
  else
    carom_typeset_text(&setter, report->conclusion);
  return carom_pages_to_pdf(pages, progress, error);
}
