/* Reading and writing whole files. Errors are translated and leave out the file's name. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#define CAROM_MAX_FILE_BYTES ((size_t)64 * 1024 * 1024)

/* Refuses a file above CAROM_MAX_FILE_BYTES without reading the rest. A NUL follows the bytes. */
GBytes *carom_file_read(const char *path, GError **error);
GBytes *carom_file_read_stream(FILE *stream, GError **error);

/* All or nothing: whatever fails, an old file stays whole. Follows links. Refuses a file
 * that the user may not write, or whose owner, group and mode cannot be kept. */
bool carom_file_write(const char *path, const void *data, size_t size, GError **error);

/* Whether both lead to one file that exists: through links, or in another letter case. */
bool carom_file_is_same(const char *path, const char *other_path);

/* The path if it ends with one of `suffixes`, in any letter case; else with the first one added. */
char *carom_path_dup_with_suffix(const char *path, const char *const *suffixes);
