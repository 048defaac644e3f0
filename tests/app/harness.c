#include "harness.h"

#include "app/application.h"
#include "app/common/settings.h"
#include "base/language.h"

#include <jansson.h>

#define FRAME_MS 20
/* The default button, which Enter activates, acts a quarter of a second later. */
#define BUTTON_DELAY_MS 260
#define SCENE_FILE "scene.carom"

static bool waits, at_rest;

static void end_wait(bool rests) {
  waits = false;
  at_rest = rests;
}

static void settle_within(int quiet_ms) {
  waits = true;
  inspect_await_rest(quiet_ms, end_wait);
  while (waits)
    g_main_context_iteration(NULL, TRUE);
}

void settle(void) {
  settle_within(FRAME_MS);
}

static void collect(GPtrArray *widgets, GtkWidget *widget) {
  g_ptr_array_add(widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (inspect_is_shown(child))
      collect(widgets, child);
}

static GPtrArray *list_shown(void) {
  g_autoptr(GPtrArray) windows = inspect_list_windows();
  GPtrArray *widgets = g_ptr_array_new();
  for (guint i = windows->len; i-- > 0;)
    collect(widgets, windows->pdata[i]);
  return widgets;
}

void keep_waiting(gint64 since, const char *what) {
  const char *patience = g_getenv("CAROM_PATIENCE");
  if (g_get_monotonic_time() - since >
      g_ascii_strtoll(patience ? patience : "120", NULL, 10) * G_USEC_PER_SEC) {
    g_autoptr(GPtrArray) widgets = list_shown();
    for (guint i = 0; i < widgets->len; i++) {
      g_autofree char *name = inspect_dup_name(widgets->pdata[i]);
      g_autofree char *role = inspect_dup_role(widgets->pdata[i]);
      g_autofree char *description = inspect_dup_description(widgets->pdata[i]);
      if (*name)
        g_printerr("%s “%s” %s\n", role, name, description);
    }
    g_error("%s waited in vain for %s", g_test_get_path(), what);
  }
  if (at_rest)
    g_usleep(FRAME_MS * G_TIME_SPAN_MILLISECOND);
  settle();
}

void wait_for_rest(void) {
  settle();
  WAIT_UNTIL(at_rest);
}

static bool is_named(GtkWidget *widget, const char *name) {
  g_autofree char *own = inspect_dup_name(widget);
  return g_str_equal(own, name);
}

static bool has_role(GtkWidget *widget, const char *role) {
  g_autofree char *own = inspect_dup_role(widget);
  return g_str_equal(own, role);
}

static bool matches(GtkWidget *widget, const Query *query) {
  g_autofree char *name = inspect_dup_name(widget);
  if ((query->name && !g_str_equal(name, query->name)) ||
      (query->holding && !strstr(name, query->holding)) ||
      (query->role && !has_role(widget, query->role)))
    return false;
  if (!query->within)
    return true;
  while ((widget = gtk_widget_get_parent(widget)))
    if (is_named(widget, query->within))
      return true;
  return false;
}

GPtrArray *list_widgets(const Query *query) {
  g_autoptr(GPtrArray) widgets = list_shown();
  GPtrArray *found = g_ptr_array_new();
  for (guint i = 0; i < widgets->len; i++)
    if (matches(widgets->pdata[i], query))
      g_ptr_array_add(found, widgets->pdata[i]);
  return found;
}

bool is_showing(const Query *query) {
  g_autoptr(GPtrArray) found = list_widgets(query);
  return found->len > query->index;
}

/* A button's own label, or the button inside a menu button, is not counted again. */
static GtkWidget *look_up(const Query *query) {
  g_autoptr(GPtrArray) found = list_widgets(query);
  g_autoptr(GPtrArray) controls = g_ptr_array_new(), labels = g_ptr_array_new();
  GtkWidget *outer = NULL;
  for (guint i = 0; i < found->len; i++) {
    GtkWidget *widget = found->pdata[i];
    if (outer && gtk_widget_is_ancestor(widget, outer))
      continue;
    bool is_control = gtk_widget_get_focusable(widget) || GTK_IS_MENU_BUTTON(widget) ||
                      GTK_IS_DROP_DOWN(widget) || inspect_is_field(widget);
    g_ptr_array_add(is_control && !GTK_IS_LABEL(widget) ? controls : labels, widget);
    outer = is_control ? widget : outer;
  }
  GPtrArray *best = controls->len ? controls : labels;
  return query->index < best->len ? best->pdata[query->index] : NULL;
}

GtkWidget *find_widget(const Query *query) {
  GtkWidget *widget;
  for (const gint64 since = g_get_monotonic_time(); !(widget = look_up(query));)
    keep_waiting(since, query->name ? query->name : query->holding);
  return widget;
}

graphene_rect_t get_bounds(GtkWidget *widget) {
  /* A widget that has just been shown has no place until the next frame. */
  GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
  const gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame);
  graphene_rect_t bounds;
  g_assert_true(
      gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &bounds));
  return bounds;
}

