#include "export/surface.h"

#include "base/error.h"
#include "base/language.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define MAX_BYTES (1U << 30)

const char *carom_file_type_get_suffix(CaromFileType type) {
  static const char *const suffixes[CAROM_N_FILE_TYPES] = {".png", ".svg", ".pdf", ".gif"};
  return suffixes[type];
}

CaromFileType carom_file_type_guess(const char *path) {
  g_autofree char *lower = g_ascii_strdown(path, -1);
  CaromFileType type = CAROM_FILE_PNG;
  while (type < CAROM_N_FILE_TYPES && !g_str_has_suffix(lower, carom_file_type_get_suffix(type)))
    type++;
  return type;
}

static cairo_status_t append(void *data, const unsigned char *piece, unsigned size) {
  GByteArray *bytes = data;
  if (size > MAX_BYTES - bytes->len)
    return CAIRO_STATUS_NO_MEMORY;
  g_byte_array_append(bytes, piece, size);
  return CAIRO_STATUS_SUCCESS;
}

CaromSurface *carom_surface_new(CaromFileType type, double width, double height) {
  CaromSurface *surface = g_new(CaromSurface, 1);
  surface->bytes = g_byte_array_new();
  cairo_surface_t *target;
  if (type == CAROM_FILE_PDF) {
    target = cairo_pdf_surface_create_for_stream(append, surface->bytes, width, height);
  } else if (type == CAROM_FILE_SVG) {
    target = cairo_svg_surface_create_for_stream(append, surface->bytes, width, height);
    cairo_svg_surface_set_document_unit(target, CAIRO_SVG_UNIT_PX);
  } else {
    target = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
  }
  surface->cr = cairo_create(target);
  cairo_surface_destroy(target);
  return surface;
}

void carom_surface_free(CaromSurface *surface) {
  cairo_destroy(surface->cr); /* first, for it may still write */
  g_byte_array_unref(surface->bytes);
  g_free(surface);
}

GBytes *carom_surface_finish(CaromSurface *surface, GError **error) {
  cairo_surface_t *target = cairo_get_target(surface->cr);
  cairo_status_t status = cairo_status(surface->cr);
  if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream(target, append, surface->bytes);
  cairo_surface_finish(target);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(target);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes(g_byte_array_ref(surface->bytes));
  carom_fail(error, CAROM_ERROR_FAILED, _("The picture could not be drawn: %s"),
             cairo_status_to_string(status));
  return NULL;
}
