/* Messages and file choosers. Everything that GTK 4.8 needs and later versions deprecate is kept
 * behind this header. All texts are plain. No callback runs once its window is gone. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
  CAROM_CHOICE_PLAIN,
  CAROM_CHOICE_SUGGESTED,
  CAROM_CHOICE_DESTRUCTIVE
} CaromChoiceLook;

typedef struct {
  const char *label;
  CaromChoiceLook look;
} CaromChoice;

/* `answer` is an index into the answers; closing the dialog gives 0. */
typedef void (*CaromChoiceFunc)(unsigned answer, void *data);

/* `path` is NULL if the user cancelled. */
typedef void (*CaromPathFunc)(const char *path, void *data);

/* `parent` is any widget of the window. */
void carom_dialog_tell(GtkWidget *parent, const char *heading, const char *body);

/* `answers` ends with a NULL label, and starts with the one that changes nothing. `free_data` may
 * be NULL. */
void carom_dialog_ask(GtkWidget *parent, const char *heading, const char *body,
                      const CaromChoice *answers, CaromChoiceFunc answered, void *data,
                      GDestroyNotify free_data);

/* A portal's chooser is slow to appear, and GTK does not survive closing one that is on its way.
 * So while this is true, the window must stay, and a second chooser is refused. */
bool carom_dialog_is_choosing(GtkWidget *parent);

/* `name` carries its extension; `folder` may be NULL. */
void carom_dialog_choose_save(GtkWidget *parent, const char *title, const char *folder,
                              const char *name, CaromPathFunc chosen, void *data,
                              GDestroyNotify free_data);

/* `paths` ends with NULL. Not called if the user cancelled. */
typedef void (*CaromPathsFunc)(GtkWindow *parent, const char *const *paths);

/* Chooses one or more scenes and mazes, or else one folder. */
void carom_dialog_choose_open(GtkWidget *parent, bool folder, CaromPathsFunc chosen);

void carom_dialog_show_about(GtkWindow *parent);
void carom_dialog_show_shortcuts(GtkWindow *parent);
