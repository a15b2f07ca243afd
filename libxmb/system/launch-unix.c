#include "system/launch.h"

gboolean launch_uri(const char *uri, GError **error)
{
    const char *argv[] = {"xdg-open", uri, NULL};
    return g_spawn_async(NULL, (char **)argv, NULL,
                         G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                             G_SPAWN_STDERR_TO_DEV_NULL,
                         NULL, NULL, NULL, error);
}
