#include "core/watch.h"

/* Editors save in several steps, between which the file can be empty or gone. */
#define QUIET_MS 150

struct Watch {
    char *path;
    GFileMonitor *monitor; /* NULL where the system has none */
    WatchFunc func;
    gpointer owner;
    guint timer;
};

static void on_quiet(gpointer data)
{
    Watch *watch = data;
    watch->timer = 0;
    watch->func(watch->owner);
}

static void on_changed(Watch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once(QUIET_MS, on_quiet, watch);
}

Watch *watch_new(const char *path, WatchFunc func, gpointer owner)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){
        .path = g_strdup(path),
        .monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL),
        .func = func,
        .owner = owner,
    };
    if (watch->monitor)
        g_signal_connect_swapped(watch->monitor, "changed", G_CALLBACK(on_changed), watch);
    return watch;
}

void watch_free(Watch *watch)
{
    if (watch->monitor) {
        g_signal_handlers_disconnect_by_data(watch->monitor, watch);
        g_file_monitor_cancel(watch->monitor);
        g_object_unref(watch->monitor);
    }
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_free(watch->path);
    g_free(watch);
}

const char *watch_path(const Watch *watch)
{
    return watch->path;
}
