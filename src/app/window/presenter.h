/* Presenting: full screen, large type, and the beats that a clicker walks through: the question,
 * each collision or step, the answer, the next scene. */
#pragma once

#include "app/window/window.h"

CaromPresenter *carom_presenter_new(CaromWindow *window);
void carom_presenter_free(CaromPresenter *presenter);

bool carom_presenter_is_active(const CaromPresenter *presenter);
void carom_presenter_set_active(CaromPresenter *presenter, bool active);

/* Sizes the page in view for the screen, or back for a desk. */
void carom_presenter_fit(CaromPresenter *presenter);

void carom_presenter_beat(CaromPresenter *presenter, bool forward);
