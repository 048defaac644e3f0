/* Editing a collision scene through its picture: what a drag, an arrow key or a double click does.
 * Places are pixels of a panel's layout. Values snap to steps that are finer the closer the view.
 */
#pragma once

#include "document/session/collision.h"

#define CAROM_NO_TARGET ((CaromTableTarget){CAROM_TABLE_PART_NONE, 0})

/* A press, and what has become of it. With no target, it pans. */
typedef struct {
  CaromSession *session;
  uint32_t panel;
  bool held, moving;
  CaromTableTarget target;
  CaromVec2 from;

  /* What cancelling puts back. */
  CaromView view;
  CaromPlayhead playhead;
  CaromVec2 guess;
} CaromTableDrag;

/* `middle` is the target's. */
CaromTableDrag carom_table_drag_begin(CaromSession *session, uint32_t panel,
                                      CaromTableTarget target, CaromVec2 pressed, CaromVec2 middle);

/* Once the press is no click. It may move the playhead, so take the layout afterwards. */
void carom_table_drag_start_moving(CaromTableDrag *drag);
void carom_table_drag_move(CaromTableDrag *drag, const CaromTableLayout *layout, CaromVec2 moved,
                           bool snap);

/* Keeps what the drag did, as one undo step, or else puts it back. Harmless if it is not held. */
void carom_table_drag_end(CaromTableDrag *drag, bool keep);

/* Moves a ball or a handle one step along an axis; or a ball's velocity, or its guess. */
void carom_table_nudge(CaromSession *session, const CaromTableLayout *layout,
                       CaromTableTarget target, CaromVec2 direction, bool velocity);

void carom_table_add_ball_at(CaromSession *session, const CaromTableLayout *layout, CaromVec2 pixel,
                             bool snap);
