/* What the maze lab's widgets share besides the document: the tool, the panel that is explained,
 * the cells that are singled out, and the latest remark to the student. None of it is saved. The
 * page owns the session, and its widgets borrow it. */
#pragma once

#include "app/widgets/lab-page.h"
#include "render/maze/maze-picture.h"

typedef enum {
  CAROM_TOOL_WALL,
  CAROM_TOOL_ERASER,
  CAROM_TOOL_START,
  CAROM_TOOL_GOAL, /* moves the nearest one */
  CAROM_TOOL_ADD_GOAL,
  CAROM_TOOL_RUN, /* to the cell */
  CAROM_N_TOOLS,
} CaromMazeTool;

/* Takes the place of a panel's sentence until the playhead moves on. */
typedef struct {
  uint32_t panel;
  CaromPlayhead at;
  bool good;
  char *headline; /* NULL if there is no remark */
  char *reason;   /* NULL leaves the step's own */
  CaromHighlight wrong, expected;
} CaromRemark;

#define CAROM_TYPE_MAZE_SESSION (carom_maze_session_get_type())
G_DECLARE_FINAL_TYPE(CaromMazeSession, carom_maze_session, CAROM, MAZE_SESSION, GObject)

/* Others only read it. */
struct _CaromMazeSession {
  GObject parent_instance;
  CaromLabPage *page;
  CaromDocument *document;
  CaromPlayer *player;

  CaromMazeTool tool;
  uint32_t focus; /* the panel whose lines are stepped through */
  bool details;   /* whether its code and its stack are on show */
  CaromHighlight lit;
  uint32_t furthest_step; /* that the playhead has come to in this scene */
  CaromRemark remark;

  bool remark_reached, presenting, just_opened;
  CaromScene *scene;
  CaromCell sought;
  guint seeker;
  CaromPlayhead told; /* the playhead when the watchers last heard */
  guint pause_in_telling;
};

CaromMazeSession *carom_maze_session_attach(CaromLabPage *page);

/* Calls `refresh` with `watcher` now, and after every change of the scene, the view, the playhead,
 * the look or the session, for as long as `watcher` lives. In fast play that is less often than
 * every frame. */
void carom_maze_session_watch(CaromMazeSession *self, GCallback refresh, void *watcher);

const CaromView *carom_maze_session_get_view(const CaromMazeSession *self);
CaromTimeline *carom_maze_session_get_timeline(const CaromMazeSession *self);

/* A panel that has just been closed gives the other's. */
const CaromSearch *carom_maze_session_get_search(const CaromMazeSession *self, uint32_t panel);

/* The view's, unless that is the paths and the solver lists none. */
CaromMazeTab carom_maze_session_get_tab(const CaromMazeSession *self);

/* As one undo step. Takes the reference. */
void carom_maze_session_commit(CaromMazeSession *self, CaromScene *edited);

void carom_maze_session_set_tool(CaromMazeSession *self, CaromMazeTool tool);
void carom_maze_session_set_focus(CaromMazeSession *self, uint32_t panel, bool details);
void carom_maze_session_light(CaromMazeSession *self, CaromHighlight lit);

/* Takes the remark's strings, and moves the playhead to its moment. NULL withdraws it. */
void carom_maze_session_remark(CaromMazeSession *self, const CaromRemark *remark);

/* NULL unless there is one for this panel at this moment. */
const CaromRemark *carom_maze_session_get_remark(const CaromMazeSession *self, uint32_t panel);

/* Looks ahead in slices, and says so if the search never enters the cell. */
void carom_maze_session_run_to(CaromMazeSession *self, uint32_t panel, CaromCell cell);
