/* The ready-made scenes that New offers. They have no texts. */
#pragma once

#include "scene/scene-file.h"

typedef struct {
  const char *id;
  const char *title; /* N_() */
  CaromScene *(*make)(void);
  bool has_forces; /* one of the models that exams set, whose graphs show the force too */
} CaromModel;

/* Ends with a NULL id. */
extern const CaromModel carom_models[];

/* NULL if there is none. */
const CaromModel *carom_model_find(const char *id);

CaromSceneFile *carom_model_load(const CaromModel *model);
