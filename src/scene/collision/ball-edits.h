/* Edits of one ball; see edit.h. */
#pragma once

#include "scene/collision/placement.h"

typedef enum {
  CAROM_BALL_X,
  CAROM_BALL_Y,
  CAROM_BALL_VX,
  CAROM_BALL_VY,
  CAROM_BALL_SPEED,
  CAROM_BALL_DIRECTION, /* degrees anticlockwise from +x */
  CAROM_BALL_MASS,
  CAROM_BALL_RADIUS,
  CAROM_BALL_SPRING,
  CAROM_BALL_FORCE,
  CAROM_BALL_MU, /* setting it makes it the ball's own; read it with carom_setup_get_mu() */
  CAROM_N_BALL_VALUES,
} CaromBallValue;

double carom_ball_get_value(const CaromBall *ball, CaromBallValue which);

/* A typed value: taken exactly, or refused. A mass resizes a ball whose radius follows it. */
CaromScene *carom_edit_ball_value(const CaromScene *scene, uint32_t ball, CaromBallValue which,
                                  double value, GError **error);

/* On a slope: above where it would touch the lower end. A track that rises to an open end grows to
 * hold it. */
CaromScene *carom_edit_ball_height(const CaromScene *scene, uint32_t ball, double height,
                                   GError **error);

/* The scene's drag acts on it again. */
CaromScene *carom_edit_clear_ball_mu(const CaromScene *scene, uint32_t ball);

/* For a fresh copy: keeps the unit in which a mass or a speed was typed, for the scene's texts. */
void carom_scene_keep_typed_unit(CaromScene *copy, uint32_t ball, CaromBallValue which,
                                 CaromTypedUnit unit);

/* A drag: the ball takes the free place nearest to `wanted`, and stays put if there is none. */
CaromScene *carom_edit_move_ball(const CaromScene *scene, uint32_t ball, CaromVec2 wanted,
                                 CaromSnap snap);

/* A drag: components become multiples of `step`, unless that is 0; the velocity is held to the
 * track and to the greatest speed. */
CaromScene *carom_edit_drag_velocity(const CaromScene *scene, uint32_t ball, CaromVec2 wanted,
                                     double step);

/* An empty or NULL label removes it. */
CaromScene *carom_edit_ball_label(const CaromScene *scene, uint32_t ball, const char *label,
                                  GError **error);

/* "#rrggbb", or NULL for the palette's colour. */
CaromScene *carom_edit_ball_color(const CaromScene *scene, uint32_t ball, const char *color,
                                  GError **error);

CaromScene *carom_edit_ball_look(const CaromScene *scene, uint32_t ball, CaromLook look);

/* Balls that overlapped only by way of its pairs are moved apart; with no room for that, it stays.
 */
CaromScene *carom_edit_remove_ball(const CaromScene *scene, uint32_t ball);
CaromScene *carom_edit_remove_all_balls(const CaromScene *scene);
