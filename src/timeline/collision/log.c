#include "timeline/collision/log.h"

#include "physics/working.h"
#include "timeline/collision/collision-timeline.h"

uint64_t carom_timeline_count_collisions(const CaromTimeline *timeline, uint32_t panel) {
  return carom_collision_timeline(timeline)->recordings[panel]->head->passed;
}

uint64_t carom_timeline_count_passed(const CaromTimeline *timeline, uint32_t panel) {
  return carom_collision_timeline(timeline)->stills[panel]->passed;
}

const CaromCollision *carom_timeline_fetch_collision(CaromTimeline *timeline, uint32_t panel,
                                                     uint64_t index, uint64_t work) {
  const CaromCollision *collision = NULL;
  carom_recording_fetch(carom_collision_timeline(timeline)->recordings[panel], index, INFINITY,
                        &work, &collision);
  return collision;
}

CaromTrial carom_trial_from_collision(const CaromMethod *method, const CaromCollision *collision) {
  const CaromImpact *impact = &collision->impact;
  CaromTrial trial = {.method = method,
                      .time = collision->time,
                      .restitution = impact->stick ? 0 : impact->restitution,
                      .n_balls = MIN(impact->n_parties, 2),
                      .impulse = carom_collision_get_impulse(collision),
                      .energy_lost = carom_collision_get_energy_lost(collision)};
  for (uint32_t i = 0; i < trial.n_balls; i++) {
    trial.balls[i].ball = impact->parties[i].ball;
    trial.balls[i].mass = impact->parties[i].mass;
    trial.balls[i].before = impact->parties[i].before;
    trial.balls[i].after = carom_party_get_outcome(&impact->parties[i]);
  }
  return trial;
}
