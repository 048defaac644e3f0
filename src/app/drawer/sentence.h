/* The drawer's one sentence: where the panels part, or a single panel's verdict. A click shows the
 * whole of one that is cut short. */
#pragma once

#include "app/drawer/desk.h"

#include <adwaita.h>

#define CAROM_TYPE_SENTENCE (carom_sentence_get_type())
G_DECLARE_FINAL_TYPE(CaromSentence, carom_sentence, CAROM, SENTENCE, AdwBin)

void carom_sentence_refresh(CaromSentence *self, const CaromDesk *desk);
