#include "physics/methods/striker.h"

uint32_t carom_striker_find(const CaromImpact *impact) {
  CaromVec2 normal = impact->contacts->normal;
  double first = carom_vec2_dot(impact->parties[0].before, normal);
  double second = -carom_vec2_dot(impact->parties[1].before, normal);
  return second > first + impact->least_closing ? 1 : 0;
}

CaromResponse carom_striker_transfer(CaromImpact *impact, uint32_t striker, CaromVec2 taken) {
  CaromParty *parties = impact->parties;
  parties[1 - striker].after = taken;
  parties[striker].after = carom_vec2_sub(parties[striker].before, taken);
  CaromVec2 change = carom_vec2_sub(parties[1].after, parties[1].before);
  impact->contacts->impulse = parties[1].mass * carom_vec2_dot(change, impact->contacts->normal);
  return CAROM_RESPONSE_BOUNCED;
}

/* Only the first of these lines has the caption. */
static void write_unused(CaromWorkingWriter *writer, const char **caption, const char *pattern,
                         CaromNumbers numbers) {
  carom_working_write(writer, g_steal_pointer(caption), pattern, numbers);
  carom_working_set_tone(writer, CAROM_TONE_WARNING);
}

static void list_unused(CaromWorkingWriter *writer) {
  const CaromImpact *impact = &writer->collision->impact;
  const CaromWorkingParty *striker = &writer->a, *target = &writer->b;
  const char *caption = N_("Never used");
  if (target->before.x != 0 || target->before.y != 0) {
    write_unused(writer, &caption, "v%b ~ %v m/s", CAROM_NUMBERS(CAROM_XY(target->before)));
    carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, target, target->before);
  }
  if (striker->mass != target->mass) {
    carom_working_tell_apart(writer, striker->mass, target->mass);
    write_unused(writer, &caption, "m%a ~ %n kg,\tm%b ~ %n kg",
                 CAROM_NUMBERS(striker->mass, target->mass));
  }
  if (impact->spring > 0)
    write_unused(writer, &caption, "Q ~ %n J", CAROM_NUMBERS(impact->spring));
  if (impact->stick) {
    carom_working_remark(writer, caption, CAROM_TONE_WARNING,
                         N_("The balls should stick together."));
  } else if (impact->restitution != 1) {
    carom_working_tell_apart(writer, impact->restitution, 1);
    write_unused(writer, &caption, "e ~ %n", CAROM_NUMBERS(impact->restitution));
  }
}

void carom_striker_explain_rest(CaromWorkingWriter *writer, uint32_t striker) {
  carom_working_select(writer, striker, 1 - striker);
  carom_working_write(writer, N_("Ball %s keeps"), "v%a′ = v%a − v%b′\t~ %v − %V\t~ %v m/s",
                      CAROM_NUMBERS(CAROM_XY(writer->a.before), CAROM_XY(writer->b.after),
                                    CAROM_XY(writer->a.after)));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a, writer->a.after);
  list_unused(writer);
  carom_working_write_momentum(writer);
  carom_working_write_energy(writer);
  carom_working_remark(
      writer, N_("Ball %s strikes"), CAROM_TONE_NOTE,
      N_("By Carom’s convention, the striker is the ball that approaches faster."));
  carom_working_show_vector(writer, CAROM_VECTOR_VELOCITY, &writer->a, writer->a.before);
}
