/* A GIO module that the driver loads into the unchanged program, to ask it where its widgets are
 * and whether it is at rest. It reads a line of JSON from the socket $CAROM_PROBE, such as
 * ["read", 17], and answers with one. Places are logical pixels of the screen. */
#include "inspect.h"

#include <jansson.h>
#include <time.h>

#ifdef G_OS_WIN32
#include <gdk/win32/gdkwin32.h>
#else
#include <gdk/x11/gdkx.h>
#include <glib-unix.h>
#endif

#define ID_KEY "probe-id"
#define MAX_REQUEST 256

static FILE *requests, *answers;
static GHashTable *widgets; /* by id, until they are finalized */

static void forget_widget(void *id) {
  g_hash_table_remove(widgets, id);
}

static guint get_id(GtkWidget *widget) {
  static guint last_id;
  void *id = g_object_get_data(G_OBJECT(widget), ID_KEY);
  if (!id) {
    id = GUINT_TO_POINTER(++last_id);
    g_hash_table_insert(widgets, id, widget);
    g_object_set_data_full(G_OBJECT(widget), ID_KEY, id, forget_widget);
  }
  return GPOINTER_TO_UINT(id);
}

static double get_number(const json_t *request, size_t index) {
  return json_number_value(json_array_get(request, index));
}

/* NULL if it no longer shows. */
static GtkWidget *get_widget(const json_t *request) {
  GtkWidget *widget = g_hash_table_lookup(widgets, GUINT_TO_POINTER((guint)get_number(request, 1)));
  return widget && inspect_is_shown(widget) ? widget : NULL;
}

/* Where the coordinates of a window or a popover begin. */
static graphene_point_t find_origin(GtkNative *native) {
  GdkSurface *surface = gtk_native_get_surface(native);
#ifdef G_OS_WIN32
  POINT corner = {0, 0};
  ClientToScreen(gdk_win32_surface_get_handle(surface), &corner);
  const int x = corner.x, y = corner.y;
#else
  GdkDisplay *display = gdk_surface_get_display(surface);
  int x = 0, y = 0;
  Window child;
  XTranslateCoordinates(gdk_x11_display_get_xdisplay(display), gdk_x11_surface_get_xid(surface),
                        gdk_x11_display_get_xrootwindow(display), 0, 0, &x, &y, &child);
#endif
  double left, top, scale = gdk_surface_get_scale_factor(surface);
  gtk_native_get_surface_transform(native, &left, &top);
  return GRAPHENE_POINT_INIT((float)(x / scale + left), (float)(y / scale + top));
}

static json_t *pack_box(GtkWidget *widget, graphene_point_t origin) {
  graphene_rect_t box;
  if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &box))
    box = GRAPHENE_RECT_INIT(0, 0, 0, 0);
  return json_pack("[iiii]", (int)(origin.x + box.origin.x), (int)(origin.y + box.origin.y),
                   (int)box.size.width, (int)box.size.height);
}

/* A field leaves the focus to the text inside it. */
static GtkWidget *get_focus_holder(GtkWidget *widget) {
  while (GTK_IS_EDITABLE(widget) && gtk_editable_get_delegate(GTK_EDITABLE(widget)))
    widget = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(widget)));
  return widget;
}

static json_t *pack_states(GtkWidget *widget) {
  const struct {
    const char *name;
    bool holds;
  } states[] = {
      {"checked", inspect_has_state(widget, GTK_ACCESSIBLE_STATE_CHECKED)},
      {"editable", inspect_is_field(widget)},
      {"expanded", inspect_has_state(widget, GTK_ACCESSIBLE_STATE_EXPANDED)},
      {"focusable", gtk_widget_get_focusable(get_focus_holder(widget))},
      {"focused", gtk_widget_is_focus(get_focus_holder(widget))},
      {"pressed", inspect_has_state(widget, GTK_ACCESSIBLE_STATE_PRESSED)},
      {"selected", inspect_has_state(widget, GTK_ACCESSIBLE_STATE_SELECTED)},
      {"sensitive", gtk_widget_is_sensitive(widget)},
  };
  json_t *names = json_array();
  for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
    if (states[i].holds)
      json_array_append_new(names, json_string(states[i].name));
  return names;
}

