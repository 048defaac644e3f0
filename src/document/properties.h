/* An object whose GObject properties and GActions are the rows of a table. It stores the values
 * that its owner publishes, and notifies only those that have changed, so a template can bind them
 * without any refresh code. Setting one asks the owner for a change, which it may refuse. */
#pragma once

#include "base/quantity.h"
#include "scene/scene.h"

#include <gio/gio.h>

typedef struct CaromRequest CaromRequest;

/* A table ends with a NULL name. Commands, and the properties that can be set and are no doubles,
 * are also actions of the same name. */
typedef struct {
  const char *name;
  GType type; /* boolean, int, double or string; G_TYPE_NONE for a command */

  /* Returns the edited scene, or NULL if the scene stays. A property without it is read-only, and
   * a command without it is left to whoever connects to its action. */
  CaromScene *(*change)(const CaromRequest *request);
  int which;              /* tells apart the rows that share `change` */
  CaromQuantity quantity; /* with the next two, for a double that is typed */
  double min, max;
  const char *const *choices; /* an int's action takes these names for 0, 1…; ends with NULL */
} CaromProperty;

#define CAROM_CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

#define CAROM_TYPE_PROPERTIES (carom_properties_get_type())
G_DECLARE_DERIVABLE_TYPE(CaromProperties, carom_properties, CAROM, PROPERTIES, GObject)

struct _CaromPropertiesClass {
  GObjectClass parent_class;

  /* Changes in quick succession with the same `gesture` make one undo step. With a NULL `error`,
   * the owner reports a refusal itself. */
  bool (*change)(CaromProperties *self, const CaromProperty *row, double value,
                 const CaromTypedUnit *unit, const char *gesture, GError **error);
};

/* A class installs every row that one of its instances may add. A row replaces any earlier one of
 * its name. The properties that an instance has not added keep their defaults. */
void carom_properties_class_install(CaromPropertiesClass *klass, const CaromProperty *rows);
void carom_properties_add(CaromProperties *self, const CaromProperty *rows);

GActionGroup *carom_properties_get_actions(CaromProperties *self);
const CaromProperty *carom_properties_get_row(CaromProperties *self, const char *name);

/* Of any property but a string. */
double carom_properties_get_number(CaromProperties *self, const char *name);

/* As g_object_set(), but always an undo step of its own, and a refusal gives its reason. `unit`
 * is NULL unless the value was typed. */
bool carom_properties_try_set(CaromProperties *self, const char *name, double value,
                              const CaromTypedUnit *unit, GError **error);

/* For the owner. A NULL text is published as an empty one. */
void carom_properties_publish(CaromProperties *self, const char *name, double value);
void carom_properties_publish_text(CaromProperties *self, const char *name, const char *text);
void carom_properties_take_text(CaromProperties *self, const char *name, char *text);
void carom_properties_enable(CaromProperties *self, const char *name, bool enabled);
