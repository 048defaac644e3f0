/* A panel's numbers, ledger and working as they are in its frame of reference. The engine's own are
 * in the table's. A frame whose ball does not exist is the table's too. */
#pragma once

#include "physics/working.h"
#include "timeline/collision/panel-state.h"

/* Translated: "Riding with ball 2"; NULL for the table. */
char *carom_reference_frame_dup_text(const CaromSetup *setup, CaromReferenceFrame reference);

/* A frame of reference at one moment. Subtract `origin` and `velocity` to get its numbers. */
typedef struct {
  CaromVec2 origin, velocity;
  CaromVec2 shift; /* how far the origin has moved since t = 0: the camera follows by this much */
} CaromObserver;

/* All zero for the table, and for a ball that does not exist. */
CaromObserver carom_state_get_observer(const CaromPanelState *state, CaromReferenceFrame reference);

typedef struct {
  CaromVec2 position, velocity, momentum;
  double energy;
} CaromMotion;

/* As the observer measures it, with rounding noise set to zero. */
CaromMotion carom_state_get_motion(const CaromPanelState *state, const CaromObserver *observer,
                                   uint32_t ball);

/* The same for all balls: the centre of mass and its velocity, total momentum and total energy. */
CaromMotion carom_state_get_total(const CaromPanelState *state, const CaromObserver *observer);

/* Whether the frame moves as it did at the start, so that it can count as inertial. */
bool carom_state_frame_is_inertial(const CaromPanelState *state, CaromReferenceFrame reference);

/* The totals at the start and now, with the ledger between them: in the frame if it is inertial,
 * and else in the table's. Returns a translated remark that says which; NULL for the table. */
const char *carom_state_read_ledger(const CaromPanelState *state, CaromReferenceFrame reference,
                                    CaromTotals *start, CaromTotals *now);

/* The working in the inertial frame that moves at `velocity`, as the panel's frame does just before
 * the collision. Its first line names the frame. It stays in the table's, and says so, at a wall,
 * for a formula that holds in no other, and if `velocity` is NaN. `show` (CaromShow) may ask for
 * directions and the angle between them. */
CaromWorking *carom_working_new_in_frame(const CaromSetup *setup, const CaromCollision *collision,
                                         CaromReferenceFrame reference, CaromVec2 velocity,
                                         int digits, unsigned show);

/* The same without a timeline: it finds the velocity by running `*engine` on to the collision. That
 * starts as NULL, is the caller's to free, and may be used again for later collisions. */
CaromWorking *carom_working_replay_in_frame(const CaromSetup *setup,
                                            const CaromCollision *collision,
                                            CaromReferenceFrame reference, CaromEngine **engine,
                                            int digits, unsigned show);
