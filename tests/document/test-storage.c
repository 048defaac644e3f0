#define _DEFAULT_SOURCE /* for syscall() */

#include "../support/scratch.h"
#include "base/error.h"
#include "base/file.h"
#include "base/platform.h"
#include "document/workspace.h"
#include "fixtures.h"

#ifdef G_OS_UNIX
#include <errno.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

static void test_save_notices_another_program(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "a.carom", NULL);
  g_autoptr(CaromSceneFile) lesson = carom_lesson_load(CAROM_FIRST_MAZE_LESSON);
  g_autoptr(CaromOrigin) fresh = carom_origin_new(path, NULL);
  g_autoptr(CaromOrigin) saved = carom_storage_save(lesson, fresh, NULL);
  g_autoptr(CaromLoaded) loaded = carom_load_source(path, NULL);
  g_assert_true(carom_scene_equal(loaded->contents->scene, lesson->scene));
  g_assert_cmpstr(loaded->origin->checksum, ==, saved->checksum);

  g_assert_true(g_file_set_contents(path, "theirs", -1, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_null(carom_storage_save(lesson, saved, &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_CHANGED);
  g_autoptr(GBytes) kept = carom_file_read(path, NULL);
  g_assert_cmpstr(g_bytes_get_data(kept, NULL), ==, "theirs");
}

#ifdef G_OS_UNIX
/* The child writes two files in turn for ever, so nearly every kill lands inside a write. */
static void test_a_kill_while_saving_leaves_a_whole_file(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "a.carom", NULL);
  const size_t size = (size_t)1 << 20;
  g_autofree char *old = g_strnfill(size, 'a');
  g_autofree char *new = g_strnfill(size, 'b');
  g_assert_true(carom_file_write(path, old, size, NULL));
  for (gulong round = 1; round <= 12; round++) {
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
      while (carom_file_write(path, new, size, NULL) && carom_file_write(path, old, size, NULL))
        continue;
      _exit(EXIT_FAILURE);
    }
    g_usleep(round * 1700);
    kill(child, SIGKILL);
    int status;
    waitpid(child, &status, 0);
    g_assert_true(WIFSIGNALED(status));
    g_autoptr(GBytes) bytes = carom_file_read(path, NULL);
    const char *text = g_bytes_get_data(bytes, NULL);
    g_assert_true(strcmp(text, old) == 0 || strcmp(text, new) == 0);
  }
}
#endif

static void test_loading_tells_scenes_from_mazes(void) {
  g_autoptr(CaromLoaded) lesson = carom_load_source(CAROM_FIRST_COLLISION_LESSON, NULL);
  g_assert_cmpuint(lesson->contents->scene->collision.balls->count, ==, 2);
  g_assert_null(lesson->origin);
  g_autoptr(CaromLoaded) maze = carom_load_text("S.#\n#.G\n", NULL);
  g_assert_nonnull(maze->foreign);
  g_autoptr(GError) error = NULL;
  g_assert_null(carom_load_text("{\"kind\": \"collision\", \"balls\": [{\"x\": 1}]}", &error));
  g_assert_error(error, CAROM_ERROR, CAROM_ERROR_INVALID);
#ifdef G_OS_UNIX
  g_assert_null(carom_load_source("/dev/null", NULL));
#endif
}

static void test_a_folder_is_a_sequence(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  const char *const sources[] = {"post-maze", scratch, NULL};
  g_assert_null(carom_expand_folders(sources, NULL));
  static const char *const names[] = {"10.carom", "2.CAROM", "._2.carom", "notes.txt"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = g_build_filename(scratch, names[i], NULL);
    g_file_set_contents(path, "", 0, NULL);
  }
  g_auto(GStrv) expanded = carom_expand_folders(sources, NULL);
  g_assert_cmpuint(g_strv_length(expanded), ==, 3);
  g_assert_true(g_str_has_suffix(expanded[1], "2.CAROM") &&
                g_str_has_suffix(expanded[2], "10.carom"));

  g_autoptr(CaromWorkspace) workspace = carom_workspace_new(NULL);
  carom_workspace_set_sequence(workspace, (const char *const *)expanded, 2);
  g_assert_true(carom_workspace_has_neighbour(workspace, false));
  g_assert_false(carom_workspace_has_neighbour(workspace, true));
}

