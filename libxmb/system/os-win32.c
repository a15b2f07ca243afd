/* Windows: errors, paths, and the calls on one open file. */
#include "system/os-win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

#define LONG_PREFIX L"\\\\?\\"
#define LONG_SHARE_PREFIX L"\\\\?\\UNC\\"
/* The most bytes for one ReadFile or WriteFile. Network drives refuse much more. */
#define PIECE_SIZE ((gsize)16 * 1024 * 1024)
/* From 1601, where file times start, to 1970. */
#define EPOCH_MICROSECONDS G_GINT64_CONSTANT(11644473600000000)

static const struct {
    DWORD code;
    int number;
} ERRORS[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_INVALID_NAME, ENOENT},
    {ERROR_BAD_PATHNAME, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_NOT_READY, ENOENT},
    {ERROR_DELETE_PENDING, ENOENT},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_PRIVILEGE_NOT_HELD, EPERM},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_LOCK_VIOLATION, EBUSY},
    {ERROR_USER_MAPPED_FILE, EBUSY},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_FILE_TOO_LARGE, EFBIG},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_NOT_SAME_DEVICE, EXDEV},
    {ERROR_CANT_RESOLVE_FILENAME, ELOOP},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_INVALID_HANDLE, EBADF},
    {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},
    {ERROR_PIPE_NOT_CONNECTED, EPIPE},
    {ERROR_OPERATION_ABORTED, EINTR},
};

gboolean win32_fail(void)
{
    DWORD code = GetLastError();
    errno = EIO;
    for (gsize i = 0; i < G_N_ELEMENTS(ERRORS); i++)
        if (ERRORS[i].code == code)
            errno = ERRORS[i].number;
    return FALSE;
}

char *win32_to_utf8(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *result = g_malloc0(size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, result, size, NULL, NULL);
    return result;
}

static wchar_t *join(const wchar_t *prefix, const wchar_t *rest)
{
    gsize before = wcslen(prefix);
    gsize after = wcslen(rest) + 1;
    wchar_t *joined = g_new(wchar_t, before + after);
    memcpy(joined, prefix, before * sizeof *joined);
    memcpy(joined + before, rest, after * sizeof *joined);
    return joined;
}

static gboolean starts_with(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

wchar_t *win32_path(const char *path)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    if (!wide || !*wide) {
        errno = ENOENT;
        return NULL;
    }
    /* Behind the prefix Windows takes a path literally, so `..` and `/` are resolved first. */
    g_autofree wchar_t *full = NULL;
    for (DWORD room = 0, needed = MAX_PATH; needed >= room;) {
        room = needed + 1;
        full = g_renew(wchar_t, full, room);
        needed = GetFullPathNameW(wide, room, full, NULL);
        if (needed == 0) {
            win32_fail();
            return NULL;
        }
    }
    if (starts_with(full, LONG_PREFIX) || starts_with(full, L"\\\\.\\"))
        return g_steal_pointer(&full);
    return starts_with(full, L"\\\\") ? join(LONG_SHARE_PREFIX, full + 2) : join(LONG_PREFIX, full);
}

/* The way back from win32_path: the form that people, and the game, read. */
static char *usual_path(const wchar_t *path)
{
    if (starts_with(path, LONG_SHARE_PREFIX)) {
        g_autofree wchar_t *share = join(L"\\\\", path + wcslen(LONG_SHARE_PREFIX));
        return win32_to_utf8(share);
    }
    return win32_to_utf8(starts_with(path, LONG_PREFIX) ? path + wcslen(LONG_PREFIX) : path);
}

HANDLE win32_open(const wchar_t *path, DWORD access, DWORD disposition, DWORD flags)
{
    if (!path)
        return NULL;
    const DWORD share = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle = CreateFileW(path, access, share, NULL, disposition, flags, NULL);
    if (handle != INVALID_HANDLE_VALUE)
        return handle;
    win32_fail();
    /* Windows calls a folder in the place of a file a matter of permission. */
    if (errno == EACCES && !(flags & FILE_FLAG_BACKUP_SEMANTICS)) {
        DWORD attributes = GetFileAttributesW(path);
        if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY))
            errno = disposition == CREATE_NEW ? EEXIST : EISDIR;
    }
    return NULL;
}

