#include "base/file.h"

#include "base/error.h"
#include "base/language.h"
#include "base/platform.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#define NEW_FILE_MODE 0666
#define PRIVATE_MODE 0600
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
  case G_FILE_ERROR_TXTBSY:
    return _("Another program has the file open. Close it there, and try again.");
  case G_FILE_ERROR_NOSPC:
    return _("The disk is full.");
  case G_FILE_ERROR_NAMETOOLONG:
    return _("The name of the file is too long.");
  default:
    return NULL;
  }
}

static bool fail_with_errno(int number, GError **error) {
  GFileError code = g_file_error_from_errno(number);
  const char *message = describe(code);
  g_set_error_literal(error, G_FILE_ERROR, (int)code, message ? message : g_strerror(number));
  return false;
}

static bool fail_to_use(const char *path, GError **error) {
  return fail_with_errno(carom_platform_find_cause(path, errno), error);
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
    fail_to_use(path, error);
    return NULL;
  }
  GBytes *bytes = carom_file_read_stream(stream, error);
  fclose(stream);
  return bytes;
}

/* Closes the descriptor. */
static bool write_durably(int descriptor, const void *data, size_t size, GError **error) {
  FILE *stream = fdopen(descriptor, "wb");
  bool written = stream && (size == 0 || fwrite(data, 1, size, stream) == size) &&
                 fflush(stream) == 0 && (g_fsync(descriptor) == 0 || errno == EINVAL);
  int cause = errno;
  bool closed = stream ? fclose(stream) == 0 : g_close(descriptor, NULL);
  return (written && closed) || fail_with_errno(written ? errno : cause, error);
}

/* Makes a renaming survive a power cut, on systems that can open a folder. */
static void sync_folder(const char *path) {
  int descriptor = g_open(path, O_RDONLY, 0);
  if (descriptor >= 0) {
    g_fsync(descriptor);
    g_close(descriptor, NULL);
  }
}

/* GLib's own ways either lose the owner, or destroy the old file when a write fails. */
static bool replace(const char *path, bool exists, const void *data, size_t size, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *temporary = g_build_filename(folder, ".carom-XXXXXX", NULL);
  int descriptor =
      g_mkstemp_full(temporary, O_WRONLY | O_BINARY, exists ? PRIVATE_MODE : NEW_FILE_MODE);
  if (descriptor < 0)
    return fail_with_errno(errno, error);
  if (exists && !carom_platform_copy_permissions(path, descriptor)) {
    g_close(descriptor, NULL);
    g_set_error_literal(
        error, G_FILE_ERROR, G_FILE_ERROR_PERM,
        _("The file belongs to another user or group, and saving would take it from them."));
  } else if (write_durably(descriptor, data, size, error) &&
             (carom_platform_rename(temporary, path) || fail_to_use(path, error))) {
    sync_folder(folder);
    return true;
  }
  g_unlink(temporary);
  return false;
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
  if (exists) {
    int probe = g_open(target, O_WRONLY, 0);
    if (probe < 0)
      return fail_to_use(target, error);
    g_close(probe, NULL);
  }
  return replace(target, exists, data, size, error);
}

static char *dup_id(const char *path) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
  return info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

bool carom_file_is_same(const char *path, const char *other_path) {
  g_autofree char *id = dup_id(path), *other_id = dup_id(other_path);
  return id && g_strcmp0(id, other_id) == 0;
}

char *carom_path_dup_with_suffix(const char *path, const char *const *suffixes) {
  const char *dot = strrchr(path, '.');
  for (const char *const *suffix = suffixes; dot && *suffix; suffix++)
    if (g_ascii_strcasecmp(dot, *suffix) == 0)
      return g_strdup(path);
  return g_strconcat(path, *suffixes + (dot && !dot[1] ? 1 : 0), NULL);
}
