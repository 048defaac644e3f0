/* A collision written out line by line, for a student to follow with a pencil. Runs record only
 * numbers; a working is made from them when it is shown, in the language of that moment. Its
 * numbers are the engine's own, so they belong to the table's frame of reference. */
#pragma once

#include "physics/method.h"
#include "physics/run-state.h"

typedef enum {
  CAROM_TONE_PLAIN,
  CAROM_TONE_NOTE,    /* a remark or an outside cause: worth knowing, and nothing wrong */
  CAROM_TONE_GOOD,    /* conserved; agreed */
  CAROM_TONE_WARNING, /* against the laws of physics; undefined */
} CaromTone;

typedef enum {
  CAROM_VECTOR_DIRECTION, /* a unit vector, such as the line of centres */
  CAROM_VECTOR_LENGTH,    /* m */
  CAROM_VECTOR_VELOCITY,  /* m/s */
  CAROM_VECTOR_MOMENTUM,  /* kg·m/s: a momentum or an impulse */
} CaromVectorKind;

/* A vector that a line lights up on the canvas. */
typedef struct {
  CaromVectorKind kind;
  uint32_t ball;    /* whose it is */
  CaromVec2 origin; /* on the table, at the moment of the collision */
  CaromVec2 value;
} CaromWorkingVector;

#define CAROM_MAX_LINE_VECTORS 4
#define CAROM_MAX_LINE_PARTS 3

typedef struct {
  char *caption; /* "Impulse"; empty where the line carries on from the one above */
  /* Ends with NULL. The formula, the numbers put in and the result: "k = Δx / Δy", "= 0.4 / 0.3",
   * "≈ 1.33". Join them with spaces, and break between them where they do not fit. A remark is one
   * part, a sentence that may need wrapping. */
  char *parts[CAROM_MAX_LINE_PARTS + 1];
  CaromTone tone;
  CaromWorkingVector vectors[CAROM_MAX_LINE_VECTORS];
  uint32_t n_vectors;
} CaromWorkingLine;

typedef struct {
  char *title;   /* "Balls 1 and 2 at t = 0.500 s" */
  GArray *lines; /* CaromWorkingLine; a few dozen at most */
  int digits;
} CaromWorking;

/* `collision` comes from a run of `setup`. `digits` is 3 to 6. */
CaromWorking *carom_working_new(const CaromSetup *setup, const CaromCollision *collision,
                                int digits);

/* What steady forces have done to the bodies of a track up to `time`, before any event, when they
 * are as in `balls`. NULL if there is nothing of the kind to tell. */
CaromWorking *carom_working_new_for_forces(const CaromSetup *setup, const CaromBallState *balls,
                                           double time, int digits);
void carom_working_free(CaromWorking *working);

/* The title, then a line of text for each line. */
char *carom_working_dup_text(const CaromWorking *working);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromWorking, carom_working_free)
