/* An image to draw a search on, which remembers the texts that it was given. */
#pragma once

#include "maze/search.h"
#include "render/painter.h"

typedef struct {
  cairo_surface_t *image;
  CaromPainter painter;
  CaromRect area;
  GPtrArray *texts;
  GArray *boxes; /* CaromRect, one for each text */
} Sheet;

Sheet *sheet_new(int width, int height, CaromStyle style, double scale);
void sheet_free(Sheet *sheet);

bool sheet_has_color(const Sheet *sheet, CaromVec2 at, CaromColor color);
unsigned sheet_count_color(const Sheet *sheet, CaromRect within, CaromColor color);

/* The text whose box holds the point, or NULL. */
const char *sheet_get_text_at(const Sheet *sheet, CaromVec2 at);
bool sheet_has_text(const Sheet *sheet, const char *part);

/* A search of a maze whose rows are split by "/", after so many steps. */
CaromSearch *search_new_sketch(const char *sketch, const char *solver, uint32_t steps);

#define POST_MAZE                                                                                  \
  "##########/#S.##...##/##.##.#.##/##..#.#.##/###...#.##/#.##.##.##/#....##.##/#.#####G##/"       \
  "#....##..#/##########"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)
