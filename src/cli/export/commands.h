/* The commands that write pictures and worksheets, and what they share. */
#pragma once

#include "cli/maze/maze-input.h"
#include "export/canvas.h"

CaromExit carom_command_render(CaromCall *call);
CaromExit carom_command_worksheet(CaromCall *call);

/* Finds `typed` among `choices`, "a|b|c", in any letter case, unless it is NULL. On false it has
 * said what is wrong: return CAROM_EXIT_USAGE. */
bool carom_call_read_choice(CaromCall *call, const char *option, const char *typed,
                            const char *choices, unsigned *index);

#define CAROM_STYLE_CHOICES "color|bw"

/* False as above. */
bool carom_call_read_style(CaromCall *call, const char *typed, CaromStyle *style);

/* All or nothing. */
CaromExit carom_call_write_bytes(const char *path, GBytes *bytes);
