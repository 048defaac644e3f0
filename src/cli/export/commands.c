#include "cli/export/commands.h"

#include "base/language.h"

#include <limits.h>

bool carom_call_read_style(CaromCall *call, const char *typed, CaromStyle *style) {
  unsigned index = 0;
  bool known = carom_call_read_choice(call, "--style", typed, CAROM_STYLE_CHOICES, &index);
  *style = index == 0 ? CAROM_STYLE_LIGHT : CAROM_STYLE_PRINT;
  return known;
}

const CaromCommand *const carom_export_commands[] = {
    &(const CaromCommand){"render", N_("SCENE"),
                          N_("Draw a scene as PNG, SVG, PDF or an animated GIF"), 1, 1,
                          carom_command_render},
    &(const CaromCommand){"worksheet", N_("SCENE…"), N_("Make a PDF worksheet with its answer key"),
                          1, UINT_MAX, carom_command_worksheet},
    NULL,
};