static void test_copied_files_are_sources(void) {
  static const char *const cases[][2] = {
#ifdef G_OS_WIN32
      {"file:///C:/class/%E8%AF%BE%201.carom\r\nfile:///D:/b.txt\r\n",
       "C:\\class\\课 1.carom|D:\\b.txt"},
      {"C:\\windows", "C:\\windows"},
#else
      {"file:///class/%E8%AF%BE%201.carom\r\nfile:///b.txt\r\n", "/class/课 1.carom|/b.txt"},
      {"x-special/nautilus-clipboard\ncopy\nfile:///a.carom\n", "/a.carom"},
      {"/dev/null", "/dev/null"},
#endif
      {"sftp://school.invalid/a.carom", "sftp://school.invalid/a.carom"},
      {"// maze\nS.G", NULL},
      {"//\n", NULL},
      {"/* no such file */", NULL},
      {"copy\n", NULL},
      {"S.#\n#.G\n", NULL},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(GStrv) sources = carom_sources_parse(cases[i][0]);
    g_autofree char *joined = sources ? g_strjoinv("|", sources) : NULL;
    g_assert_cmpstr(joined, ==, cases[i][1]);
  }
  g_autoptr(GError) error = NULL;
  g_assert_null(carom_load_source("trash:///a.carom", &error));
  g_assert_nonnull(strstr(error->message, "not a file on this computer"));
}

static void note_property(GString *names, GParamSpec *property) {
  g_string_append_printf(names, "%s ", property->name);
}

static void test_properties_tell_only_of_changes(void) {
  g_autoptr(GString) names = g_string_new(NULL);
  g_autoptr(CaromWorkspace) workspace = carom_workspace_new(NULL);
  const CaromSession *lab = workspace->sessions[CAROM_SCENE_COLLISION];
  g_signal_connect_swapped(lab->document, "notify", G_CALLBACK(note_property), names);
  edit_restitution(lab->document, 0.5, NULL);
  edit_restitution(lab->document, 0.25, NULL);
  g_assert_cmpstr(names->str, ==, "modified can-undo ");

  g_string_truncate(names, 0);
  g_autoptr(CaromSceneFile) contents = carom_document_dup_contents(lab->document);
  g_autoptr(CaromOrigin) origin = carom_origin_new("/class/a.carom", "sum");
  carom_document_mark_saved(lab->document, contents, origin);
  g_assert_cmpstr(names->str, ==, "name location modified ");

  carom_player_play(lab->player);
  g_object_set(workspace, "shown", CAROM_SCENE_MAZE, NULL);
  g_autoptr(CaromDocument) shown = NULL;
  g_object_get(workspace, "document", &shown, NULL);
  g_assert_true(shown == workspace->sessions[CAROM_SCENE_MAZE]->document);
  g_assert_false(carom_player_is_playing(lab->player));
}

static unsigned count_orphans(void) {
  g_autoptr(GPtrArray) orphans = carom_orphans_collect();
  return orphans->len;
}

static char *dup_draft_file(void) {
  g_autofree char *root = g_build_filename(g_get_user_state_dir(), "carom", "drafts", NULL);
  g_autoptr(GDir) folders = g_dir_open(root, 0, NULL);
  const char *name = folders ? g_dir_read_name(folders) : NULL;
  g_autofree char *path = g_build_filename(root, name, "scene.carom", NULL);
  return name && g_file_test(path, G_FILE_TEST_EXISTS) ? g_steal_pointer(&path) : NULL;
}

static void test_a_draft_lasts_as_long_as_the_unsaved_work(void) {
  g_autoptr(CaromDocument) document = new_lesson_document(CAROM_FIRST_COLLISION_LESSON);
  G_GNUC_UNUSED g_autoptr(CaromDraft) draft = carom_draft_new(document);
  edit_restitution(document, 0.5, NULL);
  g_autofree char *path = NULL;
  while (!(path = dup_draft_file()))
    g_usleep(1000); /* no timer has to run first */
  g_autoptr(CaromLoaded) kept = carom_load_source(path, NULL);
  g_assert_cmpfloat(kept->contents->scene->collision.restitution, ==, 0.5);
  g_assert_cmpuint(count_orphans(), ==, 0); /* its owner is alive */

  edit_restitution(document, 0.25, NULL);
  while (kept->contents->scene->collision.restitution != 0.25) {
    g_main_context_iteration(NULL, TRUE);
    carom_loaded_free(kept);
    kept = carom_load_source(path, NULL);
  }
  carom_document_move_in_history(document, false);
  carom_document_move_in_history(document, false);
  g_assert_null(dup_draft_file());
}

