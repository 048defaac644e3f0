/* A folder for one test's files, which goes with all that is in it. */
#pragma once

#include <glib/gstdio.h>

typedef char Scratch;

static inline Scratch *scratch_new(void) {
  return g_dir_make_tmp("carom-test-XXXXXX", NULL);
}

static inline void scratch_free(Scratch *path) {
  g_autoptr(GDir) folder =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name(folder));)
    scratch_free(g_build_filename(path, name, NULL));
  g_remove(path);
  g_free(path);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)
