#include "export/canvas.h"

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

CaromCanvas *carom_canvas_new(CaromFileType type, double width, double height) {
  CaromCanvas *canvas = g_new(CaromCanvas, 1);
  canvas->bytes = g_byte_array_new();
  cairo_surface_t *surface;
  if (type == CAROM_FILE_PDF) {
    surface = cairo_pdf_surface_create_for_stream(append, canvas->bytes, width, height);
  } else if (type == CAROM_FILE_SVG) {
    surface = cairo_svg_surface_create_for_stream(append, canvas->bytes, width, height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  } else {
    surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
  }
  canvas->cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return canvas;
}

void carom_canvas_free(CaromCanvas *canvas) {
  cairo_destroy(canvas->cr); /* first, for it may still write */
  g_byte_array_unref(canvas->bytes);
  g_free(canvas);
}

GBytes *carom_canvas_finish(CaromCanvas *canvas, GError **error) {
  cairo_surface_t *surface = cairo_get_target(canvas->cr);
  cairo_status_t status = cairo_status(canvas->cr);
  if (status == CAIRO_STATUS_SUCCESS && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream(surface, append, canvas->bytes);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes(g_byte_array_ref(canvas->bytes));
  carom_fail(error, CAROM_ERROR_FAILED, _("The picture could not be drawn: %s"),
             cairo_status_to_string(status));
  return NULL;
}
