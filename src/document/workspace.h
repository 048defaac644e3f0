/* All that one window works on: a session and a draft for each lab, and the sequence of scenes
 * being gone through. It outlives the window's widgets, which are built anew when the language
 * changes. The last reference takes the drafts with it.
 *
 * Properties:
 *   "shown"         the CaromSceneKind of the lab in view; leaving a lab pauses it
 *   "presenting"
 *   "document"      read only: of the lab in view
 *   "position", "has-previous", "has-next"   read only: the place in the sequence */
#pragma once

#include "document/draft.h"
#include "document/session/session.h"

#define CAROM_TYPE_WORKSPACE (carom_workspace_get_type())
G_DECLARE_FINAL_TYPE(CaromWorkspace, carom_workspace, CAROM, WORKSPACE, GObject)

/* For reading only. */
struct _CaromWorkspace {
  GObject parent_instance;
  CaromSession *sessions[CAROM_N_SCENE_KINDS];
  CaromDraft *drafts[CAROM_N_SCENE_KINDS];
  CaromSceneKind shown;
  bool presenting;
  GStrv sequence; /* paths and lesson ids; never NULL */
  unsigned position;
};

/* Opens on each lab's first lesson. */
CaromWorkspace *carom_workspace_new(void);

/* `sources` may be NULL. */
void carom_workspace_set_sequence(CaromWorkspace *self, const char *const *sources,
                                  unsigned position);

/* Whether the sequence goes on in that direction. */
bool carom_workspace_has_neighbour(const CaromWorkspace *self, bool forward);
