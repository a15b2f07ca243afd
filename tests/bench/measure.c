/* A process starts with its parent's memory on its account. So erakit is started by a second,
 * empty copy of the benchmark, and not by the one that holds all the data. */
#include "bench.h"
#include "system/folder.h"
#include "system/os.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#define MOST_RUNS 9

const char *bench_program;

void must(const GError *error)
{
    if (!error && !os_interrupted())
        return;
    g_printerr("erakit-bench: %s\n", error ? error->message : "interrupted");
    exit(1);
}

const char *verdict(gboolean holds, gboolean *met)
{
    *met &= holds;
    return holds ? "" : "  MISSED";
}

double cpu_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare_doubles(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double median(double *values, guint count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

static gint64 microseconds(struct timeval time)
{
    return (gint64)time.tv_sec * G_USEC_PER_SEC + time.tv_usec;
}

int measure_child(char **argv)
{
    g_autoptr(GError) error = NULL;
    GPid child = 0;
    gint64 start = g_get_monotonic_time();
    g_spawn_async(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                  NULL, &child, &error);
    must(error);
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status))
        return 3;
    g_print("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %ld", g_get_monotonic_time() - start,
            microseconds(usage.ru_utime) + microseconds(usage.ru_stime), usage.ru_maxrss);
    return WEXITSTATUS(status);
}

static Measure measure_once(char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    int status = 0;
    g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, &err, &status, &error);
    must(error);
    /* diff and check give 1 for what they find, and say nothing on standard error then. */
    gboolean reports = g_str_equal(argv[3], "diff") || g_str_equal(argv[3], "check");
    if (!WIFEXITED(status) || WEXITSTATUS(status) > (reports && !*err ? 1 : 0))
        g_set_error(&error, ERA_ERROR, ERA_ERROR_INVALID, "erakit %s failed: %.1000s", argv[3],
                    err);
    must(error);

    char *at = out;
    Measure result = {.wall = g_ascii_strtod(at, &at) / G_USEC_PER_SEC};
    result.cpu = g_ascii_strtod(at, &at) / G_USEC_PER_SEC;
    result.peak = g_ascii_strtod(at, &at) / 1024;
    return result;
}

Measure measure_list(guint runs, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, bench_program, "--child", ERAKIT_PATH, NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_strv_builder_add(builder, "--quiet");
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    double walls[MOST_RUNS];
    double cpus[MOST_RUNS];
    double peak = 0;
    g_assert(runs > 0 && runs <= MOST_RUNS);
    for (guint i = 0; i < runs; i++) {
        folder_remove_all("out");
        Measure run = measure_once(argv);
        walls[i] = run.wall;
        cpus[i] = run.cpu;
        peak = MAX(peak, run.peak);
    }
    return (Measure){median(walls, runs), median(cpus, runs), peak};
}
