#include "app/collision/forms.h"

#include "app/collision/form.h"
#include "base/number.h"
#include "scene/collision/add-edits.h"
#include "scene/collision/aim.h"
#include "scene/collision/ball-edits.h"
#include "scene/collision/edit.h"

#include <glib/gi18n.h>

#define MAX_RACK_ROWS 446 /* the last rack below CAROM_MAX_BALLS */

static CaromFormField count_field(const char *title, double value, double max) {
  return (CaromFormField){title, CAROM_QUANTITY_COUNT, value, 1, max};
}

static CaromFormField radius_field(double radius) {
  return (CaromFormField){_("Radius"), CAROM_QUANTITY_LENGTH, fmax(radius, CAROM_MIN_RADIUS),
                          CAROM_MIN_RADIUS, CAROM_MAX_RADIUS};
}

static CaromFormField mass_field(double mass) {
  return (CaromFormField){_("Mass"), CAROM_QUANTITY_MASS, mass, CAROM_MIN_MASS, CAROM_MAX_MASS};
}

static CaromFormField speed_field(double speed) {
  return (CaromFormField){_("Speed"), CAROM_QUANTITY_SPEED, speed, 0, CAROM_MAX_SPEED};
}

static CaromScene *add_gas(CaromCollisionLab *lab, const double *values, bool replace,
                           GError **error) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  g_autoptr(CaromScene) base =
      replace ? carom_edit_remove_all_balls(scene) : carom_scene_ref(scene);
  CaromGas gas = {(uint32_t)values[0], values[1], values[2], values[3], (uint64_t)values[4]};
  return carom_edit_add_gas(base, &gas, error);
}

void carom_lab_ask_for_gas(CaromCollisionLab *lab) {
  const CaromTable *table = &carom_lab_get_scene(lab)->collision.table;
  double count = table->track ? 10 : 100;
  double radius = table->track ? fmin(table->width / 60, table->height / 4)
                               : fmin(sqrt(table->width * table->height) / 60, table->height / 4);
  const CaromFormField fields[] = {
      count_field(_("Number of balls"), count, CAROM_MAX_BALLS),
      radius_field(fmin(carom_number_round(radius, 1), CAROM_MAX_RADIUS)),
      mass_field(1),
      speed_field(1),
      {_("Seed"), CAROM_QUANTITY_COUNT, 1, 0, G_MAXUINT32},
  };
  carom_form_present(
      lab, &(CaromFormSpec){_("Fill with a Gas"),
                            _("Balls at random places, all at one speed in random directions. The "
                              "same seed gives the same gas."),
                            _("Fill"), fields, G_N_ELEMENTS(fields), _("Replace the present balls"),
                            true, add_gas});
}

static CaromScene *add_rack(CaromCollisionLab *lab, const double *values, bool option G_GNUC_UNUSED,
                            GError **error) {
  CaromBall model = {.radius = values[1], .mass = values[2]};
  return carom_edit_add_rack(carom_lab_get_scene(lab), &model, (uint32_t)values[0], error);
}

static CaromScene *add_row(CaromCollisionLab *lab, const double *values, bool option G_GNUC_UNUSED,
                           GError **error) {
  CaromBall model = {.radius = values[1], .mass = values[2]};
  return carom_edit_add_row(carom_lab_get_scene(lab), &model, (uint32_t)values[0], error);
}

/* The balls are like the scene's own, but small enough for the group to fit. */
static void ask_for_group(CaromCollisionLab *lab, CaromFormSpec spec, CaromFormField size) {
  const CaromScene *scene = carom_lab_get_scene(lab);
  CaromBall model = carom_scene_suggest_ball(scene);
  double room = carom_number_round(scene->collision.table.width / 28, 1);
  const CaromFormField fields[] = {size, radius_field(fmin(model.radius, room)),
                                   mass_field(model.mass)};
  spec.verb = _("Add");
  spec.fields = fields;
  spec.n_fields = G_N_ELEMENTS(fields);
  carom_form_present(lab, &spec);
}

void carom_lab_ask_for_rack(CaromCollisionLab *lab) {
  ask_for_group(lab,
                (CaromFormSpec){_("Add a Rack"),
                                _("A triangle of touching balls at rest, as for a break shot."),
                                .edit = add_rack},
                count_field(C_("of a rack", "Rows"), 5, MAX_RACK_ROWS));
}

void carom_lab_ask_for_row(CaromCollisionLab *lab) {
  ask_for_group(lab,
                (CaromFormSpec){_("Add a Row"),
                                _("A line of touching balls at rest, as in Newton’s cradle."),
                                .edit = add_row},
                count_field(_("Number of balls"), 4, CAROM_MAX_BALLS));
}

static CaromScene *aim(CaromCollisionLab *lab, const double *values, bool turn, GError **error) {
  if (lab->ball == CAROM_NO_BALL)
    return carom_edit_refuse(error, _("No balls yet"));
  CaromAim wanted = {lab->ball, (uint32_t)values[0] - 1, values[2], values[1], turn};
  return carom_edit_aim(carom_lab_get_scene(lab), &wanted, error);
}

static uint32_t find_nearest_ball(const CaromBalls *balls, uint32_t to) {
  uint32_t nearest = to;
  double least = INFINITY;
  for (uint32_t i = 0; i < balls->count; i++) {
    double distance = carom_vec2_distance(balls->items[i].position, balls->items[to].position);
    if (i != to && distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

void carom_lab_ask_for_aim(CaromCollisionLab *lab) {
  const CaromBalls *balls = carom_lab_get_scene(lab)->collision.balls;
  double speed = carom_vec2_length(balls->items[lab->ball].velocity);
  const CaromFormField fields[] = {
      count_field(_("Target ball"), find_nearest_ball(balls, lab->ball) + 1, balls->count),
      {_("Angle"), CAROM_QUANTITY_ANGLE, 30, -180, 180},
      speed_field(speed > 0 ? speed : 1),
  };
  g_autofree char *title = g_strdup_printf(_("Aim Ball %u"), lab->ball + 1);
  carom_form_present(
      lab, &(CaromFormSpec){title,
                            _("The angle runs from this ball’s path to the line of centres at the "
                              "contact, anticlockwise: 0° is head-on. The ball is shifted sideways "
                              "and keeps its direction, unless you let it turn."),
                            _("Aim"), fields, G_N_ELEMENTS(fields), _("Keep its place and turn it"),
                            speed == 0, aim});
}
