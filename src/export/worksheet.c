#include "export/worksheet.h"

#include "base/language.h"
#include "export/problem.h"

#define LEAST_WORK_ROOM 150.0
#define RULE_SPACING 32.0
#define MOST_CAVEATS 3
#define LEAST_KEY_ROOM 420.0 /* or else a scene's key starts on a new page */

typedef struct {
  CaromTypesetter *setter;
  GPtrArray *problems; /* CaromSceneFile: all versions of the first scene, then of the next */
  unsigned n_scenes, n_versions;
  bool lettered;
  const CaromProgress *progress;
  CaromProgress quiet; /* only cancels */
  unsigned done, total;
  unsigned n_caveats;
} Worksheet;

static const CaromProblemClass *get_class(const CaromSceneFile *problem) {
  return carom_export_class_get(problem->scene)->problem;
}

static const char *get_text(const CaromSceneFile *problem, CaromTextRole role) {
  return carom_text_get(problem->scene->texts[role]);
}

static void set_title(const Worksheet *worksheet, const CaromSceneFile *problem, unsigned scene) {
  const char *title = get_text(problem, CAROM_TEXT_TITLE);
  if (!*title)
    title = _(get_class(problem)->untitled);
  g_autofree char *numbered = g_strdup_printf("%u. %s", scene + 1, title);
  carom_typeset_title(worksheet->setter, worksheet->n_scenes > 1 ? numbered : title);
}

static const char *get_question(const CaromSceneFile *problem) {
  const char *own = get_text(problem, CAROM_TEXT_QUESTION);
  return *own ? own : get_class(problem)->get_question(problem);
}

static void draw_blank(const CaromPainter *painter, const char *label, CaromVec2 at, double width) {
  CaromRect box = carom_painter_draw_text(painter, label, at, &(CaromTextStyle){0});
  double y = box.y + box.height;
  carom_painter_draw_line(painter, carom_vec2(box.x + box.width + 8, y),
                          carom_vec2(at.x + width - 18, y), 0.7, painter->palette->ink);
}

static void set_name_line(CaromTypesetter *setter, const char *version) {
  const CaromPainter *painter = &setter->painter;
  CaromRect row = carom_typeset_block(setter, 44);
  carom_painter_draw_text(painter, version, carom_vec2(row.x + row.width, row.y),
                          &(CaromTextStyle){.bold = true, .anchor = {1, 0}});
  double unit = (row.width - (*version ? 90 : -18)) / 7;
  draw_blank(painter, C_("of a student", "Name"), carom_vec2(row.x, row.y), 3 * unit);
  draw_blank(painter, C_("of a student", "Class"), carom_vec2(row.x + 3 * unit, row.y), 2 * unit);
  draw_blank(painter, _("Date"), carom_vec2(row.x + 5 * unit, row.y), 2 * unit);
}

static void set_work_room(CaromTypesetter *setter) {
  const CaromPainter *painter = &setter->painter;
  carom_typesetter_need(setter, LEAST_WORK_ROOM);
  while (carom_typesetter_get_room(setter) >= RULE_SPACING) {
    CaromRect row = carom_typeset_block(setter, RULE_SPACING);
    carom_painter_draw_line(painter, carom_vec2(row.x, setter->y),
                            carom_vec2(row.x + row.width, setter->y), 0.7,
                            carom_color_mix(painter->palette->paper, painter->palette->ink, 0.3));
  }
}

static void set_sheet(Worksheet *worksheet, const CaromSceneFile *problem, unsigned scene) {
  CaromTypesetter *setter = worksheet->setter;
  if (scene > 0)
    carom_typeset_page(setter);
  set_title(worksheet, problem, scene);
  get_class(problem)->set_given(setter, problem);
  carom_typeset_heading(setter, _("Question"));
  carom_typeset_text(setter, get_question(problem));
  set_work_room(setter);
}

static bool set_key(Worksheet *worksheet, const CaromSceneFile *problem, unsigned scene,
                    GError **error) {
  CaromTypesetter *setter = worksheet->setter;
  setter->y += scene > 0 ? 28 : 0;
  carom_typesetter_need(setter, LEAST_KEY_ROOM);
  set_title(worksheet, problem, scene);
  carom_typeset_text(setter, get_question(problem));
  if (*get_text(problem, CAROM_TEXT_ANSWER)) {
    carom_typeset_heading(setter, _("Answer"));
    carom_typeset_text(setter, get_text(problem, CAROM_TEXT_ANSWER));
  }
  return get_class(problem)->set_solution(setter, problem, &worksheet->quiet, error);
}

