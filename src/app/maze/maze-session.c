#include "app/maze/maze-session.h"

#include "timeline/maze/maze-timeline.h"

#include <glib/gi18n.h>

#define SEEK_SLICE 6000

/* Nobody reads words that change faster, and laying them out would slow the picture down. */
#define TELLING_PAUSE_MS 80

G_DEFINE_FINAL_TYPE(CaromMazeSession, carom_maze_session, G_TYPE_OBJECT)

const CaromView *carom_maze_session_get_view(const CaromMazeSession *self) {
  return carom_document_get_view(self->document);
}

CaromTimeline *carom_maze_session_get_timeline(const CaromMazeSession *self) {
  return carom_player_get_timeline(self->player);
}

const CaromSearch *carom_maze_session_get_search(const CaromMazeSession *self, uint32_t panel) {
  const CaromTimeline *timeline = carom_maze_session_get_timeline(self);
  return carom_maze_timeline_get_search(timeline, MIN(panel, timeline->scene->n_panels - 1));
}

CaromMazeTab carom_maze_session_get_tab(const CaromMazeSession *self) {
  const CaromMazeTab tab = carom_maze_session_get_view(self)->maze.tab;
  const bool has_paths = carom_maze_session_get_search(self, self->focus)->solver->all_paths;
  return tab == CAROM_MAZE_TAB_PATHS && !has_paths ? CAROM_MAZE_TAB_STACK : tab;
}

static void clear_remark(CaromMazeSession *self) {
  g_free(self->remark.headline);
  g_free(self->remark.reason);
  self->remark = (CaromRemark){0};
  self->remark_reached = false;
}

static bool is_at_remark(const CaromMazeSession *self) {
  const CaromTimeline *timeline = carom_maze_session_get_timeline(self);
  return carom_playhead_compare(timeline->playhead, self->remark.at) == 0;
}

/* Two panels need the room that the details would take, unless the scene opens on one of them. */
static void follow_scene(CaromMazeSession *self, const CaromScene *scene) {
  g_autoptr(CaromScene) old = self->scene;
  self->scene = carom_scene_ref(scene);
  if (self->just_opened || old->n_panels != scene->n_panels) {
    const bool on_a_tab = carom_maze_session_get_view(self)->maze.tab != CAROM_MAZE_TAB_STACK;
    self->focus = 0;
    self->details = scene->n_panels == 1 || (self->just_opened && on_a_tab);
  }
  self->just_opened = false;
  self->furthest_step = 0;
  self->lit.shown = false;
  clear_remark(self);
  g_clear_handle_id(&self->seeker, g_source_remove);
}

static void update(CaromMazeSession *self) {
  CaromTimeline *timeline = carom_maze_session_get_timeline(self);
  if (timeline->scene != self->scene || self->just_opened)
    follow_scene(self, timeline->scene);
  carom_maze_timeline_set_focus(timeline, self->focus,
                                carom_maze_session_get_view(self)->maze.by_line);
  self->furthest_step = MAX(self->furthest_step, (uint32_t)timeline->playhead.at);

  if (is_at_remark(self))
    self->remark_reached = true;
  else if (self->remark_reached)
    clear_remark(self);

  /* A stray touch on a whiteboard must not paint a wall. */
  if (self->presenting != carom_lab_page_is_presenting(self->page)) {
    self->presenting = !self->presenting;
    self->tool = self->presenting ? CAROM_TOOL_RUN : CAROM_TOOL_WALL;
  }
  self->told = timeline->playhead;
  g_signal_emit_by_name(self, "changed");
}

static bool has_moved(const CaromMazeSession *self) {
  return carom_playhead_compare(self->told, carom_maze_session_get_timeline(self)->playhead) != 0;
}

static gboolean catch_up(void *data) {
  CaromMazeSession *self = data;
  if (!has_moved(self)) {
    self->pause_in_telling = 0;
    return G_SOURCE_REMOVE;
  }
  update(self);
  return G_SOURCE_CONTINUE;
}

static void follow_player(CaromMazeSession *self) {
  if (!carom_player_is_playing(self->player)) {
    update(self);
  } else if (!self->pause_in_telling && has_moved(self)) {
    self->pause_in_telling = g_timeout_add(TELLING_PAUSE_MS, catch_up, self);
    update(self);
  }
}

static void note_opening(CaromMazeSession *self) {
  self->just_opened = true;
}

void carom_maze_session_watch(CaromMazeSession *self, GCallback refresh, void *watcher) {
  g_signal_connect_object(self, "changed", refresh, watcher, G_CONNECT_SWAPPED);
  ((void (*)(void *))refresh)(watcher);
}

