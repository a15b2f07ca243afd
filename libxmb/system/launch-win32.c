#include "system/launch.h"

#include "base/fail.h"

#include <windows.h>

#include <shellapi.h>

/* ShellExecute tells of success with a greater number. */
#define LAST_SHELL_ERROR 32

gboolean launch_uri(const char *uri, GError **error)
{
    g_autofree gunichar2 *wide = g_utf8_to_utf16(uri, -1, NULL, NULL, error);
    return wide && ((INT_PTR)ShellExecuteW(NULL, L"open", wide, NULL, NULL, SW_SHOWNORMAL) >
                        LAST_SHELL_ERROR ||
                    fail(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "no program opens %s", uri));
}
