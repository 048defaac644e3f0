/* A maze on paper: the sheet, and the key with its order of entry. */
#include "base/language.h"
#include "base/number.h"
#include "export/problem.h"
#include "maze/listing.h"
#include "maze/narration.h"
#include "timeline/maze/maze-timeline.h"
#include "timeline/timeline.h"

#define MOST_LISTED_CELLS 200
#define CELL_HEIGHT 42.0 /* room to write a number in */

static bool only_fills(const CaromScene *scene) {
  return scene->panels[0].maze.solver->fills &&
         scene->panels[scene->n_panels - 1].maze.solver->fills;
}

static const char *get_standard_question(const CaromScene *scene) {
  const CaromSolver *first = scene->panels[0].maze.solver;
  const CaromSolver *last = scene->panels[scene->n_panels - 1].maze.solver;
  if (first->all_paths && last->all_paths)
    return _("List the paths in the order in which the search finds them. How many moves has the "
             "shortest?");
  if (only_fills(scene))
    return _(
        "Write in each open cell the number of its region. How many regions are there, and how "
        "large is each?");
  if (carom_maze_is_weighted(scene->maze.grid, scene->maze.order.neighbourhood))
    return _("Number the cells in the order in which the search enters them. How does it end? If "
             "it finds a path, draw it and work out its cost.");
  return _("Number the cells in the order in which the search enters them. How does it end? If "
           "it finds a path, draw it and count its moves.");
}

static bool pose(CaromProblem *problem, GError **error G_GNUC_UNUSED) {
  const CaromScene *scene = problem->file->scene;
  if (!*carom_text_get(scene->texts[CAROM_TEXT_QUESTION]))
    problem->standard_question = g_strdup(get_standard_question(scene));
  return true;
}

static const char *get_fixed_reason(const CaromProblem *problem) {
  return problem->standard_question || problem->file->scene->maze.question_fits_any_maze
             ? NULL
             : _("The question is not marked as fitting any maze, so every version has the same "
                 "maze.");
}

static CaromView get_plain_view(const CaromProblem *problem) {
  CaromView view = carom_view_default(CAROM_SCENE_MAZE);
  view.maze.count_from_one = problem->file->view.maze.count_from_one;
  /* A fill's depth is shown as its region. */
  view.maze.numbers = only_fills(problem->file->scene) ? CAROM_NUMBERS_DEPTH : CAROM_NUMBERS_ORDER;
  return view;
}

static double get_height(const CaromScene *scene) {
  return CLAMP((scene->maze.grid->rows + 1) * CELL_HEIGHT, 100, 420);
}

/* Each panel's listing under its maze. */
static void set_code(CaromTypesetter *setter, const CaromProblem *problem,
                     const CaromTimeline *timeline) {
  const CaromScene *scene = problem->file->scene;
  const CaromPainter *painter = &setter->painter;
  g_autoptr(GPtrArray) listings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  guint longest = 0;
  for (uint32_t i = 0; i < scene->n_panels; i++) {
    GArray *listing =
        carom_listing_new(carom_maze_timeline_get_search(timeline, i), problem->options.listing);
    g_ptr_array_add(listings, listing);
    longest = MAX(longest, listing->len);
  }
  const double size = scene->n_panels > 1 ? 11 : 13.5, spacing = 1.35 * size;
  const CaromRect block = carom_typeset_block(setter, longest * spacing + 12);
  carom_typesetter_use_code_font(setter, true);
  for (guint i = 0; i < listings->len; i++) {
    const GArray *listing = listings->pdata[i];
    for (guint k = 0; k < listing->len; k++) {
      const CaromListingLine *line = &g_array_index(listing, CaromListingLine, k);
      g_autofree char *text = g_strdup_printf("%*s%s", 2 * (int)line->indent, "", line->text);
      CaromVec2 at = {block.x + i * (block.width / 2 + 8), block.y + 4 + k * spacing};
      carom_painter_draw_text(painter, text, at, &(CaromTextStyle){.size = size});
    }
  }
  carom_typesetter_use_code_font(setter, false);
}

