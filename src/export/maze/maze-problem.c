#include "base/language.h"
#include "base/number.h"
#include "export/problem.h"
#include "maze/narration.h"
#include "timeline/maze/maze-timeline.h"
#include "timeline/timeline.h"

#define MOST_LISTED_CELLS 200

static const char *get_question(const CaromSceneFile *problem) {
  const CaromScene *scene = problem->scene;
  if (scene->panels[0].maze.solver->all_paths &&
      scene->panels[scene->n_panels - 1].maze.solver->all_paths)
    return _("List the paths in the order in which the search finds them. How many moves has the "
             "shortest?");
  return _("Number the cells in the order in which the search enters them. How does it end? If it "
           "finds a path, draw it and count its moves.");
}

static CaromView get_plain_view(const CaromSceneFile *problem) {
  CaromView view = carom_view_default(CAROM_SCENE_MAZE);
  view.maze.count_from_one = problem->view.maze.count_from_one;
  view.maze.numbers = CAROM_NUMBERS_ORDER;
  return view;
}

static void set_given(CaromTypesetter *setter, const CaromSceneFile *problem) {
  const CaromScene *scene = problem->scene;
  const CaromView view = get_plain_view(problem);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(scene, &view);
  carom_typeset_panels(setter, &(CaromFigure){CAROM_FIGURE_PANELS, timeline, &view}, 440, true);
  carom_typeset_heading(setter, _("Given"));
  carom_typeset_format(
      setter, _("Cells are written (row, column). The search starts at %s. A star marks a goal."),
      carom_cell_format(scene->maze.grid->start, view.maze.count_from_one).text);
  for (uint32_t i = 0; i < scene->n_panels; i++) {
    g_autofree char *order = carom_order_dup_words(carom_scene_get_order(scene, i));
    /* Translators: a search's name, then "down, up, right, left". */
    carom_typeset_format(setter, _("%s: neighbours are tried in the order %s."),
                         _(scene->panels[i].maze.solver->name), order);
  }
}

/* With no break inside it. */
static void append_cell(GString *list, CaromCell cell, bool from_one) {
  g_autoptr(GString) name = g_string_new(carom_cell_format(cell, from_one).text);
  g_string_replace(name, " ", "\u00a0", 0);
  g_string_append_printf(list, "%s%s", list->len > 0 ? " → " : "", name->str);
}

static void set_entries(CaromTypesetter *setter, const CaromSearch *ended, bool from_one) {
  g_autoptr(CaromSearch) search =
      carom_search_new(ended->maze, ended->solver, ended->order, CAROM_SEARCH_BUDGET);
  g_autoptr(GString) list = g_string_new(NULL);
  while (search->status == CAROM_SEARCH_RUNNING && (search->counts.entered < MOST_LISTED_CELLS ||
                                                    ended->counts.entered == MOST_LISTED_CELLS)) {
    uint32_t steps = search->counts.steps;
    carom_search_run(search, 1);
    if (search->counts.steps > steps && search->step != CAROM_STEP_BACK)
      append_cell(list, search->cell, from_one);
  }
  carom_typeset_format(setter, _("Order of entry: %s"), list->str);
  if (search->counts.entered < ended->counts.entered) {
    g_autofree char *note = g_strdup_printf(_("These are the first %s of %s entries."),
                                            carom_number_count(search->counts.entered).text,
                                            carom_number_count(ended->counts.entered).text);
    carom_typeset_note(setter, note);
  }
}

/* Seeks to each of the first paths, where the stack holds it. */
static bool set_paths(CaromTypesetter *setter, const CaromFigure *figure, uint32_t panel,
                      const CaromProgress *progress, GError **error) {
  const uint32_t found = carom_maze_timeline_get_search(figure->timeline, panel)->counts.paths;
  const GArray *paths = carom_maze_timeline_get_paths(figure->timeline, panel);
  uint32_t listed = 0;
  for (uint32_t cells = 0; listed < paths->len; listed++) {
    const CaromFoundPath path = g_array_index(paths, CaromFoundPath, listed);
    cells += path.moves + 1;
    if (cells > MOST_LISTED_CELLS)
      break;
    if (!carom_figure_prepare(figure, (CaromPlayhead){path.step, 0}, progress, error))
      return false;
    const CaromSearch *search = carom_maze_timeline_get_search(figure->timeline, panel);
    g_autoptr(GString) list = g_string_new(NULL);
    for (uint32_t i = carom_search_count_items(search); i-- > 0;)
      append_cell(list, carom_search_get_item(search, i).cell, figure->view->maze.count_from_one);
    carom_typeset_format(setter, _("Path %u, of length %u: %s"), listed + 1, path.moves, list->str);
  }
  if (listed > 0 && listed < found)
    carom_typeset_note(setter, _("The later paths are not listed."));
  return carom_figure_prepare(figure, CAROM_PLAYHEAD_END, progress, error);
}

static bool set_solution(CaromTypesetter *setter, const CaromSceneFile *problem,
                         const CaromProgress *progress, GError **error) {
  const CaromView view = get_plain_view(problem);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(problem->scene, &view);
  const CaromFigure figure = {CAROM_FIGURE_PANELS, timeline, &view};
  if (!carom_figure_prepare(&figure, CAROM_PLAYHEAD_END, progress, error))
    return false;
  carom_typeset_panels(setter, &figure, 420, false);
  for (uint32_t i = 0; i < problem->scene->n_panels; i++) {
    const CaromSearch *search = carom_maze_timeline_get_search(timeline, i);
    g_autofree char *title = timeline->klass->dup_panel_title(timeline, i);
    g_autofree char *outcome =
        carom_search_dup_outcome(search, carom_maze_timeline_get_shortest(timeline));
    carom_typeset_heading(setter, title);
    carom_typeset_text(setter, outcome);
    set_entries(setter, search, view.maze.count_from_one);
    if (search->solver->all_paths && !set_paths(setter, &figure, i, progress, error))
      return false;
  }
  return true;
}

static char *dup_caveat(const CaromSceneFile *original,
                        const CaromSceneFile *variant G_GNUC_UNUSED) {
  if (!*carom_text_get(original->scene->texts[CAROM_TEXT_QUESTION]))
    return NULL;
  return g_strdup(
      _("The versions have new mazes, so they ask a standard question instead of yours."));
}

const CaromProblemClass carom_maze_problem = {N_("Searching a maze"), get_question,    set_given,
                                              set_solution,           carom_vary_maze, dup_caveat};
