#include "cli/export/commands.h"

#include "base/file.h"
#include "base/language.h"

#include <limits.h>

bool carom_call_read_choice(CaromCall *call, const char *option, const char *typed,
                            const char *choices, unsigned *index) {
  if (!typed)
    return true;
  g_auto(GStrv) words = g_strsplit(choices, "|", -1);
  for (*index = 0; words[*index]; ++*index)
    if (g_ascii_strcasecmp(typed, words[*index]) == 0)
      return true;
  g_autofree char *list = g_strjoinv(", ", words);
  carom_call_refuse_choice(call, option, typed, list);
  return false;
}

bool carom_call_read_style(CaromCall *call, const char *typed, CaromStyle *style) {
  unsigned index = 0;
  bool known = carom_call_read_choice(call, "--style", typed, CAROM_STYLE_CHOICES, &index);
  *style = index == 0 ? CAROM_STYLE_LIGHT : CAROM_STYLE_PRINT;
  return known;
}

CaromExit carom_call_write_bytes(const char *path, GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  return carom_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error)
             ? CAROM_EXIT_OK
             : carom_call_refuse_file(path, error);
}

const CaromCommand *const carom_export_commands[] = {
    &(const CaromCommand){"render", N_("SCENE"),
                          N_("Draw a scene as PNG, SVG, PDF or an animated GIF"), 1, 1,
                          carom_command_render},
    &(const CaromCommand){"worksheet", N_("SCENE…"), N_("Make a PDF worksheet with its answer key"),
                          1, UINT_MAX, carom_command_worksheet},
    NULL,
};
