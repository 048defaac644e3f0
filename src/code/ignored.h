/* Statements that only print, draw, colour or make a sound. They are passed over. */
#pragma once

#include "base/lexeme.h"

/* Where such a statement's ";" belongs, or NULL if the one that starts here is to be run. */
const CaromLexeme *carom_ignored_find_end(const CaromLexeme *start);
