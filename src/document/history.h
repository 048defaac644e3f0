/* Undo and redo: a row of scenes and a cursor. The oldest scenes go when their memory, counting
 * what neighbours share only once, passes a budget. */
#pragma once

#include "scene/scene.h"

typedef struct CaromHistory CaromHistory;

CaromHistory *carom_history_new(const CaromScene *first, size_t budget_bytes);
void carom_history_free(CaromHistory *history);

const CaromScene *carom_history_get_current(const CaromHistory *history);

/* Drops whatever could have been redone. A scene equal to the current one adds no step. */
void carom_history_push(CaromHistory *history, const CaromScene *scene);

bool carom_history_can_move(const CaromHistory *history, bool forward);
void carom_history_move(CaromHistory *history, bool forward);
