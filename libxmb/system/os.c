/* The calls of os.h that are the same on every system. */
#include "system/os.h"

#include "base/fail.h"
#include <errno.h>

/* The system's own words follow the locale and say nothing of what to do. */
static const struct {
    int number;
    const char *cause;
} CAUSES[] = {
    {ENOENT, "there is no such file or folder"},
    {EACCES, "it is read-only or belongs to someone else; check its permissions"},
    {EPERM, "it is read-only or belongs to someone else; check its permissions"},
    {EROFS, "the disk is read-only; choose another place"},
    {ENOSPC, "the disk is full; free some space and try again"},
    {EFBIG, "the disk does not take a file this large; choose another place"},
    {EBUSY, "another program is using it; close that and try again"},
    {ETXTBSY, "another program is using it; close that and try again"},
    {EISDIR, "it is a folder"},
    {ENOTDIR, "a part of the path is a file, not a folder"},
    {EEXIST, "something else has that name"},
    {ENAMETOOLONG, "the name is too long"},
    {EINTR, "interrupted"},
};

void os_set_error(GError **error, const char *path, const char *action)
{
    int number = errno;
    const char *cause = g_strerror(number);
    for (gsize i = 0; i < G_N_ELEMENTS(CAUSES); i++)
        if (CAUSES[i].number == number)
            cause = CAUSES[i].cause;

    /* G_FILE_ERROR_EXIST is kept for a file that replacing would get past. */
    GFileError code = number == EEXIST  ? G_FILE_ERROR_FAILED
                      : number == EFBIG ? G_FILE_ERROR_NOSPC
                      : number == EBUSY ? G_FILE_ERROR_TXTBSY
                                        : g_file_error_from_errno(number);
    fail_set(error, G_FILE_ERROR, code, "%s: cannot %s: %s", path, action, cause);
    errno = number;
}

OsKind os_kind(const char *path)
{
    OsInfo info;
    os_stat(path, &info);
    return info.kind;
}

gboolean os_same_file(const char *a, const char *b)
{
    OsInfo first;
    OsInfo second;
    return os_stat(a, &first) && os_stat(b, &second) && first.device == second.device &&
           first.inode == second.inode;
}

gboolean os_make_folders(const char *path)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func(g_free);
    char *at = g_strdup(path);
    while (os_kind(at) != OS_FOLDER) {
        char *parent = g_path_get_dirname(at);
        gboolean top = g_str_equal(parent, at);
        g_ptr_array_add(missing, at);
        at = parent;
        if (top)
            break;
    }
    g_free(at);

    for (guint i = missing->len; i-- > 0;) {
        const char *folder = missing->pdata[i];
        if (os_make_folder(folder))
            continue;
        int number = errno == EEXIST ? ENOTDIR : errno;
        if (os_kind(folder) != OS_FOLDER) {
            errno = number;
            return FALSE;
        }
    }
    return TRUE;
}
