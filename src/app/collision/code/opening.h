/* Takes a collision function out of a program or a post, and runs it in the collision lab. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* `text` is one function with its helpers. It is an undoable edit of the lab's scene. */
void carom_open_code(GtkWindow *window, const char *text);

/* The functions that `bytes` offer; NULL if they are no collision program. For any thread. */
GArray *carom_list_code_offers(GBytes *bytes);

/* As carom_open_code(), after asking which if there are several. */
void carom_open_offers(GtkWindow *window, GArray *offers);
