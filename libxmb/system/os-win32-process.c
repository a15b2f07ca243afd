/* Windows: the registry, Store packages, the command line and the console. */
#include "system/os-win32.h"

#include "base/name.h"
#include "system/interrupt.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

/* Windows ends a process five seconds after its console was closed. */
#define CLOSING_WAIT_MS 4400

char *os_registry_text(const char *key, const char *name)
{
    HKEY root = g_str_has_prefix(key, "HKCU\\")   ? HKEY_CURRENT_USER
                : g_str_has_prefix(key, "HKLM\\") ? HKEY_LOCAL_MACHINE
                                                  : NULL;
    g_return_val_if_fail(root != NULL, NULL);
    g_autofree wchar_t *wide_key = g_utf8_to_utf16(strchr(key, '\\') + 1, -1, NULL, NULL, NULL);
    g_autofree wchar_t *wide_name = g_utf8_to_utf16(name, -1, NULL, NULL, NULL);

    DWORD size = 0;
    if (RegGetValueW(root, wide_key, wide_name, RRF_RT_REG_SZ, NULL, NULL, &size) != ERROR_SUCCESS)
        return NULL;
    g_autofree wchar_t *text = g_malloc0(size + sizeof(wchar_t));
    if (RegGetValueW(root, wide_key, wide_name, RRF_RT_REG_SZ, NULL, text, &size) != ERROR_SUCCESS)
        return NULL;
    return win32_to_utf8(text);
}

typedef void (*AnyFunc)(void);
typedef LONG(WINAPI *ListPackagesFunc)(const wchar_t *family, UINT32 *count, wchar_t **names,
                                       UINT32 *room, wchar_t *buffer);
typedef LONG(WINAPI *PackagePathFunc)(const wchar_t *name, UINT32 *room, wchar_t *path);

/* Wine lacks some calls, and a program that names one of them would not start there. */
static AnyFunc find_system_call(const char *name)
{
    return (AnyFunc)GetProcAddress(GetModuleHandleW(L"kernel32.dll"), name);
}

char *os_package_path(const char *family)
{
    ListPackagesFunc list = (ListPackagesFunc)find_system_call("GetPackagesByPackageFamily");
    PackagePathFunc locate = (PackagePathFunc)find_system_call("GetPackagePathByFullName");
    g_autofree wchar_t *wide = g_utf8_to_utf16(family, -1, NULL, NULL, NULL);
    UINT32 count = 0;
    UINT32 room = 0;
    if (!list || !locate || list(wide, &count, NULL, &room, NULL) != ERROR_INSUFFICIENT_BUFFER)
        return NULL;
    g_autofree wchar_t **names = g_new0(wchar_t *, count);
    g_autofree wchar_t *buffer = g_new0(wchar_t, room);
    if (list(wide, &count, names, &room, buffer) != ERROR_SUCCESS || count == 0)
        return NULL;

    room = 0;
    if (locate(names[0], &room, NULL) != ERROR_INSUFFICIENT_BUFFER)
        return NULL;
    g_autofree wchar_t *path = g_new0(wchar_t, room);
    return locate(names[0], &room, path) == ERROR_SUCCESS ? win32_to_utf8(path) : NULL;
}

typedef struct {
    const char *before; /* the folder, as it was typed */
    GPatternSpec *pattern;
    gboolean wants_dot_files;
    GPtrArray *paths;
} Search;

static void add_match(const char *name, OsKind kind, gpointer data)
{
    Search *search = data;
    g_autofree char *folded = name_fold(name);
    if ((*name != '.' || search->wants_dot_files) &&
        g_pattern_spec_match_string(search->pattern, folded))
        g_ptr_array_add(search->paths, g_strconcat(search->before, name, NULL));
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(*(char *const *)a, *(char *const *)b);
}

/* The existing paths that start with one of `starts`, followed by `plain`, then match `part`. */
static GPtrArray *match_part(const GPtrArray *starts, const char *plain, const char *part)
{
    /* Windows' own matching also looks at short names: `*.era` would find `root.eradef`. */
    g_autofree char *folded = name_fold(part);
    g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(folded);
    Search search = {NULL, pattern, *part == '.', g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < starts->len; i++) {
        g_autofree char *before = g_strconcat(starts->pdata[i], plain, NULL);
        search.before = before;
        os_list(*before ? before : ".", add_match, &search);
    }
    return search.paths;
}

char **os_expand_wildcards(const char *path)
{
    g_autoptr(GPtrArray) starts = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(starts, g_strdup(""));
    const char *rest = path;
    const char *wildcard = strpbrk(g_str_has_prefix(path, "\\\\?\\") ? path + 4 : path, "*?");
    for (; wildcard; wildcard = strpbrk(rest, "*?")) {
        const char *start = wildcard;
        while (start > rest && !strchr("/\\:", start[-1]))
            start--;
        g_autofree char *plain = g_strndup(rest, start - rest);
        g_autofree char *part = g_strndup(start, strcspn(start, "/\\"));
        GPtrArray *matches = match_part(starts, plain, part);
        g_ptr_array_unref(starts);
        starts = matches;
        rest = start + strlen(part);
    }

    GPtrArray *paths = g_ptr_array_new();
    for (guint i = 0; rest != path && i < starts->len; i++) {
        g_autofree char *whole = g_strconcat(starts->pdata[i], rest, NULL);
        if (os_kind(whole) != OS_MISSING)
            g_ptr_array_add(paths, g_steal_pointer(&whole));
    }
    g_ptr_array_sort(paths, compare_paths);
    if (paths->len == 0)
        g_ptr_array_add(paths, g_strdup(path));
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, FALSE);
}

static UINT earlier_code_page;

/* The console outlives the process, and its other programs expect what it had. */
static void restore_console(void)
{
    SetConsoleOutputCP(earlier_code_page);
}

char **os_start_console(char **argv)
{
    for (int fd = 0; fd <= 2; fd++)
        _setmode(fd, _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page != 0 && SetConsoleOutputCP(CP_UTF8))
        (void)atexit(restore_console);
    /* `argv` has lost every character that the system's code page lacks. */
    return g_win32_get_command_line();
}

guint os_terminal_width(int fd)
{
    HANDLE handle = GetStdHandle(fd == 1 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleMode(handle, &mode) || !GetConsoleScreenBufferInfo(handle, &screen) ||
        !SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

/* Runs in a thread of its own, until the process ends. Returning FALSE ends it at once. */
static BOOL WINAPI on_console_event(DWORD event)
{
    gboolean key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (!interrupt_raise() && key)
        return FALSE;
    for (guint waited = 0; key || waited < CLOSING_WAIT_MS; waited += INTERRUPT_PATIENCE_MS) {
        Sleep(INTERRUPT_PATIENCE_MS);
        interrupt_tick();
    }
    return FALSE;
}

void os_catch_interrupts(void)
{
    SetConsoleCtrlHandler(on_console_event, TRUE);
}
