/* The key `pairs` of a collision scene, and the rules that the keys for a track obey. */
#pragma once

#include "scene/key-reader.h"
#include "scene/scene-class.h"
#include "scene/scene.h"

/* `list` may be NULL. `balls` is fresh. */
bool carom_pairs_read(CaromKeyReader *reader, json_t *list, CaromBalls *balls, GError **error);
void carom_pairs_write(CaromJsonWriter *json, const CaromBalls *balls);
bool carom_pairs_equal(const CaromBalls *a, const CaromBalls *b);

/* The pairs' values, and that a scene with keys for a track can run on the engine for one. */
bool carom_scene_check_pairs(const CaromScene *scene, GError **error);
