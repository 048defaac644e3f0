#include "cli/maze/commands.h"

#include "base/language.h"

#include <limits.h>

void carom_json_cell(CaromJsonWriter *json, const char *key, CaromCell cell) {
  char text[32];
  g_snprintf(text, sizeof text, "[%d, %d]", cell.row, cell.column);
  carom_json_raw(json, key, text);
}

const CaromCommand *const carom_maze_commands[] = {
    &(const CaromCommand){"solve", N_("MAZE"), N_("Search a maze, and print the path"), 1, 1,
                          carom_command_solve, .takes_result_path = true},
    &(const CaromCommand){"check", N_("MAZE ANSWER…"),
                          N_("Mark what students’ programs printed, from files or a folder"), 2,
                          UINT_MAX, carom_command_check, .takes_result_path = true},
    &(const CaromCommand){"convert", N_("FILE"),
                          N_("Turn a maze into a scene file, characters or source code"), 1, 1,
                          carom_command_convert},
    &(const CaromCommand){"generate maze", "", N_("Make a maze from a seed"), 0, 0,
                          carom_command_generate_maze},
    NULL,
};
