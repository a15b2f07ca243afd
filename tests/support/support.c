/* Starting tests, and what lives as long as one. */
#include "support.h"

#include "system/folder.h"
#include "system/os.h"

#include <glib/gstdio.h>
#include <string.h>

#define SEED 459220

typedef struct {
    gpointer data;
    GDestroyNotify destroy;
} Kept;

typedef struct {
    void (*func)(void);
} Test;

static GArray *kept;
static char *scratch;

gpointer test_keep(gpointer data, GDestroyNotify destroy)
{
    const Kept item = {data, destroy};
    if (data)
        g_array_append_val(kept, item);
    return data;
}

static void release(gpointer item)
{
    ((Kept *)item)->destroy(((Kept *)item)->data);
}

static void set_below_scratch(const char *variable, const char *name)
{
    g_autofree char *path = g_build_filename(scratch, name, NULL);
    g_assert_true(g_setenv(variable, path, TRUE));
}

static void remove_scratch(void)
{
    folder_remove_all(scratch);
}

void test_init(int *argc, char ***argv)
{
    kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    g_array_set_clear_func(kept, release);
    g_autofree char *made = g_dir_make_tmp("erakit-test-XXXXXX", NULL);
    g_assert_nonnull(made);
    scratch = os_real_path(made);
    g_assert_cmpint(atexit(remove_scratch), ==, 0);

    /* GLib remembers these, so every test has the same paths, emptied. */
    set_below_scratch("HOME", "home");
    set_below_scratch("USERPROFILE", "home");
    set_below_scratch("XDG_CONFIG_HOME", "home/.config");
    set_below_scratch("XDG_DATA_HOME", "home/.local/share");
    set_below_scratch("XDG_CACHE_HOME", "home/.cache");
    set_below_scratch("LOCALAPPDATA", "home/AppData/Local");
    g_unsetenv("ERAKIT_GAME");
    g_unsetenv("ERAKIT_MANIFEST");
    g_test_init(argc, argv, NULL);
}

static void run_test(gconstpointer test)
{
    g_autofree char *before = g_get_current_dir();
    g_autofree char *work = g_build_filename(scratch, "work", NULL);
    g_autofree char *home = g_build_filename(scratch, "home", NULL);
    g_assert_true(os_make_folders(work) && os_make_folders(home));
    g_assert_cmpint(g_chdir(work), ==, 0);

    ((const Test *)test)->func();

    while (kept->len)
        g_array_remove_index(kept, kept->len - 1);
    g_assert_cmpint(g_chdir(before), ==, 0);
    g_assert_true(folder_remove_all(scratch));
}

void test_add(const char *path, void (*func)(void))
{
    /* GLib frees the data only of the tests that it runs. */
    static GSList *tests;
    tests = g_slist_prepend(tests, g_memdup2(&(Test){func}, sizeof(Test)));
    g_test_add_data_func(path, tests->data, run_test);
}

const char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return test_keep(text, g_free);
}

const char *test_source(const char *name)
{
    return test_keep(g_canonicalize_filename(test_format("%s/%s", SOURCE_ROOT, name), NULL),
                     g_free);
}

const char *test_data(const char *name)
{
    return test_source(test_format("testdata/%s", name));
}

const char *test_sample(const char *name)
{
    const char *path = test_source(test_format("../shared/samples/%s", name));
    if (test_exists(path))
        return path;
    g_test_skip("the samples of the real game are not here");
    return NULL;
}

static void forget_rand(gpointer slot)
{
    g_clear_pointer((GRand **)slot, g_rand_free);
}

/* One for the whole test, or each call would start again with the same number. */
GRand *test_rand(void)
{
    static GRand *generator;
    if (!generator) {
        generator = g_rand_new_with_seed(SEED);
        test_keep(&generator, forget_rand);
    }
    return generator;
}

XmbDocument *test_parse(const char *xml)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    XmbDocument *document = xmb_document_parse(bytes, "test.xml", &error);
    g_assert_no_error(error);
    return test_keep(document, (GDestroyNotify)xmb_document_free);
}

void test_assert_contains(const char *text, const char *part, gboolean wanted, const char *place)
{
    if (!text || (strstr(text, part) != NULL) != wanted)
        g_error("%s: expected %s\"%s\" in:\n%.4000s", place, wanted ? "" : "no ", part,
                text ? text : "(NULL)");
}
