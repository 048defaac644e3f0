/* The collision editor's sidebar: mass, velocity and restitution, with the rest in folds. */
#pragma once

#include "app/widgets/lab-page.h"

/* Fills the page's sidebar and its tools. */
void carom_sidebar_add(CaromLabPage *page);
