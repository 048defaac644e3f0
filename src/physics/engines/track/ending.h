/* The first moment at which a motion on the track no longer holds. */
#pragma once

#include "physics/engines/track/motion.h"

/* No contact of `bodies` closes. Adds its operations to `ops`. */
CaromEnding carom_motion_find_ending(const CaromTrackMotion *motion, const CaromBodies *bodies,
                                     const CaromSetup *setup, uint64_t *ops);
