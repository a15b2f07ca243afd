/* Notices when a file is changed, replaced, removed or made. */
#pragma once

#include <gio/gio.h>

typedef struct Watch Watch;
typedef void (*WatchFunc)(gpointer owner);

/* Calls `func` in the main loop, once for a burst of changes. */
Watch *watch_new(const char *path, WatchFunc func, gpointer owner);
void watch_free(Watch *watch);
const char *watch_path(const Watch *watch);
