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
} CaromSurface;

/* Sizes are in pixels, or for PDF in points. `type` is not GIF. */
CaromSurface *carom_surface_new(CaromFileType type, double width, double height);
void carom_surface_free(CaromSurface *surface);

/* Nothing can be drawn afterwards. */
GBytes *carom_surface_finish(CaromSurface *surface, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSurface, carom_surface_free)
