/* The rules of the format that span several values; the limits of single ones are in the tables. */
#include "base/error.h"
#include "base/language.h"
#include "base/quantity.h"
#include "physics/overlap.h"
#include "scene/fields.h"

#include <string.h>

static CaromQuantityText format_length(double metres) {
  return carom_quantity_format(metres, CAROM_QUANTITY_LENGTH, 3);
}

static bool check_ball_values(const CaromScene *scene, uint32_t i, GError **error) {
  CaromBallRecord record = {scene->balls->items[i], scene->balls->tags[i]};
  CaromPlace place = carom_place_of_ball(i);
  if (!carom_fields_check(carom_ball_fields, &record, &place, error))
    return false;
  /* The highest speed, given with a direction, may come back a few bits higher. */
  if (carom_vec2_length(record.ball.velocity) > CAROM_MAX_SPEED * (1 + 1e-12))
    return carom_place_fail(&place, error, _("The speed from “vx” and “vy” must be at most %s."),
                            carom_quantity_format(CAROM_MAX_SPEED, CAROM_QUANTITY_SPEED, 3).text);
  if (scene->table.track &&
      (record.ball.position.y != scene->balls->items[0].position.y || record.ball.velocity.y != 0))
    return carom_place_fail(&place, error, "%s",
                            _("On a “track”, all balls need the same “y”, and a “vy” of 0."));
  return true;
}

static bool check_on_table(const CaromScene *scene, uint32_t i, GError **error) {
  const CaromBall *ball = &scene->balls->items[i];
  double room = MIN(MIN(ball->position.x, scene->table.width - ball->position.x),
                    MIN(ball->position.y, scene->table.height - ball->position.y));
  if (room >= ball->radius * (1 - CAROM_OVERLAP_ALLOWANCE))
    return true;
  if (room < 0)
    return carom_fail(error, CAROM_ERROR_INVALID, _("Ball %u is off the table, which is %s by %s."),
                      i + 1, format_length(scene->table.width).text,
                      format_length(scene->table.height).text);
  return carom_fail(error, CAROM_ERROR_INVALID, _("Ball %u overlaps a wall of the table by %s."),
                    i + 1, format_length(ball->radius - room).text);
}

static bool keep_first_pair(uint32_t first, uint32_t second, void *data) {
  uint32_t *pair = data;
  pair[0] = first;
  pair[1] = second;
  return false;
}

static bool check_overlaps(const CaromBalls *balls, GError **error) {
  uint32_t pair[2];
  if (carom_overlaps_visit(balls->items, balls->count, 1 - CAROM_OVERLAP_ALLOWANCE, keep_first_pair,
                           pair))
    return true;
  const CaromBall *a = &balls->items[pair[0]], *b = &balls->items[pair[1]];
  double depth = a->radius + b->radius - carom_vec2_distance(a->position, b->position);
  return carom_fail(error, CAROM_ERROR_INVALID, _("Balls %u and %u overlap by %s."), pair[0] + 1,
                    pair[1] + 1, format_length(depth).text);
}

static bool check_balls(const CaromScene *scene, GError **error) {
  if (scene->balls->count > CAROM_MAX_BALLS)
    return carom_fail(error, CAROM_ERROR_LIMIT, _("“balls” may hold at most %u balls."),
                      CAROM_MAX_BALLS);
  for (uint32_t i = 0; i < scene->balls->count; i++)
    if (!check_ball_values(scene, i, error))
      return false;
  for (uint32_t i = 0; scene->table.walls && i < scene->balls->count; i++)
    if (!check_on_table(scene, i, error))
      return false;
  return check_overlaps(scene->balls, error);
}

static bool check_maze(const CaromMaze *maze, GError **error) {
  if (carom_maze_get_tile(maze, maze->start) == CAROM_TILE_WALL)
    return carom_fail(error, CAROM_ERROR_INVALID, _("The start must be an open cell of the maze."));
  if (!memchr(maze->tiles, CAROM_TILE_GOAL, (size_t)maze->rows * (size_t)maze->columns))
    return carom_fail(error, CAROM_ERROR_INVALID, _("The maze needs at least one goal, “G”."));
  return true;
}

bool carom_scene_validate(const CaromScene *scene, GError **error) {
  if (!carom_fields_check(carom_scene_fields[scene->kind], scene, NULL, error))
    return false;
  return scene->kind == CAROM_SCENE_MAZE ? check_maze(scene->maze, error)
                                         : check_balls(scene, error);
}
