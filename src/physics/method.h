/* A way to answer a collision between balls. Each method is one file in methods/ and one row of
 * carom_methods; menus, help, the loader and the tests go through that table. */
#pragma once

#include "physics/collision.h"

typedef struct CaromWorkingWriter CaromWorkingWriter;

struct CaromMethod {
  const char *id;      /* in files and on the command line */
  const char *name;    /* N_() */
  const char *summary; /* N_() */
  const char *listing; /* for two balls, as code that a test runs; NULL for `code` itself */

  bool solves_groups;     /* takes a whole connected group of touching balls, not pair by pair */
  bool tests_closing;     /* under frames, acts only while closing; others obey the latch */
  bool obeys_restitution; /* also `stick` and `spring`; others are booked against `impulse` */

  /* Sets every party's `after`, every contact's `impulse`, and `terms`. It keeps no state; `data`
   * is the setup's `method_data`. NULL for a method whose balls pass through each other. */
  CaromResponse (*respond)(CaromImpact *impact, const void *data);

  /* Writes out a collision that `respond` answered, from the numbers in it. */
  void (*explain)(CaromWorkingWriter *writer);
};

/* Ends with NULL. */
extern const CaromMethod *const carom_methods[];

/* The ledger measures other methods against `impulse`. */
extern const CaromMethod carom_method_slope, carom_method_projection, carom_method_impulse,
    carom_method_simultaneous, carom_method_none, carom_method_code;

/* The listing that both impulse methods have. */
extern const char carom_impulse_listing[];

/* Translated. Between two balls `impulse` and `simultaneous` are the same, and have one name. */
const char *carom_method_get_name(const CaromMethod *method, uint32_t n_balls);

/* Whether `simultaneous` would take together the balls that this setup takes pair by pair. */
static inline bool carom_method_would_remove_order(const CaromSetup *setup) {
  return !setup->method->solves_groups && !setup->stick && setup->method != &carom_method_code &&
         setup->n_pairs == 0;
}

/* Of a row of the table: NULL for its end. */
const char *carom_method_get_id(unsigned index);

/* NULL if there is none. */
const CaromMethod *carom_method_find(const char *id);
