/* Feeds a fuzz target its seeds, one test each, so that the ordinary suite keeps every find. */
#include <glib.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void test_seed(gconstpointer path) {
  g_autofree char *bytes = NULL;
  gsize size;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  g_assert_cmpint(LLVMFuzzerTestOneInput((const uint8_t *)bytes, size), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  const char *folder = argv[1];
  g_autoptr(GDir) seeds = g_dir_open(folder, 0, NULL);
  g_assert_nonnull(seeds);
  for (const char *name; (name = g_dir_read_name(seeds));) {
    g_autofree char *test = g_strconcat("/seeds/", name, NULL);
    g_test_add_data_func_full(test, g_build_filename(folder, name, NULL), test_seed, g_free);
  }
  return g_test_run();
}
