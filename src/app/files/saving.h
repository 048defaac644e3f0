/* Saving from the window, with every question that it can raise. */
#pragma once

#include "app/window/window.h"

/* What happens once the questions are answered. `then` is called once, unless the window goes
 * first; `free_data` always. Either may be NULL. */
typedef struct {
  void (*then)(CaromWindow *window, bool agreed, void *data);
  void *data;
  GDestroyNotify free_data;
} CaromSequel;

/* Of the lab in view. A scene with no file always asks for one. */
void carom_save(CaromWindow *window, bool ask_for_file);

/* Agrees when the lab has no unsaved work, or the user has saved it or given it up. */
void carom_confirm_leaving(CaromWindow *window, CaromSceneKind kind, CaromSequel sequel);
