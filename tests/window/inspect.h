/* Reads a running GTK program from the inside: what its widgets are called, what they say, and
 * when it has nothing left to do. It knows nothing of Carom's types, so it outlives any layout. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Whether a person can see the widget, or scroll to it. Tooltips do not count. */
bool inspect_is_shown(GtkWidget *widget);

/* The windows on the screen, oldest first. */
GPtrArray *inspect_list_windows(void);

/* As in ARIA, with spaces: "button", "label", "text box", "combo box", "menu item". */
char *inspect_dup_role(GtkWidget *widget);

/* What a screen reader is told. Never NULL. */
char *inspect_dup_name(GtkWidget *widget);
char *inspect_dup_description(GtkWidget *widget);

/* What a field or a label holds; of any other widget, the labels in it, a line each. */
char *inspect_dup_text(GtkWidget *widget);

bool inspect_has_state(GtkWidget *widget, GtkAccessibleState state);
bool inspect_is_field(GtkWidget *widget);

/* Scrolls a point of the widget into view. */
void inspect_reveal(GtkWidget *widget, graphene_point_t point);

/* Calls `done` once, from inside the main loop's wait. `at_rest` is true if the loop is about to
 * sleep for more than `quiet_ms` and the application is not busy. A program that keeps working is
 * given that long, and a few frames by its own CPU time, so that a slow machine changes nothing. */
typedef void (*InspectRestFunc)(bool at_rest);
void inspect_await_rest(int quiet_ms, InspectRestFunc done);
