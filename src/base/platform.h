/* The few calls that differ between operating systems. */
#pragma once

#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif

/* Prepares the process, its streams and its libraries. Call it first in main(). */
void carom_platform_init(void);

/* The command line, in the encoding of file names. */
GStrv carom_platform_dup_arguments(char **argv);

/* Adds a word of the command line. Where the shell leaves * and ? alone, it adds the files that
 * match instead, if there are any. */
void carom_platform_add_file_argument(GStrvBuilder *names, const char *word);

/* A file or folder that comes with Carom, found from where the program itself lies, so that an
 * installed tree can be moved: `installed` under the prefix if that exists, else `built` under the
 * build folder. */
char *carom_platform_dup_own_path(const char *installed, const char *built);

void carom_platform_bind_catalogues(const char *domain, const char *folder);

/* Shows a library where its catalogues are, on systems where it comes with Carom. */
void carom_platform_bind_library_catalogues(const char *domain);

/* Makes gettext heed LANGUAGE, even where no locale is generated. */
void carom_platform_enable_translations(void);

/* The file that a path leads to through any links, whether or not it exists. */
char *carom_platform_resolve_links(const char *path);

bool carom_platform_is_terminal(FILE *stream);

/* Writes UTF-8 so that a terminal shows it. Anything else gets the bytes as they are. */
void carom_platform_write(FILE *stream, const char *text, size_t size);

/* An exclusive lock on a file, which ends with the process, however that ends. Gives a descriptor,
 * or −1 if someone holds the lock or the file cannot be made. On a file system without locks, it
 * holds only among the processes of this computer. */
int carom_platform_lock(const char *path);
void carom_platform_unlock(int descriptor);

/* Gives an open file the owner, group, mode and access list of the file at `path`. */
bool carom_platform_copy_permissions(const char *path, int descriptor);

/* Replaces `to`, if it exists. Sets errno when it fails. */
bool carom_platform_rename(const char *from, const char *to);

/* The errno that best says why a call on `path` failed with `number`. ETXTBSY means that another
 * program holds the file. */
int carom_platform_find_cause(const char *path, int number);

/* Keeps the screen on, where GTK cannot, until each call with true has had one with false. */
void carom_platform_keep_awake(bool wanted);

/* Calls `callback` from the main loop, instead of ending the program, when the system or a terminal
 * asks it to end. */
void carom_platform_on_termination(GSourceFunc callback, void *data);
