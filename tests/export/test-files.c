#include "base/language.h"
#include "export/animation.h"
#include "export/color-table.h"
#include "export/lab.h"
#include "export/worksheet.h"
#include "scene/lessons/lessons.h"

typedef struct {
  GCancellable *cancellable;
  double latest, limit;
} Watcher;

static void watch(double fraction, void *data) {
  Watcher *watcher = data;
  g_assert_cmpfloat(fraction, >=, watcher->latest);
  g_assert_cmpfloat(fraction, <=, 1);
  watcher->latest = fraction;
  if (fraction >= watcher->limit)
    g_cancellable_cancel(watcher->cancellable);
}

static void test_animation_can_be_cancelled(void) {
  g_autoptr(CaromSceneFile) file = carom_lesson_load(CAROM_FIRST_COLLISION_LESSON);
  const CaromFigureOptions picture = {.scene = file->scene, .view = file->view, .width = 120};
  for (int tenths = 1; tenths < 10; tenths += 4) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watcher watcher = {cancellable, 0, tenths / 10.0};
    g_autoptr(GError) error = NULL;
    char *note;
    g_assert_null(carom_export_animation(&picture, 0.5, &note,
                                         &(CaromProgress){cancellable, watch, &watcher}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpfloat(watcher.latest, <, watcher.limit + 0.15);
  }
}

static void test_worksheet_can_be_cancelled(void) {
  g_autoptr(CaromSceneFile) file = carom_lesson_load(CAROM_FIRST_COLLISION_LESSON);
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  g_ptr_array_add(files, file);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Watcher watcher = {cancellable, 0, 0.5};
  g_autoptr(GError) error = NULL;
  const CaromProgress progress = {cancellable, watch, &watcher};
  const CaromWorksheetOptions options = {.versions = 2, .problem.ask = CAROM_ASK_VELOCITIES};
  g_autoptr(CaromWorksheet) worksheet = carom_worksheet_new(files, &options, &progress, NULL);
  g_assert_null(carom_worksheet_typeset(worksheet, &progress, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  watcher.latest = 0;
  g_assert_null(carom_worksheet_new(files, &options, &progress, NULL));
}

static void test_letter_preview(void) {
  g_autoptr(CaromPages) pages = carom_pages_new(CAROM_PAPER_LETTER);
  cairo_destroy(carom_pages_add(pages));
  g_autoptr(GBytes) png = carom_pages_to_png(pages, 85, NULL);
  const uint8_t *header = g_bytes_get_data(png, NULL);
  g_assert_cmpmem(header + 12, 12, "IHDR\0\0\0\x55\0\0\0\x6e", 12); /* 85 by 110 */
}

static void test_failed_surface_is_reported(void) {
  g_autoptr(CaromSurface) canvas = carom_surface_new(CAROM_FILE_PNG, 1e6, 1e6);
  g_autoptr(GError) error = NULL;
  g_assert_null(carom_surface_finish(canvas, &error));
  g_assert_nonnull(error);
}

/* Two flat areas that barely differ, beside a ramp of more colours than a table holds. */
static void test_flat_colors_stay_exact(void) {
  enum { WIDTH = 256, HEIGHT = 201, PIXELS = WIDTH * HEIGHT };
  g_autofree uint32_t *pixels = g_new(uint32_t, PIXELS);
  for (uint32_t i = 0; i < PIXELS; i++)
    pixels[i] = i < WIDTH ? i << 16 | (255 - i) : 0x123456 + i % 2;
  cairo_surface_t *image = cairo_image_surface_create_for_data(
      (unsigned char *)pixels, CAIRO_FORMAT_RGB24, WIDTH, HEIGHT, 4 * WIDTH);
  g_autoptr(CaromColorTable) table = carom_color_table_new();
  g_autofree uint8_t *indices = g_malloc(PIXELS);
  carom_color_table_observe(table, image);
  carom_color_table_choose(table, carom_palette_get(CAROM_STYLE_LIGHT));
  carom_color_table_map(table, image, indices);
  cairo_surface_destroy(image);
  for (uint32_t i = 0; i < PIXELS; i++)
    for (size_t channel = 0; channel < 3; channel++) {
      int wanted = (int)(pixels[i] >> (16 - 8 * channel) & 0xff);
      g_assert_cmpint(abs(table->rgb[(size_t)3 * indices[i] + channel] - wanted), <=,
                      i < WIDTH ? 6 : 0);
    }
}

/* 0.1 + 0.2 is not 0.3 in doubles. */
static void test_csv_for_people(void) {
  g_autoptr(CaromScene) scene = carom_scene_new_collision();
  carom_scene_edit_balls(scene, 1)->items[0] = (CaromBall){{0.1, 1}, {0.2, 0}, 0.05, 1};
  carom_language_set(carom_language_find("zh_CN"));
  for (int people = 0; people < 2; people++) {
    g_autoptr(CaromOutput) output = carom_output_new_memory();
    CaromCsvRequest request = {.scene = scene, .for_people = people, .until = 1};
    g_assert_true(carom_collision_export.write_csv(&request, output, NULL));
    const char *text = output->buffer->str;
    g_assert_true(g_str_has_prefix(text, people ? "\uFEFF时间 (s)," : "\uFEFFtime (s),"));
    g_assert_nonnull(strstr(text, people ? ",0.3," : ",0.30000000000000004,"));
  }
  carom_language_set(carom_language_find("en"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  carom_language_init();
  g_test_add_func("/export/csv-for-people", test_csv_for_people);
  g_test_add_func("/export/animation-can-be-cancelled", test_animation_can_be_cancelled);
  g_test_add_func("/export/worksheet-can-be-cancelled", test_worksheet_can_be_cancelled);
  g_test_add_func("/export/letter-preview", test_letter_preview);
  g_test_add_func("/export/failed-surface-is-reported", test_failed_surface_is_reported);
  g_test_add_func("/export/flat-colors-stay-exact", test_flat_colors_stay_exact);
  return g_test_run();
}
