#include "inspect.h"

#include <time.h>

#define MAX_BUSY_SECONDS 0.05
#define MAX_SHORT_SLEEPS 6

bool inspect_is_shown(GtkWidget *widget) {
  return gtk_widget_get_mapped(widget) && !g_str_equal(gtk_widget_get_css_name(widget), "tooltip");
}

GPtrArray *inspect_list_windows(void) {
  GPtrArray *windows = g_ptr_array_new();
  GListModel *all = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(all); i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(all, i);
    if (inspect_is_shown(window))
      g_ptr_array_add(windows, window);
  }
  return windows;
}

static GtkAccessibleRole get_role(GtkWidget *widget) {
  return gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
}

static bool is_decoration(GtkWidget *widget) {
  return get_role(widget) == GTK_ACCESSIBLE_ROLE_NONE ||
         get_role(widget) == GTK_ACCESSIBLE_ROLE_PRESENTATION;
}

char *inspect_dup_role(GtkWidget *widget) {
  g_autoptr(GEnumClass) roles = g_type_class_ref(GTK_TYPE_ACCESSIBLE_ROLE);
  const char *nick = g_enum_get_value(roles, (int)get_role(widget))->value_nick;
  /* Only later versions of GTK tell the two apart. */
  return g_strdelimit(g_strdup(g_str_equal(nick, "toggle-button") ? "button" : nick), "-", ' ');
}

/* GTK has no getters for accessible attributes, but its checks return the value that differs. */
static char *dup_property(GtkWidget *widget, GtkAccessibleProperty property) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  char *text = gtk_test_accessible_has_property(accessible, property)
                   ? gtk_test_accessible_check_property(accessible, property, "")
                   : NULL;
  return text ? text : g_strdup("");
}

static void append_part(GString *text, const char *separator, char *part) {
  if (*part)
    g_string_append_printf(text, "%s%s", text->len ? separator : "", part);
  g_free(part);
}

static char *dup_label(GtkWidget *widget) {
  char *label = dup_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  if (*label || !(GTK_IS_LABEL(widget) || GTK_IS_INSCRIPTION(widget)))
    return label;
  g_free(label);
  return inspect_dup_text(widget);
}

/* The check prints the related widgets as "GtkLabel<0x55d0>". */
static void append_related_labels(GString *name, GtkWidget *widget) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  if (!gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return;
  g_autofree char *list =
      gtk_test_accessible_check_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY, NULL);
  for (const char *at = list; at && (at = strstr(at, "<0x")); at++)
    append_part(name, " ", dup_label((void *)(uintptr_t)g_ascii_strtoull(at + 1, NULL, 16)));
}

char *inspect_dup_name(GtkWidget *widget) {
  if (is_decoration(widget))
    return g_strdup("");
  GString *name = g_string_new(NULL);
  append_part(name, "", dup_label(widget));
  if (GTK_IS_BUTTON(widget) && g_strcmp0(name->str, gtk_button_get_label(GTK_BUTTON(widget))) == 0)
    g_string_truncate(name, 0); /* it may hold the underscore of a mnemonic */
  if (name->len == 0)
    append_related_labels(name, widget);
  if (name->len == 0 && GTK_IS_BUTTON(widget))
    append_part(name, "", inspect_dup_text(widget));
  return g_string_free(name, FALSE);
}

char *inspect_dup_description(GtkWidget *widget) {
  return dup_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

char *inspect_dup_text(GtkWidget *widget) {
  if (GTK_IS_LABEL(widget))
    return g_strdup(gtk_label_get_text(GTK_LABEL(widget)));
  if (GTK_IS_INSCRIPTION(widget)) {
    const char *text = gtk_inscription_get_text(GTK_INSCRIPTION(widget));
    return g_strdup(text ? text : "");
  }
  if (GTK_IS_EDITABLE(widget))
    return g_strdup(gtk_editable_get_text(GTK_EDITABLE(widget)));
  if (GTK_IS_TEXT_VIEW(widget)) {
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(widget)), "text", &text, NULL);
    return text;
  }
  GString *lines = g_string_new(NULL);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (inspect_is_shown(child))
      append_part(lines, "\n", inspect_dup_text(child));
  return g_string_free(lines, FALSE);
}

bool inspect_has_state(GtkWidget *widget, GtkAccessibleState state) {
  if (!gtk_test_accessible_has_state(GTK_ACCESSIBLE(widget), state))
    return false;
  g_autofree char *other = gtk_test_accessible_check_state(GTK_ACCESSIBLE(widget), state, TRUE);
  return other == NULL;
}

bool inspect_is_field(GtkWidget *widget) {
  if (GTK_IS_TEXT_VIEW(widget))
    return gtk_text_view_get_editable(GTK_TEXT_VIEW(widget));
  return GTK_IS_EDITABLE(widget) && !is_decoration(widget);
}

static void scroll_to(GtkAdjustment *adjustment, double place, double length) {
  const double margin = 4;
  if (place < margin || place >= length - margin)
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + place - length / 2);
}

void inspect_reveal(GtkWidget *widget, graphene_point_t point) {
  for (GtkWidget *holder = gtk_widget_get_parent(widget); holder && !GTK_IS_NATIVE(holder);
       holder = gtk_widget_get_parent(holder)) {
    graphene_point_t place;
    if (!GTK_IS_SCROLLED_WINDOW(holder) ||
        !gtk_widget_compute_point(widget, holder, &point, &place))
      continue;
    GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(holder);
    scroll_to(gtk_scrolled_window_get_hadjustment(scroller), place.x, gtk_widget_get_width(holder));
    scroll_to(gtk_scrolled_window_get_vadjustment(scroller), place.y,
              gtk_widget_get_height(holder));
  }
}

static struct {
  InspectRestFunc done;
  int quiet_ms, n_short_sleeps;
  double cpu_limit;
  gint64 earliest_end;
} waiting;

static double get_thread_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* `timeout` is the time to the main loop's next timer, such as that of a frame; −1 for none. */
static int poll_and_watch(GPollFD *descriptors, guint count, int timeout) {
  if (!waiting.done)
    return g_poll(descriptors, count, timeout);
  int n_ready = g_poll(descriptors, count, 0);
  bool sleeps = n_ready == 0 && timeout != 0;
  bool quiet = sleeps && (timeout < 0 || timeout > waiting.quiet_ms);
  waiting.n_short_sleeps += sleeps;
  bool has_had_enough =
      (waiting.n_short_sleeps > MAX_SHORT_SLEEPS || get_thread_seconds() > waiting.cpu_limit) &&
      g_get_monotonic_time() > waiting.earliest_end;
  if (!quiet && !has_had_enough)
    return sleeps ? g_poll(descriptors, count, timeout) : n_ready;
  InspectRestFunc done = waiting.done;
  waiting.done = NULL;
  GApplication *application = g_application_get_default();
  done(quiet && !(application && g_application_get_is_busy(application)));
  return n_ready;
}

void inspect_await_rest(int quiet_ms, InspectRestFunc done) {
  waiting.done = done;
  waiting.quiet_ms = quiet_ms;
  waiting.n_short_sleeps = 0;
  waiting.cpu_limit = get_thread_seconds() + MAX_BUSY_SECONDS;
  waiting.earliest_end = g_get_monotonic_time() + quiet_ms * G_TIME_SPAN_MILLISECOND;
  g_main_context_set_poll_func(NULL, poll_and_watch);
}
