/* The choice of what students' programs were asked for. It is kept in the scene. */
#pragma once

#include "document/session/session.h"

#include <gtk/gtk.h>

/* Fills the drop-down, whose choice then edits the scene. `rule` says when an answer is right. For
 * a modal dialog: nothing else may change the scene meanwhile. */
void carom_task_choice_bind(GtkDropDown *choice, GtkLabel *rule, CaromSession *session);
