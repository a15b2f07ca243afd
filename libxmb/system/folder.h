/* A folder that is reached by untrusted names (see name.h), and never left.
 *
 * Names that differ only in case are one file on every system. No link below the folder is ever
 * followed. Listings are read once and remembered, so a Folder is for one job: it does not see what
 * others add later. Several threads may share one. Errors are G_FILE_ERROR. */
#pragma once

#include <glib.h>

typedef struct Folder Folder;

/* Touches nothing yet; `path` need not exist. */
Folder *folder_new(const char *path);
void folder_free(Folder *folder);
const char *folder_path(const Folder *folder);

/* The path of the existing file `name`. G_FILE_ERROR_NOENT means that it is not there; other codes,
 * that the name is unsafe or leads through a link. */
char *folder_find(Folder *folder, const char *name, GError **error);

/* The path at which to write the file `name`, with the folders above it made. What is there already
 * keeps its spelling. `existed`, which may be NULL, tells whether the name was taken, on disk or by
 * an earlier call. */
char *folder_place(Folder *folder, const char *name, gboolean *existed, GError **error);

/* The names of all files at any depth, as spelled on disk but with backslashes, sorted by
 * name_fold. Links, devices, and files that differ from a listed one only in case go to `skipped`
 * instead, if that is not NULL; it must free its strings. */
GPtrArray *folder_list(Folder *folder, GPtrArray *skipped, GError **error);

/* Reads the folders at any depth, so that the other calls need not. Threads that call it at one
 * time share the work. A folder that cannot be read is left for those calls to report. */
void folder_read_ahead(Folder *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)

/* Removes `path` and all below it, without following links. Only for folders that we made. */
gboolean folder_remove_all(const char *path);
