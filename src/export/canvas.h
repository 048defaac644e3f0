/* A cairo surface that ends up as the bytes of a file, in memory. */
#pragma once

#include "render/painter.h"

typedef enum {
  CAROM_FILE_PNG,
  CAROM_FILE_SVG,
  CAROM_FILE_PDF,
  CAROM_FILE_GIF,
  CAROM_N_FILE_TYPES,
} CaromFileType;

/* With its dot: ".png". */
const char *carom_file_type_get_suffix(CaromFileType type);

/* By the suffix, in any letter case; CAROM_N_FILE_TYPES for any other. */
CaromFileType carom_file_type_guess(const char *path);

typedef struct {
  cairo_t *cr;
  GByteArray *bytes;
} CaromCanvas;

/* Sizes are in pixels, or for PDF in points. `type` is not GIF. */
CaromCanvas *carom_canvas_new(CaromFileType type, double width, double height);
void carom_canvas_free(CaromCanvas *canvas);

/* Nothing can be drawn afterwards. */
GBytes *carom_canvas_finish(CaromCanvas *canvas, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromCanvas, carom_canvas_free)
