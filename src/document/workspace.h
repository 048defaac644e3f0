/* All that one window works on: a document for each lab, and the sequence of scenes being gone
 * through. It outlives the window's widgets, which are built anew when the language changes. */
#pragma once

#include "document/draft.h"
#include "document/player.h"

typedef struct {
  CaromDocument *document;
  CaromPlayer *player;
  CaromDraft *draft;
  bool saving; /* a write is under way */
} CaromLab;

typedef struct {
  CaromLab labs[CAROM_N_SCENE_KINDS];
  CaromSceneKind shown;
  GStrv sequence; /* paths and lesson ids; never NULL */
  unsigned position;
} CaromWorkspace;

/* Opens on each lab's first lesson. */
CaromWorkspace *carom_workspace_new(void);
CaromWorkspace *carom_workspace_ref(CaromWorkspace *workspace);

/* The last reference takes the drafts with it. */
void carom_workspace_unref(CaromWorkspace *workspace);

/* `sources` may be NULL. */
void carom_workspace_set_sequence(CaromWorkspace *workspace, const char *const *sources,
                                  unsigned position);

/* Whether the sequence goes on in that direction. */
bool carom_workspace_has_neighbour(const CaromWorkspace *workspace, bool forward);
