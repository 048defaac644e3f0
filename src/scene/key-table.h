/* The keys of a scene file, as tables that map each key to a member of a struct. Reading, writing,
 * validating and comparing all walk these tables. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* In a text by language, the key of the string for everyone. */
#define CAROM_FALLBACK_LANGUAGE "default"

typedef enum {
  CAROM_KEY_NUMBER, /* double */
  CAROM_KEY_WHOLE,  /* int */
  CAROM_KEY_BALL,   /* uint32_t from 0, written from 1 */
  CAROM_KEY_BOOL,
  CAROM_KEY_FLAG,   /* the bit `mask` of an unsigned */
  CAROM_KEY_CHOICE, /* an enum, written as one of `choices` */
  CAROM_KEY_METHOD,
  CAROM_KEY_SOLVER,
  CAROM_KEY_TASK, /* NULL is the default, and is never written */
  CAROM_KEY_ORDER,
  CAROM_KEY_VECTOR, /* CaromVec2, written [x, y] */
  CAROM_KEY_LABEL,  /* a GRefString, or NULL */
  CAROM_KEY_COLOR,
  CAROM_KEY_CODE,   /* a reference, or NULL */
  CAROM_KEY_TEXT,   /* CaromText * */
  CAROM_KEY_OBJECT, /* a struct of `members` */
  CAROM_KEY_LIST,   /* an array of such structs, from `min` to `max` of them */
  CAROM_KEY_APART,  /* read and written by code of its own */
} CaromKeyType;

typedef enum {
  CAROM_KEY_ALWAYS = 1 << 0,    /* written even when it has its default value */
  CAROM_KEY_REQUIRED = 1 << 1,  /* always written, and must be there */
  CAROM_KEY_ABOVE_MIN = 1 << 2, /* `min` itself is not allowed */
  CAROM_KEY_OWN = 1 << 3,       /* present only while the bool at `partner` is true */
  CAROM_KEY_COUNTED = 1 << 4,   /* a list whose length is the uint32_t at `partner` */
} CaromKeyFlags;

/* A table of keys ends with a NULL name. */
typedef struct CaromFileKey CaromFileKey;
struct CaromFileKey {
  const char *name;
  CaromKeyType type;
  size_t offset;
  double min, max;
  unsigned flags; /* CaromKeyFlags */
  size_t partner;
  unsigned mask;
  const char *const *choices; /* ends with NULL */
  const CaromFileKey *members;
  size_t stride;    /* of a list */
  const char *item; /* N_(): how a list's item is named in a message, as in CaromPlace */
};

/* Shorthand for the rows of a table, around which OWNER is defined as the struct. */
#define KEY(name, type, member) name, CAROM_KEY_##type, offsetof(OWNER, member)
#define KEY_GROUP(name) name, CAROM_KEY_OBJECT /* whose members are the owner's own */
#define KEY_APART(name) name, CAROM_KEY_APART
#define KEY_IDS(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define KEY_OWN(member) .flags = CAROM_KEY_OWN, .partner = offsetof(OWNER, member)
#define KEY_ALWAYS .flags = CAROM_KEY_ALWAYS
#define KEY_REQUIRED .flags = CAROM_KEY_REQUIRED
#define KEY_EITHER_SIGN(limit) -(limit), (limit)

/* Where in a file an object stands, for messages. All zero is the top level. */
typedef struct CaromPlace CaromPlace;
struct CaromPlace {
  const CaromPlace *parent;
  const char *key;  /* under which the object stands; NULL for an item of a list */
  const char *item; /* N_("Ball %u: %s") */
  unsigned number;  /* of the item, from 1 */
};

/* "table.width" */
char *carom_place_dup_path(const CaromPlace *place, const char *key);

/* The message, after the names of the items that it lies in. */
char *carom_place_dup_message(const CaromPlace *place, const char *message);
bool carom_place_fail(const CaromPlace *place, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

#define CAROM_KEY_GET(type, base, offset) (*(type const *)((const char *)(base) + (offset)))
#define CAROM_KEY_SET(type, base, offset) (*(type *)((char *)(base) + (offset)))

/* In any letter case. NULL if there is none. */
const CaromFileKey *carom_keys_find(const CaromFileKey *keys, const char *name);

/* The id of a choice, method, solver or task by its number; NULL for the one after the last. */
const char *carom_key_get_choice(const CaromFileKey *key, size_t number);

uint32_t carom_key_count_items(const CaromFileKey *list, const void *base);

/* Whether a key that is no object or list is within its limits, and whether all of them are. */
bool carom_key_check(const CaromFileKey *key, const void *base, const CaromPlace *place,
                     GError **error);
bool carom_keys_check(const CaromFileKey *keys, const void *base, const CaromPlace *place,
                      GError **error);

/* Whether two structs agree, to the bit, in every key that is not CAROM_KEY_APART. */
bool carom_key_equal(const CaromFileKey *key, const void *a, const void *b);
bool carom_keys_equal(const CaromFileKey *keys, const void *a, const void *b);
