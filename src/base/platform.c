#include "base/platform.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <libintl.h>
#include <locale.h>
#include <string.h>

#define MAX_LINKS 40

/* The folder above the program's own: the prefix, or the build folder. */
static char *dup_root(void);

char *carom_platform_dup_own_path(const char *installed, const char *built) {
  g_autofree char *root = dup_root();
  g_autofree char *path = g_build_filename(root, installed, NULL);
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&path);
  return g_build_filename(root, built, NULL);
}

char *carom_platform_resolve_links(const char *path) {
  char *resolved = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(resolved, NULL);
    if (!target || !*target) /* empty for a file that a cloud drive manages */
      break;
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_free(resolved);
    resolved =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return resolved;
}

#ifdef G_OS_WIN32

#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#define MAX_PATH_LETTERS 32768
#define RENAME_TRIES 10
#define RENAME_PAUSE_MILLISECONDS 50

static gunichar2 *dup_wide(const char *text) {
  return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

static HANDLE get_handle(int descriptor) {
  return (HANDLE)_get_osfhandle(descriptor);
}

static char *dup_root(void) {
  g_autofree gunichar2 *wide = g_new0(gunichar2, MAX_PATH_LETTERS);
  GetModuleFileNameW(NULL, wide, MAX_PATH_LETTERS);
  g_autofree char *program = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname(program);
  return g_path_get_dirname(folder);
}

static void print_out(const char *text) {
  carom_platform_write(stdout, text, strlen(text));
}

static void print_error(const char *text) {
  carom_platform_write(stderr, text, strlen(text));
}

/* GLib would go by the format of dates and numbers, which is a separate choice. */
static void follow_display_language(void) {
  wchar_t wide[LOCALE_NAME_MAX_LENGTH];
  if (g_getenv("LC_ALL") || g_getenv("LC_MESSAGES") || g_getenv("LANG") ||
      !LCIDToLocaleName(GetUserDefaultUILanguage(), wide, G_N_ELEMENTS(wide), 0))
    return;
  g_autofree char *name = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
  g_setenv("LANGUAGE", g_strdelimit(name, "-", '_'), FALSE);
}

void carom_platform_init(void) {
  _setmode(fileno(stdin), O_BINARY);
  _setmode(fileno(stdout), O_BINARY);
  _setmode(fileno(stderr), O_BINARY);
  g_set_print_handler(print_out);
  g_set_printerr_handler(print_error);
  follow_display_language();
  /* Pango's own backend for Windows does not look in other fonts for a missing character. */
  g_setenv("PANGOCAIRO_BACKEND", "fc", FALSE);
  /* Classroom computers often have no OpenGL that works. */
  g_setenv("GSK_RENDERER", "cairo", FALSE);
  /* Or GLib starts a server that listens on a port, and outlives Carom on its memory stick. So
   * each start is a process of its own. */
  g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
}

GStrv carom_platform_dup_arguments(G_GNUC_UNUSED char **argv) {
  return g_win32_get_command_line();
}

/* Adds the paths that exist, and start with `start` and go on as `pattern` does. */
static void add_matches(GPtrArray *paths, const char *start, const char *pattern) {
  const char *wild = strpbrk(pattern, "*?");
  if (!wild) {
    g_autofree char *path = g_strconcat(start, pattern, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
      g_ptr_array_add(paths, g_steal_pointer(&path));
    return;
  }
  const char *rest = wild + strcspn(wild, "/\\");
  while (wild > pattern && !strchr("/\\:", wild[-1]))
    wild--;
  g_autofree char *folder = g_strdup_printf("%s%.*s", start, (int)(wild - pattern), pattern);
  g_autofree char *wanted = g_utf8_casefold(wild, rest - wild);
  g_autoptr(GDir) names = g_dir_open(*folder ? folder : ".", 0, NULL);
  for (const char *name; names && (name = g_dir_read_name(names));) {
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_autofree char *path = g_strconcat(folder, name, NULL);
    if ((*name != '.' || *wanted == '.') && g_pattern_match_simple(wanted, folded))
      add_matches(paths, path, rest);
  }
}

static int compare_paths(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

void carom_platform_add_file_argument(GStrvBuilder *names, const char *word) {
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  add_matches(paths, "", word);
  g_ptr_array_sort(paths, compare_paths);
  for (unsigned i = 0; i < paths->len; i++)
    g_strv_builder_add(names, paths->pdata[i]);
  if (paths->len == 0)
    g_strv_builder_add(names, word);
}

bool carom_platform_is_terminal(FILE *stream) {
  DWORD mode;
  return GetConsoleMode(get_handle(fileno(stream)), &mode);
}

/* A console reads bytes in a code page of its own. */
void carom_platform_write(FILE *stream, const char *text, size_t size) {
  if (!carom_platform_is_terminal(stream)) {
    fwrite(text, 1, size, stream);
    return;
  }
  g_autofree wchar_t *wide = g_new(wchar_t, size);
  int length = MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, (int)size);
  DWORD written;
  WriteConsoleW(get_handle(fileno(stream)), wide, (DWORD)length, &written, NULL);
}

void carom_platform_bind_catalogues(const char *domain, const char *folder) {
  g_autofree gunichar2 *wide = dup_wide(folder);
  wbindtextdomain(domain, wide);
  bind_textdomain_codeset(domain, "UTF-8");
}

void carom_platform_bind_library_catalogues(const char *domain) {
  g_autofree char *folder = carom_platform_dup_own_path("share/locale", "po");
  carom_platform_bind_catalogues(domain, folder);
}

void carom_platform_enable_translations(void) {}

int carom_platform_lock(const char *path) {
  g_autofree gunichar2 *wide = dup_wide(path);
  return _wsopen(wide, O_RDWR | O_CREAT | O_NOINHERIT, SH_DENYRW, S_IREAD | S_IWRITE);
}

void carom_platform_unlock(int descriptor) {
  g_close(descriptor, NULL);
}

/* A memory stick has no access lists, and a network folder may refuse them. The new file then has
 * the rights of its folder, as any new file there. */
bool carom_platform_copy_permissions(const char *path, int descriptor) {
  g_autofree gunichar2 *wide = dup_wide(path);
  DWORD size = 0;
  GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
  g_autofree void *rights = g_malloc(size);
  if (!rights || !GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, rights, size, &size))
    return true;
  HANDLE file = ReOpenFile(get_handle(descriptor), READ_CONTROL | WRITE_DAC,
                           FILE_SHARE_READ | FILE_SHARE_WRITE, 0);
  if (file != INVALID_HANDLE_VALUE) {
    SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, rights);
    CloseHandle(file);
  }
  return true;
}

