#include "bench/measure.h"

#include <stdlib.h>

#define MAX_STALL_MS 40

static gint64 started;

static int compare_times(const void *a, const void *b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static int to_ms(gint64 time)
{
    return (int)(time / G_TIME_SPAN_MILLISECOND);
}

static const char *judge(int figure, int bound)
{
    if (figure <= bound)
        return "";
    g_test_fail();
    return test_format("  OVER %d ms", bound);
}

static void count_paint(int *count)
{
    ++*count;
}

static void wait_for_paint(void)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(app_window()));
    int count = 0;
    gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_paint), &count);
    gtk_widget_queue_draw(GTK_WIDGET(app_window()));
    const int *painted = &count;
    wait_until(*painted > 0);
    g_signal_handler_disconnect(clock, handler);
}

void measure_restart(void)
{
    driver_take_longest_stall();
    started = g_get_monotonic_time();
}

/* Other programs can hold up any one turn. So the clock judges the median run, and the processor
 * time of the main thread judges every run. */
void measure_wait(const char *task, RunFunc func, int bound_ms)
{
    gint64 stalls[RUNS];
    gint64 waits[RUNS];
    gint64 processor = 0;
    for (int run = 0; run < RUNS; run++) {
        settle();
        measure_restart();
        func(run);
        wait_for_paint();
        waits[run] = g_get_monotonic_time() - started;
        settle();
        Stall stall = driver_take_longest_stall();
        stalls[run] = stall.wall;
        processor = MAX(processor, stall.processor);
    }
    qsort(stalls, RUNS, sizeof *stalls, compare_times);
    qsort(waits, RUNS, sizeof *waits, compare_times);
    g_print("# %-36s longest stall: median %3d ms, worst %3d ms (%d ms of processor time)%s\n",
            task, to_ms(stalls[RUNS / 2]), to_ms(stalls[RUNS - 1]), to_ms(processor),
            judge(to_ms(MAX(stalls[RUNS / 2], processor)), MAX_STALL_MS));
    if (bound_ms)
        g_print("# %-36s on screen after: median %3d ms, worst %3d ms%s\n", "",
                to_ms(waits[RUNS / 2]), to_ms(waits[RUNS - 1]),
                judge(to_ms(waits[RUNS / 2]), bound_ms));
}

void measure(const char *task, RunFunc func)
{
    measure_wait(task, func, 0);
}
