#include "document/workspace.h"

#include "scene/lessons/lessons.h"

CaromWorkspace *carom_workspace_new(void) {
  static const char *const first_lessons[] = {[CAROM_SCENE_COLLISION] =
                                                  CAROM_FIRST_COLLISION_LESSON,
                                              [CAROM_SCENE_MAZE] = CAROM_FIRST_MAZE_LESSON};
  CaromWorkspace *workspace = g_rc_box_new0(CaromWorkspace);
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++) {
    g_autoptr(CaromSceneFile) lesson = carom_lesson_load(first_lessons[kind]);
    CaromDocument *document = carom_document_new(lesson);
    CaromPlayer *player = carom_player_new(document);
    workspace->labs[kind] = (CaromLab){document, player, carom_draft_new(document)};
  }
  carom_workspace_set_sequence(workspace, NULL, 0);
  return workspace;
}

CaromWorkspace *carom_workspace_ref(CaromWorkspace *workspace) {
  return g_rc_box_acquire(workspace);
}

static void clear(void *data) {
  CaromWorkspace *workspace = data;
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++) {
    CaromLab *lab = &workspace->labs[kind];
    /* A write under way holds the draft, and must not leave its file behind. */
    g_object_run_dispose(G_OBJECT(lab->draft));
    g_object_unref(lab->draft);
    g_object_unref(lab->player);
    g_object_unref(lab->document);
  }
  g_strfreev(workspace->sequence);
}

void carom_workspace_unref(CaromWorkspace *workspace) {
  g_rc_box_release_full(workspace, clear);
}

void carom_workspace_set_sequence(CaromWorkspace *workspace, const char *const *sources,
                                  unsigned position) {
  GStrv sequence = sources ? g_strdupv((GStrv)sources) : g_new0(char *, 1);
  g_strfreev(workspace->sequence);
  workspace->sequence = sequence;
  workspace->position = position;
}

bool carom_workspace_has_neighbour(const CaromWorkspace *workspace, bool forward) {
  return forward ? workspace->position + 1 < g_strv_length(workspace->sequence)
                 : workspace->position > 0;
}