void win32_close(HANDLE handle)
{
    int number = errno;
    CloseHandle(handle);
    errno = number;
}

OsKind win32_kind(DWORD attributes, DWORD reparse_tag)
{
    /* OneDrive's files are reparse points too, but stand for no other name. Wine gives no tag. */
    if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
        (reparse_tag == 0 || IsReparseTagNameSurrogate(reparse_tag)))
        return OS_LINK;
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) ? OS_FOLDER : OS_FILE;
}

static HANDLE handle_of(int fd)
{
    return (HANDLE)_get_osfhandle(fd); // NOLINT(performance-no-int-to-ptr): so the CRT keeps it
}

static guint64 from_halves(DWORD high, DWORD low)
{
    return (guint64)high << 32 | low;
}

static gboolean describe(HANDLE handle, gboolean followed, OsInfo *info)
{
    *info = (OsInfo){0};
    DWORD type = GetFileType(handle);
    if (type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE) {
        *info = (OsInfo){.kind = OS_OTHER, .mode = 0666};
        return TRUE;
    }
    BY_HANDLE_FILE_INFORMATION file;
    if (!GetFileInformationByHandle(handle, &file))
        return win32_fail();

    FILE_ATTRIBUTE_TAG_INFO tag = {0};
    if (followed)
        file.dwFileAttributes &= ~FILE_ATTRIBUTE_REPARSE_POINT;
    else if (file.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
        GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag);

    const FILETIME *time = &file.ftLastWriteTime;
    info->kind = win32_kind(file.dwFileAttributes, tag.ReparseTag);
    info->size = from_halves(file.nFileSizeHigh, file.nFileSizeLow);
    info->modified =
        (gint64)(from_halves(time->dwHighDateTime, time->dwLowDateTime) / 10) - EPOCH_MICROSECONDS;
    /* On a folder the read-only mark only tells Explorer that it has settings of its own. */
    gboolean read_only = info->kind == OS_FILE && (file.dwFileAttributes & FILE_ATTRIBUTE_READONLY);
    info->mode = read_only ? 0444 : 0666;
    info->device = file.dwVolumeSerialNumber;
    info->inode = from_halves(file.nFileIndexHigh, file.nFileIndexLow);
    return TRUE;
}

static gboolean describe_path(const char *path, gboolean follow, OsInfo *info)
{
    *info = (OsInfo){0};
    g_autofree wchar_t *wide = win32_path(path);
    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follow ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
    HANDLE handle = win32_open(wide, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags);
    if (!handle)
        return FALSE;
    gboolean described = describe(handle, follow, info);
    win32_close(handle);
    return described;
}

gboolean os_stat(const char *path, OsInfo *info)
{
    return describe_path(path, TRUE, info);
}

gboolean os_lstat(const char *path, OsInfo *info)
{
    return describe_path(path, FALSE, info);
}

gboolean os_fstat(int fd, OsInfo *info)
{
    return describe(handle_of(fd), TRUE, info);
}

char *os_real_path(const char *path)
{
    g_autofree wchar_t *wide = win32_path(path);
    HANDLE handle =
        win32_open(wide, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!handle)
        return NULL;
    DWORD room = GetFinalPathNameByHandleW(handle, NULL, 0, VOLUME_NAME_DOS) + 1;
    g_autofree wchar_t *real = g_new0(wchar_t, room);
    DWORD length = GetFinalPathNameByHandleW(handle, real, room, VOLUME_NAME_DOS);
    win32_close(handle);
    /* Some RAM disks and shared folders cannot answer, and have no links either. */
    return usual_path(length > 0 && length < room ? real : wide);
}

