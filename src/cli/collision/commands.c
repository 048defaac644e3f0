#include "cli/collision/commands.h"

#include "base/error.h"
#include "base/language.h"
#include "physics/working.h"
#include "timeline/collision/pace.h"

const CaromCommand *const carom_collision_commands[] = {&carom_command_run, &carom_command_compare,
                                                        &carom_command_trials,
                                                        &carom_command_generate_gas, NULL};

static CaromSceneFile *read_collisions(const char *name, GError **error) {
  g_autoptr(GBytes) bytes = carom_call_read_input(name, error);
  g_autoptr(CaromSceneFile) file = bytes ? carom_call_parse_scene(name, bytes, error) : NULL;
  if (file && file->scene->kind != CAROM_SCENE_COLLISION) {
    carom_fail(error, CAROM_ERROR_INVALID, _("This scene is a maze. Use “carom-cli solve”."));
    return NULL;
  }
  return g_steal_pointer(&file);
}

CaromSceneFile *carom_call_open_collisions(CaromCall *call) {
  g_autoptr(GError) error = NULL;
  CaromSceneFile *file = read_collisions(call->arguments[0], &error);
  if (!file)
    carom_call_refuse_file(call->arguments[0], error);
  return file;
}

double carom_file_get_default_until(const CaromSceneFile *file) {
  double length = file->view.collision.length;
  return carom_scene_extend_length(file->scene, length > 0 ? length : CAROM_DEFAULT_LENGTH);
}

CaromExit carom_exit_for_run(CaromRunStatus status) {
  return status == CAROM_RUN_OK || status == CAROM_RUN_UNDEFINED ? CAROM_EXIT_OK
                                                                 : CAROM_EXIT_BUDGET;
}

void carom_json_setup(CaromJsonWriter *json, const CaromSetup *setup) {
  carom_json_string(json, "method", setup->method->id);
  carom_json_string(json, "stepping", carom_stepping_ids[setup->stepping]);
}

void carom_print_working(CaromOutput *output, const CaromWorking *working) {
  g_autofree char *text = carom_working_dup_text(working);
  carom_output_printf(output, "%s", text);
}
