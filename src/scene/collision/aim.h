/* "Aim at": sets a ball up to hit another with a given line of centres; see edit.h. */
#pragma once

#include "scene/scene.h"

typedef struct {
  uint32_t striker, target;
  double speed; /* of the striker at t = 0 */
  double angle; /* from the striker's path to the line of centres: degrees anticlockwise */
  bool turn;    /* keep the striker's place and turn it; or else shift it sideways */
} CaromAim;

/* Allows for the target's motion and for drag. Refuses if the two cannot meet so, or if a wall or a
 * third ball comes first. */
CaromScene *carom_edit_aim(const CaromScene *scene, const CaromAim *aim, GError **error);
