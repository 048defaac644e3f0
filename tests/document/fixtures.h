/* Documents and edits that these tests share. */
#pragma once

#include "document/document.h"
#include "scene/lessons/lessons.h"

static inline CaromDocument *new_lesson_document(const char *id) {
  g_autoptr(CaromSceneFile) lesson = carom_lesson_load(id);
  return carom_document_new(lesson);
}

static inline CaromScene *with_restitution(CaromDocument *document, double restitution) {
  CaromScene *scene = carom_scene_copy(carom_document_get_committed(document));
  scene->collision.restitution = restitution;
  return scene;
}

static inline void edit_restitution(CaromDocument *document, double restitution,
                                    const char *gesture) {
  g_autoptr(CaromScene) scene = with_restitution(document, restitution);
  carom_document_edit_merging(document, scene, gesture);
}

static inline double get_restitution(CaromDocument *document) {
  return carom_document_get_scene(document)->collision.restitution;
}
