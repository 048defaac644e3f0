/* Runs the real application inside the test program, and uses its window by the accessible names
 * of its widgets and by its actions. Each test opens a window, which is closed after it. A look-up
 * waits for its widget, and a GTK warning ends the program. Pointer and keys are tests/window's. */
#pragma once

#include "inspect.h"

/* What is not given matches anything. */
typedef struct {
  const char *name;    /* the whole name */
  const char *holding; /* a part of it */
  const char *role;
  const char *within; /* the name of an ancestor */
  unsigned index;     /* among those found: the newest window first, then in reading order */
} Query;

#define QUERY(...) (&(const Query){__VA_ARGS__})

void add_window_test(const char *path, void (*test)(void));

/* JSON, with ' for ". */
void write_scene(const char *name, const char *json);

/* As `carom ARGUMENTS` would: "--present a.carom walled-in". */
void open_window(const char *arguments);
void open_scene(const char *json);
void close_windows(void);

/* A control goes before a label of the same name. */
GtkWidget *find_widget(const Query *query);
#define find(...) find_widget(QUERY(__VA_ARGS__))

/* Without waiting. */
GPtrArray *list_widgets(const Query *query);
bool is_showing(const Query *query);
#define shows(...) is_showing(QUERY(__VA_ARGS__))

/* In its window. */
graphene_rect_t get_bounds(GtkWidget *widget);

void click_widget(GtkWidget *widget);
#define click(...) click_widget(find(__VA_ARGS__))

/* An item of a drop-down or a menu, by the beginning of its name. */
void choose_in(GtkWidget *opener, const char *item);
#define choose(opener, item) choose_in(find(opener), item)

/* Replaces a field's text; fill() then does as Enter does. */
GtkWidget *type_in(const char *field, const char *text);
void fill(const char *field, const char *text);

/* Such as "win.undo" or "play.end(true)", of whichever widget has it. */
void activate(const char *detailed_action);

void set_clipboard(const char *text);

/* These wait until it holds. A widget says both its text and its description. */
void expect_said(const Query *query, const char *words);
#define says(words, ...) expect_said(QUERY(__VA_ARGS__), words)
void expect_field(const char *field, const char *text);
#define expect_gone(...) WAIT_UNTIL(!shows(__VA_ARGS__))

char *read_clipboard(void);

/* Saves the scene of open_scene(), and returns what the file holds at a path such as
 * "balls/0/mass", as compact JSON with ' for "; "" if there is no such key. */
char *read_saved(const char *path);
#define expect_saved(path, json)                                                                   \
  G_STMT_START {                                                                                   \
    g_autofree char *saved = read_saved(path);                                                     \
    g_assert_cmpstr(saved, ==, json);                                                              \
  }                                                                                                \
  G_STMT_END

/* Runs the main loop until the outcome of the last action is drawn. */
void settle(void);

/* The same, and until no task runs and nothing plays. */
void wait_for_rest(void);

/* Fails the test, with a list of what shows, once its patience is spent. */
void keep_waiting(gint64 since, const char *what);
#define WAIT_UNTIL(condition)                                                                      \
  for (const gint64 since = g_get_monotonic_time(); !(condition);)                                 \
  keep_waiting(since, #condition)

void add_collision_tests(void);
void add_drawer_tests(void);
void add_code_tests(void);
void add_editor_tests(void);
void add_problem_tests(void);
void add_maze_tests(void);
void add_import_tests(void);
void add_lesson_tests(void);
void add_slide_tests(void);
void add_start_tests(void);
