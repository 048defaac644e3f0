/* Reading a scene file. */
#include "base/language.h"
#include "base/number.h"
#include "maze/maze-text.h"
#include "physics/methods/method.h"
#include "scene/extras.h"
#include "scene/field-reader.h"

#include <string.h>

static bool holds_word(const char *at, const char *end, const char *word) {
  for (size_t length = strlen(word); (size_t)(end - at) >= length; at++)
    if (g_ascii_tolower(*at) == *word && g_ascii_strncasecmp(at, word, length) == 0)
      return true;
  return false;
}

/* Under a comment or a heading, the rows of a scene would pass for an array in source code, and its
 * other keys would be lost. */
static bool holds_scene_below(const char *at, const char *end) {
  const char *brace = memchr(at, '{', (size_t)(end - at)), *line = brace;
  while (line && line > at && (line[-1] == ' ' || line[-1] == '\t'))
    line--;
  return line && line > at && (line[-1] == '\n' || line[-1] == '\r') &&
         holds_word(brace, end, "\"kind\"") &&
         (holds_word(brace, end, "\"rows\"") || holds_word(brace, end, "\"balls\""));
}

bool carom_scene_file_recognise(GBytes *bytes) {
  CaromExcerpt excerpt = carom_excerpt_find(bytes);
  const char *at = excerpt.text, *end = at + excerpt.length;
  while (at < end && (g_ascii_isspace(*at) || *at & 0x80) &&
         !holds_word(at, MIN(at + 3, end), "｛"))
    at++;
  if (at == end || (*at != '{' && !(*at & 0x80)))
    return holds_scene_below(excerpt.text, end);
  /* An array in C opens with a brace too, and other programs keep their mazes in JSON. */
  if (holds_word(at, end, "kind") || holds_word(at, end, "balls") || holds_word(at, end, "carom"))
    return true;
  size_t length = (size_t)(end - at);
  return !memchr(at, '0', length) || !memchr(at, '1', length) ||
         (memchr(at, ':', length) && !memchr(at, '[', length));
}

/* Keys in order, so that equal extras are equal strings. */
static char *dup_extras_text(json_t *extras) {
  size_t flags = JSON_COMPACT | JSON_SORT_KEYS, size = json_dumpb(extras, NULL, 0, flags);
  char *text = g_malloc0(size + 1);
  json_dumpb(extras, text, size, flags);
  return text;
}

static void keep_extras(CaromScene *scene, const char *name, json_t *extras) {
  if (!extras)
    return;
  if (!scene->extras)
    scene->extras = carom_extras_new();
  g_autofree char *text = dup_extras_text(extras);
  carom_extras_set(scene->extras, name, text);
}

/* The version comes first: nothing else in a newer file can be judged. */
static bool read_header(json_t *root, CaromSceneKind *kind, GError **error) {
  static const char *const formats[] = {CAROM_FORMAT_NAME, NULL};
  static const CaromField header[] = {
      {"format", CAROM_FIELD_CHOICE, .choices = formats},
      {"version", CAROM_FIELD_WHOLE, .min = 1, .max = CAROM_FORMAT_VERSION},
      {"kind", CAROM_FIELD_CHOICE, .flags = CAROM_FIELD_REQUIRED, .choices = carom_kind_ids},
  };
  double version = json_number_value(carom_json_find(root, "version"));
  if (version > CAROM_FORMAT_VERSION)
    return carom_fail(error, CAROM_ERROR_NEWER,
                      _("The file has “version” %s, from a newer Carom. Update Carom to open it."),
                      carom_number_exact(version).text);
  unsigned last_read = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(header); i++) {
    json_t *value = carom_json_find(root, header[i].key);
    if (!value && header[i].flags & CAROM_FIELD_REQUIRED)
      return carom_fail(error, CAROM_ERROR_INVALID, _("The key “%s” is missing."), header[i].key);
    if (value && !carom_field_read(&header[i], value, &last_read, NULL, error))
      return false;
  }
  *kind = (CaromSceneKind)last_read;
  return true;
}

static bool check_list(json_t *value, const char *key, GError **error) {
  return json_is_array(value) ||
         carom_fail(error, CAROM_ERROR_INVALID, _("“%s” must be a list in square brackets."), key);
}

static bool read_balls(CaromFieldReader *reader, json_t *list, CaromScene *scene, GError **error) {
  if (!check_list(list, "balls", error))
    return false;
  CaromBalls *balls = carom_scene_edit_balls(scene, (uint32_t)json_array_size(list));
  bool valid = true;
  for (uint32_t i = 0; valid && i < balls->count; i++) {
    CaromBallRecord record = {.ball = CAROM_BALL_DEFAULT};
    CaromPlace place = carom_place_of_ball(i);
    g_autoptr(json_t) extras = NULL;
    valid = carom_fields_read(reader, carom_ball_fields, json_array_get(list, i), &record, &place,
                              &extras, error);
    g_autofree char *text = extras ? dup_extras_text(extras) : NULL;
    carom_ball_tag_set(&record.tag.extras, text);
    balls->items[i] = record.ball;
    balls->tags[i] = record.tag;
  }
  return valid;
}

