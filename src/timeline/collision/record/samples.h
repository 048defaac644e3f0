/* Samples of a run: the followed balls and the totals, at even intervals and at those balls'
 * collisions. Trails, strobe pictures and graphs are made from them. */
#pragma once

#include "timeline/collision/panel-state.h"

#define CAROM_SAMPLES_PER_STROBE 10

typedef struct {
  double time;
  bool strobe;
  CaromVec2 centre, momentum; /* the centre of mass, and the total */
  double energy, spring_energy, gravity_energy;
  CaromBallState balls[]; /* the followed ones */
} CaromSample;

/* What all the samples of one run share. */
typedef struct {
  CaromSetup setup;
  CaromFollowed followed;
  double sample_rate; /* periodic samples a second */
  double mass;        /* of all the balls */
  size_t sample_bytes;
  CaromBallState *scratch; /* room for every ball */
} CaromSampler;

void carom_sampler_init(CaromSampler *sampler, const CaromSetup *setup, double strobe_interval);
void carom_sampler_clear(CaromSampler *sampler);

/* A ball's place in a sample, or −1. */
int carom_sampler_find(const CaromSampler *sampler, uint32_t ball);

bool carom_sampler_follows(const CaromSampler *sampler, const CaromCollision *collision);
void carom_sampler_take(const CaromSampler *sampler, const CaromEngine *engine,
                        CaromSample *sample);

/* Turns the sample from just after a collision into that from just before it. `earlier` is the
 * sample before, which tells what was stuck to what. */
void carom_sampler_undo(const CaromSampler *sampler, const CaromCollision *collision,
                        const CaromSample *earlier, CaromSample *sample);

/* Where a frame of reference is and how it moves. False for that of a ball not followed. */
bool carom_sampler_observe(const CaromSampler *sampler, const CaromSample *sample,
                           CaromReferenceFrame reference, CaromVec2 *origin, CaromVec2 *velocity);

/* Samples in the order of time. Once `capacity` are there, each new one pushes out the oldest. */
typedef struct CaromSamples {
  size_t sample_bytes;
  uint32_t capacity, oldest;
  GArray *items;
} CaromSamples;

void carom_samples_init(CaromSamples *samples, const CaromSampler *sampler, uint32_t capacity);
void carom_samples_init_copy(CaromSamples *samples, const CaromSamples *source);
void carom_samples_clear(CaromSamples *samples);

/* Room for a new sample, to be filled. It ends the life of pointers to the others. */
CaromSample *carom_samples_append(CaromSamples *samples);

static inline uint32_t carom_samples_count(const CaromSamples *samples) {
  return samples->items->len;
}

/* 0 is the oldest. */
const CaromSample *carom_samples_get(const CaromSamples *samples, uint32_t index);
