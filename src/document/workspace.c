#include "document/workspace.h"

#include "scene/lessons/lessons.h"

G_DEFINE_FINAL_TYPE(CaromWorkspace, carom_workspace, G_TYPE_OBJECT)

enum { SHOWN = 1, PRESENTING, WELCOMING, DOCUMENT, POSITION, HAS_PREVIOUS, HAS_NEXT, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED) {
  const CaromWorkspace *self = CAROM_WORKSPACE(object);
  if (id == SHOWN)
    g_value_set_uint(value, self->shown);
  else if (id == PRESENTING)
    g_value_set_boolean(value, self->presenting);
  else if (id == WELCOMING)
    g_value_set_boolean(value, self->welcoming);
  else if (id == DOCUMENT)
    g_value_set_object(value, self->sessions[self->shown]->document);
  else if (id == POSITION)
    g_value_set_uint(value, self->position);
  else
    g_value_set_boolean(value, carom_workspace_has_neighbour(self, id == HAS_NEXT));
}

static void set_welcoming(CaromWorkspace *self, bool welcoming) {
  if (welcoming == self->welcoming)
    return;
  self->welcoming = welcoming;
  g_object_notify_by_pspec(G_OBJECT(self), properties[WELCOMING]);
}

static void end_welcome(CaromWorkspace *self) {
  set_welcoming(self, false);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  CaromWorkspace *self = CAROM_WORKSPACE(object);
  if (id == WELCOMING)
    set_welcoming(self, g_value_get_boolean(value));
  else if (id == SHOWN || g_value_get_boolean(value))
    end_welcome(self);
  if (id == SHOWN && g_value_get_uint(value) != self->shown) {
    carom_player_pause(self->sessions[self->shown]->player);
    self->shown = (CaromSceneKind)g_value_get_uint(value);
    g_object_notify_by_pspec(object, spec);
    g_object_notify_by_pspec(object, properties[DOCUMENT]);
  } else if (id == PRESENTING && g_value_get_boolean(value) != self->presenting) {
    self->presenting = !self->presenting;
    g_object_notify_by_pspec(object, spec);
  }
}

static void finalize(GObject *object) {
  CaromWorkspace *self = CAROM_WORKSPACE(object);
  for (int kind = 0; kind < CAROM_N_SCENE_KINDS; kind++) {
    /* A write under way holds the draft, and must not leave its file behind. */
    g_object_run_dispose(G_OBJECT(self->drafts[kind]));
    g_object_unref(self->drafts[kind]);
    g_object_unref(self->sessions[kind]);
    g_free(self->sources[kind]);
  }
  g_strfreev(self->sequence);
  G_OBJECT_CLASS(carom_workspace_parent_class)->finalize(object);
}

static void carom_workspace_class_init(CaromWorkspaceClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  GParamFlags read = G_PARAM_READABLE, write = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;
  properties[SHOWN] = g_param_spec_uint("shown", NULL, NULL, 0, CAROM_N_SCENE_KINDS - 1, 0, write);
  properties[PRESENTING] = g_param_spec_boolean("presenting", NULL, NULL, FALSE, write);
  properties[WELCOMING] = g_param_spec_boolean("welcoming", NULL, NULL, FALSE, write);
  properties[DOCUMENT] = g_param_spec_object("document", NULL, NULL, CAROM_TYPE_DOCUMENT, read);
  properties[POSITION] = g_param_spec_uint("position", NULL, NULL, 0, G_MAXUINT, 0, read);
  properties[HAS_PREVIOUS] = g_param_spec_boolean("has-previous", NULL, NULL, FALSE, read);
  properties[HAS_NEXT] = g_param_spec_boolean("has-next", NULL, NULL, FALSE, read);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void carom_workspace_init(CaromWorkspace *self) {
  carom_workspace_set_sequence(self, NULL, 0);
}

static void forget_source(CaromWorkspace *self, CaromDocument *document) {
  carom_workspace_set_source(self, carom_document_get_scene(document)->kind, NULL);
}

static void add_lab(CaromWorkspace *self, CaromSceneKind kind, const char *source) {
  static const char *const first_lessons[] = {
      [CAROM_SCENE_COLLISION] = CAROM_FIRST_COLLISION_LESSON,
      [CAROM_SCENE_MAZE] = CAROM_FIRST_MAZE_LESSON,
  };
  g_autoptr(CaromSceneFile) wanted = source ? carom_load_built_in(source) : NULL;
  g_autoptr(CaromSceneFile) first =
      wanted && wanted->scene->kind == kind ? NULL : carom_lesson_load(first_lessons[kind]);
  g_autoptr(CaromDocument) document = carom_document_new(first ? first : wanted);
  g_autoptr(CaromPlayer) player = carom_player_new(document);
  self->sessions[kind] = carom_session_new(document, player);
  self->drafts[kind] = carom_draft_new(document);
  self->sources[kind] = g_strdup(source);
  g_signal_connect_object(document, "replaced", G_CALLBACK(forget_source), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "scene-changed", G_CALLBACK(end_welcome), self,
                          G_CONNECT_SWAPPED);
}

CaromWorkspace *carom_workspace_new(const char *const *sources) {
  CaromWorkspace *self = g_object_new(CAROM_TYPE_WORKSPACE, NULL);
  for (CaromSceneKind kind = 0; kind < CAROM_N_SCENE_KINDS; kind++)
    add_lab(self, kind, sources ? sources[kind] : NULL);
  return self;
}

void carom_workspace_set_source(CaromWorkspace *self, CaromSceneKind kind, const char *source) {
  g_free(self->sources[kind]);
  self->sources[kind] = g_strdup(source);
}

const char *carom_workspace_get_source(const CaromWorkspace *self, CaromSceneKind kind) {
  const CaromOrigin *origin = carom_document_get_origin(self->sessions[kind]->document);
  const char *source = origin ? origin->path : self->sources[kind];
  return source ? source : "";
}

void carom_workspace_set_sequence(CaromWorkspace *self, const char *const *sources,
                                  unsigned position) {
  GStrv sequence = sources ? g_strdupv((GStrv)sources) : g_new0(char *, 1);
  g_strfreev(self->sequence);
  self->sequence = sequence;
  self->position = position;
  for (int id = POSITION; id <= HAS_NEXT; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

bool carom_workspace_has_neighbour(const CaromWorkspace *self, bool forward) {
  return forward ? self->position + 1 < g_strv_length(self->sequence) : self->position > 0;
}
