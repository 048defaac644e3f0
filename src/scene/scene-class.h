/* All that a scene and its file know of a lab. Each lab's folder defines one of these tables. */
#pragma once

#include "base/json-writer.h"
#include "scene/key-table.h"

typedef struct CaromScene CaromScene;
typedef struct CaromKeyReader CaromKeyReader;
struct json_t;

/* A scene's body is its balls or its maze: the large part, which copies share. */
typedef struct {
  const char *id;           /* the file's "kind" */
  const CaromFileKey *keys; /* of a CaromScene */

  /* The format's defaults, with an empty body. */
  CaromScene *(*new_default)(void);

  void (*ref_body)(const CaromScene *scene);
  void (*unref_body)(CaromScene *scene);
  bool (*body_equal)(const CaromScene *a, const CaromScene *b);
  bool (*same_start)(const CaromScene *a, const CaromScene *b);

  /* 0 if `other`, which may be NULL, shares it. */
  size_t (*get_body_bytes)(const CaromScene *scene, const CaromScene *other);

  /* The rules that span several values; the limits of single ones are in the tables of keys. */
  bool (*check_body)(const CaromScene *scene, GError **error);
  bool (*read_body)(CaromKeyReader *reader, struct json_t *root, CaromScene *scene, GError **error);
  void (*write_body)(CaromJsonWriter *json, const CaromScene *scene);
} CaromSceneClass;

extern const CaromSceneClass carom_collision_scene_class, carom_maze_scene_class;

/* By CaromSceneKind. */
extern const CaromSceneClass *const carom_scene_classes[];

extern const CaromFileKey carom_answer_record_keys[];

/* The rows that both labs have, for a table whose OWNER is CaromScene. */
/* clang-format off */
#define CAROM_COMMON_SCENE_KEYS                                                                    \
  {KEY_APART("format")}, {KEY_APART("version")}, {KEY_APART("kind")},                              \
  {KEY_APART("view")}, {KEY_APART("trials")},                                                      \
  {KEY("title", TEXT, texts[CAROM_TEXT_TITLE])},                                                   \
  {KEY("notes", TEXT, texts[CAROM_TEXT_NOTES])},                                                   \
  {KEY("question", TEXT, texts[CAROM_TEXT_QUESTION])},                                             \
  {KEY("answer", TEXT, texts[CAROM_TEXT_ANSWER])},                                                 \
  {KEY("answer_for", OBJECT, answer_for), .members = carom_answer_record_keys}
/* clang-format on */
#define CAROM_PANELS_KEY(keys)                                                                     \
  KEY("panels", LIST, panels), 1, CAROM_MAX_PANELS,                                                \
      .flags = CAROM_KEY_COUNTED, .partner = offsetof(CaromScene, n_panels), .members = (keys),    \
      .stride = sizeof(CaromPanel), .item = N_("Panel %u: %s")
