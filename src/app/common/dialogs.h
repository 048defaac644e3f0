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

/* The file chooser that the window has open, or NULL. A portal's chooser is slow to appear, and GTK
 * 4.8 does not survive closing one that is on its way. So while there is one, the window must stay,
 * and a second is refused. */
GtkNativeDialog *carom_dialog_get_chooser(GtkWidget *parent);

/* `name` is a suggestion, and ends with the suffix that fits the content. The chosen path ends with
 * that or one of `other_suffixes`, and the user has agreed to replace any file there. `folder` and
 * `other_suffixes` may be NULL. */
void carom_dialog_choose_save(GtkWidget *parent, const char *title, const char *folder,
                              const char *name, const char *const *other_suffixes,
                              CaromPathFunc chosen, void *data, GDestroyNotify free_data);

/* `sources` (see document/storage.h) ends with NULL. Not called if the user cancelled. */
typedef void (*CaromPathsFunc)(GtkWindow *parent, const char *const *sources);

/* Chooses one or more scenes and mazes. */
void carom_dialog_choose_open(GtkWidget *parent, CaromPathsFunc chosen);
void carom_dialog_choose_folder(GtkWidget *parent, const char *title, CaromPathsFunc chosen);
