#include "base/platform.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

#ifdef G_OS_WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <glib-unix.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#define MAX_LINKS 40

/* The folder above the program's own: the prefix, or the build folder. */
static char *dup_root(void) {
#ifdef G_OS_WIN32
  return g_win32_get_package_installation_directory_of_module(NULL);
#else
  g_autofree char *program = carom_platform_resolve_links("/proc/self/exe");
  return g_canonicalize_filename("../..", program);
#endif
}

char *carom_platform_dup_own_path(const char *installed, const char *built) {
  g_autofree char *root = dup_root();
  g_autofree char *path = g_build_filename(root, installed, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&path);
  return g_build_filename(root, built, NULL);
}

void carom_platform_bind_catalogues(const char *domain, const char *folder) {
#ifdef G_OS_WIN32
  g_autofree gunichar2 *wide = g_utf8_to_utf16(folder, -1, NULL, NULL, NULL);
  wbindtextdomain(domain, wide);
#else
  bindtextdomain(domain, folder);
#endif
  bind_textdomain_codeset(domain, "UTF-8");
}

void carom_platform_enable_translations(void) {
#ifndef G_OS_WIN32
  const char *current = setlocale(LC_MESSAGES, NULL);
  bool is_plain_c = strcmp(current, "C") == 0 || g_str_has_prefix(current, "C.");
  if (!is_plain_c || setlocale(LC_MESSAGES, "en_US.UTF-8"))
    return;

  /* glibc ignores LANGUAGE under C, and since 2.39 under C.UTF-8 too. It goes by the name alone, so
   * load C.UTF-8 under another name. */
  setlocale(LC_MESSAGES, "C.UTF-8");
  g_autofree char *folder = g_dir_make_tmp("carom-locale-XXXXXX", NULL);
  if (!folder)
    return;
  g_autofree char *alias = g_build_filename(folder, "en_US.UTF-8", NULL);
  if (symlink("/usr/lib/locale/C.utf8", alias) == 0 && g_setenv("LOCPATH", folder, TRUE)) {
    setlocale(LC_MESSAGES, "en_US.UTF-8");
    g_unsetenv("LOCPATH");
    g_unlink(alias);
  }
  g_rmdir(folder);
#endif
}

char *carom_platform_resolve_links(const char *path) {
  char *resolved = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(resolved, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_free(resolved);
    resolved =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return resolved;
}

bool carom_platform_is_terminal(FILE *stream) {
  return isatty(fileno(stream));
}

int carom_platform_lock(const char *path) {
#ifdef G_OS_WIN32
  g_autofree gunichar2 *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
  return _wsopen(wide, O_RDWR | O_CREAT, SH_DENYRW, S_IREAD | S_IWRITE);
#else
  int descriptor = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    g_close(descriptor, NULL);
    return -1;
  }
  return descriptor;
#endif
}

void carom_platform_survive_size_limit(void) {
#ifdef SIGXFSZ
  signal(SIGXFSZ, SIG_IGN);
#endif
}

void carom_platform_on_termination(G_GNUC_UNUSED GSourceFunc callback, G_GNUC_UNUSED void *data) {
#ifndef G_OS_WIN32
  static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
    struct sigaction old;
    if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) /* as under nohup */
      g_unix_signal_add(signals[i], callback, data);
  }
#endif
}
