/* carom-cli convert */
#include "cli/maze/commands.h"
#include "cli/maze/maze-target.h"

CaromExit carom_command_convert(CaromCall *call) {
  g_auto(CaromMazeTarget) target = {0};
  g_auto(CaromMazeOptions) options = {0};
  GOptionEntry entries[CAROM_N_TARGET_OPTIONS + 1] = {0};
  carom_maze_target_list_options(&target, entries);
  if (!carom_call_parse_with_maze(call, entries, &options) ||
      !carom_maze_target_choose_form(call, &target))
    return CAROM_EXIT_USAGE;
  const char *name = call->arguments[0];
  g_autoptr(GError) error = NULL;
  g_autoptr(CaromSceneFile) file = carom_maze_target_is_scene(&target)
                                       ? carom_call_load_any(name, &options, &error)
                                       : carom_call_load_maze(name, &options, &error);
  return file ? carom_maze_target_write(call, file, &target) : carom_call_refuse_file(name, error);
}
