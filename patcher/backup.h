/* The originals that are kept beside a program: NAME_UNTOUCHED.exe, as PhxGui calls it, and those
 * of other versions, which have moved aside to NAME_UNTOUCHED_1.exe and so on. */
#pragma once

#include "program.h"

/* The zero value means that there is none. */
typedef struct {
    char *path;
    Program *program;
} Backup;

/* The least patched backup that leads to `program`, the file at `path`. */
Backup backup_find(const char *path, const Program *program);
void backup_clear(Backup *backup);

/* Makes sure that a backup holds the original of `program`: NAME_UNTOUCHED.exe, unless that is a
 * cleaner program. `backup` is what backup_find gave, and becomes that file. `moved` gets the new
 * path of another file that had the name. */
gboolean backup_keep(Backup *backup, const char *path, const Program *program, char **moved,
                     GError **error);

/* Says why backup_find found none. */
void backup_set_missing_error(const char *path, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Backup, backup_clear)
