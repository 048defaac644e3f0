/* The track's named events, in which no velocity jumps. Each concludes a stage of the motion, whose
 * beginning is kept here so that a working can tell it. They change nothing in the run. */
#pragma once

#include "physics/engines/track/impacts.h"
#include "physics/engines/track/motion.h"

/* Of one body, which stands in both places, or of a pair, with the lower number first. */
typedef struct {
  double duration;
  double velocity[2], position[2];
  CaromPairProgress pair;
} CaromStageStart;

typedef struct {
  CaromEventKind kind;
  uint32_t pair; /* unless it has one party */
  uint32_t n_parties;
  CaromParty parties[2];
  CaromStage stage;
} CaromNamedEvent;

typedef struct {
  CaromStageStart of_bodies[CAROM_MAX_TRACK_BODIES], of_pairs[CAROM_MAX_PAIRS];
  double last_extreme[CAROM_MAX_PAIRS]; /* of each spring's compression */
  CaromNamedEvent *waiting;             /* of the present instant; NULL until there is one */
  uint32_t n_waiting, n_taken;
} CaromStages;

/* New stages begin for these bodies, and for their pairs; unless `jumped`, not for springs. */
void carom_stages_begin(CaromStages *stages, const CaromBodies *bodies, const CaromSetup *setup,
                        CaromBodySet changed, bool jumped);

/* Fills in how the parties came to an impact, before it begins their new stages. */
void carom_stages_tell_approach(const CaromStages *stages, const CaromTrackInstant *instant,
                                CaromCollision *impact);

/* Call it when `motion` has just brought the bodies to its ending... */
void carom_stages_conclude(CaromStages *stages, const CaromTrackMotion *motion,
                           const CaromBodies *bodies, const CaromSetup *setup,
                           const CaromEnding *ending);

/* ...and this once the next is planned, which tells a turn from coming to rest. */
void carom_stages_review(CaromStages *stages, const CaromTrackMotion *motion,
                         const CaromBodies *bodies, const CaromSetup *setup);

/* Takes the next of those that wait, and fills in all of its record but the index and the time. */
void carom_stages_take(CaromStages *stages, CaromTrackRecord *record);
