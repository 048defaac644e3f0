/* Shows the guide for teachers, docs/guide/LANGUAGE.md, in a window of its own. It reads only the
 * Markdown that the guide uses: headings, paragraphs, lists, pictures, **bold** and `code`. */
#pragma once

#include <gtk/gtk.h>

void carom_guide_present(GtkWindow *parent);