static json_t *pack_tree(GtkWidget *widget, graphene_point_t origin) {
  if (GTK_IS_NATIVE(widget))
    origin = find_origin(GTK_NATIVE(widget));
  json_t *children = json_array();
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (inspect_is_shown(child) && !GTK_IS_TEXT(child))
      json_array_append_new(children, pack_tree(child, origin));
  g_autofree char *name = inspect_dup_name(widget), *role = inspect_dup_role(widget);
  return json_pack("[iss[ss?]ooo]", (int)get_id(widget), name, role, G_OBJECT_TYPE_NAME(widget),
                   gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), pack_box(widget, origin),
                   pack_states(widget), children);
}

static json_t *answer_windows(const json_t *request G_GNUC_UNUSED) {
  g_autoptr(GPtrArray) windows = inspect_list_windows();
  json_t *trees = json_array();
  for (guint i = 0; i < windows->len; i++)
    json_array_append_new(trees, pack_tree(windows->pdata[i], GRAPHENE_POINT_INIT(0, 0)));
  return trees;
}

static json_t *answer_focus(const json_t *request) {
  GtkWidget *window = get_widget(request);
  json_t *lineage = json_array();
  for (GtkWidget *widget = window ? gtk_root_get_focus(GTK_ROOT(window)) : NULL; widget;
       widget = gtk_widget_get_parent(widget))
    json_array_append_new(lineage, json_integer(get_id(widget)));
  return lineage;
}

static json_t *answer_read(const json_t *request) {
  GtkWidget *widget = get_widget(request);
  if (!widget)
    return json_null();
  g_autofree char *text = inspect_dup_text(widget), *description = inspect_dup_description(widget);
  double value = GTK_IS_RANGE(widget)         ? gtk_range_get_value(GTK_RANGE(widget))
                 : GTK_IS_SPIN_BUTTON(widget) ? gtk_spin_button_get_value(GTK_SPIN_BUTTON(widget))
                                              : 0;
  return json_pack("{sosossss sf}", "box",
                   pack_box(widget, find_origin(gtk_widget_get_native(widget))), "states",
                   pack_states(widget), "text", text, "description", description, "value", value);
}

static json_t *answer_reveal(const json_t *request) {
  GtkWidget *widget = get_widget(request);
  if (widget)
    inspect_reveal(widget, GRAPHENE_POINT_INIT(
                               (float)(get_number(request, 2) * gtk_widget_get_width(widget)),
                               (float)(get_number(request, 3) * gtk_widget_get_height(widget))));
  return json_null();
}

static json_t *answer_act(const json_t *request) {
  GtkWidget *widget = get_widget(request);
  if (widget && GTK_IS_BUTTON(widget))
    g_signal_emit_by_name(widget, "clicked");
  else if (widget)
    gtk_widget_activate(widget);
  return json_null();
}

/* A canvas knows where it draws a ball or a cell. */
static json_t *answer_locate(const json_t *request) {
  GtkWidget *canvas = get_widget(request);
  graphene_point_t *inside = NULL;
  if (canvas)
    g_signal_emit_by_name(canvas, "locate", json_string_value(json_array_get(request, 2)),
                          get_number(request, 3), get_number(request, 4), &inside);
  if (!inside)
    return json_null();
  GtkNative *native = gtk_widget_get_native(canvas);
  graphene_point_t point, origin = find_origin(native);
  bool found = gtk_widget_compute_point(canvas, GTK_WIDGET(native), inside, &point);
  graphene_point_free(inside);
  return found ? json_pack("[ff]", (double)(origin.x + point.x), (double)(origin.y + point.y))
               : json_null();
}

static void add_bound_keys(json_t *keys, GtkWidget *window) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(window);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    const char *name = gtk_event_controller_get_name(controller);
    if (!GTK_IS_SHORTCUT_CONTROLLER(controller) || (name && g_str_has_prefix(name, "gtk-")))
      continue;
    for (guint k = 0; k < g_list_model_get_n_items(G_LIST_MODEL(controller)); k++) {
      g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(G_LIST_MODEL(controller), k);
      g_autofree char *text = gtk_shortcut_trigger_to_string(gtk_shortcut_get_trigger(shortcut));
      json_array_append_new(keys, json_string(text));
    }
  }
}

