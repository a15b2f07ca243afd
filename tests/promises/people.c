/* Files as people save them, and folders as people name them, give the same results as clean ones.
 */
#include "world.h"

#include "base/text.h"
#include "system/os.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *pattern; /* with `replacement`, changes the text; or NULL */
    const char *replacement;
    TextForm form;
    gboolean only_xml;
} Habit;

static const Habit HABITS[] = {
    {"UTF-8 with a BOM, and LF", "\r", "", {TEXT_UTF8, TRUE}},
    {"UTF-16 and CRLF", "\r?\n", "\r\n", {TEXT_UTF16_LE, TRUE}},
    {"big-endian UTF-16, and CR", "\r?\n", "\r", {TEXT_UTF16_BE, TRUE}},
    {"UTF-16 without a BOM or a last line end", "\\s+\\z", "", {TEXT_UTF16_LE}},
    {"Windows-1252", .form = {TEXT_WINDOWS_1252}},
    {"blank lines first and last", "\\A|\\z", "\r\n\t\n"},
    {"UTF-8 that declares ASCII", "utf-8", "us-ascii", .only_xml = TRUE},
    {"no declaration", "<\\?xml.*\\?>\\s*", "", .only_xml = TRUE},
    {"comments", ">(\r?\n)", "><!-- <b> & -->\\1", .only_xml = TRUE},
    {"CDATA", ">([^<>&\\s]+)<", "><![CDATA[\\1]]><", .only_xml = TRUE},
    {"single quotes, and blanks around =", "=\"([^\"']*)\"", " = '\\1'", .only_xml = TRUE},
};

static void rewrite(const char *path, const char *pattern, const char *replacement, TextForm form)
{
    g_autoptr(GString) text =
        text_decode(test_read(path), g_bytes_get_size(test_read_bytes(path)), NULL, NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern ? pattern : "\\A", 0, 0, NULL);
    g_autofree char *changed =
        g_regex_replace(regex, text->str, -1, 0, pattern ? replacement : "", 0, NULL);
    g_autoptr(GBytes) bytes = text_encode(changed, strlen(changed), form, NULL);
    test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* What a job prints and writes for a clean file. */
typedef struct {
    const Job *job;
    const char *out;
    Snapshot *after;
} Result;

static Result run_clean(const Job *job)
{
    world_get();
    const char *out = world_run(job->status, job->line)->out;
    return (Result){job, out, snapshot_take()};
}

static void assert_same_result(const Result *clean, const char *habit)
{
    const Job *job = clean->job;
    const char *what = test_format("`%s` with %s in %s", job->line, habit, job->input);
    g_test_message("%s", what);
    /* For check, the warning about an encoding is a result. */
    g_autoptr(GRegex) warning = g_regex_new(".*: warning: the file is saved as .*\n", 0, 0, NULL);
    g_autofree char *out =
        g_regex_replace(warning, world_run(job->status, job->line)->out, -1, 0, "", 0, NULL);
    g_assert_cmpstr(out, ==, clean->out);
    Snapshot *after = snapshot_take();
    g_hash_table_insert(after, g_strdup(job->input),
                        g_bytes_ref(g_hash_table_lookup(clean->after, job->input)));
    /* A merge's record has a hash of each file as it was saved. */
    for (const char *const *path = snapshot_changes(after, clean->after); *path; path++) {
        GBytes *record = g_hash_table_lookup(clean->after, *path);
        if (record && g_hash_table_contains(after, *path) &&
            g_str_has_suffix(*path, "/.erakit-merge"))
            g_hash_table_insert(after, g_strdup(*path), g_bytes_ref(record));
    }
    snapshot_assert_same(after, clean->after, what);
}

static gboolean is_text(const char *path)
{
    return path && g_regex_match_simple("(xml|def|hwmod|txt|merge)$", path, 0, 0);
}

static void test_encodings_and_syntax(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        /* These two keep the file as it was saved, which their own tests show. */
        if (!is_text(job->input) || strstr(job->line, "mod pack") ||
            g_strcmp0(job->input, job->flushed) == 0)
            continue;
        Result clean = run_clean(job);
        for (const Habit *habit = HABITS; habit < HABITS + G_N_ELEMENTS(HABITS); habit++) {
            if (habit->only_xml && g_str_has_suffix(job->input, ".txt"))
                continue;
            world_get();
            rewrite(job->input, habit->pattern, habit->replacement, habit->form);
            assert_same_result(&clean, habit->name);
        }
    }
}

/* In the files that describe others. A document's own names are kept as they are written. */
static void test_other_case_and_slashes(void)
{
    static const char *const HABITS_OF_NAMES[][2] = {
        {"<(/?\\w+)", "<\\U\\1"},
        {" (\\w+)=\"(?![^<]*\\?>)", " \\L\\1\\E=\""},
        {"\\\\", "/"},
    };
    for (const Job *job = JOBS; job->line; job++) {
        if (!is_text(job->input) || g_str_has_suffix(job->input, ".xml") ||
            strstr(job->line, "mod pack") || g_str_has_suffix(job->input, ".txt"))
            continue;
        Result clean = run_clean(job);
        world_get();
        for (gsize i = 0; i < G_N_ELEMENTS(HABITS_OF_NAMES); i++)
            rewrite(job->input, HABITS_OF_NAMES[i][0], HABITS_OF_NAMES[i][1], (TextForm){0});
        assert_same_result(&clean, "other case and slashes");
    }
}

static void enter(const char *folder)
{
    g_assert_true(os_make_folders(folder));
    g_assert_no_errno(g_chdir(folder));
}

/* Files that record a path differ, but the jobs that read them show that they work. */
static void test_odd_folder(void)
{
    const char *odd = "../M\xC3\xA9s jeux \xE4\xB8\x96 & $(x) 'y' %s %20;#[1]";
    enter("plain");
    Snapshot *plain_world = world_make();
    enter(odd);
    Snapshot *odd_world = world_make();
    for (const Job *job = JOBS; job->line; job++) {
        enter("../plain");
        snapshot_restore(plain_world);
        world_run(job->status, job->line);
        Snapshot *expected = snapshot_take();
        enter(odd);
        snapshot_restore(odd_world);
        world_run(job->status, job->line);
        Snapshot *found = snapshot_take();
        g_assert_cmpuint(g_hash_table_size(found), ==, g_hash_table_size(expected));
        for (const char *const *path = snapshot_changes(found, expected); *path; path++)
            if (!g_regex_match_simple(
                    "(eradef|Manifest.txt|erakit-merge|erakit-from|\\.profile|current\\.state|"
                    "^out/\\.erakit-history/1\\.undo)$",
                    *path, 0, 0))
                g_error("`%s` in an oddly named folder: %s differs", job->line, *path);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/people/encodings-and-syntax", test_encodings_and_syntax);
    test_add("/people/other-case-and-slashes", test_other_case_and_slashes);
    test_add("/people/odd-folder", test_odd_folder);
    return g_test_run();
}
