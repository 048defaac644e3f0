#include "cli/command.h"

const CaromCommand *const carom_collision_commands[] = {NULL};