/* What a student must know to get the key's answer. */
static void set_rules(CaromTypesetter *setter, const CaromScene *scene, bool from_one) {
  const CaromNeighbourhood *moves = scene->maze.order.neighbourhood;
  const CaromSolver *first = scene->panels[0].maze.solver;
  const CaromSolver *last = scene->panels[scene->n_panels - 1].maze.solver;
  if (only_fills(scene))
    carom_typeset_text(
        setter, _("Cells are written (row, column). The scan goes row by row, from the top left."));
  else
    carom_typeset_format(
        setter, _("Cells are written (row, column). The search starts at %s. A star marks a goal."),
        carom_cell_format(scene->maze.grid->start, from_one).text);
  if (scene->maze.grid->has_costs)
    carom_typeset_text(setter, _("A digit is the cost of entering its cell. Other cells cost 1."));
  if (moves->count > CAROM_N_DIRECTIONS)
    carom_typeset_text(
        setter,
        moves->octile
            ? _("A diagonal move costs √2 times as much, and needs both cells beside it to be open.")
            : _("A diagonal move costs the same, and may pass between walls."));
  if (first->estimates || last->estimates)
    carom_typeset_text(
        setter,
        _("h is the cost to the nearest goal if there were no walls and every cell cost 1. Ties go to the least h, then to the cell that has waited longest."));
  else if (first->weighs || last->weighs)
    carom_typeset_text(setter, _("Ties go to the cell that has waited longest."));
}

static bool set_given(CaromTypesetter *setter, const CaromProblem *problem,
                      const CaromProgress *progress G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  const CaromScene *scene = problem->file->scene;
  const CaromView view = get_plain_view(problem);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(scene, &view);
  carom_typeset_panels(setter, &(CaromFigure){CAROM_FIGURE_PANELS, timeline, &view},
                       get_height(scene), true);
  if (problem->options.code)
    set_code(setter, problem, timeline);
  set_rules(setter, scene, view.maze.count_from_one);
  for (uint32_t i = 0; i < scene->n_panels; i++) {
    g_autofree char *order = carom_order_dup_words(carom_scene_get_order(scene, i));
    /* Translators: a search's name, then "down, up, right, left". */
    carom_typeset_format(setter, _("%s: neighbours are tried in the order %s."),
                         _(scene->panels[i].maze.solver->name), order);
  }
  return true;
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

static bool set_solution(CaromTypesetter *setter, const CaromProblem *problem, bool full,
                         const CaromProgress *progress, GError **error) {
  const CaromView view = get_plain_view(problem);
  g_autoptr(CaromTimeline) timeline = carom_timeline_new(problem->file->scene, &view);
  const CaromFigure figure = {CAROM_FIGURE_PANELS, timeline, &view};
  if (!carom_figure_prepare(&figure, CAROM_PLAYHEAD_END, progress, error))
    return false;
  if (full)
    carom_typeset_panels(setter, &figure, get_height(timeline->scene), false);
  for (uint32_t i = 0; i < problem->file->scene->n_panels; i++) {
    const CaromSearch *search = carom_maze_timeline_get_search(timeline, i);
    g_autofree char *title = timeline->klass->dup_panel_title(timeline, i);
    g_autofree char *outcome =
        carom_search_dup_outcome(search, carom_maze_timeline_get_optimum(timeline));
    carom_typeset_heading(setter, title);
    carom_typeset_text(setter, outcome);
    set_entries(setter, search, view.maze.count_from_one);
    if (search->solver->all_paths && !set_paths(setter, &figure, i, progress, error))
      return false;
  }
  return true;
}

const CaromProblemClass carom_maze_problem = {.untitled = N_("Searching a maze"),
                                              .pose = pose,
                                              .set_given = set_given,
                                              .set_solution = set_solution,
                                              .get_fixed_reason = get_fixed_reason,
                                              .vary = carom_maze_vary};
