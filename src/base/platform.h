/* The few calls that differ between operating systems. */
#pragma once

#include <fcntl.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif

/* A file or folder that comes with Carom, found from where the program itself lies, so that an
 * installed tree can be moved: `installed` under the prefix if that exists, else `built` under the
 * build folder. */
char *carom_platform_dup_own_path(const char *installed, const char *built);

void carom_platform_bind_catalogues(const char *domain, const char *folder);

/* Makes gettext heed LANGUAGE, even where no locale is generated. */
void carom_platform_enable_translations(void);

/* The file that a path leads to through any links, whether or not it exists. */
char *carom_platform_resolve_links(const char *path);

bool carom_platform_is_terminal(FILE *stream);

/* An exclusive lock on a file, which ends with the process, however that ends. Gives a descriptor,
 * or −1 if someone holds the lock or the file cannot be made. On a file system without locks, it
 * holds only among the processes of this computer. */
int carom_platform_lock(const char *path);
void carom_platform_unlock(int descriptor);

/* Gives an open file the owner, group, mode and access list of the file at `path`. */
bool carom_platform_copy_permissions(const char *path, int descriptor);

/* Makes a write past the limit on file size fail, instead of ending the program. */
void carom_platform_survive_size_limit(void);

/* Calls `callback` from the main loop, instead of ending the program, when the system or a terminal
 * asks it to end. */
void carom_platform_on_termination(GSourceFunc callback, void *data);
