#include "document/document-texts.h"

#include "base/language.h"
#include "scene/texts/outcome.h"

#define SLOW_MICROSECONDS 5000

typedef struct {
  CaromScene *scene;
  CaromView view;
  const CaromLanguage *language;
  CaromFilledTexts *texts;
  bool slow; /* to work out, so that a drag must not wait for it */
} Cache;

static void free_cache(void *data) {
  Cache *cache = data;
  carom_scene_unref(cache->scene);
  carom_filled_texts_free(cache->texts);
  g_free(cache);
}

const CaromFilledTexts *carom_document_get_texts(CaromDocument *document) {
  CaromView view = *carom_document_get_view(document);
  /* Panning changes the view in every frame, and no text. */
  view.camera = CAROM_CAMERA_FIT;
  Cache *cache = g_object_get_data(G_OBJECT(document), "texts");
  const CaromScene *scene = cache && cache->slow ? carom_document_get_committed(document)
                                                 : carom_document_get_scene(document);
  if (cache && cache->scene == scene && cache->language == carom_language_get() &&
      carom_keys_equal(carom_view_keys[view.kind], &view, &cache->view))
    return cache->texts;
  gint64 start = g_get_monotonic_time();
  cache = g_new(Cache, 1);
  *cache = (Cache){carom_scene_ref(scene), view, carom_language_get(),
                   carom_filled_texts_new(scene, &view)};
  cache->slow = g_get_monotonic_time() - start > SLOW_MICROSECONDS;
  g_object_set_data_full(G_OBJECT(document), "texts", cache, free_cache);
  return cache->texts;
}

void carom_document_confirm_answer(CaromDocument *document) {
  g_autoptr(CaromScene) scene = carom_scene_copy(carom_document_get_committed(document));
  carom_scene_confirm_answer(scene);
  carom_document_edit(document, scene);
}
