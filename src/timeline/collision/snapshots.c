#include "timeline/collision/snapshots.h"

#define MAX_SNAPSHOTS 256
#define BYTES_COPIED_PER_WORK 4000
#define FIRST_SPACING 16 /* times the work of one copy */

static void free_cursor(void *cursor) {
  carom_cursor_free(cursor);
}

uint64_t carom_snapshots_get_copy_work(const CaromCursor *cursor) {
  return 1 + carom_cursor_get_bytes(cursor) / BYTES_COPIED_PER_WORK;
}

void carom_snapshots_init(CaromSnapshots *snapshots, const CaromCursor *start, size_t budget) {
  *snapshots = (CaromSnapshots){.cursors = g_ptr_array_new_with_free_func(free_cursor),
                                .budget = budget,
                                .spacing = FIRST_SPACING * carom_snapshots_get_copy_work(start)};
  g_ptr_array_add(snapshots->cursors, carom_cursor_copy(start));
}

void carom_snapshots_clear(CaromSnapshots *snapshots) {
  g_clear_pointer(&snapshots->cursors, g_ptr_array_unref);
}

static void thin_out(CaromSnapshots *snapshots) {
  for (guint i = 1; i < snapshots->cursors->len; i++)
    g_ptr_array_remove_index(snapshots->cursors, i);
  snapshots->spacing *= 2;
}

static uint64_t get_wait(const CaromSnapshots *snapshots, const CaromCursor *head) {
  const CaromCursor *last = snapshots->cursors->pdata[snapshots->cursors->len - 1];
  uint64_t due = carom_cursor_get_work(last) + snapshots->spacing;
  return due - MIN(due, carom_cursor_get_work(head));
}

uint64_t carom_snapshots_offer(CaromSnapshots *snapshots, const CaromCursor *head) {
  if (get_wait(snapshots, head) > 0)
    return get_wait(snapshots, head);
  size_t room = MIN(snapshots->budget / carom_cursor_get_bytes(head), MAX_SNAPSHOTS);
  if (room < 2)
    return UINT64_MAX;
  while (snapshots->cursors->len >= room)
    thin_out(snapshots);
  if (get_wait(snapshots, head) == 0)
    g_ptr_array_add(snapshots->cursors, carom_cursor_copy(head));
  return get_wait(snapshots, head);
}

const CaromCursor *carom_snapshots_find(const CaromSnapshots *snapshots, CaromGoal goal) {
  guint index = snapshots->cursors->len - 1;
  while (index > 0 && !carom_cursor_can_reach(snapshots->cursors->pdata[index], goal))
    index--;
  return snapshots->cursors->pdata[index];
}
