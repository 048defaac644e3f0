/* Where in a scene file an object stands, for messages. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* All zero is the top level. */
typedef struct CaromPlace CaromPlace;
struct CaromPlace {
  const CaromPlace *parent;
  const char *key;  /* under which the object stands; NULL for an item of a list */
  const char *item; /* N_("Ball %u: %s") */
  unsigned number;  /* of the item, from 1 */
};

CaromPlace carom_place_of_ball(uint32_t ball);

/* "table.width" */
char *carom_place_dup_path(const CaromPlace *place, const char *key);

/* The message, after the names of the items that it lies in. */
char *carom_place_dup_message(const CaromPlace *place, const char *message);
bool carom_place_fail(const CaromPlace *place, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
