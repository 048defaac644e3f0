/* Whether momentum and kinetic energy have been conserved up to the playhead, and if not, whose
 * doing it is. Only what a formula does against the laws is a warning: walls, drag, springs and
 * restitution are notes. It reads the ledger, so it belongs to the table's frame of reference. */
#pragma once

#include "physics/working.h"
#include "timeline/collision/panel-state.h"

/* The strings are translated, and static. */
typedef struct {
  CaromTone tone;
  const char *label;         /* for a badge, without a sign: "p, Eₖ conserved" */
  const char *momentum_text; /* a sentence each */
  const char *energy_text;
  const char *order_text; /* NULL unless the order of pairs has decided the result */
} CaromVerdict;

CaromVerdict carom_state_judge(const CaromPanelState *state);

/* The sentences together. */
char *carom_verdict_dup_text(const CaromVerdict *verdict);

/* "Conserved" before any collision, which would read as a promise about the one to come. */
bool carom_verdict_is_premature(const CaromVerdict *verdict, const CaromPanelState *state);
