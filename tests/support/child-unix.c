#include "child.h"

#include <gio/gio.h>

int child_run(const char *const *argv, GBytes *input, GBytes **out, GBytes **err)
{
    g_autoptr(GError) error = NULL;
    /* With inherited descriptors GLib need not fork, which is slow under ASan. */
    g_autoptr(GSubprocess) process =
        g_subprocess_newv(argv,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                              G_SUBPROCESS_FLAGS_STDERR_PIPE | G_SUBPROCESS_FLAGS_INHERIT_FDS,
                          &error);
    g_assert_no_error(error);
    g_subprocess_communicate(process, input, NULL, out, err, &error);
    g_assert_no_error(error);
    return g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
}
