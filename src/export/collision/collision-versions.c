/* A variant multiplies every mass by one factor and every speed by another. The balls then follow
 * the same paths, so whatever the scene is about survives: equal masses, a total momentum of zero,
 * a right angle, 314 collisions. Springs, drag and the frame rate are scaled to match. */
#include "base/error.h"
#include "base/language.h"
#include "base/number.h"
#include "export/collision/rescale-text.h"
#include "export/problem.h"
#include "timeline/collision/pace.h"

#define ROUND_DIGITS 3 /* a value with more was dragged or computed, and is worth rounding */
#define CLEAN_DIGITS 12
#define LONGEST_TEXT 30000 /* bytes; a longer one would not be printed whole */

/* The plainest come first, and are shuffled only among themselves. */
static const double factors[] = {0.5, 1.5, 2,   2.5, 3,   4,   0.2, 0.4, 0.6, 0.8,
                                 1.2, 1.6, 3.5, 5,   0.1, 0.3, 0.7, 0.9, 1.1, 1.3,
                                 1.4, 1.8, 2.2, 2.4, 2.8, 3.2, 4.5, 6,   7,   8};
static const unsigned tier_ends[] = {6, 14, G_N_ELEMENTS(factors)};

#define N_FACTORS G_N_ELEMENTS(factors)

static void shuffle_factors(double *shuffled, CaromRandom *random) {
  memcpy(shuffled, factors, sizeof factors);
  for (unsigned i = 0, tier = 0; i < N_FACTORS; i++) {
    tier += i == tier_ends[tier];
    unsigned other = i + carom_random_below(random, tier_ends[tier] - i);
    double factor = shuffled[other];
    shuffled[other] = shuffled[i];
    shuffled[i] = factor;
  }
}

static double scale(double value, double factor, bool rounding) {
  bool ragged = rounding && carom_number_round(value, ROUND_DIGITS) != value;
  return carom_number_round(value * factor, ragged ? ROUND_DIGITS - 1 : CLEAN_DIGITS);
}

static double tidy_place(double value, double radius, bool rounding) {
  double step = carom_number_place_value(radius, 2);
  return rounding ? carom_number_round(round(value / step) * step, CLEAN_DIGITS) : value;
}

static char *dup_rescaled(const CaromText *text, CaromScaling by, CaromSpellings spellings,
                          const CaromBalls *balls) {
  const char *old = carom_text_get(text);
  return strlen(old) < LONGEST_TEXT ? carom_rescale_text(old, by, spellings, balls) : NULL;
}

static void rescale_texts(CaromScene *scene, CaromScaling by, CaromSpellings spellings) {
  for (CaromTextRole role = 0; role < CAROM_N_TEXTS; role++) {
    g_autofree char *string =
        dup_rescaled(scene->texts[role], by, spellings, scene->collision.balls);
    /* An answer is no use without its question. */
    if (role == CAROM_TEXT_ANSWER && !*carom_text_get(scene->texts[CAROM_TEXT_QUESTION]))
      g_clear_pointer(&string, g_free);
    g_autoptr(CaromText) text = string ? carom_text_new_with(NULL, NULL, string) : NULL;
    carom_scene_set_text(scene, role, text);
  }
}

/* Its texts are still the original's. */
static CaromScene *new_scaled(const CaromScene *original, CaromScaling by, bool rounding) {
  CaromScene *scene = carom_scene_copy(original);
  CaromBalls *balls = carom_scene_edit_balls(scene, scene->collision.balls->count);
  for (uint32_t i = 0; i < balls->count; i++) {
    CaromBall *ball = &balls->items[i];
    ball->mass = scale(ball->mass, by.mass, rounding);
    ball->velocity = carom_vec2(scale(ball->velocity.x, by.speed, rounding),
                                scale(ball->velocity.y, by.speed, rounding));
    ball->position = carom_vec2(tidy_place(ball->position.x, ball->radius, rounding),
                                tidy_place(ball->position.y, ball->radius, rounding));
    ball->spring = scale(ball->spring, by.mass * by.speed * by.speed, rounding);
  }
  double drag_power = scene->collision.drag.law == CAROM_DRAG_SQRT ? 1.5 : 2;
  scene->collision.drag.strength =
      scale(scene->collision.drag.strength, carom_number_power(by.speed, drag_power), rounding);
  scene->collision.frames.rate = scale(scene->collision.frames.rate, by.speed, false);
  return scene;
}

/* A label may be a value, such as "2 kg"; a bare number is a name. */
static void rescale_labels(CaromScene *scene, CaromScaling by, CaromSpellings spellings) {
  CaromBalls *balls = carom_scene_edit_balls(scene, scene->collision.balls->count);
  for (uint32_t i = 0; i < balls->count; i++) {
    const char *label = balls->tags[i].label;
    if (label && label[strspn(label, "0123456789")]) {
      g_autofree char *rescaled = carom_rescale_text(label, by, spellings, NULL);
      carom_ball_tag_set(&balls->tags[i].label, rescaled);
    }
  }
}

static CaromSceneFile *new_variant(const CaromSceneFile *original, CaromScaling by, bool rounding) {
  g_autoptr(CaromScene) scene = new_scaled(original->scene, by, rounding);
  g_autoptr(CaromScene) exact = new_scaled(original->scene, by, false);
  /* Only plain spellings hold rounding off, so the others can be trusted only where it is idle. */
  CaromSpellings spellings =
      carom_scene_equal(scene, exact) ? CAROM_SPELLINGS_TEXTBOOK : CAROM_SPELLINGS_PLAIN;
  rescale_labels(scene, by, spellings);
  rescale_texts(scene, by, spellings);
  CaromView view = original->view;
  view.collision.length = carom_scene_get_length(original->scene, &view) / by.speed;
  return carom_scene_file_new(scene, &view, NULL);
}

