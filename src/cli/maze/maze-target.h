/* Where a command writes a maze, and in what form. */
#pragma once

#include "cli/command.h"

typedef struct CaromMazeForm CaromMazeForm;

/* From --output, --to and --program. Start with {0}. */
typedef struct {
  char *path, *typed_form;
  const CaromMazeForm *form;
  gboolean program;
} CaromMazeTarget;

#define CAROM_N_TARGET_OPTIONS 3

/* Fills in that many entries. */
void carom_maze_target_list_options(CaromMazeTarget *target, GOptionEntry *entries);
void carom_maze_target_clear(CaromMazeTarget *target);

/* Once the options are parsed. On false it has said what is wrong: return CAROM_EXIT_USAGE. */
bool carom_maze_target_choose_form(CaromCall *call, CaromMazeTarget *target);
bool carom_maze_target_is_scene(const CaromMazeTarget *target);
CaromExit carom_maze_target_write(CaromCall *call, const CaromSceneFile *file,
                                  const CaromMazeTarget *target);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CaromMazeTarget, carom_maze_target_clear)
