/* What a collision timeline holds, for the code that moves it and the code that finds its stops. */
#pragma once

#include "timeline/collision/comparison.h"
#include "timeline/collision/pulse.h"
#include "timeline/collision/record/recording.h"

/* Of the contact time: panels that agree still round their greatest compression differently. */
#define CAROM_INSIDE_SLACK 1e-9

/* A panel at the playhead. It owns all that it shows, so that the cursors are free to move on. */
typedef struct {
  CaromPanelState state;
  CaromBallState *balls;
  CaromTrackState track;
  CaromSamples recent;
  uint64_t passed;
  double start_momenta;                           /* the sum of their sizes */
  CaromCollision *next, *latest, *main_collision; /* each may be NULL */
  CaromCollision
      *magnified;           /* with Look Inside: the latest hit, if a named event has followed it */
  CaromSample *before_main; /* just before `main_collision`, or NULL */
} CaromShownPanel;

typedef struct {
  CaromTimeline base;
  uint32_t n_panels;
  CaromRecording *recordings[CAROM_MAX_PANELS];
  CaromShownPanel *shown[CAROM_MAX_PANELS];
  CaromComparer *comparer; /* NULL with one panel */
  double strobe_interval;
  double frame_rate;   /* 0 unless a panel steps by frames */
  double contact_time; /* the longer panel's */

  /* Where the first panel got to when a seek ran out of work. The others follow it there before it
   * goes on, so that what is shown is always one moment. */
  bool has_waypoint;
  CaromPlayhead waypoint;
} CaromCollisionTimeline;

/* Collisions this close to `time` share its instant: panels that agree still round differently. */
static inline double carom_timeline_get_slack(const CaromCollisionTimeline *self, double time) {
  /* A frame is shown from a billionth of a frame before its time, so the slack must be wider. */
  return 1e-10 * time + (self->frame_rate > 0 ? 1e-8 / self->frame_rate : 0);
}

/* Of the collision that the panel stands just before. */
static inline CaromPulse carom_shown_get_pulse(const CaromShownPanel *shown) {
  return carom_pulse_of(shown->next, carom_setup_get_shown_contact_time(&shown->state.setup));
}

/* The member of CaromTimelineClass. */
CaromStopResult carom_collision_timeline_find_stop(CaromTimeline *timeline, CaromStride stride,
                                                   bool forward, uint64_t work,
                                                   CaromPlayhead *stop);
