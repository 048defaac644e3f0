/* Where does a student's code hold? It is tried against the impulse method in six situations, each
 * of several collisions. Velocities alone are judged: code may push overlapping balls apart. */
#pragma once

#include "code/code.h"
#include "physics/collision.h"

typedef enum {
  CAROM_SITUATION_HEAD_ON,
  CAROM_SITUATION_OBLIQUE,
  CAROM_SITUATION_MOVING_TARGET,
  CAROM_SITUATION_UNEQUAL_MASSES,
  CAROM_SITUATION_RESTITUTION,
  CAROM_SITUATION_PARTING, /* arises only under frames */
  CAROM_N_SITUATIONS,
} CaromSituation;

/* "moving-target" */
const char *carom_situation_get_id(CaromSituation situation);

/* Translated. */
const char *carom_situation_get_name(CaromSituation situation);

bool carom_situation_holds(CaromSituation situation, const CaromCode *code);

/* The first collision that the code gets wrong, or else the first of all: the balls as they touch,
 * the striker at the origin. */
CaromCodeRun carom_situation_find_example(CaromSituation situation, const CaromCode *code);

/* Translated: what goes wrong in that example. NULL if the code holds. */
char *carom_situation_dup_reason(CaromSituation situation, const CaromCode *code);

/* Why the code answers this collision otherwise than the impulse method: a bit, 1 << situation, for
 * each thing that is enough to mislead it. CAROM_SITUATION_OBLIQUE stands for a fault that none of
 * the others explains. 0 if they agree to within `least_speed`. */
unsigned carom_situations_find_causes(const CaromCode *code, const CaromImpact *impact,
                                      double least_speed);