static void set_key_banner(CaromTypesetter *setter, const char *text) {
  const CaromPainter *painter = &setter->painter;
  CaromRect row = carom_typeset_block(setter, 32);
  carom_painter_fill_rect(painter, row, 4, painter->palette->accent_wash);
  carom_painter_draw_text(painter, text, carom_rect_centre(row),
                          &(CaromTextStyle){.size = 16, .bold = true, .anchor = {0.5, 0.5}});
  setter->y += 12;
}

static bool set_version(Worksheet *worksheet, unsigned version, bool key, GError **error) {
  g_autofree char *letter = g_strdup_printf(_("Version %c"), (char)('A' + version));
  g_autofree char *lettered_key = g_strdup_printf("%s · %s", _("Answer key"), letter);
  const char *name = key ? _("Answer key") : "";
  if (worksheet->lettered)
    name = key ? lettered_key : letter;
  carom_typeset_part(worksheet->setter, name);
  (key ? set_key_banner : set_name_line)(worksheet->setter, name);
  for (unsigned i = 0; i < worksheet->n_scenes; i++) {
    const CaromSceneFile *problem = worksheet->problems->pdata[i * worksheet->n_versions + version];
    if (!carom_progress_update(worksheet->progress, (double)worksheet->done++ / worksheet->total,
                               error) ||
        (key && !set_key(worksheet, problem, i, error)))
      return false;
    if (!key)
      set_sheet(worksheet, problem, i);
  }
  return true;
}

/* The first that any of the scene's versions has. */
static void note_caveat(Worksheet *worksheet, const CaromSceneFile *original, unsigned scene) {
  const CaromProblemClass *klass = get_class(original);
  g_autofree char *caveat = NULL;
  for (unsigned i = 0; !caveat && i < worksheet->n_versions; i++)
    caveat =
        klass->dup_caveat(original, worksheet->problems->pdata[scene * worksheet->n_versions + i]);
  if (!caveat || worksheet->n_caveats++ > MOST_CAVEATS)
    return;
  GString *note = worksheet->setter->pages->note;
  if (note->len > 0)
    g_string_append_c(note, '\n');
  bool too_many = worksheet->n_caveats > MOST_CAVEATS;
  if (worksheet->n_scenes > 1 && !too_many)
    g_string_append_printf(note, _("Scene %u: "), scene + 1);
  g_string_append(note, too_many ? "…" : caveat);
}

static bool gather_problems(Worksheet *worksheet, const GPtrArray *files, uint64_t seed,
                            GError **error) {
  CaromRandom seeds = carom_random_seeded(seed);
  for (guint i = 0; i < files->len; i++) {
    const CaromSceneFile *file = files->pdata[i];
    CaromRandom random = carom_random_seeded(carom_random_next(&seeds));
    if (!worksheet->lettered) {
      g_ptr_array_add(worksheet->problems, carom_scene_file_new(file->scene, &file->view, NULL));
    } else if (get_class(file)->vary(file, worksheet->n_versions, &random, worksheet->problems,
                                     &worksheet->quiet, error)) {
      note_caveat(worksheet, file, i);
    } else {
      if (files->len > 1)
        g_prefix_error(error, _("Scene %u: "), i + 1);
      return false;
    }
  }
  return true;
}

CaromPages *carom_worksheet_make(const GPtrArray *files, const CaromWorksheetOptions *options,
                                 const CaromProgress *progress, GError **error) {
  g_autoptr(CaromPages) pages = carom_pages_new(options->paper);
  g_autoptr(GPtrArray) problems =
      g_ptr_array_new_with_free_func((GDestroyNotify)carom_scene_file_free);
  g_auto(CaromTypesetter) setter;
  carom_typesetter_init(&setter, pages, options->style);
  Worksheet worksheet = {.setter = &setter,
                         .problems = problems,
                         .n_scenes = files->len,
                         .n_versions = MAX(options->variants, 1),
                         .lettered = options->variants > 0,
                         .progress = progress,
                         .quiet = {progress ? progress->cancellable : NULL}};
  unsigned parts = worksheet.n_versions * (options->key ? 2 : 1);
  worksheet.total = parts * worksheet.n_scenes;
  if (!gather_problems(&worksheet, files, options->seed, error))
    return NULL;
  for (unsigned i = 0; i < parts; i++)
    if (!set_version(&worksheet, i % worksheet.n_versions, i >= worksheet.n_versions, error))
      return NULL;
  return g_steal_pointer(&pages);
}
