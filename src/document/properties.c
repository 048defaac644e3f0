#include "document/properties.h"

typedef struct {
  CaromProperty row;
  double number;
  char *text;
  GSimpleAction *action; /* borrowed from the group; may be NULL */
} Entry;

typedef struct {
  GHashTable *entries; /* by name */
  GSimpleActionGroup *actions;
  const char *refused; /* the name of a property whose widget must go back to the old value */
} CaromPropertiesPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CaromProperties, carom_properties, G_TYPE_OBJECT)

static CaromPropertiesPrivate *get_private(void *self) {
  return carom_properties_get_instance_private(self);
}

static Entry *find(void *self, const char *name) {
  return g_hash_table_lookup(get_private(self)->entries, name);
}

static bool change(CaromProperties *self, const Entry *entry, double value,
                   const CaromTypedUnit *unit, const char *gesture, GError **error) {
  /* A drop-down without a choice gives −1. */
  return (entry->row.type != G_TYPE_INT || value >= 0) &&
         CAROM_PROPERTIES_GET_CLASS(self)->change(self, &entry->row, value, unit, gesture, error);
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value, GParamSpec *spec) {
  const Entry *entry = find(object, spec->name);
  if (!entry)
    g_param_value_set_default(spec, value);
  else if (entry->row.type == G_TYPE_STRING)
    g_value_set_string(value, entry->text);
  else if (entry->row.type == G_TYPE_DOUBLE)
    g_value_set_double(value, entry->number);
  else if (entry->row.type == G_TYPE_INT)
    g_value_set_int(value, (int)entry->number);
  else
    g_value_set_boolean(value, entry->number != 0);
}

static gboolean notify_refused(void *self) {
  g_object_notify(self, get_private(self)->refused);
  return G_SOURCE_REMOVE;
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         GParamSpec *spec) {
  const Entry *entry = find(object, spec->name);
  const bool slides = G_VALUE_HOLDS_DOUBLE(value);
  const double number = slides                     ? g_value_get_double(value)
                        : G_VALUE_HOLDS_INT(value) ? g_value_get_int(value)
                                                   : g_value_get_boolean(value);
  if (!entry || number == entry->number ||
      change(CAROM_PROPERTIES(object), entry, number, NULL, slides ? spec->name : NULL, NULL))
    return;

  /* Later, since a binding ignores its source while it sets it. */
  get_private(object)->refused = spec->name;
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, notify_refused, g_object_ref(object), g_object_unref);
}

void carom_properties_class_install(CaromPropertiesClass *klass, const CaromProperty *rows) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  for (const CaromProperty *row = rows; row->name; row++) {
    const char *name = row->name;
    if (row->type == G_TYPE_NONE || g_object_class_find_property(object_class, name))
      continue;
    GParamFlags flags =
        G_PARAM_EXPLICIT_NOTIFY | (row->change ? G_PARAM_READWRITE : G_PARAM_READABLE);
    g_object_class_install_property(
        object_class, 1,
        row->type == G_TYPE_STRING ? g_param_spec_string(name, NULL, NULL, "", flags)
        : row->type == G_TYPE_INT  ? g_param_spec_int(name, NULL, NULL, -1, G_MAXINT, 0, flags)
        : row->type == G_TYPE_DOUBLE
            ? g_param_spec_double(name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, 0, flags)
            : g_param_spec_boolean(name, NULL, NULL, FALSE, flags));
  }
}

/* The number after the last choice selects none of them. */
static GVariant *new_state(const Entry *entry) {
  if (entry->row.type == G_TYPE_BOOLEAN)
    return g_variant_new_boolean(entry->number != 0);
  if (!entry->row.choices)
    return g_variant_new_int32((int)entry->number);
  const char *choice = entry->row.choices[(int)entry->number];
  return g_variant_new_string(choice ? choice : "");
}

static double read_state(const Entry *entry, GVariant *state) {
  if (entry->row.type == G_TYPE_BOOLEAN)
    return g_variant_get_boolean(state);
  if (!entry->row.choices)
    return g_variant_get_int32(state);
  for (int i = 0; entry->row.choices[i]; i++)
    if (g_str_equal(entry->row.choices[i], g_variant_get_string(state, NULL)))
      return i;
  return -1;
}

static void run_action(GAction *action, GVariant *state, CaromProperties *self) {
  const Entry *entry = find(self, g_action_get_name(action));
  if (entry->row.change)
    change(self, entry, state ? read_state(entry, state) : 0, NULL, NULL, NULL);
}

static void add_action(CaromProperties *self, Entry *entry) {
  const bool command = entry->row.type == G_TYPE_NONE;
  GVariant *state = command ? NULL : new_state(entry);
  const GVariantType *parameter = entry->row.type == G_TYPE_INT ? g_variant_get_type(state) : NULL;
  g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(entry->row.name, parameter, state);
  g_signal_connect_object(action, command ? "activate" : "change-state", G_CALLBACK(run_action),
                          self, 0);
  g_action_map_add_action(G_ACTION_MAP(get_private(self)->actions), G_ACTION(action));
  entry->action = action;
}

void carom_properties_add(CaromProperties *self, const CaromProperty *rows) {
  for (const CaromProperty *row = rows; row->name; row++) {
    Entry *entry = g_memdup2(&(Entry){*row, .text = g_strdup("")}, sizeof(Entry));
    g_hash_table_replace(get_private(self)->entries, (char *)row->name, entry);
    if (row->type == G_TYPE_NONE || (row->change && row->type != G_TYPE_DOUBLE))
      add_action(self, entry);
  }
}

GActionGroup *carom_properties_get_actions(CaromProperties *self) {
  return G_ACTION_GROUP(get_private(self)->actions);
}

const CaromProperty *carom_properties_get_row(CaromProperties *self, const char *name) {
  return &find(self, name)->row;
}

double carom_properties_get_number(CaromProperties *self, const char *name) {
  return find(self, name)->number;
}

bool carom_properties_try_set(CaromProperties *self, const char *name, double value,
                              const CaromTypedUnit *unit, GError **error) {
  return change(self, find(self, name), value, unit, NULL, error);
}

void carom_properties_publish(CaromProperties *self, const char *name, double value) {
  Entry *entry = find(self, name);
  if (value == entry->number)
    return;
  entry->number = value;
  if (entry->action)
    g_simple_action_set_state(entry->action, new_state(entry));
  g_object_notify(G_OBJECT(self), name);
}

void carom_properties_publish_text(CaromProperties *self, const char *name, const char *text) {
  Entry *entry = find(self, name);
  if (g_str_equal(text ? text : "", entry->text))
    return;
  g_free(entry->text);
  entry->text = g_strdup(text ? text : "");
  g_object_notify(G_OBJECT(self), name);
}

void carom_properties_take_text(CaromProperties *self, const char *name, char *text) {
  carom_properties_publish_text(self, name, text);
  g_free(text);
}

void carom_properties_enable(CaromProperties *self, const char *name, bool enabled) {
  g_simple_action_set_enabled(find(self, name)->action, enabled);
}

static void free_entry(void *entry) {
  g_free(((Entry *)entry)->text);
  g_free(entry);
}

static void finalize(GObject *object) {
  g_hash_table_unref(get_private(object)->entries);
  g_object_unref(get_private(object)->actions);
  G_OBJECT_CLASS(carom_properties_parent_class)->finalize(object);
}

static void carom_properties_class_init(CaromPropertiesClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void carom_properties_init(CaromProperties *self) {
  get_private(self)->entries = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_entry);
  get_private(self)->actions = g_simple_action_group_new();
}
