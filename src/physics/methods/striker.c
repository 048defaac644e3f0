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

/* Only the first of these lines has the caption. */
static void write_unused(CaromPencil *pencil, const char **caption, const char *pattern,
                         CaromNumbers numbers) {
  carom_pencil_write(pencil, g_steal_pointer(caption), pattern, numbers);
  carom_pencil_set_tone(pencil, CAROM_TONE_WARNING);
}

static void list_unused(CaromPencil *pencil) {
  const CaromImpact *impact = &pencil->collision->impact;
  const CaromHand *striker = &pencil->a, *target = &pencil->b;
  const char *caption = N_("Never used");
  if (target->before.x != 0 || target->before.y != 0) {
    write_unused(pencil, &caption, "v%b ~ %v m/s", CAROM_NUMBERS(CAROM_XY(target->before)));
    carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, target, target->before);
  }
  if (striker->mass != target->mass)
    write_unused(pencil, &caption, "m%a ~ %n kg,\tm%b ~ %n kg",
                 CAROM_NUMBERS(striker->mass, target->mass));
  if (impact->spring > 0)
    write_unused(pencil, &caption, "Q ~ %n J", CAROM_NUMBERS(impact->spring));
  if (impact->stick)
    carom_pencil_remark(pencil, caption, CAROM_TONE_WARNING,
                        N_("The balls should stick together."));
  else if (impact->restitution != 1)
    write_unused(pencil, &caption, "e ~ %n", CAROM_NUMBERS(impact->restitution));
}

void carom_striker_explain_rest(CaromPencil *pencil, uint32_t striker) {
  carom_pencil_hold(pencil, striker, 1 - striker);
  carom_pencil_write(pencil, N_("Ball %u keeps"), "v%a′ = v%a − v%b′\t~ %v − %V\t~ %v m/s",
                     CAROM_NUMBERS(CAROM_XY(pencil->a.before), CAROM_XY(pencil->b.after),
                                   CAROM_XY(pencil->a.after)));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, &pencil->a, pencil->a.after);
  list_unused(pencil);
  carom_pencil_write_momentum(pencil);
  carom_pencil_write_energy(pencil);
  carom_pencil_remark(pencil, N_("Ball %u strikes"), CAROM_TONE_NOTE,
                      N_("By Carom’s convention, the striker is the ball that approaches faster."));
  carom_pencil_cue(pencil, CAROM_VECTOR_VELOCITY, &pencil->a, pencil->a.before);
}