void carom_maze_session_commit(CaromMazeSession *self, CaromScene *edited) {
  carom_document_edit(self->document, edited);
  carom_scene_unref(edited);
}

void carom_maze_session_set_tool(CaromMazeSession *self, CaromMazeTool tool) {
  self->tool = tool;
  update(self);
}

void carom_maze_session_set_focus(CaromMazeSession *self, uint32_t panel, bool details) {
  self->focus = MIN(panel, self->scene->n_panels - 1);
  self->details = details;
  update(self);
}

void carom_maze_session_light(CaromMazeSession *self, CaromHighlight lit) {
  if (lit.shown == self->lit.shown && (!lit.shown || carom_cell_equal(lit.cell, self->lit.cell)))
    return;
  self->lit = lit;
  update(self);
}

void carom_maze_session_remark(CaromMazeSession *self, const CaromRemark *remark) {
  clear_remark(self);
  if (remark) {
    carom_player_seek(self->player, remark->at);
    self->remark = *remark;
    self->remark_reached = false;
  }
  update(self);
}

const CaromRemark *carom_maze_session_get_remark(const CaromMazeSession *self, uint32_t panel) {
  const bool shown = self->remark.headline && self->remark.panel == panel && self->remark_reached;
  return shown ? &self->remark : NULL;
}

static gboolean seek_cell(void *data) {
  CaromMazeSession *self = data;
  CaromPlayhead stop;
  const CaromStopResult result = carom_maze_timeline_find_cell(
      carom_maze_session_get_timeline(self), self->focus, self->sought, SEEK_SLICE, &stop);
  if (result == CAROM_STOP_PENDING)
    return G_SOURCE_CONTINUE;
  self->seeker = 0;
  if (result == CAROM_STOP_FOUND) {
    carom_player_seek(self->player, stop);
  } else {
    const bool from_one = carom_maze_session_get_view(self)->maze.count_from_one;
    g_autofree char *message = g_strdup_printf(_("This search never enters %s."),
                                               carom_cell_format(self->sought, from_one).text);
    carom_lab_page_tell(self->page, message);
  }
  return G_SOURCE_REMOVE;
}

void carom_maze_session_run_to(CaromMazeSession *self, uint32_t panel, CaromCell cell) {
  carom_player_pause(self->player);
  carom_maze_session_set_focus(self, panel, self->details);
  g_clear_handle_id(&self->seeker, g_source_remove);
  self->sought = cell;
  self->seeker = g_idle_add(seek_cell, self);
}

CaromMazeSession *carom_maze_session_attach(CaromLabPage *page) {
  CaromMazeSession *self = g_object_new(CAROM_TYPE_MAZE_SESSION, NULL);
  self->page = page;
  self->just_opened = true;
  self->document = g_object_ref(carom_lab_page_get_document(page));
  self->player = g_object_ref(carom_lab_page_get_player(page));
  g_object_set_data_full(G_OBJECT(page), "maze-session", self, g_object_unref);

  const GConnectFlags swapped = G_CONNECT_SWAPPED;
  g_signal_connect_object(self->document, "replaced", G_CALLBACK(note_opening), self, swapped);
  g_signal_connect_object(self->document, "scene-changed", G_CALLBACK(update), self, swapped);
  g_signal_connect_object(self->document, "view-changed", G_CALLBACK(update), self, swapped);
  g_signal_connect_object(self->player, "changed", G_CALLBACK(follow_player), self, swapped);
  g_signal_connect_object(self->player, "state-changed", G_CALLBACK(update), self, swapped);
  g_signal_connect_object(page, "look-changed", G_CALLBACK(update), self, swapped);
  g_signal_connect_object(page, "destroy", G_CALLBACK(g_object_run_dispose), self, swapped);
  update(self);
  return self;
}

static void dispose(GObject *object) {
  CaromMazeSession *self = CAROM_MAZE_SESSION(object);
  g_clear_handle_id(&self->seeker, g_source_remove);
  g_clear_handle_id(&self->pause_in_telling, g_source_remove);
  G_OBJECT_CLASS(carom_maze_session_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  CaromMazeSession *self = CAROM_MAZE_SESSION(object);
  clear_remark(self);
  carom_scene_unref(self->scene);
  g_object_unref(self->player);
  g_object_unref(self->document);
  G_OBJECT_CLASS(carom_maze_session_parent_class)->finalize(object);
}

static void carom_maze_session_class_init(CaromMazeSessionClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = dispose;
  G_OBJECT_CLASS(klass)->finalize = finalize;
  g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void carom_maze_session_init(G_GNUC_UNUSED CaromMazeSession *self) {}
