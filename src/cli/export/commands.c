#include "cli/command.h"

const CaromCommand *const carom_export_commands[] = {NULL};
