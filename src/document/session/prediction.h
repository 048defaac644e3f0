/* "Predict, then see". While the view asks for it, the player is held just before the next
 * collision between balls, or where a spring or sliding begins to act, and the answer is hidden.
 * After Reveal, playing on holds it at the next.
 *
 * Signals:
 *   "changed"   void (prediction): the phase or a guess changed */
#pragma once

#include "document/player.h"
#include "render/table/table.h"

#define CAROM_TYPE_PREDICTION (carom_prediction_get_type())
G_DECLARE_FINAL_TYPE(CaromPrediction, carom_prediction, CAROM, PREDICTION, GObject)

typedef enum {
  CAROM_PHASE_OFF,
  CAROM_PHASE_APPROACHING,
  CAROM_PHASE_GUESSING, /* the playhead stands at the contact */
  CAROM_PHASE_REVEALED,
  CAROM_PHASE_NOTHING_AHEAD,
} CaromPhase;

CaromPrediction *carom_prediction_new(CaromDocument *document, CaromPlayer *player);
CaromPhase carom_prediction_get_phase(const CaromPrediction *self);

/* Whether nothing may show what happens past the player's barrier. */
bool carom_prediction_hides_answer(const CaromPrediction *self);

/* Translated: what to do now or how the guess did, and the name of carom_prediction_proceed(). NULL
 * while it is off. */
char *carom_prediction_dup_prompt(const CaromPrediction *self);
const char *carom_prediction_get_next_step(const CaromPrediction *self);

/* Lends the guesses, where the playhead stands at their collision. */
void carom_prediction_fill_overlay(CaromPrediction *self, CaromTableOverlay *overlay);

/* NULL unless that ball's velocity is being guessed now. */
const CaromVelocityGuess *carom_prediction_get_guess(CaromPrediction *self, uint32_t ball);
void carom_prediction_set_guess(CaromPrediction *self, uint32_t ball, CaromVec2 velocity);

/* The velocity of the frame of reference in which guesses are typed: the first panel's. */
CaromVec2 carom_prediction_get_observer(const CaromPrediction *self);

/* Lends the guesses that the student made at that collision before it was revealed, if any. */
CaromVelocityGuesses carom_prediction_get_answered(const CaromPrediction *self,
                                                   const CaromCollision *collision);

/* Goes to the contact, reveals it, or goes on to the next one, as the phase has it. */
void carom_prediction_proceed(CaromPrediction *self);
