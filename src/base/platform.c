#include "base/platform.h"

#include <errno.h>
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
#include <sys/xattr.h>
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

#ifdef G_OS_WIN32

int carom_platform_lock(const char *path) {
  g_autofree gunichar2 *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
  return _wsopen(wide, O_RDWR | O_CREAT, SH_DENYRW, S_IREAD | S_IWRITE);
}

void carom_platform_unlock(int descriptor) {
  g_close(descriptor, NULL);
}

/* A new file takes its rights from its folder. */
bool carom_platform_copy_permissions(G_GNUC_UNUSED const char *path, G_GNUC_UNUSED int descriptor) {
  return true;
}

#else

/* Its number, its time of starting and the computer, since numbers are used again. NULL if there is
 * no such process. */
static char *dup_process_name(long number) {
  enum { START_FIELD = 20 }; /* counted from the command's name */
  g_autofree char *path = g_strdup_printf("/proc/%ld/stat", number);
  g_autofree char *status = NULL;
  if (!g_file_get_contents(path, &status, NULL, NULL))
    return NULL;
  g_auto(GStrv) fields = g_strsplit(strrchr(status, ')'), " ", START_FIELD + 2);
  return g_strdup_printf("%ld %s %s", number, fields[START_FIELD], g_get_host_name());
}

/* Without locks, the file names the process that holds it. */
static bool lock_by_name(int descriptor) {
  char holder[512] = "";
  if (read(descriptor, holder, sizeof holder - 1) < 0)
    return false;
  g_autofree char *living = dup_process_name(strtol(holder, NULL, 10));
  g_autofree char *own = dup_process_name(getpid());
  return g_strcmp0(holder, living) != 0 &&
         (!own || pwrite(descriptor, own, strlen(own) + 1, 0) > 0);
}

int carom_platform_lock(const char *path) {
  int descriptor = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0 ||
      (errno != EWOULDBLOCK && lock_by_name(descriptor)))
    return descriptor;
  g_close(descriptor, NULL);
  return -1;
}

void carom_platform_unlock(int descriptor) {
  G_GNUC_UNUSED int failed = ftruncate(descriptor, 0); /* then the name lasts as the process does */
  g_close(descriptor, NULL);
}

/* Only what differs is set, since a memory stick or a network folder may refuse any change. */
bool carom_platform_copy_permissions(const char *path, int descriptor) {
  static const char access_list[] = "system.posix_acl_access";
  struct stat old, new;
  if (stat(path, &old) != 0 || fstat(descriptor, &new) != 0)
    return false;
  if ((old.st_uid != new.st_uid || old.st_gid != new.st_gid) &&
      fchown(descriptor, old.st_uid, old.st_gid) != 0)
    return false;
  char list[1 << 16];
  ssize_t size = getxattr(path, access_list, list, sizeof list);
  if (size <= 0)
    fremovexattr(descriptor, access_list); /* which the folder may have given it */
  else if (fsetxattr(descriptor, access_list, list, (size_t)size, 0) != 0)
    return false;
  return old.st_mode == new.st_mode || fchmod(descriptor, old.st_mode & 07777) == 0;
}

#endif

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
