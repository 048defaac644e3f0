/* Finished pages, kept as vectors, for a PDF file, a printer or a preview. They may be made on one
 * thread and then drawn on another. */
#pragma once

#include "base/progress.h"
#include "export/canvas.h"

typedef enum { CAROM_PAPER_A4, CAROM_PAPER_LETTER } CaromPaper;

/* In points. */
CaromVec2 carom_paper_get_size(CaromPaper paper);

typedef struct {
  CaromPaper paper;
  GPtrArray *surfaces; /* cairo's recording surfaces, in points */
  GString *note;       /* what whoever hands them out should know; often empty */
} CaromPages;

CaromPages *carom_pages_new(CaromPaper paper);
void carom_pages_free(CaromPages *pages);

/* A context for drawing on a new last page. */
cairo_t *carom_pages_add(CaromPages *pages);

/* As large as fits into `size`, and in its middle. */
void carom_pages_draw(const CaromPages *pages, unsigned page, cairo_t *cr, CaromVec2 size);

GBytes *carom_pages_to_pdf(const CaromPages *pages, const CaromProgress *progress, GError **error);

/* The first page, so many pixels wide. */
GBytes *carom_pages_to_png(const CaromPages *pages, double width, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromPages, carom_pages_free)