void click_widget(GtkWidget *widget) {
  WAIT_UNTIL(gtk_widget_is_sensitive(widget));
  /* GDK cannot place the menu of a button that has no size yet, which no pointer could click. */
  WAIT_UNTIL(!GTK_IS_MENU_BUTTON(widget) || gtk_widget_get_width(widget) > 0);
  if (gtk_widget_get_focus_on_click(widget))
    gtk_widget_grab_focus(widget);
  if (GTK_IS_SWITCH(widget))
    gtk_switch_set_active(GTK_SWITCH(widget), !gtk_switch_get_active(GTK_SWITCH(widget)));
  else if (GTK_IS_MENU_BUTTON(widget))
    gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
  else if (g_signal_lookup("clicked", G_OBJECT_TYPE(widget)))
    g_signal_emit_by_name(widget, "clicked");
  else
    g_assert_true(gtk_widget_activate(widget));
  settle();
}

static GtkWidget *find_menu_item(GtkWidget *opener, const char *item) {
  g_autoptr(GPtrArray) widgets = g_ptr_array_new();
  collect(widgets, GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(opener))));
  for (guint i = 0; i < widgets->len; i++) {
    g_autofree char *name = inspect_dup_name(widgets->pdata[i]);
    if (gtk_widget_get_focusable(widgets->pdata[i]) && g_str_has_prefix(name, item))
      return widgets->pdata[i];
  }
  return NULL;
}

void choose_in(GtkWidget *opener, const char *item) {
  if (GTK_IS_MENU_BUTTON(opener)) {
    click_widget(opener);
    WAIT_UNTIL(find_menu_item(opener, item));
    click_widget(find_menu_item(opener, item));
    return;
  }
  g_assert_true(gtk_widget_is_sensitive(opener));
  GtkStringList *choices = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(opener)));
  const char *choice;
  for (guint i = 0; (choice = gtk_string_list_get_string(choices, i)); i++)
    if (g_str_has_prefix(choice, item)) {
      gtk_drop_down_set_selected(GTK_DROP_DOWN(opener), i);
      settle();
      return;
    }
  g_error("%s finds no choice “%s”", g_test_get_path(), item);
}

static GtkWidget *look_up_field(const char *name) {
  g_autoptr(GPtrArray) found = list_widgets(QUERY(name));
  for (guint i = 0; i < found->len; i++)
    if (inspect_is_field(found->pdata[i]))
      return found->pdata[i];
  return NULL;
}

static GtkWidget *find_field(const char *name) {
  for (const gint64 since = g_get_monotonic_time(); !look_up_field(name);)
    keep_waiting(since, name);
  return look_up_field(name);
}

GtkWidget *type_in(const char *field, const char *text) {
  GtkWidget *widget = find_field(field);
  g_assert_true(gtk_widget_is_sensitive(widget));
  gtk_widget_grab_focus(widget);
  if (GTK_IS_TEXT_VIEW(widget))
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), text, -1);
  else
    gtk_editable_set_text(GTK_EDITABLE(widget), text);
  settle();
  return widget;
}

void fill(const char *field, const char *text) {
  g_signal_emit_by_name(gtk_editable_get_delegate(GTK_EDITABLE(type_in(field, text))), "activate");
  settle_within(BUTTON_DELAY_MS);
}

void activate(const char *detailed_action) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) parameter = NULL;
  g_assert_true(g_action_parse_detailed_name(detailed_action, &name, &parameter, NULL));
  g_autoptr(GPtrArray) widgets = list_shown();
  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_activate_action_variant(widgets->pdata[i], name, parameter)) {
      settle();
      return;
    }
  g_error("%s finds no action %s", g_test_get_path(), name);
}

static bool is_said(const Query *query, const char *words) {
  GtkWidget *widget = find_widget(query);
  g_autofree char *text = inspect_dup_text(widget), *description = inspect_dup_description(widget);
  return strstr(text, words) || strstr(description, words);
}

void expect_said(const Query *query, const char *words) {
  for (const gint64 since = g_get_monotonic_time(); !is_said(query, words);)
    keep_waiting(since, words);
}

void expect_field(const char *field, const char *text) {
  for (const gint64 since = g_get_monotonic_time();; keep_waiting(since, text)) {
    g_autofree char *shown = inspect_dup_text(find_field(field));
    if (g_str_equal(shown, text))
      return;
  }
}

static GdkClipboard *get_clipboard(void) {
  return gdk_display_get_clipboard(gdk_display_get_default());
}

