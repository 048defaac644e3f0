/* What a method writes its working with. A line is a pattern, in which tabs separate the parts and:
 *
 *   %n %v   stand for the next number, or the next two as a vector (on a track, just its x)
 *   %N %V   the same as operands: in brackets if negative
 *   %a %b   the numbers of the two balls in hand, as subscripts
 *   %J      the symbol for impulse, which Chinese textbooks write as I
 *   ~       "=" while every number in the line so far is shown exactly, and "≈" after that
 *
 * Captions and remarks are N_() messages; in a caption, %u is the number of ball a. */
#pragma once

#include "base/language.h"
#include "physics/working.h"

/* A party with its rounding noise removed. */
typedef struct {
  uint32_t ball;
  double mass;
  CaromVec2 position, before, after;
} CaromHand;

struct CaromPencil {
  CaromWorking *working;
  const CaromSetup *setup;
  const CaromCollision *collision;
  CaromHand a, b;         /* at first the first two parties */
  double speed, momentum; /* the sizes beside which a number is noise */
};

typedef struct {
  const double *values;
  size_t count;
} CaromNumbers;

#define CAROM_NUMBERS(...)                                                                         \
  ((CaromNumbers){(const double[]){__VA_ARGS__}, G_N_ELEMENTS(((const double[]){__VA_ARGS__}))})
#define CAROM_NO_NUMBERS ((CaromNumbers){NULL, 0})
#define CAROM_XY(vector) (vector).x, (vector).y

void carom_pencil_init(CaromPencil *pencil, CaromWorking *working, const CaromSetup *setup,
                       const CaromCollision *collision);

/* Takes two parties in hand, by index. */
void carom_pencil_hold(CaromPencil *pencil, uint32_t a, uint32_t b);

/* `caption` may be NULL. */
void carom_pencil_write(CaromPencil *pencil, const char *caption, const char *pattern,
                        CaromNumbers numbers);
void carom_pencil_remark(CaromPencil *pencil, const char *caption, CaromTone tone,
                         const char *remark);

/* These change the last line. */
void carom_pencil_set_tone(CaromPencil *pencil, CaromTone tone);
void carom_pencil_cue(CaromPencil *pencil, CaromVectorKind kind, const CaromHand *hand,
                      CaromVec2 vector);

/* The unit vector from ball a's centre to ball b's. */
CaromVec2 carom_pencil_get_normal(const CaromPencil *pencil);

/* Lines that several methods share. */
void carom_pencil_write_normal(CaromPencil *pencil);
void carom_pencil_write_momentum(CaromPencil *pencil);
void carom_pencil_write_energy(CaromPencil *pencil);
