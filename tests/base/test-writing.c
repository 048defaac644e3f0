#include "../support/scratch.h"
#include "base/csv-writer.h"
#include "base/error.h"
#include "base/file.h"
#include "base/json-writer.h"
#include "base/platform.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *expected) {
  g_autoptr(GBytes) bytes = carom_file_read(path, NULL);
  g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==, expected);
}

static void test_json(void) {
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromJsonWriter json = {.output = output};
  carom_json_begin_object(&json, NULL, CAROM_JSON_LINES);
  carom_json_string(&json, "text", "\"动量\"\\\n\t");
  carom_json_begin_array(&json, "list", CAROM_JSON_INLINE);
  carom_json_vector(&json, NULL, carom_vec2(0.1, -2));
  carom_json_count(&json, NULL, 3);
  carom_json_bool(&json, NULL, true);
  carom_json_end(&json);
  carom_json_end(&json);
  g_assert_cmpstr(
      output->buffer->str, ==,
      "{\n  \"text\": \"\\\"动量\\\"\\\\\\n\\u0009\",\n  \"list\": [[0.1, -2], 3, true]\n}\n");
}

static void test_csv(void) {
  g_autoptr(CaromOutput) output = carom_output_new_memory();
  CaromCsvWriter csv = carom_csv_begin(output);
  carom_csv_text(&csv, "=1+1");
  carom_csv_text(&csv, "a,\"b\"");
  carom_csv_number(&csv, -0.0);
  carom_csv_end_row(&csv);
  csv = carom_csv_begin_clipboard(output);
  carom_csv_rounded(&csv, -2.0 / 3, 3);
  carom_csv_count(&csv, 4);
  g_assert_cmpstr(output->buffer->str, ==, "\xEF\xBB\xBF'=1+1,\"a,\"\"b\"\"\",0\n-0.667\t4");
}

static void test_stream_reports_a_full_disk(void) {
  FILE *full = g_fopen("/dev/full", "w");
  g_autoptr(CaromOutput) output = carom_output_new_stream(full);
  carom_output_printf(output, "%100000d", 1);
  g_assert_cmpuint(output->buffer->len, ==, 0);
  g_autoptr(GError) error = NULL;
  g_assert_false(carom_output_finish(output, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_FAILED);
  fclose(full);
}

static void test_write_follows_links_and_keeps_the_mode(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "第一课.carom", NULL);
  g_autofree char *link = g_build_filename(scratch, "link", NULL);
  g_assert_true(carom_file_write(path, "old", 3, NULL));
  g_chmod(path, 0660);
  g_assert_no_errno(symlink("第一课.carom", link));
  g_assert_true(carom_file_write(link, "new", 3, NULL));
  assert_holds(path, "new");
  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0660);
}

static void test_failed_write_keeps_the_old_file(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "scene.carom", NULL);
  g_assert_true(carom_file_write(path, "old", 3, NULL));

  /* A limit on file size fails a write part of the way through, as a full disk does. */
  struct rlimit before;
  getrlimit(RLIMIT_FSIZE, &before);
  carom_platform_survive_size_limit();
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, before.rlim_max});
  bool written = carom_file_write(path, "much longer", 11, NULL);
  setrlimit(RLIMIT_FSIZE, &before);
  g_assert_false(written);
  assert_holds(path, "old");

  g_chmod(path, 0444);
  g_autoptr(GError) error = NULL;
  g_assert_false(carom_file_write(path, "new", 3, &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ROFS);
  assert_holds(path, "old");
}

static void test_read_refusals(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *missing = g_build_filename(scratch, "missing", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(carom_file_read(missing, &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
  g_clear_error(&error);
  g_assert_null(carom_file_read(scratch, &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR);
  g_clear_error(&error);
  g_assert_null(carom_file_read("/dev/zero", &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json/layout", test_json);
  g_test_add_func("/csv/cells", test_csv);
  g_test_add_func("/output/full-disk", test_stream_reports_a_full_disk);
  g_test_add_func("/file/links-and-mode", test_write_follows_links_and_keeps_the_mode);
  g_test_add_func("/file/failed-write", test_failed_write_keeps_the_old_file);
  g_test_add_func("/file/refusals", test_read_refusals);
  return g_test_run();
}
