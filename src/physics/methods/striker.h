/* What the billiards post's formulas share: one ball strikes, and the other is the target. */
#pragma once

#include "physics/working-private.h"

/* The index of the party that moves faster toward the other; on a tie, the first. */
uint32_t carom_striker_find(const CaromImpact *impact);

/* Gives the target the velocity `taken` in place of its own, and leaves the striker the rest. */
CaromResponse carom_striker_transfer(CaromImpact *impact, uint32_t striker, CaromVec2 taken);

/* The working from the striker's share on, with all that the formula never looked at. */
void carom_striker_explain_rest(CaromWorkingWriter *writer, uint32_t striker);
