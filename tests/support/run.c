/* Running programs. */
#include "support.h"

#include "child.h"
#include "system/os.h"

#include <string.h>

static const char *keep_text(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    return test_keep(g_string_free(g_string_new_len(size ? data : "", (gssize)size), FALSE),
                     g_free);
}

const TestRun *test_spawn(const char *const *argv, GBytes *input)
{
    g_autoptr(GBytes) given = input ? g_bytes_ref(input) : g_bytes_new_static("", 0);
    g_autoptr(GBytes) out = NULL;
    g_autoptr(GBytes) err = NULL;
    int status = child_run(argv, given, &out, &err);

    TestRun *run = test_keep(g_new(TestRun, 1), g_free);
    *run = (TestRun){
        .status = status,
        .out = keep_text(out),
        .out_size = g_bytes_get_size(out),
        .err = keep_text(err),
    };
    return run;
}

const char *test_erakit_path(void)
{
    return test_keep(g_canonicalize_filename(ERAKIT_PATH, NULL), g_free);
}

static const TestRun *run_expecting(int status, const char *program, GBytes *input,
                                    const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    const TestRun *run = test_spawn((const char *const *)argv, input);
    /* A sanitizer's report ends the program with 1, which a test may expect for another reason. */
    gboolean sick = strstr(run->err, "Sanitizer") || strstr(run->err, "runtime error:") ||
                    strstr(run->err, "-CRITICAL **") || strstr(run->err, "-WARNING **");
    if (run->status != status || sick)
        g_error("`%s` exited with %d; expected %d and no report of a bug:\n%.4000s\n%.4000s",
                (char *)test_keep(g_strjoinv(" ", argv), g_free), run->status, status, run->out,
                run->err);
    return run;
}

const TestRun *test_erakit(int status, GBytes *input, const char *const *arguments)
{
    return run_expecting(status, test_erakit_path(), input, arguments);
}

static const char *refcheck_path(void)
{
    return test_source("../shared/tools/refcheck");
}

gboolean test_have_refcheck(void)
{
#ifdef G_OS_UNIX
    if (os_kind(refcheck_path()) == OS_FILE)
        return TRUE;
#endif
    g_test_skip("the independent checker is not here");
    return FALSE;
}

const TestRun *test_refcheck(const char *const *arguments)
{
    return run_expecting(0, refcheck_path(), NULL, arguments);
}
