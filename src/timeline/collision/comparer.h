/* Runs two setups side by side, instant by instant, until they first differ. */
#pragma once

#include "timeline/collision/comparison.h"

typedef struct CaromComparer CaromComparer;

/* The setups share their balls, which must outlive the comparer. */
CaromComparer *carom_comparer_new(const CaromSetup setups[2], double length);
void carom_comparer_free(CaromComparer *comparer);

/* Compares as far as `until`, or to the end. Takes what it spends from `work`; false if that ran
 * out. */
bool carom_comparer_advance(CaromComparer *comparer, double until, uint64_t *work);

const CaromComparison *carom_comparer_get_result(const CaromComparer *comparer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromComparer, carom_comparer_free)
