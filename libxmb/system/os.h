/* All that differs between systems: os-unix.c and os-win32.c.
 *
 * Paths are UTF-8, of any length. A call that fails returns FALSE, NULL or -1 and sets errno, which
 * os_fail turns into a message. A file that another program holds open gives EBUSY or ETXTBSY. */
#pragma once

#include <glib.h>

typedef enum {
    OS_MISSING,
    OS_FILE,
    OS_FOLDER,
    OS_LINK,  /* a symbolic link or a junction */
    OS_OTHER, /* a pipe, a device */
} OsKind;

typedef struct {
    OsKind kind;
    guint64 size;
    gint64 modified; /* microseconds since 1970 */
    guint mode;      /* the permission bits; on Windows 0444 or 0666 */
    guint64 device;  /* with `inode`, the same for two names of one file */
    guint64 inode;
} OsInfo;

/* Sets a G_FILE_ERROR from errno, `PATH: cannot ACTION: CAUSE`, with advice where there is some. */
void os_set_error(GError **error, const char *path, const char *action);
#define os_fail(error, path, action) (os_set_error(error, path, action), FALSE)

/* Follows links. On failure `info->kind` is OS_MISSING. */
gboolean os_stat(const char *path, OsInfo *info);
/* Does not follow a link in the last part. */
gboolean os_lstat(const char *path, OsInfo *info);
gboolean os_fstat(int fd, OsInfo *info);
/* Follows links. */
OsKind os_kind(const char *path);
gboolean os_same_file(const char *a, const char *b);
/* The absolute path of an existing file or folder, with all links resolved. */
char *os_real_path(const char *path);

/* Files are binary, and child processes do not inherit them. One that is open for reading can still
 * be replaced. */
int os_open_read(const char *path);
/* A new file, for reading and writing. Fails with EEXIST if the name is taken. */
int os_create(const char *path);
/* Whether an existing file may be changed: it is not read-only, and no program runs from it. */
gboolean os_can_replace(const char *path);
/* At most `size` bytes from the current place; 0 at the end. Ctrl-C makes it fail with EINTR. */
gssize os_read(int fd, void *buffer, gsize size);
/* `size` bytes at `offset`, or fewer at the end. Several threads may share `fd`. */
gssize os_read_at(int fd, void *buffer, gsize size, guint64 offset);
/* All `size` bytes, at the current place or at `offset`. On Windows the calls with an offset move
 * the current place, so use only one kind on a file. */
gboolean os_write(int fd, const void *data, gsize size);
gboolean os_write_at(int fd, const void *data, gsize size, guint64 offset);
gboolean os_truncate(int fd, guint64 size);
gboolean os_set_mode(int fd, guint mode);
gboolean os_flush(int fd);
gboolean os_close(int fd);

/* In one step. Without `replace` it fails with EEXIST if `to` is taken. */
gboolean os_rename(const char *from, const char *to, gboolean replace);
/* Makes the renames in a folder last through a power cut, where the system needs that. */
void os_flush_folder(const char *path);
/* A file, a link or an empty folder. */
gboolean os_remove(const char *path);
/* Fails with EEXIST if the name is taken. */
gboolean os_make_folder(const char *path);
/* With its parents. One that is there already is fine. */
gboolean os_make_folders(const char *path);

typedef void (*OsListFunc)(const char *name, OsKind kind, gpointer data);
/* Calls `func` for all that a folder holds, in no order. Links are not followed. */
gboolean os_list(const char *path, OsListFunc func, gpointer data);

/* Waits until no other process or thread holds the lock of this folder, and takes it. It guards a
 * read, change and write of a file there. It leaves no file behind and ends with its process.
 * Returns NULL where the folder cannot be locked; go on without the lock then. Not recursive. */
typedef struct OsLock OsLock;
OsLock *os_lock_folder(const char *path);
void os_unlock(OsLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OsLock, os_unlock)

/* A text value of the Windows registry, such as ("HKCU\\Software\\Valve\\Steam", "SteamPath").
 * NULL if it is not there, and on other systems. */
char *os_registry_text(const char *key, const char *name);
/* The folder of an installed Microsoft Store app, by its package family name. NULL likewise. */
char *os_package_path(const char *family);

/* For the command line alone. */

/* The arguments as UTF-8. On Windows it also makes the standard streams binary and the console
 * UTF-8. Free with g_strfreev. */
char **os_start_console(char **argv);
/* On Windows, whose shells leave this to the program: the paths that `*` and `?` in `path` match,
 * sorted. Elsewhere, and if none does, `path` itself. Free with g_strfreev. */
char **os_expand_wildcards(const char *path);
/* The columns of the terminal at `fd`, or 0 if it is none or does not take ANSI sequences. */
guint os_terminal_width(int fd);
/* From now on Ctrl-C, a request to end and a closed pipe do not kill the process, so that it can
 * clean up. A second Ctrl-C does. */
void os_catch_interrupts(void);
gboolean os_interrupted(void);
