/* The maze lab's commands. */
#pragma once

#include "base/json-writer.h"
#include "cli/maze/maze-input.h"

CaromExit carom_command_solve(CaromCall *call);
CaromExit carom_command_check(CaromCall *call);
CaromExit carom_command_convert(CaromCall *call);
CaromExit carom_command_generate_maze(CaromCall *call);

/* [row, column] */
void carom_json_cell(CaromJsonWriter *json, const char *key, CaromCell cell);
