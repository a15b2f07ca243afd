#include "support.h"

#include "system/folder.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#include <string.h>

void test_write_bytes(const char *path, const void *data, gsize size)
{
    g_autoptr(GError) error = NULL;
    output_save(path, data, size, OUTPUT_REPLACE | OUTPUT_PARENTS, &error);
    g_assert_no_error(error);
}

void test_write(const char *path, const char *text)
{
    test_write_bytes(path, text, strlen(text));
}

GBytes *test_read_bytes(const char *path)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = input_read(path, G_MAXINT, &error);
    g_assert_no_error(error);
    return test_keep(bytes, (GDestroyNotify)g_bytes_unref);
}

const char *test_read(const char *path)
{
    GBytes *bytes = test_read_bytes(path);
    return g_bytes_get_size(bytes) ? g_bytes_get_data(bytes, NULL) : "";
}

gboolean test_exists(const char *path)
{
    OsInfo info;
    return os_lstat(path, &info);
}

static GPtrArray *list_names(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Folder) folder = folder_new(path);
    GPtrArray *names = folder_list(folder, NULL, &error);
    g_assert_no_error(error);
    for (guint i = 0; i < names->len; i++)
        g_strdelimit(names->pdata[i], "\\", '/');
    return test_keep(names, (GDestroyNotify)g_ptr_array_unref);
}

const char *test_list(const char *path)
{
    GString *text = g_string_new(NULL);
    const GPtrArray *names = list_names(path);
    for (guint i = 0; i < names->len; i++)
        if (!strstr(names->pdata[i], ".erakit-history/") &&
            !strstr(names->pdata[i], ".erakit-from") && !strstr(names->pdata[i], ".erakit-base-"))
            g_string_append_printf(text, "%s\n", (const char *)names->pdata[i]);
    return test_keep(g_string_free(text, FALSE), g_free);
}

static void copy_file(const char *from, const char *to)
{
    g_autoptr(GError) error = NULL;
    output_copy(from, to, OUTPUT_REPLACE | OUTPUT_PARENTS, &error);
    g_assert_no_error(error);
}

void test_copy(const char *from, const char *to)
{
    if (os_kind(from) != OS_FOLDER) {
        copy_file(from, to);
        return;
    }
    const GPtrArray *names = list_names(from);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        copy_file(test_format("%s/%s", from, name), test_format("%s/%s", to, name));
    }
}

void test_replace(const char *path, const char *before, const char *after)
{
    g_autoptr(GString) text = g_string_new(test_read(path));
    assert_contains(text->str, before);
    g_string_replace(text, before, after, 1);
    test_write(path, text->str);
}

void test_make_game(const char *path)
{
    g_assert_true(os_make_folders(path));
    erakit(0, "build", test_data("game/root"), "-o", test_format("%s/root.era", path));
    erakit(0, "build", test_data("game/root_update"), "-o",
           test_format("%s/root_update.era", path));
}
