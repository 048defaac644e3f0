/* The half of narration that tells of single lines of code. */
#pragma once

#include "maze/narration.h"

CaromNarration carom_search_describe_line(const CaromSearch *search, bool from_one);
CaromNarration carom_search_describe_step(const CaromSearch *search, bool from_one);

/* "search((8, 1), 14)" */
char *carom_search_dup_call(CaromCell cell, uint32_t depth, bool from_one);
