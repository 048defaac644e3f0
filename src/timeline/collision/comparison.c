/* A comparison in words. */
#include "timeline/collision/comparison.h"

#include "base/language.h"
#include "base/number.h"
#include "physics/method.h"

/* The panel that uses one of the billiards post's formulas beside a general method, or NULL. */
static const CaromMethod *get_special_method(const CaromComparison *comparison) {
  const CaromMethod *a = comparison->setups[0].method, *b = comparison->setups[1].method;
  if (a->obeys_restitution == b->obeys_restitution)
    return NULL;
  return a->obeys_restitution ? b : a;
}

static char *dup_assumption(const CaromMethod *method, CaromCause cause, uint32_t ball) {
  bool slope = method == &carom_method_slope;
  const char *name = _(method->name);
  if (cause == CAROM_CAUSE_TARGET_MOVING)
    return slope ? g_strdup_printf(_("the slope formula assumes ball %u is at rest"), ball + 1)
                 : g_strdup_printf(_("“%s” assumes ball %u is at rest"), name, ball + 1);
  if (cause == CAROM_CAUSE_UNEQUAL_MASSES)
    return slope ? g_strdup(_("the slope formula assumes equal masses"))
                 : g_strdup_printf(_("“%s” assumes equal masses"), name);
  return slope ? g_strdup(_("the slope formula assumes an elastic collision"))
               : g_strdup_printf(_("“%s” assumes an elastic collision"), name);
}

static char *dup_cause(const CaromComparison *comparison, CaromCause cause) {
  const CaromMethod *special = get_special_method(comparison);
  switch (cause) {
  case CAROM_CAUSE_TARGET_MOVING:
  case CAROM_CAUSE_UNEQUAL_MASSES:
  case CAROM_CAUSE_RESTITUTION:
    if (special)
      return dup_assumption(special, cause, comparison->target);
    return g_strdup(comparison->setups[0].stick != comparison->setups[1].stick
                        ? _("the balls stick together in only one panel")
                        : _("the panels have different coefficients of restitution"));
  case CAROM_CAUSE_SLOPE_UNDEFINED:
    return g_strdup(_("the slope formula divides by Δy, which is 0"));
  case CAROM_CAUSE_CONTACT_ORDER:
    return g_strdup(_("one takes the touching balls pair by pair, the other all together"));
  case CAROM_CAUSE_NO_RESPONSE:
    return g_strdup(_("in one panel the balls pass through each other"));
  case CAROM_CAUSE_STEPPING:
    return g_strdup(_("stepping by frames looks at the balls only once a frame"));
  default:
    return g_strdup(_("tiny rounding errors have grown from collision to collision"));
  }
}

/* As with elastic beside sticky, where it is not the methods that are compared. */
static bool has_one_method(const CaromComparison *comparison) {
  return comparison->setups[0].method == comparison->setups[1].method;
}

static char *dup_difference(const CaromComparison *comparison, double now) {
  g_autofree char *causes = NULL;
  for (int cause = CAROM_N_CAUSES - 1; cause >= 0; cause--) {
    if (!(comparison->causes & (1u << cause)))
      continue;
    g_autofree char *earlier = causes;
    g_autofree char *own = dup_cause(comparison, (CaromCause)cause);
    causes = earlier ? g_strdup_printf(C_("two causes", "%s; %s"), earlier, own) : g_strdup(own);
  }
  if (now <= comparison->time * (1 + 1e-8))
    return g_strdup_printf(has_one_method(comparison) ? _("The panels part here: %s.")
                                                      : _("The methods part here: %s."),
                           causes);
  return g_strdup_printf(has_one_method(comparison) ? _("The panels part at t = %s s: %s.")
                                                    : _("The methods part at t = %s s: %s."),
                         carom_number_fixed(comparison->time, 3).text, causes);
}

static const char *describe_agreement(const CaromComparison *comparison, double now) {
  const CaromSetup *a = &comparison->setups[0], *b = &comparison->setups[1];
  if (comparison->alike)
    return _("both panels have the same settings");
  if (comparison->status == CAROM_RUN_UNDEFINED && now >= comparison->time)
    return _("both stop where the slope formula divides by 0");
  if (comparison->ball_collisions == 0 || now < comparison->first_contact * (1 - 1e-8))
    return _("no two balls have collided");
  if (get_special_method(comparison))
    return _("equal masses, a target at rest and e = 1 are just what the formula assumes");
  if ((a->method == &carom_method_slope && b->method == &carom_method_projection) ||
      (a->method == &carom_method_projection && b->method == &carom_method_slope))
    return _("projection is the slope formula without its division");
  if (a->method->solves_groups != b->method->solves_groups)
    return _("pair by pair or all together, these collisions come out the same");
  return _("their settings make no difference to these collisions");
}

char *carom_comparison_dup_text(const CaromComparison *comparison, double now) {
  if (comparison->diverges && now >= comparison->time * (1 - 1e-8))
    return dup_difference(comparison, now);
  if (comparison->finished && !comparison->diverges && now >= comparison->time)
    return g_strdup_printf(has_one_method(comparison) ? _("The panels agree: %s.")
                                                      : _("The methods agree: %s."),
                           describe_agreement(comparison, now));
  return g_strdup_printf(has_one_method(comparison) ? _("The panels agree so far: %s.")
                                                    : _("The methods agree so far: %s."),
                         describe_agreement(comparison, now));
}
