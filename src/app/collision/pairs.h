/* The rules of pairs in the editor: the popover that sets one, and their list in the sidebar. */
#pragma once

#include "app/widgets/lab-page.h"

/* A click on a gap of that canvas opens the popover. So do the page's commands, on the canvas of
 * panel 0: "edit-pair" with the index of a rule, and "edit-nearest-pair" for the chosen ball. */
void carom_pairs_attach_canvas(GtkWidget *canvas);

/* Keeps a button in `box` for each rule that is worth listing. */
void carom_pairs_attach_list(CaromLabPage *page, GtkWidget *box);
