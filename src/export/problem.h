/* What a worksheet needs from each lab. A problem is a scene with its view. */
#pragma once

#include "base/random.h"
#include "export/lab.h"
#include "export/typesetter.h"
#include "physics/collision.h"
#include "scene/scene-file.h"

/* Appends `count` CaromSceneFiles, each unlike the others and with texts that are true of it. */
typedef bool (*CaromVaryFunc)(const CaromSceneFile *original, unsigned count, CaromRandom *random,
                              GPtrArray *variants, const CaromProgress *progress, GError **error);

struct CaromProblemClass {
  const char *untitled; /* N_() */

  /* For a scene that asks nothing itself. Translated. */
  const char *(*get_question)(const CaromSceneFile *problem);

  /* The picture and the given values, with nothing of the answer. */
  void (*set_given)(CaromTypesetter *setter, const CaromSceneFile *problem);
  bool (*set_solution)(CaromTypesetter *setter, const CaromSceneFile *problem,
                       const CaromProgress *progress, GError **error);
  CaromVaryFunc vary;

  /* What a teacher would not expect of a variant, translated; or NULL. */
  char *(*dup_caveat)(const CaromSceneFile *original, const CaromSceneFile *variant);
};

extern const CaromProblemClass carom_collision_problem, carom_maze_problem;

bool carom_vary_collision(const CaromSceneFile *original, unsigned count, CaromRandom *random,
                          GPtrArray *variants, const CaromProgress *progress, GError **error);
bool carom_vary_maze(const CaromSceneFile *original, unsigned count, CaromRandom *random,
                     GPtrArray *variants, const CaromProgress *progress, GError **error);
char *carom_dup_collision_caveat(const CaromSceneFile *original, const CaromSceneFile *variant);

/* The coefficient μ; 0 unless the friction is constant. */
double carom_problem_get_friction(const CaromSceneFile *problem);

/* How one panel's run begins, found with bounded work. */
typedef struct {
  GPtrArray *earliest; /* CaromCollision: the first few */
  GPtrArray *contact;  /* CaromCollision: the first few of the first instant at which balls meet */
  uint64_t count;      /* of all collisions up to `time` */
  double time;
} CaromOpening;

CaromOpening carom_opening_find(const CaromSceneFile *problem, uint32_t panel);
void carom_opening_clear(CaromOpening *opening);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromOpening, carom_opening_clear)
