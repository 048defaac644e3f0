/* Undo and redo: a row of scenes, each with its trials, and a cursor. The oldest go when their
 * memory, counting what neighbours share only once, passes a budget. */
#pragma once

#include "scene/scene-file.h"

typedef struct CaromHistory CaromHistory;

CaromHistory *carom_history_new(const CaromScene *first, GArray *trials, size_t budget_bytes);
void carom_history_free(CaromHistory *history);

const CaromScene *carom_history_get_current(const CaromHistory *history);
GArray *carom_history_get_trials(const CaromHistory *history);

/* Drops whatever could have been redone. A scene equal to the current one, with the same array of
 * trials, adds no step. The array must not change afterwards. */
void carom_history_push(CaromHistory *history, const CaromScene *scene, GArray *trials);

bool carom_history_can_move(const CaromHistory *history, bool forward);
void carom_history_move(CaromHistory *history, bool forward);
