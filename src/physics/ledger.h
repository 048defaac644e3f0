/* Start + changes = now, for momentum and for kinetic energy. Each change has one owner. */
#pragma once

#include "base/vec2.h"

typedef enum {
  CAROM_OWNER_WALLS,
  CAROM_OWNER_DRAG,
  CAROM_OWNER_RESTITUTION, /* what the impulse method loses in a collision */
  CAROM_OWNER_SPRING,
  CAROM_OWNER_FORMULA, /* what the method did beyond what the impulse method would have done */
  CAROM_OWNER_GUARD,   /* the extra impulse that prevents inelastic collapse */
  CAROM_N_OWNERS,
} CaromOwner;

typedef struct {
  CaromVec2 momentum[CAROM_N_OWNERS];
  double energy[CAROM_N_OWNERS];
} CaromLedger;

/* "walls": the key in JSON results. */
const char *carom_owner_id(CaromOwner owner);

/* Translated. */
const char *carom_owner_name(CaromOwner owner);
