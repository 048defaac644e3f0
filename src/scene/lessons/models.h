/* The ready-made scenes that New offers. They have no texts. */
#pragma once

#include "scene/scene.h"

typedef struct {
  const char *id;
  const char *title; /* N_() */
  CaromScene *(*make)(void);
  bool new_group; /* a line stands above it in the menu */
} CaromModel;

/* Ends with a NULL id. */
extern const CaromModel carom_models[];

/* NULL if there is none. */
const CaromModel *carom_model_find(const char *id);