static bool read_row(const char *text, int32_t row, CaromMaze *maze, bool *has_start,
                     GError **error) {
  static const char symbols[] = {
      CAROM_SYMBOL_OPEN,           ' ', CAROM_SYMBOL_WALL, CAROM_SYMBOL_START, CAROM_SYMBOL_GOAL,
      CAROM_SYMBOL_START_AND_GOAL, '\0'};
  CaromPlace place = {.item = N_("Item %u of “rows”: %s"), .number = (unsigned)row + 1};
  if (!text)
    return carom_place_fail(&place, error, "%s", _("Text in double quotes is expected."));
  if (g_utf8_strlen(text, -1) != maze->columns)
    return carom_place_fail(&place, error,
                            _("This row’s length is %ld, but the first row’s is %d."),
                            g_utf8_strlen(text, -1), maze->columns);
  for (CaromCell cell = {row, 0}; cell.column < maze->columns; cell.column++, text++) {
    char symbol = g_ascii_toupper(*text);
    if (!strchr(symbols, symbol))
      return carom_place_fail(
          &place, error,
          _("“%.*s” is not a cell. Write “#” for a wall, “.” for an open cell, “S” for the start "
            "and “G” for a goal."),
          (int)(g_utf8_next_char(text) - text), text);
    bool both = symbol == CAROM_SYMBOL_START_AND_GOAL;
    if (both || symbol == CAROM_SYMBOL_START) {
      if (*has_start)
        return carom_place_fail(&place, error, "%s", _("A maze can have only one start."));
      *has_start = true;
      maze->start = cell;
    }
    maze->tiles[carom_maze_index(maze, cell)] = both || symbol == CAROM_SYMBOL_GOAL
                                                    ? CAROM_TILE_GOAL
                                                : symbol == CAROM_SYMBOL_WALL ? CAROM_TILE_WALL
                                                                              : CAROM_TILE_OPEN;
  }
  return true;
}

static bool read_rows(json_t *list, CaromScene *scene, GError **error) {
  const char *first = json_string_value(json_array_get(list, 0));
  if (!first || !*first)
    return carom_fail(error, CAROM_ERROR_INVALID,
                      _("“rows” must be a list of the maze’s rows, such as [\"S.#\", \"#.G\"]."));
  size_t rows = json_array_size(list), columns = (size_t)g_utf8_strlen(first, -1);
  if (MAX(rows, columns) > CAROM_MAZE_MAX_SIDE)
    return carom_fail(error, CAROM_ERROR_LIMIT, _("“rows” may hold at most %d × %d cells."),
                      CAROM_MAZE_MAX_SIDE, CAROM_MAZE_MAX_SIDE);
  g_autoptr(CaromMaze) maze = carom_maze_new((int32_t)rows, (int32_t)columns);
  bool has_start = false;
  for (size_t row = 0; row < rows; row++)
    if (!read_row(json_string_value(json_array_get(list, row)), (int32_t)row, maze, &has_start,
                  error))
      return false;
  if (!has_start)
    return carom_fail(error, CAROM_ERROR_INVALID, _("The maze needs a start, “S”."));
  carom_scene_set_maze(scene, maze);
  return true;
}

static bool read_scene(CaromFieldReader *reader, json_t *root, CaromScene *scene, GError **error) {
  g_autoptr(json_t) extras = NULL;
  if (!read_header(root, &scene->kind, error) ||
      !carom_fields_read(reader, carom_scene_fields[scene->kind], root, scene, NULL, &extras,
                         error))
    return false;
  keep_extras(scene, CAROM_EXTRAS_SCENE, extras);
  if (scene->drag.strength > 0 && scene->drag.law == CAROM_DRAG_NONE)
    g_ptr_array_add(reader->warnings,
                    g_strdup(_("“drag.strength” has no effect without a “drag.law”.")));
  return scene->kind == CAROM_SCENE_MAZE
             ? read_rows(carom_json_find(root, "rows"), scene, error)
             : read_balls(reader, carom_json_find(root, "balls"), scene, error);
}

static bool read_trials(CaromFieldReader *reader, json_t *list, CaromSceneFile *file,
                        GError **error) {
  if (list && !check_list(list, "trials", error))
    return false;
  for (size_t i = 0; i < json_array_size(list); i++) {
    CaromTrial trial = {.method = &carom_method_impulse};
    CaromPlace place = {.item = N_("Trial %u: %s"), .number = (unsigned)i + 1};
    g_autoptr(json_t) extras = NULL;
    if (!carom_fields_read(reader, carom_trial_fields, json_array_get(list, i), &trial, &place,
                           &extras, error))
      return false;
    g_autofree char *name = carom_trial_dup_extras_name(&trial);
    keep_extras(file->scene, name, extras);
    g_array_append_val(file->trials, trial);
  }
  return true;
}

/* A view changes no result, so a bad value in it does not keep the scene from opening. */
static bool read_view(CaromFieldReader reader, json_t *object, CaromSceneFile *file,
                      GError **error) {
  g_autoptr(json_t) extras = NULL;
  reader.lenient = true;
  if (object && !carom_fields_read(&reader, carom_view_fields, object, &file->view,
                                   &(CaromPlace){.key = "view"}, &extras, error))
    return false;
  keep_extras(file->scene, CAROM_EXTRAS_VIEW, extras);
  return true;
}

CaromSceneFile *carom_scene_file_parse(GBytes *bytes, GError **error) {
  CaromExcerpt excerpt = carom_excerpt_find(bytes);
  g_autoptr(json_t) root = carom_json_parse(&excerpt, error);
  if (!root)
    return NULL;
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  g_autoptr(CaromSceneFile) file = carom_scene_file_new(scene, NULL, NULL);
  g_autoptr(GHashTable) warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  CaromFieldReader reader = {file->warnings, warned};
  if (excerpt.more_fences)
    g_ptr_array_add(file->warnings, g_strdup(_("Only the first fenced block was read.")));
  if (!read_scene(&reader, root, scene, error) ||
      !read_view(reader, carom_json_find(root, "view"), file, error) ||
      !read_trials(&reader, carom_json_find(root, "trials"), file, error) ||
      !carom_scene_validate(scene, error))
    return NULL;
  return g_steal_pointer(&file);
}