static int open_file(const char *path, DWORD access, DWORD disposition)
{
    g_autofree wchar_t *wide = win32_path(path);
    HANDLE handle = win32_open(wide, access, disposition, FILE_ATTRIBUTE_NORMAL);
    if (!handle)
        return -1;
    int fd = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    if (fd < 0)
        win32_close(handle);
    return fd;
}

int os_open_read(const char *path)
{
    return open_file(path, GENERIC_READ, OPEN_EXISTING);
}

int os_create(const char *path)
{
    return open_file(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
}

gboolean os_can_replace(const char *path)
{
    OsInfo info;
    if (!os_stat(path, &info))
        return FALSE;
    if (!(info.mode & 0222)) {
        errno = EACCES;
        return FALSE;
    }
    /* A running program refuses writing, and most programs that hold a file refuse removal. */
    int fd = open_file(path, GENERIC_WRITE | DELETE, OPEN_EXISTING);
    return fd >= 0 && os_close(fd);
}

static OVERLAPPED place_at(guint64 offset)
{
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

/* `place` is NULL for the current one. */
static gssize read_piece(int fd, void *buffer, gsize size, OVERLAPPED *place)
{
    HANDLE handle = handle_of(fd);
    DWORD count = 0;
    SetLastError(ERROR_SUCCESS);
    gboolean read = ReadFile(handle, buffer, (DWORD)MIN(size, PIECE_SIZE), &count, place);
    DWORD code = GetLastError();
    /* A console reports Ctrl-C as a read of nothing that went well. */
    if (read ? count > 0 || code != ERROR_OPERATION_ABORTED
             : code == ERROR_HANDLE_EOF || code == ERROR_BROKEN_PIPE)
        return count;
    win32_fail();
    return -1;
}

gssize os_read(int fd, void *buffer, gsize size)
{
    return read_piece(fd, buffer, size, NULL);
}

gssize os_read_at(int fd, void *buffer, gsize size, guint64 offset)
{
    gsize done = 0;
    while (done < size) {
        OVERLAPPED place = place_at(offset + done);
        gssize count = read_piece(fd, (char *)buffer + done, size - done, &place);
        if (count < 0)
            return -1;
        if (count == 0)
            break;
        done += count;
    }
    return (gssize)done;
}

/* `offset` is NULL for the current place. */
static gboolean write_all(int fd, const char *data, gsize size, const guint64 *offset)
{
    for (gsize done = 0; done < size;) {
        OVERLAPPED place = place_at(offset ? *offset + done : 0);
        DWORD count = 0;
        if (!WriteFile(handle_of(fd), data + done, (DWORD)MIN(size - done, PIECE_SIZE), &count,
                       offset ? &place : NULL))
            return win32_fail();
        done += count;
    }
    return TRUE;
}

gboolean os_write(int fd, const void *data, gsize size)
{
    return write_all(fd, data, size, NULL);
}

gboolean os_write_at(int fd, const void *data, gsize size, guint64 offset)
{
    return write_all(fd, data, size, &offset);
}

gboolean os_truncate(int fd, guint64 size)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return SetFileInformationByHandle(handle_of(fd), FileEndOfFileInfo, &end, sizeof end) ||
           win32_fail();
}

gboolean os_set_mode(int fd, guint mode)
{
    /* Times of zero stay as they are. */
    FILE_BASIC_INFO basic = {
        .FileAttributes = FILE_ATTRIBUTE_ARCHIVE | ((mode & 0222) ? 0 : FILE_ATTRIBUTE_READONLY),
    };
    return SetFileInformationByHandle(handle_of(fd), FileBasicInfo, &basic, sizeof basic) ||
           win32_fail();
}

gboolean os_flush(int fd)
{
    return FlushFileBuffers(handle_of(fd)) || win32_fail();
}

gboolean os_close(int fd)
{
    return _close(fd) == 0;
}