static void describe_collisions(GString *plot, const GPtrArray *collisions, guint most) {
  for (guint i = 0; i < MIN(collisions->len, most); i++) {
    const CaromCollision *collision = collisions->pdata[i];
    g_string_append_printf(plot, "[%d %d", collision->wall, collision->response);
    for (uint32_t k = 0; k < collision->impact.n_parties; k++)
      g_string_append_printf(plot, " %u", collision->impact.parties[k].ball);
  }
}

/* Who first meets whom, in each panel, and how. */
static char *dup_plot(const CaromSceneFile *problem) {
  GString *plot = g_string_new(NULL);
  for (uint32_t i = 0; i < problem->scene->n_panels; i++) {
    g_auto(CaromOpening) opening = carom_opening_find(problem, i);
    describe_collisions(plot, opening.contact, G_MAXUINT);
    describe_collisions(plot, opening.earliest, opening.contact->len == 0);
    g_string_append_c(plot, ';');
  }
  return g_string_free(plot, FALSE);
}

/* Which spellings count here is part of what a seed generates. */
static bool has_numbers_in_words(const CaromScene *original, CaromScaling by) {
  for (CaromTextRole role = CAROM_TEXT_QUESTION; role <= CAROM_TEXT_ANSWER; role++) {
    g_autofree char *text = dup_rescaled(original->texts[role], by, CAROM_SPELLINGS_PLAIN, NULL);
    if (!text || !*text)
      return false;
    if (strpbrk(text, "0123456789"))
      return true;
  }
  return false;
}

/* With ragged values rounded, if that keeps the collision and no text depends on them. NULL if the
 * format's limits or the collision cannot be kept at all. */
static CaromSceneFile *try_scaling(const CaromSceneFile *original, CaromScaling by,
                                   const char *plot) {
  for (int rounding = !has_numbers_in_words(original->scene, by); rounding >= 0; rounding--) {
    g_autoptr(CaromSceneFile) variant = new_variant(original, by, rounding);
    if (!carom_scene_validate(variant->scene, NULL))
      continue;
    g_autofree char *own = dup_plot(variant);
    if (g_str_equal(own, plot))
      return g_steal_pointer(&variant);
  }
  return NULL;
}

static bool shares_momentum_or_energy(CaromScaling by, const CaromScaling *taken, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    double speed = by.speed / taken[i].speed, momentum = speed * by.mass / taken[i].mass;
    if (fabs(momentum - 1) < 1e-9 || fabs(momentum * speed - 1) < 1e-9)
      return true;
  }
  return false;
}

bool carom_vary_collision(const CaromSceneFile *original, unsigned count, CaromRandom *random,
                          GPtrArray *variants, const CaromProgress *progress, GError **error) {
  const unsigned tries_for_a_speed = 4;
  double speeds[N_FACTORS], masses[N_FACTORS];
  shuffle_factors(speeds, random);
  shuffle_factors(masses, random);
  g_autofree char *plot = dup_plot(original);
  CaromScaling taken[N_FACTORS];
  unsigned made = 0;
  for (unsigned i = 0; i < N_FACTORS && made < count; i++) {
    CaromSceneFile *variant = NULL;
    for (unsigned k = 0, tries = 0; !variant && k < N_FACTORS && tries < tries_for_a_speed; k++) {
      taken[made] = (CaromScaling){masses[(i + k) % N_FACTORS], speeds[i]};
      if (shares_momentum_or_energy(taken[made], taken, made))
        continue;
      if (!carom_progress_update(progress, 0, error))
        return false;
      variant = try_scaling(original, taken[made], plot);
      tries++;
    }
    if (variant) {
      g_ptr_array_add(variants, variant);
      made++;
    }
  }
  return made == count ||
         carom_fail(error, CAROM_ERROR_LIMIT,
                    _("Other numbers would lose the collision or pass a limit. Versions that can "
                      "be made: %u."),
                    made);
}

static char *dup_loss(const CaromScene *original, CaromTextRole role) {
  const char *text = carom_text_get(original->texts[role]);
  if (strlen(text) >= LONGEST_TEXT)
    return g_strdup(_("A text is too long for the versions, which leave it out."));
  g_autofree char *number = carom_dup_unscalable(text, CAROM_SPELLINGS_TEXTBOOK);
  if (!number)
    number = carom_dup_unscalable(text, CAROM_SPELLINGS_PLAIN);
  if (!number)
    return NULL;
  return g_strdup_printf(role == CAROM_TEXT_QUESTION
                             ? _("The versions ask a standard question instead of yours, because a "
                                 "number in “%s” cannot be converted.")
                             : _("The keys leave your answer out, because a number in “%s” cannot "
                                 "be converted."),
                         number);
}

char *carom_dup_collision_caveat(const CaromSceneFile *original, const CaromSceneFile *variant) {
  bool names_friction = false;
  for (CaromTextRole role = CAROM_TEXT_QUESTION; role <= CAROM_TEXT_ANSWER; role++) {
    const char *text = carom_text_get(variant->scene->texts[role]);
    if (!*text && *carom_text_get(original->scene->texts[role]))
      return dup_loss(original->scene, role);
    names_friction |= carom_text_names_friction(text);
  }
  if (!names_friction || carom_problem_get_friction(original) > 1 ||
      carom_problem_get_friction(variant) <= 1)
    return NULL;
  return g_strdup(
      _("A faster version has μ above 1. To avoid that, leave μ out of the question and "
        "the answer: the sheet states the friction itself."));
}
