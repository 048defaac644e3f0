#include "document/document-texts.h"

#include "base/language.h"
#include "scene/texts/outcome.h"

typedef struct {
  CaromScene *scene;
  CaromView view;
  const CaromLanguage *language;
  CaromFilledTexts *texts;
} Cache;

static void free_cache(void *data) {
  Cache *cache = data;
  carom_scene_unref(cache->scene);
  carom_filled_texts_free(cache->texts);
  g_free(cache);
}

const CaromFilledTexts *carom_document_get_texts(CaromDocument *document) {
  const CaromScene *scene = carom_document_get_scene(document);
  CaromView view = *carom_document_get_view(document);
  /* Panning changes the view in every frame, and no text. */
  view.camera = CAROM_CAMERA_FIT;
  Cache *cache = g_object_get_data(G_OBJECT(document), "texts");
  if (cache && cache->scene == scene && cache->language == carom_language_get() &&
      carom_keys_equal(carom_view_keys[view.kind], &view, &cache->view))
    return cache->texts;
  cache = g_new(Cache, 1);
  *cache = (Cache){carom_scene_ref(scene), view, carom_language_get(),
                   carom_filled_texts_new(scene, &view)};
  g_object_set_data_full(G_OBJECT(document), "texts", cache, free_cache);
  return cache->texts;
}

void carom_document_confirm_answer(CaromDocument *document) {
  g_autoptr(CaromScene) scene = carom_scene_copy(carom_document_get_committed(document));
  carom_scene_confirm_answer(scene);
  carom_document_edit(document, scene);
}