/* A virus scanner or the search index holds a file for a moment after it has been written. */
bool carom_platform_rename(const char *from, const char *to) {
  for (int tries = 1; g_rename(from, to) != 0; tries++) {
    if (errno != EACCES || tries == RENAME_TRIES)
      return false;
    Sleep(RENAME_PAUSE_MILLISECONDS);
  }
  return true;
}

int carom_platform_find_cause(const char *path, int number) {
  if (number == EINVAL && strpbrk(path, "*?\"<>|"))
    return ENOENT;
  if (number != EACCES)
    return number;
  if (g_file_test(path, G_FILE_TEST_IS_DIR))
    return EISDIR;
  g_autofree gunichar2 *wide = dup_wide(path);
  HANDLE file = CreateFileW(wide, GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
  if (file == INVALID_HANDLE_VALUE)
    return GetLastError() == ERROR_SHARING_VIOLATION ? ETXTBSY : number;
  CloseHandle(file);
  return number;
}

/* GTK 4.8 cannot inhibit anything here. */
void carom_platform_keep_awake(bool wanted) {
  static int n_wishes;
  n_wishes += wanted ? 1 : -1;
  SetThreadExecutionState(ES_CONTINUOUS |
                          (n_wishes ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
}

void carom_platform_on_termination(G_GNUC_UNUSED GSourceFunc callback, G_GNUC_UNUSED void *data) {}

#else

#include <glib-unix.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

static char *dup_root(void) {
  g_autofree char *program = carom_platform_resolve_links("/proc/self/exe");
  return g_canonicalize_filename("../..", program);
}

/* A write past the limit on file size then fails, instead of ending the program. */
void carom_platform_init(void) {
  signal(SIGXFSZ, SIG_IGN);
}

GStrv carom_platform_dup_arguments(char **argv) {
  return g_strdupv(argv);
}

void carom_platform_add_file_argument(GStrvBuilder *names, const char *word) {
  g_strv_builder_add(names, word);
}

bool carom_platform_is_terminal(FILE *stream) {
  return isatty(fileno(stream));
}

void carom_platform_write(FILE *stream, const char *text, size_t size) {
  fwrite(text, 1, size, stream);
}

void carom_platform_bind_catalogues(const char *domain, const char *folder) {
  bindtextdomain(domain, folder);
  bind_textdomain_codeset(domain, "UTF-8");
}

void carom_platform_bind_library_catalogues(G_GNUC_UNUSED const char *domain) {}

void carom_platform_enable_translations(void) {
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
}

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

bool carom_platform_rename(const char *from, const char *to) {
  return g_rename(from, to) == 0;
}

int carom_platform_find_cause(G_GNUC_UNUSED const char *path, int number) {
  return number;
}

void carom_platform_keep_awake(G_GNUC_UNUSED bool wanted) {}

void carom_platform_on_termination(GSourceFunc callback, void *data) {
  static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
  for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
    struct sigaction old;
    if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) /* as under nohup */
      g_unix_signal_add(signals[i], callback, data);
  }
}

#endif
