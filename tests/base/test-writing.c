#define _DEFAULT_SOURCE /* for setgroups() */

#include "../support/scratch.h"
#include "base/csv-writer.h"
#include "base/error.h"
#include "base/file.h"
#include "base/json-writer.h"
#include "base/platform.h"

#include <glib/gstdio.h>

#ifdef G_OS_UNIX
#include <grp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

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

static void test_a_read_only_file_stays(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "第一课.carom", NULL);
  g_assert_true(carom_file_write(path, "first", 5, NULL));
  g_assert_true(carom_file_write(path, "old\n", 4, NULL));
  g_chmod(path, 0444);
  g_autoptr(GError) error = NULL;
  g_assert_false(carom_file_write(path, "new", 3, &error));
  g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_ROFS);
  assert_holds(path, "old\n");
  g_chmod(path, 0644);
}

static void test_same_file(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "a", NULL);
  g_autofree char *detour = g_build_filename(scratch, ".", "a", NULL);
  g_autofree char *other = g_build_filename(scratch, "b", NULL);
  g_assert_false(carom_file_is_same(path, path));
  g_assert_true(carom_file_write(path, "x", 1, NULL) && carom_file_write(other, "x", 1, NULL));
  g_assert_true(carom_file_is_same(path, detour));
  g_assert_false(carom_file_is_same(path, other));
}

#ifdef G_OS_WIN32

/* As a spreadsheet holds its file, or a viewer its PDF. */
static void test_a_file_that_another_program_holds_stays(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "marks.csv", NULL);
  g_assert_true(carom_file_write(path, "old", 3, NULL));
  for (int only_reads = 0; only_reads < 2; only_reads++) {
    int holder = only_reads ? g_open(path, O_RDONLY, 0) : carom_platform_lock(path);
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_file_write(path, "new", 3, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_TXTBSY);
    g_close(holder, NULL);
    assert_holds(path, "old");
  }
  g_autoptr(GDir) files = g_dir_open(scratch, 0, NULL);
  g_assert_cmpstr(g_dir_read_name(files), ==, "marks.csv");
  g_assert_null(g_dir_read_name(files));
}

#else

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
  carom_platform_init();
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, before.rlim_max});
  bool written = carom_file_write(path, "much longer", 11, NULL);
  setrlimit(RLIMIT_FSIZE, &before);
  g_assert_false(written);
  assert_holds(path, "old");
}

enum { AUTHOR = 61001, COLLEAGUE, STAFF, PUPILS, WRITTEN = 100 };

/* Writes "new" as a member of STAFF whose own group is another, or as oneself unless one is root.
 * Gives WRITTEN or the GFileError. */
static int write_as(uid_t user, const char *path) {
  pid_t child = fork();
  if (child == 0) {
    if (geteuid() == 0)
      g_assert_true(setgroups(1, &(gid_t){STAFF}) == 0 && setgid(user) == 0 && setuid(user) == 0);
    GError *error = NULL;
    _exit(carom_file_write(path, "new", 3, &error) ? WRITTEN : error->code);
  }
  int status;
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  g_assert_true(WIFEXITED(status));
  return WEXITSTATUS(status);
}

static void test_write_needs_the_right_to_write(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "a.carom", NULL);
  g_assert_true(carom_file_write(path, "old", 3, NULL));
  g_chmod(scratch, 0777);
  g_chmod(path, 0464); /* its group alone may write it */
  g_assert_cmpint(write_as(AUTHOR, path), ==, G_FILE_ERROR_ACCES);
  assert_holds(path, "old");
}

