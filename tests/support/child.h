/* What test_spawn does in each system's own way: child-unix.c and child-win32.c. */
#pragma once

#include <glib.h>

/* Runs `argv` to its end, and returns its exit status, which is negative if it crashed. */
int child_run(const char *const *argv, GBytes *input, GBytes **out, GBytes **err);