static void test_an_orphan_is_adopted_or_discarded(void) {
  g_autoptr(CaromWorkspace) workspace = carom_workspace_new(NULL);
  const CaromSession *lab = workspace->sessions[CAROM_SCENE_COLLISION];
  g_autoptr(CaromSceneFile) lesson = carom_document_dup_contents(lab->document);
  g_autoptr(CaromOrigin) origin = carom_origin_new("/class/two\nlines.carom", "sum");
  carom_document_mark_saved(lab->document, lesson, origin);
  edit_restitution(lab->document, 0.25, NULL);
  g_assert_true(carom_draft_set_aside(workspace->drafts[CAROM_SCENE_COLLISION]));
  carom_document_replace(lab->document, lesson, NULL, false);

  g_assert_cmpuint(count_orphans(), ==, 1);
  g_autoptr(GPtrArray) orphans = carom_orphans_collect();
  carom_draft_adopt(workspace->drafts[CAROM_SCENE_COLLISION], orphans->pdata[0]);
  g_assert_cmpfloat(get_restitution(lab->document), ==, 0.25);
  g_assert_true(carom_document_is_modified(lab->document));
  g_assert_cmpstr(carom_document_get_origin(lab->document)->path, ==, origin->path);

  g_assert_true(carom_draft_set_aside(workspace->drafts[CAROM_SCENE_COLLISION]));
  g_autoptr(GPtrArray) again = carom_orphans_collect();
  carom_orphan_discard(again->pdata[0]);
  g_assert_null(dup_draft_file());
}

#ifdef G_OS_UNIX
static bool locks_work = true;

/* Stands in for the C library's, to act as a network folder that has no locks. */
int flock(int descriptor, int operation);
int flock(int descriptor, int operation) {
  errno = ENOLCK;
  return locks_work ? (int)syscall(SYS_flock, descriptor, operation) : -1;
}

static void test_drafts_without_locks(void) {
  locks_work = false;
  test_a_draft_lasts_as_long_as_the_unsaved_work();
  test_an_orphan_is_adopted_or_discarded();

  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, "lock", NULL);
  pid_t child = fork();
  if (child == 0)
    _exit(carom_platform_lock(path) < 0); /* it ends without unlocking */
  int status;
  waitpid(child, &status, 0);
  g_assert_cmpint(status, ==, 0);
  int lock = carom_platform_lock(path);
  g_assert_cmpint(lock, >=, 0);
  g_assert_cmpint(carom_platform_lock(path), ==, -1);
  carom_platform_unlock(lock);
  locks_work = true;
}
#endif

int main(int argc, char **argv) {
  g_autoptr(Scratch) state = scratch_new();
  g_setenv("XDG_STATE_HOME", state, TRUE);
  g_setenv("GIO_USE_VFS", "local", TRUE);
  g_test_init(&argc, &argv, NULL);
#ifdef G_OS_UNIX
  g_test_add_func("/storage/kill", test_a_kill_while_saving_leaves_a_whole_file);
  g_test_add_func("/draft/no-locks", test_drafts_without_locks);
#endif
  g_test_add_func("/storage/changed", test_save_notices_another_program);
  g_test_add_func("/loading/kinds", test_loading_tells_scenes_from_mazes);
  g_test_add_func("/loading/folder", test_a_folder_is_a_sequence);
  g_test_add_func("/draft/life", test_a_draft_lasts_as_long_as_the_unsaved_work);
  g_test_add_func("/draft/orphans", test_an_orphan_is_adopted_or_discarded);
  g_test_add_func("/loading/copied-files", test_copied_files_are_sources);
  g_test_add_func("/workspace/properties", test_properties_tell_only_of_changes);
  int status = g_test_run();
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  return status;
}
