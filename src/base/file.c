#include "base/file.h"

#include "base/error.h"
#include "base/language.h"
#include "base/platform.h"

#include <errno.h>
#include <glib/gstdio.h>

#define NEW_FILE_MODE 0666
#define WRITABLE_BITS 0222

/* In our own words, because the system's are often not translated and name temporary files. */
static const char *describe(GFileError code) {
  switch (code) {
  case G_FILE_ERROR_NOENT:
  case G_FILE_ERROR_NOTDIR:
    return _("There is no such file or folder. If it is on a memory stick, is that plugged in?");
  case G_FILE_ERROR_ISDIR:
    return _("That is a folder, not a file.");
  case G_FILE_ERROR_ACCES:
  case G_FILE_ERROR_PERM:
    return _("You do not have permission to use that file or its folder.");
  case G_FILE_ERROR_ROFS:
    return _("The file or its disk is read-only.");
  case G_FILE_ERROR_NOSPC:
    return _("The disk is full.");
  case G_FILE_ERROR_NAMETOOLONG:
    return _("The name of the file is too long.");
  default:
    return NULL;
  }
}

static bool fail_with(GFileError code, const char *system_message, GError **error) {
  const char *message = describe(code);
  g_set_error_literal(error, G_FILE_ERROR, (int)code, message ? message : system_message);
  return false;
}

static bool fail_with_errno(int number, GError **error) {
  return fail_with(g_file_error_from_errno(number), g_strerror(number), error);
}

GBytes *carom_file_read_stream(FILE *stream, GError **error) {
  g_autoptr(GString) contents = g_string_new(NULL);
  char piece[1 << 16];
  size_t size;
  while ((size = fread(piece, 1, sizeof piece, stream)) > 0) {
    if (contents->len + size > CAROM_MAX_FILE_BYTES) {
      carom_fail(error, CAROM_ERROR_LIMIT, _("The file is larger than the limit of 64 MB."));
      return NULL;
    }
    g_string_append_len(contents, piece, (gssize)size);
  }
  if (ferror(stream)) {
    fail_with_errno(errno, error);
    return NULL;
  }
  return g_string_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *carom_file_read(const char *path, GError **error) {
  FILE *stream = g_fopen(path, "rb");
  if (!stream) {
    fail_with_errno(errno, error);
    return NULL;
  }
  GBytes *bytes = carom_file_read_stream(stream, error);
  fclose(stream);
  return bytes;
}

bool carom_file_write(const char *path, const void *data, size_t size, GError **error) {
  g_autofree char *target = carom_platform_resolve_links(path);
  GStatBuf old;
  bool exists = g_stat(target, &old) == 0;
  if (exists && S_ISDIR(old.st_mode))
    return fail_with_errno(EISDIR, error);
  /* Renaming over them would succeed, and destroy a device or ignore a file's protection. */
  if (exists && !S_ISREG(old.st_mode))
    return carom_fail(error, CAROM_ERROR_INVALID, _("That is not an ordinary file."));
  if (exists && !(old.st_mode & WRITABLE_BITS))
    return fail_with_errno(EROFS, error);

  /* g_file_replace_contents() would destroy the old file when a write fails. */
  int mode = exists ? (int)(old.st_mode & 0777) : NEW_FILE_MODE;
  g_autoptr(GError) cause = NULL;
  if (!g_file_set_contents_full(target, data, (gssize)size,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                &cause))
    return fail_with((GFileError)cause->code, cause->message, error);
  if (exists)
    g_chmod(target, mode); /* the umask took bits away */
  return true;
}

char *carom_path_dup_with_suffix(const char *path, const char *const *suffixes) {
  const char *dot = strrchr(path, '.');
  for (const char *const *suffix = suffixes; dot && *suffix; suffix++)
    if (g_ascii_strcasecmp(dot, *suffix) == 0)
      return g_strdup(path);
  return g_strconcat(path, *suffixes + (dot && !dot[1] ? 1 : 0), NULL);
}
