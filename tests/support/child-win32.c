/* Running a program on Windows. GLib's own way drops empty arguments, and starts a helper program
 * for each child, which doubles the time of most tests under Wine. */
#include "child.h"

#include "system/os-win32.h"

/* Quotes by the C library's rules: backslashes count double before a quote. */
static wchar_t *command_line(const char *const *argv)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *argv; argv++) {
        g_string_append(line, line->len ? " \"" : "\"");
        for (const char *at = *argv; *at; at++) {
            char after_backslashes = at[strspn(at, "\\")];
            if (after_backslashes == '"' || after_backslashes == '\0')
                g_string_append_c(line, '\\');
            g_string_append_c(line, *at);
        }
        g_string_append_c(line, '"');
    }
    return g_utf8_to_utf16(line->str, -1, NULL, NULL, NULL);
}

typedef struct {
    HANDLE pipe;
    GBytes *bytes;
} Feed;

/* The program may end without reading it all. */
static gpointer write_input(gpointer data)
{
    const Feed *feed = data;
    gsize size = 0;
    const void *bytes = g_bytes_get_data(feed->bytes, &size);
    DWORD written = 0;
    if (size > 0)
        WriteFile(feed->pipe, bytes, (DWORD)size, &written, NULL);
    CloseHandle(feed->pipe);
    return NULL;
}

static gpointer read_output(gpointer pipe)
{
    GByteArray *all = g_byte_array_new();
    guint8 piece[16384];
    for (DWORD count = 0; ReadFile(pipe, piece, sizeof piece, &count, NULL);)
        g_byte_array_append(all, piece, count);
    CloseHandle(pipe);
    return g_byte_array_free_to_bytes(all);
}

/* Starts the program, and gives our ends of its standard input, output and error. */
static HANDLE start(const char *const *argv, HANDLE ours[3])
{
    /* A program that another thread starts meanwhile would inherit these pipes too. */
    static GMutex mutex;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    HANDLE theirs[3];
    for (int i = 0; i < 3; i++) {
        g_assert_true(i == 0 ? CreatePipe(&theirs[i], &ours[i], NULL, 0)
                             : CreatePipe(&ours[i], &theirs[i], NULL, 0));
        SetHandleInformation(theirs[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = theirs[0],
        .hStdOutput = theirs[1],
        .hStdError = theirs[2],
    };
    PROCESS_INFORMATION process;
    g_autofree wchar_t *line = command_line(argv);
    if (!CreateProcessW(NULL, line, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &startup,
                        &process))
        g_error("%s did not start: Windows error %lu", argv[0], (unsigned long)GetLastError());
    for (int i = 0; i < 3; i++)
        CloseHandle(theirs[i]);
    CloseHandle(process.hThread);
    return process.hProcess;
}

int child_run(const char *const *argv, GBytes *input, GBytes **out, GBytes **err)
{
    HANDLE pipes[3];
    HANDLE process = start(argv, pipes);
    Feed feed = {pipes[0], input};
    GThread *writer = g_thread_new("input", write_input, &feed);
    GThread *reader = g_thread_new("error", read_output, pipes[2]);
    *out = read_output(pipes[1]);
    *err = g_thread_join(reader);
    g_thread_join(writer);

    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    g_assert_true(GetExitCodeProcess(process, &status));
    CloseHandle(process);
    return (int)status;
}
