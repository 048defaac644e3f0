#include "export/worksheet.h"

#include "base/language.h"
#include "cli/export/commands.h"

#define PAPERS "a4|letter" /* in the order of CaromPaper */

static CaromExit write_worksheet(CaromCall *call, const CaromMazeOptions *maze,
                                 const CaromWorksheetOptions *options, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) files =
      g_ptr_array_new_with_free_func((GDestroyNotify)carom_scene_file_free);
  for (char **name = call->arguments; *name; name++) {
    CaromSceneFile *file = carom_call_load_any(*name, maze, &error);
    if (!file)
      return carom_call_refuse_file(*name, error);
    g_ptr_array_add(files, file);
  }
  g_autoptr(CaromPages) pages = carom_worksheet_make(files, options, &call->progress, &error);
  g_autoptr(GBytes) bytes = pages ? carom_pages_to_pdf(pages, &call->progress, &error) : NULL;
  return bytes ? carom_call_write(call, path, bytes)
               : carom_call_refuse_file(files->len == 1 ? call->arguments[0] : NULL, error);
}

CaromExit carom_command_worksheet(CaromCall *call) {
  g_autofree char *output = NULL, *paper = NULL, *style = NULL, *variants = NULL, *seed = NULL;
  gboolean no_key = FALSE;
  const GOptionArg text = G_OPTION_ARG_FILENAME;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, text, &output, N_("The PDF file to write"), N_("FILE")},
      {"paper", 0, 0, text, &paper, N_("The size of the paper (a4)"), PAPERS},
      {"style", 0, 0, text, &style, N_("Colour, or black and white (color)"), CAROM_STYLE_CHOICES},
      {"variants", 0, 0, text, &variants,
       N_("Make so many versions, with different numbers or mazes"), "N"},
      {"seed", 0, 0, text, &seed, N_("The same seed gives the same versions (1)"), "N"},
      {"no-key", 0, 0, G_OPTION_ARG_NONE, &no_key, N_("Leave out the answer key"), NULL},
      {NULL},
  };
  g_auto(CaromMazeOptions) maze = {0};
  CaromWorksheetOptions options = {0};
  unsigned paper_index = CAROM_PAPER_A4;
  double count = 0, number = 1;
  if (!carom_call_parse_with_maze(call, entries, &maze) ||
      !carom_call_read_choice(call, "--paper", paper, PAPERS, &paper_index) ||
      !carom_call_read_style(call, style, &options.style) ||
      !carom_call_read_quantity(call, "--variants", variants, CAROM_QUANTITY_COUNT, 1,
                                CAROM_MAX_VERSIONS, &count) ||
      !carom_call_read_quantity(call, "--seed", seed, CAROM_QUANTITY_COUNT, 0,
                                CAROM_MAX_WORKSHEET_SEED, &number))
    return CAROM_EXIT_USAGE;
  if (!output || carom_file_type_guess(output) != CAROM_FILE_PDF)
    return carom_call_refuse_usage(call, _("Name the file to write with -o. It must end in .pdf."));
  options.paper = paper_index;
  options.variants = (unsigned)count;
  options.seed = (uint64_t)number;
  options.key = !no_key;
  return write_worksheet(call, &maze, &options, output);
}
