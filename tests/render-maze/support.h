/* Searches to draw, and ways to look at one part of a canvas. */
#pragma once

#include "../render-table/canvas.h"
#include "maze/search.h"

#define EXACTLY 0.007

CaromRect canvas_get_area(const Canvas *canvas);
unsigned canvas_count_color_in(const Canvas *canvas, CaromRect within, CaromColor color);

/* The text whose box holds the point, or NULL. */
const char *canvas_get_text_at(const Canvas *canvas, CaromVec2 at);
bool canvas_has_text(const Canvas *canvas, const char *part);

/* A search of a maze whose rows are split by "/", after so many steps. */
CaromSearch *search_new_sketch(const char *sketch, const char *solver, uint32_t steps);

#define POST_MAZE                                                                                  \
  "##########/#S.##...##/##.##.#.##/##..#.#.##/###...#.##/#.##.##.##/#....##.##/#.#####G##/"       \
  "#....##..#/##########"
