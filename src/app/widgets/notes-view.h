/* The scene's question, answer and teacher's notes. The answer stays hidden until it is asked for,
 * and a button edits all the texts, by language. */
#pragma once

#include "app/widgets/lab-page.h"

GtkWidget *carom_notes_view_new(CaromLabPage *page);
