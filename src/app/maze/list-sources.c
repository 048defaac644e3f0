#include "app/maze/search-list.h"

#include "timeline/maze/maze-timeline.h"

#include <glib/gi18n.h>

static const CaromSearch *get_search(const CaromMazeSession *session) {
  return carom_maze_session_get_search(session, session->focus);
}

static uint32_t count_items(const CaromMazeSession *session) {
  return carom_search_count_items(get_search(session));
}

static CaromListRow make_item_row(const CaromMazeSession *session, uint32_t index) {
  const CaromSearch *search = get_search(session);
  const CaromSearchItem item = carom_search_get_item(search, index);
  const bool from_one = carom_maze_session_get_view(session)->maze.count_from_one;
  return (CaromListRow){carom_search_describe_item(search, item, from_one), index == 0,
                        (CaromHighlight){true, item.cell}, item.trying, item.returns};
}

static const char *get_no_items_text(const CaromMazeSession *session) {
  const CaromSearch *search = get_search(session);
  if (!search->solver->backtracks)
    return _("No cell is waiting.");
  if (search->counts.steps > 0)
    return _("Every call has returned.");
  return _("Each call waits here, on top of the call that made it, until it returns.");
}

const CaromListSource carom_frontier_source = {count_items, make_item_row, NULL, get_no_items_text};

static const GArray *get_paths(const CaromMazeSession *session) {
  return carom_maze_timeline_get_paths(carom_maze_session_get_timeline(session), session->focus);
}

/* Those that have been seen: the rest would give away how many there are. */
static uint32_t count_paths(const CaromMazeSession *session) {
  const GArray *paths = get_paths(session);
  uint32_t count = 0;
  while (count < paths->len &&
         g_array_index(paths, CaromFoundPath, count).step <= session->furthest_step)
    count++;
  return count;
}

static CaromListRow make_path_row(const CaromMazeSession *session, uint32_t index) {
  const CaromFoundPath path = g_array_index(get_paths(session), CaromFoundPath, index);
  const bool last_listed = index + 1 == CAROM_MAX_LISTED_PATHS;
  return (CaromListRow){
      .words = {g_strdup_printf(last_listed ? _("Path %u (the list ends here)") : _("Path %u"),
                                index + 1),
                g_strdup_printf(ngettext("%u move", "%u moves", path.moves), path.moves)},
      .current = get_search(session)->counts.steps == path.step,
      .trying = CAROM_N_DIRECTIONS,
  };
}

static void show_path(CaromMazeSession *session, uint32_t index) {
  const CaromFoundPath path = g_array_index(get_paths(session), CaromFoundPath, index);
  carom_player_seek(session->player, (CaromPlayhead){path.step, 0});
}

static const char *get_no_paths_text(const CaromMazeSession *session) {
  if (get_search(session)->status != CAROM_SEARCH_RUNNING)
    return _("The search found no path.");
  return _("Paths are listed as the search finds them. Run to the end to see them all.");
}

const CaromListSource carom_paths_source = {count_paths, make_path_row, show_path,
                                            get_no_paths_text};
