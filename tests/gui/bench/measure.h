/* How long the app's main loop stalls while it works: the longest turn of the loop, with drawing in
 * software. A figure over its bound fails the benchmark. */
#pragma once

#include "data/data.h"

#define RUNS 5

typedef void (*RunFunc)(int run);

/* Calls `func` RUNS times, and prints the stalls. */
void measure(const char *task, RunFunc func);
/* The same, and also how long each call took until its result was painted. */
void measure_wait(const char *task, RunFunc func, int bound_ms);
/* For such a `func`: what it has done so far was preparation. */
void measure_restart(void);
