#include "cli/command.h"

const CaromCommand *const carom_maze_commands[] = {NULL};
