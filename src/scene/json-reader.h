/* Turns a scene file's text into jansson's tree. What would take too much memory is refused before
 * jansson sees it, and every fault is told in the reader's language with its line and column. */
#pragma once

#include "base/excerpt.h"

#include <jansson.h>

/* The tree is an object, and all its numbers are reals. */
json_t *carom_json_parse(const CaromExcerpt *excerpt, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
