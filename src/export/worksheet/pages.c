#include "export/worksheet/pages.h"

CaromVec2 carom_paper_get_size(CaromPaper paper) {
  return paper == CAROM_PAPER_A4 ? carom_vec2(595.276, 841.89) : carom_vec2(612, 792);
}

CaromPages *carom_pages_new(CaromPaper paper) {
  CaromPages *pages = g_new(CaromPages, 1);
  *pages =
      (CaromPages){paper, g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy),
                   g_string_new(NULL)};
  return pages;
}

void carom_pages_free(CaromPages *pages) {
  g_ptr_array_unref(pages->surfaces);
  g_string_free(pages->note, TRUE);
  g_free(pages);
}

cairo_t *carom_pages_add(CaromPages *pages) {
  CaromVec2 size = carom_paper_get_size(pages->paper);
  cairo_surface_t *surface = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, ceil(size.x), ceil(size.y)});
  g_ptr_array_add(pages->surfaces, surface);
  return cairo_create(surface);
}

void carom_pages_draw(const CaromPages *pages, unsigned page, cairo_t *cr, CaromVec2 size) {
  CaromVec2 paper = carom_paper_get_size(pages->paper);
  double scale = fmin(size.x / paper.x, size.y / paper.y);
  cairo_save(cr);
  cairo_translate(cr, (size.x - scale * paper.x) / 2, (size.y - scale * paper.y) / 2);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, pages->surfaces->pdata[page], 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
}

GBytes *carom_pages_to_pdf(const CaromPages *pages, const CaromProgress *progress, GError **error) {
  CaromVec2 size = carom_paper_get_size(pages->paper);
  g_autoptr(CaromCanvas) canvas = carom_canvas_new(CAROM_FILE_PDF, size.x, size.y);
  for (unsigned i = 0; i < pages->surfaces->len; i++) {
    if (!carom_progress_update(progress, 1, error))
      return NULL;
    carom_pages_draw(pages, i, canvas->cr, size);
    cairo_show_page(canvas->cr);
  }
  return carom_canvas_finish(canvas, error);
}

GBytes *carom_pages_to_png(const CaromPages *pages, double width, GError **error) {
  CaromVec2 paper = carom_paper_get_size(pages->paper);
  CaromVec2 size = {width, ceil(width * paper.y / paper.x)};
  g_autoptr(CaromCanvas) canvas = carom_canvas_new(CAROM_FILE_PNG, size.x, size.y);
  cairo_set_source_rgb(canvas->cr, 1, 1, 1);
  cairo_paint(canvas->cr);
  carom_pages_draw(pages, 0, canvas->cr, size);
  return carom_canvas_finish(canvas, error);
}
