/* A small window that asks for a few values, and makes one edit of them. A refusal is shown in it,
 * and leaves it open. */
#pragma once

#include "app/collision/lab.h"
#include "base/quantity.h"

#define CAROM_TYPE_FORM (carom_form_get_type())
G_DECLARE_FINAL_TYPE(CaromForm, carom_form, CAROM, FORM, AdwWindow)

typedef struct {
  const char *title;
  CaromQuantity quantity;
  double value, min, max;
} CaromFormField;

/* `values` are in the order of the fields. */
typedef CaromScene *(*CaromFormFunc)(CaromCollisionLab *lab, const double *values, bool option,
                                     GError **error);

/* All texts are translated. */
typedef struct {
  const char *title, *description, *verb;
  const CaromFormField *fields;
  size_t n_fields;
  const char *option_title; /* of a switch; NULL for none */
  bool option;
  CaromFormFunc edit;
} CaromFormSpec;

void carom_form_present(CaromCollisionLab *lab, const CaromFormSpec *spec);
