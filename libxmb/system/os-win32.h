/* What the Windows halves of os.h share. */
#pragma once

#include "system/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Sets errno from GetLastError, and returns FALSE. */
gboolean win32_fail(void);
/* What cannot be converted becomes U+FFFD, so a file with such a name is still listed. */
char *win32_to_utf8(const wchar_t *text);
/* The absolute form of `path` that has no limit on its length, or NULL with errno set. */
wchar_t *win32_path(const char *path);
/* Opens a file or folder and leaves others free to read, write, rename and remove it.
 * Returns NULL and sets errno on failure. `path` is from win32_path, and may be NULL. */
HANDLE win32_open(const wchar_t *path, DWORD access, DWORD disposition, DWORD flags);
/* Keeps errno. */
void win32_close(HANDLE handle);
OsKind win32_kind(DWORD attributes, DWORD reparse_tag);