void set_clipboard(const char *text) {
  gdk_clipboard_set_text(get_clipboard(), text);
}

static void keep_result(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *place) {
  *(GAsyncResult **)place = g_object_ref(result);
}

char *read_clipboard(void) {
  wait_for_rest();
  g_autoptr(GAsyncResult) result = NULL;
  gdk_clipboard_read_text_async(get_clipboard(), NULL, keep_result, &result);
  WAIT_UNTIL(result);
  return gdk_clipboard_read_text_finish(get_clipboard(), result, NULL);
}

/* One line of what jansson would write, but with numbers as a person would. */
static void append_json(GString *text, json_t *value) {
  const char *key;
  size_t index = 0;
  json_t *member;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  if (json_is_number(value)) {
    g_string_append(text,
                    g_ascii_formatd(digits, sizeof digits, "%.15g", json_number_value(value)));
  } else if (json_is_string(value)) {
    g_string_append_printf(text, "'%s'", json_string_value(value));
  } else if (json_is_boolean(value)) {
    g_string_append(text, json_is_true(value) ? "true" : "false");
  } else if (json_is_array(value)) {
    g_string_append_c(text, '[');
    json_array_foreach(value, index, member)
        append_json(g_string_append(text, index ? "," : ""), member);
    g_string_append_c(text, ']');
  } else if (json_is_object(value)) {
    g_string_append_c(text, '{');
    json_object_foreach(value, key, member) {
      g_string_append_printf(text, "%s'%s':", index++ ? "," : "", key);
      append_json(text, member);
    }
    g_string_append_c(text, '}');
  }
}

char *read_saved(const char *path) {
  wait_for_rest();
  activate("win.save");
  wait_for_rest();
  json_auto_t *scene = json_load_file(SCENE_FILE, 0, NULL);
  g_assert_nonnull(scene);
  json_t *value = scene;
  g_auto(GStrv) keys = g_strsplit(path, "/", -1);
  for (char **key = keys; *key; key++)
    value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*key, NULL, 10))
                                 : json_object_get(value, *key);
  GString *text = g_string_new(NULL);
  append_json(text, value);
  return g_string_free(text, FALSE);
}

void write_scene(const char *name, const char *json) {
  g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
  g_assert_true(g_file_set_contents(name, text, -1, NULL));
}

void open_window(const char *arguments) {
  g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
  bool presents = g_strcmp0(words[0], "--present") == 0;
  g_auto(GVariantDict) options = G_VARIANT_DICT_INIT(NULL);
  g_variant_dict_insert(&options, G_OPTION_REMAINING, "^aay", words + presents);
  if (presents)
    g_variant_dict_insert(&options, "present", "b", TRUE);
  g_autoptr(GApplicationCommandLine) line =
      g_object_new(G_TYPE_APPLICATION_COMMAND_LINE, "options", g_variant_dict_end(&options), NULL);
  int status;
  g_signal_emit_by_name(g_application_get_default(), "command-line", line, &status);
  GtkWindow *window =
      gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
  if (!presents)
    gtk_window_maximize(window);
  settle();
  WAIT_UNTIL(at_rest && (gtk_window_is_maximized(window) || gtk_window_is_fullscreen(window)));
}

void open_scene(const char *json) {
  write_scene(SCENE_FILE, json);
  open_window(SCENE_FILE);
}

typedef struct {
  void (*run)(void);
} WindowTest;

void close_windows(void) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint count; (count = g_list_model_get_n_items(windows)) > 0;) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, count - 1);
    gtk_window_destroy(window);
  }
}

static void run_window_test(const void *data) {
  GSettings *settings = carom_settings_get();
  g_settings_set_strv(settings, "sources", (const char *const[]){"", "", NULL});
  g_settings_reset(settings, "sequence");
  g_settings_reset(settings, "lab");
  ((const WindowTest *)data)->run();
  close_windows();
  g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "language",
                                 g_variant_new_string("en"));
  wait_for_rest();
}

void add_window_test(const char *path, void (*test)(void)) {
  /* Not on the heap: GLib frees only the data of the tests that it runs. */
  static WindowTest tests[256];
  static size_t count;
  g_assert_cmpuint(count, <, G_N_ELEMENTS(tests));
  tests[count].run = test;
  g_test_add_data_func(path, &tests[count++], run_window_test);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  carom_language_init();
  gtk_disable_setlocale();
  g_autoptr(CaromApplication) application = carom_application_new();
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
  add_collision_tests();
  add_drawer_tests();
  add_code_tests();
  add_editor_tests();
  add_problem_tests();
  add_maze_tests();
  add_import_tests();
  add_lesson_tests();
  add_slide_tests();
  add_start_tests();
  return g_test_run();
}
