/* Copies of a cursor along a run, evenly spaced in work so that a replay from the nearest is a
 * small part of the whole. When there are too many, every other one goes and the spacing doubles.
 */
#pragma once

#include "timeline/collision/cursor.h"

typedef struct {
  GPtrArray *cursors; /* in order; the first is the start */
  size_t budget;      /* bytes */
  uint64_t spacing;   /* work */
} CaromSnapshots;

void carom_snapshots_init(CaromSnapshots *snapshots, const CaromCursor *start, size_t budget);
void carom_snapshots_clear(CaromSnapshots *snapshots);

/* Takes one if it is due. Returns the work that `head` may do before the next is. */
uint64_t carom_snapshots_offer(CaromSnapshots *snapshots, const CaromCursor *head);

/* The last from which `goal` can be reached. */
const CaromCursor *carom_snapshots_find(const CaromSnapshots *snapshots, CaromGoal goal);

/* What copying the cursor costs, in work. */
uint64_t carom_snapshots_get_copy_work(const CaromCursor *cursor);
