/* The keys of a scene file, as tables that map each key to a member of a struct. Reading, writing
 * and validation all walk these tables, so a new key is one new row (and one in the schema). */
#pragma once

#include "scene/place.h"
#include "scene/scene-file.h"

#define CAROM_FORMAT_NAME "carom"
#define CAROM_FORMAT_VERSION 1

/* In a text by language, the key of the string for everyone. */
#define CAROM_FALLBACK_LANGUAGE "default"

typedef enum {
  CAROM_FIELD_NUMBER, /* double */
  CAROM_FIELD_WHOLE,  /* int */
  CAROM_FIELD_BALL,   /* uint32_t from 0, written from 1 */
  CAROM_FIELD_BOOL,
  CAROM_FIELD_FLAG,   /* the bit `mask` of an unsigned */
  CAROM_FIELD_CHOICE, /* an enum, written as one of `choices` */
  CAROM_FIELD_METHOD,
  CAROM_FIELD_SOLVER,
  CAROM_FIELD_ORDER,
  CAROM_FIELD_VECTOR, /* CaromVec2, written [x, y] */
  CAROM_FIELD_LABEL,  /* a string of a CaromBallTag */
  CAROM_FIELD_COLOR,
  CAROM_FIELD_TEXT,   /* CaromText * */
  CAROM_FIELD_OBJECT, /* a struct of `members` */
  CAROM_FIELD_LIST,   /* an array of such structs, from `min` to `max` of them */
  CAROM_FIELD_APART,  /* read and written by code of its own */
} CaromFieldType;

typedef enum {
  CAROM_FIELD_ALWAYS = 1 << 0,    /* written even when it has its default value */
  CAROM_FIELD_REQUIRED = 1 << 1,  /* always written, and must be there */
  CAROM_FIELD_ABOVE_MIN = 1 << 2, /* `min` itself is not allowed */
  CAROM_FIELD_OWN = 1 << 3,       /* present only while the bool at `partner` is true */
  CAROM_FIELD_COUNTED = 1 << 4,   /* a list whose length is the uint32_t at `partner` */
} CaromFieldFlags;

/* A table of fields ends with a NULL key. */
typedef struct CaromField CaromField;
struct CaromField {
  const char *key;
  CaromFieldType type;
  size_t offset;
  double min, max;
  unsigned flags; /* CaromFieldFlags */
  size_t partner;
  unsigned mask;
  const char *const *choices; /* ends with NULL */
  const CaromField *members;
  size_t stride;    /* of a list */
  const char *item; /* N_(): how a list's item is named in a message, as in CaromPlace */
};

/* A ball as a file has it. */
typedef struct {
  CaromBall ball;
  CaromBallTag tag;
} CaromBallRecord;

extern const char *const carom_kind_ids[];
extern const CaromField *const carom_scene_fields[CAROM_N_SCENE_KINDS]; /* of a CaromScene */
extern const CaromField carom_ball_fields[];                            /* of a CaromBallRecord */
extern const CaromField carom_view_fields[];
extern const CaromField carom_trial_fields[];

#define CAROM_FIELD_GET(type, base, offset) (*(type const *)((const char *)(base) + (offset)))
#define CAROM_FIELD_SET(type, base, offset) (*(type *)((char *)(base) + (offset)))

/* In any letter case. NULL if there is none. */
const CaromField *carom_fields_find(const CaromField *fields, const char *key);

/* The id of a choice, method or solver by its number; NULL for the one after the last. */
const char *carom_field_get_choice(const CaromField *field, size_t number);

uint32_t carom_field_count_items(const CaromField *list, const void *base);

/* Whether a field that is no object or list is within its limits, and whether all of them are. */
bool carom_field_check(const CaromField *field, const void *base, const CaromPlace *place,
                       GError **error);
bool carom_fields_check(const CaromField *fields, const void *base, const CaromPlace *place,
                        GError **error);

/* Names among a scene's extras. A trial goes by its values, since trials come and go. */
#define CAROM_EXTRAS_SCENE "scene"
#define CAROM_EXTRAS_VIEW "view"
char *carom_trial_dup_extras_name(const CaromTrial *trial);
