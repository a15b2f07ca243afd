/* Windows: the calls that read or change the names in a folder. */
#include "system/os-win32.h"

#include <errno.h>

/* Windows 10's rename that works while the target is open. MinGW-w64 10 does not declare it. */
#define RENAME_INFO_EX ((FILE_INFO_BY_HANDLE_CLASS)22)
#define RENAME_REPLACE 0x1
#define RENAME_POSIX_SEMANTICS 0x2

/* A virus scanner or the search index holds a new file for a moment. */
#define RETRIES 8
#define FIRST_WAIT_MS 4

typedef struct {
    DWORD flags;
    HANDLE folder;
    DWORD name_size;
    wchar_t name[];
} RenameRequest;

static gboolean rename_over_open_file(const wchar_t *from, const wchar_t *to)
{
    HANDLE handle = win32_open(from, DELETE | SYNCHRONIZE, OPEN_EXISTING, 0);
    if (!handle)
        return FALSE;
    gsize name_size = wcslen(to) * sizeof *to;
    gsize size = sizeof(RenameRequest) + name_size + sizeof *to;
    g_autofree RenameRequest *request = g_malloc0(size);
    request->flags = RENAME_REPLACE | RENAME_POSIX_SEMANTICS;
    request->name_size = (DWORD)name_size;
    memcpy(request->name, to, name_size);
    gboolean renamed = SetFileInformationByHandle(handle, RENAME_INFO_EX, request, (DWORD)size);
    win32_close(handle);
    return renamed;
}

/* FAT, network drives and Wine can rename an open file, but not replace one. A kill between the two
 * steps leaves both files whole, the old one as `.NAME.NUMBER.old`. */
static gboolean rename_in_two_steps(const char *from, const char *to)
{
    g_autofree char *folder = g_path_get_dirname(to);
    g_autofree char *name = g_path_get_basename(to);
    g_autofree char *aside_name = g_strdup_printf(".%s.%08x.old", name, g_random_int());
    g_autofree char *aside = g_build_filename(folder, aside_name, NULL);
    if (!os_rename(to, aside, FALSE))
        return FALSE;
    gboolean renamed = os_rename(from, to, FALSE);
    int number = errno;
    if (renamed)
        os_remove(aside);
    else
        os_rename(aside, to, FALSE);
    errno = number;
    return renamed;
}

gboolean os_rename(const char *from, const char *to, gboolean replace)
{
    g_autofree wchar_t *wide_from = win32_path(from);
    g_autofree wchar_t *wide_to = win32_path(to);
    if (!wide_from || !wide_to)
        return FALSE;
    for (guint attempt = 0;; attempt++) {
        if (MoveFileExW(wide_from, wide_to, replace ? MOVEFILE_REPLACE_EXISTING : 0))
            return TRUE;
        win32_fail();
        /* An open target is reported like a read-only one; os_can_replace tells them apart. */
        if (replace && errno == EACCES && os_kind(to) == OS_FILE && os_can_replace(to))
            return rename_over_open_file(wide_from, wide_to) || rename_in_two_steps(from, to);
        if (errno != EBUSY || attempt == RETRIES)
            return FALSE;
        Sleep(FIRST_WAIT_MS << attempt);
    }
}

void os_flush_folder(const char *path)
{
    /* NTFS keeps renames in its journal. */
}

gboolean os_remove(const char *path)
{
    g_autofree wchar_t *wide = win32_path(path);
    if (!wide)
        return FALSE;
    if (DeleteFileW(wide))
        return TRUE;
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return win32_fail();
    /* On other systems, being read-only does not keep a file from being removed. */
    gboolean read_only = (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (read_only)
        SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) ? RemoveDirectoryW(wide) : DeleteFileW(wide))
        return TRUE;
    win32_fail();
    if (read_only)
        SetFileAttributesW(wide, attributes);
    return FALSE;
}

gboolean os_make_folder(const char *path)
{
    g_autofree wchar_t *wide = win32_path(path);
    return wide && (CreateDirectoryW(wide, NULL) || win32_fail());
}

/* Windows finds nothing in what is no folder, and at the top of an empty drive, which lacks `.`. */
static gboolean explain_empty_search(const char *path)
{
    DWORD code = GetLastError();
    OsInfo info;
    if (!os_stat(path, &info))
        return FALSE;
    SetLastError(info.kind == OS_FOLDER ? code : ERROR_DIRECTORY);
    return GetLastError() == ERROR_FILE_NOT_FOUND || win32_fail();
}

gboolean os_list(const char *path, OsListFunc func, gpointer data)
{
    g_autofree char *pattern = g_build_filename(path, "*", NULL);
    g_autofree wchar_t *wide = win32_path(*path ? pattern : path);
    if (!wide)
        return FALSE;

    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileExW(wide, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE)
        return explain_empty_search(path);
    do {
        g_autofree char *name = win32_to_utf8(entry.cFileName);
        if (!g_str_equal(name, ".") && !g_str_equal(name, ".."))
            func(name, win32_kind(entry.dwFileAttributes, entry.dwReserved0), data);
    } while (FindNextFileW(search, &entry));
    gboolean whole = GetLastError() == ERROR_NO_MORE_FILES || win32_fail();
    FindClose(search);
    return whole;
}

struct OsLock {
    HANDLE mutex;
};

OsLock *os_lock_folder(const char *path)
{
    OsInfo info;
    if (!os_stat(path, &info) || info.kind != OS_FOLDER)
        return NULL;
    g_autofree char *name = g_strdup_printf(
        "Local\\erakit-folder-%" G_GUINT64_FORMAT "-%" G_GUINT64_FORMAT, info.device, info.inode);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (!mutex)
        return NULL;
    /* The mutex of a process that died is "abandoned", and ours all the same. */
    if (WaitForSingleObject(mutex, INFINITE) == WAIT_FAILED) {
        win32_close(mutex);
        return NULL;
    }
    OsLock *lock = g_new(OsLock, 1);
    lock->mutex = mutex;
    return lock;
}

void os_unlock(OsLock *lock)
{
    if (lock) {
        ReleaseMutex(lock->mutex);
        win32_close(lock->mutex);
    }
    g_free(lock);
}
