#include "physics/methods/striker.h"

uint32_t carom_striker_find(const CaromImpact *impact) {
  CaromVec2 normal = carom_vec2_unit(impact->contacts->offset);
  double first = carom_vec2_dot(impact->parties[0].before, normal);
  double second = -carom_vec2_dot(impact->parties[1].before, normal);
  return second > first + impact->least_closing ? 1 : 0;
}

CaromResponse carom_striker_hand_over(CaromImpact *impact, uint32_t striker, CaromVec2 taken) {
  CaromParty *parties = impact->parties;
  parties[1 - striker].after = taken;
  parties[striker].after = carom_vec2_sub(parties[striker].before, taken);
  CaromVec2 change = carom_vec2_sub(parties[1].after, parties[1].before);
  impact->contacts->impulse =
      parties[1].mass * carom_vec2_dot(change, carom_vec2_unit(impact->contacts->offset));
  return CAROM_RESPONSE_BOUNCED;
}
