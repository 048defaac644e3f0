#include "cli/maze/maze-target.h"

#include "base/language.h"
#include "maze/listing.h"
#include "maze/maze-text.h"

#include <string.h>

struct CaromMazeForm {
  const char *id, *suffix;
  CaromMazeTextStyle style;
  CaromListingLanguage language; /* pseudocode if it is no programming language */
};

static const CaromMazeForm forms[] = {
    {"carom", ".carom"},
    {"text", ".txt", CAROM_MAZE_TEXT_CHARACTERS},
    {"c", ".c", CAROM_MAZE_TEXT_C, CAROM_LISTING_C},
    {"java", ".java", CAROM_MAZE_TEXT_JAVA, CAROM_LISTING_JAVA},
    {"python", ".py", CAROM_MAZE_TEXT_PYTHON, CAROM_LISTING_PYTHON},
};

void carom_maze_target_clear(CaromMazeTarget *target) {
  g_free(target->path);
  g_free(target->typed_form);
}

void carom_maze_target_list_options(CaromMazeTarget *target, GOptionEntry *entries) {
  const GOptionEntry own[CAROM_N_TARGET_OPTIONS] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &target->path,
       N_("The file to write; without it, standard output"), N_("FILE")},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &target->typed_form,
       N_("What to write, if the file’s name does not say"), "carom|text|c|java|python"},
      {"program", 0, 0, G_OPTION_ARG_NONE, &target->program,
       N_("Write a whole program that searches the maze, not only its array"), NULL},
  };
  memcpy(entries, own, sizeof own);
}

bool carom_maze_target_is_scene(const CaromMazeTarget *target) {
  return target->form == &forms[0];
}

static const char *get_form_id(unsigned index) {
  return index < G_N_ELEMENTS(forms) ? forms[index].id : NULL;
}

bool carom_maze_target_choose_form(CaromCall *call, CaromMazeTarget *target) {
  if (!target->path)
    target->path = g_strdup("-");
  g_autofree char *name = g_ascii_strdown(target->path, -1);
  unsigned index = 0;
  for (unsigned i = 0; i < G_N_ELEMENTS(forms); i++)
    if (g_str_has_suffix(name, forms[i].suffix))
      index = i;
  bool known = carom_call_read_id(call, "--to", target->typed_form, get_form_id, &index);
  target->form = &forms[index];
  if (!known || !target->program || target->form->language != CAROM_LISTING_PSEUDOCODE)
    return known;
  carom_call_refuse_usage(call, _("--program needs --to c, java or python."));
  return false;
}

CaromExit carom_maze_target_write(CaromCall *call, const CaromSceneFile *file,
                                  const CaromMazeTarget *target) {
  if (carom_maze_target_is_scene(target))
    return carom_call_save_scene(call, file, target->path);
  const CaromScene *scene = file->scene;
  g_autofree char *text =
      target->program ? carom_listing_dup_program(scene->panels[0].solver, target->form->language,
                                                  carom_scene_get_order(scene, 0), scene->maze)
                      : carom_maze_dup_text(scene->maze, target->form->style);
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
  return carom_call_write(call, target->path, bytes);
}
