#include "timeline/collision/causes.h"

#include "physics/methods/striker.h"

#define BIT(cause) (1u << (cause))

const char *carom_cause_id(CaromCause cause) {
  static const char *const ids[CAROM_N_CAUSES] = {"contact-order", "no-response",     "restitution",
                                                  "rounding",      "slope-undefined", "stepping",
                                                  "target-moving", "unequal-masses"};
  return ids[cause];
}

static void check_assumptions(CaromClues *clues, const CaromImpact *impact, double least_speed) {
  const CaromParty *target = &impact->parties[1 - carom_striker_find(impact)];
  clues->target = target->ball;
  if (carom_vec2_length(target->before) > least_speed)
    clues->assumptions |= BIT(CAROM_CAUSE_TARGET_MOVING);
  if (impact->parties[0].mass != impact->parties[1].mass)
    clues->assumptions |= BIT(CAROM_CAUSE_UNEQUAL_MASSES);
}

void carom_clues_add(CaromClues *clues, const CaromSetup setups[2], uint32_t side,
                     const CaromCollision *collision, double least_speed) {
  if (collision->wall != CAROM_WALL_NONE)
    return;
  clues->between_balls = true;
  clues->group |= collision->impact.n_parties > 2;
  clues->spring |= setups[side].method->obeys_restitution && collision->impact.spring > 0;
  clues->undefined[side] |= collision->response == CAROM_RESPONSE_UNDEFINED;
  if (!clues->assumptions && !setups[side].method->obeys_restitution &&
      setups[1 - side].method->obeys_restitution)
    check_assumptions(clues, &collision->impact, least_speed);
}

/* The restitution that a panel really applies, with −1 for sticking. */
static double get_rebound(const CaromSetup *setup) {
  if (!setup->method->obeys_restitution)
    return 1;
  return setup->stick ? -1 : setup->restitution;
}

static unsigned get_method_causes(const CaromClues *clues, const CaromSetup setups[2]) {
  const CaromMethod *a = setups[0].method, *b = setups[1].method;
  unsigned causes = clues->assumptions;
  if (get_rebound(&setups[0]) != get_rebound(&setups[1]) ||
      (clues->spring && a->obeys_restitution != b->obeys_restitution))
    causes |= BIT(CAROM_CAUSE_RESTITUTION);
  if (clues->group && a->solves_groups != b->solves_groups)
    causes |= BIT(CAROM_CAUSE_CONTACT_ORDER);
  return causes;
}

unsigned carom_clues_get_causes(const CaromClues *clues, const CaromSetup setups[2]) {
  if (clues->between_balls && !(setups[0].method->respond && setups[1].method->respond))
    return BIT(CAROM_CAUSE_NO_RESPONSE);
  if (clues->undefined[0] != clues->undefined[1])
    return BIT(CAROM_CAUSE_SLOPE_UNDEFINED);
  if (setups[0].stepping != setups[1].stepping)
    return BIT(CAROM_CAUSE_STEPPING);
  unsigned causes = get_method_causes(clues, setups);
  if (causes)
    return causes;
  /* Under frames, a method with no closing test meets a lasting overlap in its own way. */
  bool by_overlap = setups[0].stepping == CAROM_STEPPING_FRAMES && clues->between_balls &&
                    setups[0].method->tests_closing != setups[1].method->tests_closing;
  return BIT(by_overlap ? CAROM_CAUSE_STEPPING : CAROM_CAUSE_ROUNDING);
}
