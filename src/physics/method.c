#include "physics/method.h"

#include "base/language.h"

#include <string.h>

const CaromMethod *const carom_methods[] = {
    &carom_method_slope,
    &carom_method_projection,
    &carom_method_simultaneous,
    &carom_method_impulse,
    &carom_method_none,
    &carom_method_code,
    NULL,
};

const char *carom_method_get_name(const CaromMethod *method, uint32_t n_balls) {
  return _((method == &carom_method_impulse && n_balls <= 2 ? &carom_method_simultaneous : method)
               ->name);
}

const char *carom_method_get_id(unsigned index) {
  return carom_methods[index] ? carom_methods[index]->id : NULL;
}

const CaromMethod *carom_method_find(const char *id) {
  for (const CaromMethod *const *method = carom_methods; *method; method++)
    if (strcmp((*method)->id, id) == 0)
      return *method;
  return NULL;
}
