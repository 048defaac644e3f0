/* Says what a panel's search has just done and why, how it ended, and when it wastes work. */
#pragma once

#include "app/maze/maze-session.h"
#include "maze/narration.h"

/* For a card that speaks of whichever panel is in focus. */
#define CAROM_FOCUSED_PANEL UINT32_MAX

#define CAROM_TYPE_SENTENCE_CARD (carom_sentence_card_get_type())
G_DECLARE_FINAL_TYPE(CaromSentenceCard, carom_sentence_card, CAROM, SENTENCE_CARD, GtkBox)

void carom_sentence_card_bind(CaromSentenceCard *self, CaromMazeSession *session, uint32_t panel);

/* The step's sentence, or the question or remark that takes its place. */
CaromNarration carom_sentence_compose(const CaromMazeSession *session, uint32_t panel);