static void add_listed_keys(json_t *keys, GtkWidget *widget) {
  if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkShortcutLabel")) {
    g_autofree char *text = NULL;
    g_object_get(widget, "accelerator", &text, NULL);
    json_array_append_new(keys, json_string(text ? text : ""));
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    add_listed_keys(keys, child);
}

/* Those that a window binds, or that it lists on any of its pages. */
static json_t *answer_shortcuts(const json_t *request) {
  GtkWidget *window = get_widget(request);
  json_t *keys = json_array();
  if (window) {
    add_bound_keys(keys, window);
    add_listed_keys(keys, window);
  }
  return keys;
}

static json_t *answer_cpu_seconds(const json_t *request G_GNUC_UNUSED) {
  return json_real((double)clock() / CLOCKS_PER_SEC);
}

#ifdef G_OS_WIN32
static json_t *answer_keeps_awake(const json_t *request G_GNUC_UNUSED) {
  const EXECUTION_STATE awake = ES_CONTINUOUS | ES_DISPLAY_REQUIRED;
  return json_boolean((SetThreadExecutionState(0) & awake) == awake);
}
#endif

static void send_answer(json_t *answer) {
  json_dumpf(answer ? answer : json_null(), answers, JSON_ENCODE_ANY | JSON_COMPACT);
  json_decref(answer);
  fputc('\n', answers);
  fflush(answers);
}

static void send_rest(bool at_rest) {
  send_answer(json_boolean(at_rest));
}

static const struct {
  const char *name;
  json_t *(*answer)(const json_t *request);
} questions[] = {
    {"windows", answer_windows},
    {"focus", answer_focus},
    {"read", answer_read},
    {"reveal", answer_reveal},
    {"act", answer_act},
    {"locate", answer_locate},
    {"shortcuts", answer_shortcuts},
    {"cpu-seconds", answer_cpu_seconds},
#ifdef G_OS_WIN32
    {"keeps-awake", answer_keeps_awake},
#endif
};

static gboolean answer_line(void *line) {
  json_auto_t *request = json_loads(line, 0, NULL);
  const char *name = json_string_value(json_array_get(request, 0));
  if (g_str_equal(name, "rest"))
    inspect_await_rest((int)get_number(request, 1), send_rest);
  for (size_t i = 0; i < G_N_ELEMENTS(questions); i++)
    if (g_str_equal(name, questions[i].name))
      send_answer(questions[i].answer(request));
  return G_SOURCE_REMOVE;
}

#ifdef G_OS_WIN32

static void *read_requests(void *data G_GNUC_UNUSED) {
  for (char line[MAX_REQUEST]; fgets(line, sizeof line, requests);)
    g_idle_add_full(G_PRIORITY_DEFAULT, answer_line, g_strdup(line), g_free);
  return NULL;
}

/* Wine hands on only the standard streams, and the main loop cannot wait for one. */
static void listen_to(int descriptor G_GNUC_UNUSED) {
  requests = stdin;
  answers = stdout;
  g_thread_unref(g_thread_new("probe", read_requests, NULL));
}

#else

static gboolean on_request(int descriptor G_GNUC_UNUSED, GIOCondition condition G_GNUC_UNUSED,
                           void *data G_GNUC_UNUSED) {
  char line[MAX_REQUEST];
  if (!fgets(line, sizeof line, requests))
    return G_SOURCE_REMOVE;
  answer_line(line);
  return G_SOURCE_CONTINUE;
}

static void listen_to(int descriptor) {
  requests = fdopen(descriptor, "r");
  answers = fdopen(descriptor, "w");
  g_unix_fd_add(descriptor, G_IO_IN | G_IO_HUP, on_request, NULL);
}

#endif

void g_io_module_load(GIOModule *module) {
  const char *number = g_getenv("CAROM_PROBE");
  if (!number)
    return;
  static GTypeModule *volatile resident; /* so that it does not count as leaked */
  resident = G_TYPE_MODULE(module);
  g_type_module_use(resident);
  widgets = g_hash_table_new(NULL, NULL);
  listen_to((int)g_ascii_strtoll(number, NULL, 10));
  g_unsetenv("CAROM_PROBE"); /* for any program that this one starts */
}

void g_io_module_unload(GIOModule *module G_GNUC_UNUSED) {}
