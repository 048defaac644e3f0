/* #define, as C does it: by putting text in place of a name, so that its pitfalls stay. */
#pragma once

#include "code/outline.h"

/* A definition's lexemes with macros replaced, between two ends. NULL if they grow too many. */
GArray *carom_macros_expand(const CaromOutline *outline, const CaromDefinition *definition);
