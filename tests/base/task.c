/* Work on several threads, with progress, cancel and notes. */
#include "support.h"

#include "base/fail.h"
#include "core/task.h"

#define ITEMS 200

static gboolean fail_each_tenth(gsize index, guint worker, gpointer task, GError **error)
{
    g_assert_cmpuint(worker, <, task_jobs(task));
    g_thread_yield();
    return task_advance(task, 1, error) &&
           (index % 10 != 7 || fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%d", (int)index));
}

static void test_notes_keep_their_order(void)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, 5);
    guint failed;
    g_assert_true(task_run_all(task, ITEMS, fail_each_tenth, task, &failed, NULL));
    g_assert_cmpuint(failed, ==, ITEMS / 10);
    for (guint i = 0; i < failed; i++)
        g_assert_cmpstr(era_task_note(task, i)->message, ==, test_format("%u", 10 * i + 7));
    g_assert_null(era_task_note(task, failed));
}

static void test_first_error_wins(void)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, 5);
    g_autoptr(GError) error = NULL;
    g_assert_false(task_run(task, ITEMS, fail_each_tenth, task, &error));
    g_assert_cmpstr(error->message, ==, "7");
}

static gboolean stop_at_twenty(const char *phase, guint64 done, guint64 total, gpointer last)
{
    g_assert_cmpstr(phase, ==, "counting");
    g_assert_cmpuint(total, ==, ITEMS);
    *(guint64 *)last = done;
    return done < 20;
}

static void test_cancel(void)
{
    guint64 last = 0;
    g_autoptr(EraTask) task = era_task_new(stop_at_twenty, &last);
    g_autoptr(GError) error = NULL;
    guint failed;
    g_assert_true(task_begin(task, "counting", ITEMS, NULL));
    g_assert_false(task_run_all(task, ITEMS, fail_each_tenth, task, &failed, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_CANCELLED);
    g_assert_cmpuint(last, ==, 20);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/task/notes-keep-their-order", test_notes_keep_their_order);
    test_add("/task/first-error-wins", test_first_error_wins);
    test_add("/task/cancel", test_cancel);
    return g_test_run();
}
