/* Promise 8. The command line never sets a locale, but the app does, so here the injector sets it
 * for every command: all the libraries' work then runs as it does in the app. */
#include "process.h"
#include "world.h"

#include "system/os.h"

#include <string.h>

/* Compiling one takes seconds, so they are kept in the build's folder. */
static gboolean make_locale(const char *language)
{
    const char *path = test_format("%s/%s.UTF-8", LOCALE_FOLDER, language);
    if (test_exists(test_format("%s/LC_NUMERIC", path)))
        return TRUE;
    if (!test_exists(test_format("/usr/share/i18n/locales/%s", language))) {
        g_test_skip("the sources of the locales are not installed");
        return FALSE;
    }
    g_assert_true(os_make_folders(LOCALE_FOLDER));
    const char *unfinished = test_format("%s.new", path);
    const char *const argv[] = {"localedef", "-i", language, "-f", "UTF-8", unfinished, NULL};
    g_assert_cmpint(test_spawn(argv, NULL)->status, ==, 0);
    g_assert_true(os_rename(unfinished, path, TRUE));
    return TRUE;
}

static void check_locale(const char *language)
{
    if (!make_locale(language))
        return;
    const Trouble abroad = {.locale = test_format("%s.UTF-8", language)};
    for (const Job *job = JOBS; job->line; job++) {
        world_get();
        const Process *plain = process_run(job->line, (Trouble){0});
        Snapshot *expected = snapshot_take();
        world_get();
        const Process *process = process_run(job->line, abroad);
        process_assert(process, process->status == job->status);
        g_assert_cmpstr(process->out, ==, plain->out);
        g_assert_cmpstr(process->err, ==, plain->err);
        snapshot_assert_same(snapshot_take(), expected, process->what);
    }
}

static void test_decimal_comma(void)
{
    check_locale("de_DE");
}

/* Where the small letter of I is not i. */
static void test_turkish(void)
{
    check_locale("tr_TR");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/locale/decimal-comma", test_decimal_comma);
    test_add("/locale/turkish", test_turkish);
    return g_test_run();
}