static void test_write_in_a_group_folder(void) {
  static const struct {
    uid_t writer;
    gid_t group;
    int mode, result;
  } cases[] = {
      {COLLEAGUE, STAFF, 0644, G_FILE_ERROR_ACCES},
      {COLLEAGUE, STAFF, 0660, G_FILE_ERROR_PERM},
      {AUTHOR, PUPILS, 0640, G_FILE_ERROR_PERM},
      {AUTHOR, STAFF, 0660, WRITTEN},
      {0, STAFF, 0660, WRITTEN},
  };
  g_autoptr(Scratch) scratch = scratch_new();
  if (geteuid() != 0 || chown(scratch, AUTHOR, STAFF) != 0) {
    g_test_skip("only root can make the files of other users");
    return;
  }
  g_chmod(scratch, 0770);
  g_autofree char *path = g_build_filename(scratch, "a.carom", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_true(g_file_set_contents(path, "old", 3, NULL));
    g_assert_no_errno(chown(path, AUTHOR, cases[i].group));
    g_chmod(path, cases[i].mode);
    g_assert_cmpint(write_as(cases[i].writer, path), ==, cases[i].result);
    assert_holds(path, cases[i].result == WRITTEN ? "new" : "old");
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    g_assert_cmpuint(status.st_uid, ==, AUTHOR);
    g_assert_cmpuint(status.st_gid, ==, cases[i].group);
    g_assert_cmpint(status.st_mode & 0777, ==, cases[i].mode);
  }
  g_autoptr(GDir) files = g_dir_open(scratch, 0, NULL);
  g_assert_cmpstr(g_dir_read_name(files), ==, "a.carom");
  g_assert_null(g_dir_read_name(files));
}

static void test_write_keeps_an_access_list(void) {
  /* Linux's form of "user::rw- user:61002:rw- group::--- mask::rw- other::---". */
  static const char list[] = "\2\0\0\0"
                             "\1\0\6\0\377\377\377\377"
                             "\2\0\6\0\112\356\0\0"
                             "\4\0\0\0\377\377\377\377"
                             "\20\0\6\0\377\377\377\377"
                             "\40\0\0\0\377\377\377\377";
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "a.carom", NULL);
  g_assert_true(carom_file_write(path, "old", 3, NULL));
  if (setxattr(path, "system.posix_acl_access", list, sizeof list - 1, 0) != 0) {
    g_test_skip("this file system has no access lists");
    return;
  }
  g_assert_true(carom_file_write(path, "new", 3, NULL));
  char kept[sizeof list];
  ssize_t size = getxattr(path, "system.posix_acl_access", kept, sizeof kept);
  g_assert_cmpint(size, ==, sizeof list - 1);
  g_assert_true(memcmp(kept, list, sizeof list - 1) == 0);
}

#endif

static void test_suffixes(void) {
  static const char *const cases[][2] = {
      {"/a/lesson1", "/a/lesson1.pdf"}, {"/a/sheet.png", "/a/sheet.png.pdf"},
      {"/a/1.2", "/a/1.2.pdf"},         {"/a/b.", "/a/b.pdf"},
      {"/a.pdf/b", "/a.pdf/b.pdf"},     {"/a/课.PDF", "/a/课.PDF"},
      {"/a/b.svg", "/a/b.svg"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path =
        carom_path_dup_with_suffix(cases[i][0], (const char *const[]){".pdf", ".svg", NULL});
    g_assert_cmpstr(path, ==, cases[i][1]);
  }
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
#ifdef G_OS_UNIX
  g_clear_error(&error);
  g_assert_null(carom_file_read("/dev/zero", &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_LIMIT);
#endif
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/json/layout", test_json);
  g_test_add_func("/csv/cells", test_csv);
  g_test_add_func("/file/read-only", test_a_read_only_file_stays);
  g_test_add_func("/file/same", test_same_file);
#ifdef G_OS_WIN32
  g_test_add_func("/file/held", test_a_file_that_another_program_holds_stays);
#else
  g_test_add_func("/output/full-disk", test_stream_reports_a_full_disk);
  g_test_add_func("/file/links-and-mode", test_write_follows_links_and_keeps_the_mode);
  g_test_add_func("/file/failed-write", test_failed_write_keeps_the_old_file);
  g_test_add_func("/file/write-access", test_write_needs_the_right_to_write);
  g_test_add_func("/file/group-folder", test_write_in_a_group_folder);
  g_test_add_func("/file/access-list", test_write_keeps_an_access_list);
#endif
  g_test_add_func("/file/suffixes", test_suffixes);
  g_test_add_func("/file/refusals", test_read_refusals);
  return g_test_run();
}
