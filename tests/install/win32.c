/* What only Windows does differently. The rest of the suite runs there too. */
#include "support.h"
#include "system/os-win32.h"
#include "system/output.h"

#include <errno.h>

#define XML "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Unit><Name>old</Name></Unit>\n"

static void test_unicode(void)
{
    /* No code page holds all of these, and the last needs two UTF-16 units. */
    const char *folder = "Jürgen Мод 模组 🎮";
    const char *file = test_format("%s\\source\\unit.xml", folder);
    const char *archive = test_format("%s\\архив.era", folder);
    test_write(file, XML);
    erakit(0, "set", file, "/Unit/Name", "Żółć 🎮");
    erakit(0, "build", test_format("%s\\source", folder), "-o", archive);
    erakit(0, "extract", archive, "-C", folder);
    const char *extracted = test_format("%s\\архив\\unit.xml", folder);
    g_assert_cmpstr(erakit(0, "get", extracted, "/Unit/Name")->out, ==, "Żółć 🎮\n");
    g_assert_cmpuint(GetFileAttributesW(L"Jürgen Мод 模组 🎮\\архив\\unit.xml"), !=,
                     INVALID_FILE_ATTRIBUTES);
    assert_contains(erakit(1, "list", "нет.era")->err, "нет.era");
}

static void test_long_paths(void)
{
    g_autofree char *part = g_strnfill(120, 'x');
    const char *deep = test_format("%s/%s\\%s", part, part, part);
    test_write(test_format("source/data/%s.xml", part), XML);
    erakit(0, "build", "source", "-o", "a.era");
    erakit(0, "extract", "a.era", "-o", deep);
    erakit(0, "set", test_format("%s/data/../data/%s.xml", deep, part), "/Unit/Name", "new");
    const char *built = test_format("%s/b.era", deep);
    erakit(0, "build", deep, "-o", built);
    assert_contains(erakit(0, "cat", built, test_format("data/%s.xml", part))->out, ">new<");

    /* The game reads such paths from the manifest, so they come back without the prefix. */
    g_autofree char *real = os_real_path(built);
    g_assert_cmpuint(strlen(real), >, MAX_PATH);
    g_assert_true(g_str_has_prefix(real + 1, ":\\"));
    g_assert_true(os_same_file(built, test_format("\\\\?\\%s", real)));
}

static void test_path_forms(void)
{
    static const struct {
        const char *given;
        const wchar_t *full;
    } PATHS[] = {
        {"C:/a/./b/../c", L"\\\\?\\C:\\a\\c"},
        {"\\\\server\\share/a", L"\\\\?\\UNC\\server\\share\\a"},
        {"\\\\?\\C:\\a", L"\\\\?\\C:\\a"},
        {"NUL", L"\\\\.\\NUL"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(PATHS); i++) {
        g_autofree wchar_t *full = win32_path(PATHS[i].given);
        g_assert_cmpint(wcscmp(full, PATHS[i].full), ==, 0);
    }
    g_assert_cmpint(os_kind(""), ==, OS_MISSING);
    g_assert_cmpint(os_kind("\xff"), ==, OS_MISSING);
}

static void test_wildcard_matching(void)
{
    static const char *const FILES[] = {"B.ERA",     "a.era",     "a.eradef", ".c.era",
                                        "one/x.xml", "two/x.xml", "two/y.xml"};
    static const char *const CASES[][2] = {
        {"*.era", "a.era|B.ERA"},
        {"?.eradef", "a.eradef"},
        {".*", ".c.era"},
        {"*/y.xml", "two/y.xml"},
        {"*\\*.xml", "one\\x.xml|two\\x.xml|two\\y.xml"},
        {"./two/*", "./two/x.xml|./two/y.xml"},
        {"*.zip", "*.zip"},
        {"missing/*", "missing/*"},
        {"plain", "plain"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
        test_write(FILES[i], "");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(GStrv) paths = os_expand_wildcards(CASES[i][0]);
        g_autofree char *joined = g_strjoinv("|", paths);
        g_assert_cmpstr(joined, ==, CASES[i][1]);
    }
}

static void test_wildcard_arguments(void)
{
    test_write("source/inside.txt", "text");
    test_write("beside.txt", "text");
    erakit(0, "build", "source", "-o", "a.era");
    erakit(0, "build", "source", "-o", "b.era");

    /* Only the first pattern is about the disk, though the second would match there as well. */
    erakit(0, "extract", "*.era", "--only", "*.txt");
    g_assert_true(test_exists("a/inside.txt") && test_exists("b/inside.txt"));
    assert_contains(erakit(0, "list", "a.era", "*.txt")->out, "inside.txt");

    test_write("unit.xml", XML);
    erakit(0, "set", "unit.xml", "//Name", "*");
    assert_contains(test_read("unit.xml"), "<Name>*</Name>");
}

static void test_binary_streams(void)
{
    /* Text mode would add a CR to each LF, and stop reading at Ctrl-Z. */
    guint8 all[512];
    for (gsize i = 0; i < sizeof all; i++)
        all[i] = (guint8)i;
    test_write_bytes("source/all.bin", all, sizeof all);
    erakit(0, "build", "source", "-o", "a.era");
    const TestRun *run = erakit(0, "cat", "a.era", "all.bin");
    g_assert_cmpmem(run->out, (int)run->out_size, all, sizeof all);

    test_write("unit.xml", "<Unit Ten=\"10\" TwentySix=\"26\" Both=\"2573\"/>");
    erakit(0, "to-xmb", "unit.xml", "-o", "unit.xmb");
    run = erakit_with_input(0, test_read_bytes("unit.xmb"), "get", "-", "/Unit/@TwentySix");
    g_assert_cmpstr(run->out, ==, "26\n");
}

static void test_replace_open_file(void)
{
    test_write("folder/unit.xml", XML);
    int fd = os_open_read("folder/unit.xml");
    erakit(0, "set", "folder/unit.xml", "/Unit/Name", "new");
    assert_contains(test_read("folder/unit.xml"), ">new<");

    char seen[sizeof XML] = {0};
    g_assert_cmpint(os_read_at(fd, seen, sizeof seen, 0), ==, strlen(XML));
    g_assert_cmpstr(seen, ==, XML);
    os_close(fd);
    g_assert_cmpstr(test_list("folder"), ==, "unit.xml\n");
}

/* As the game holds its archives, and many editors their files. */
static HANDLE hold(const wchar_t *path)
{
    HANDLE handle = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    g_assert_true(handle != INVALID_HANDLE_VALUE);
    return handle;
}

static void test_replace_held_file(void)
{
    test_write("folder/unit.xml", XML);
    HANDLE held = hold(L"folder\\unit.xml");
    assert_contains(erakit(1, "set", "folder/unit.xml", "/Unit/Name", "new")->err,
                    "another program is using it");
    CloseHandle(held);

    /* The other program may also come while the new file is being written. */
    g_autoptr(GError) error = NULL;
    Output *output = output_open("folder/unit.xml", OUTPUT_REPLACE, NULL);
    held = hold(L"folder\\unit.xml");
    g_assert_false(output_commit(output, &error));
    g_assert_error(error, G_FILE_ERROR, G_FILE_ERROR_TXTBSY);
    output_free(output);
    CloseHandle(held);

    g_assert_cmpstr(test_read("folder/unit.xml"), ==, XML);
    g_assert_cmpstr(test_list("folder"), ==, "unit.xml\n");
}

static gpointer release_soon(gpointer handle)
{
    Sleep(20);
    CloseHandle(handle);
    return NULL;
}

static void test_rename_outwaits_scanner(void)
{
    test_write("new", "text");
    GThread *scanner = g_thread_new("scanner", release_soon, hold(L"new"));
    g_assert_true(os_rename("new", "final", FALSE));
    g_thread_join(scanner);
    g_assert_cmpstr(test_list("."), ==, "final\n");
}

static void test_registry(void)
{
    const char *key = "HKLM\\Software\\Microsoft\\Windows NT\\CurrentVersion";
    g_autofree char *product = os_registry_text(key, "ProductName");
    assert_contains(product, "Windows");
    g_assert_null(os_registry_text(key, "No such value"));
    g_assert_null(os_registry_text("HKCU\\No such key", "Name"));
    g_assert_null(os_package_path("No.Such.Package_8wekyb3d8bbwe"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/windows/unicode", test_unicode);
    test_add("/windows/long-paths", test_long_paths);
    test_add("/windows/path-forms", test_path_forms);
    test_add("/windows/wildcard-matching", test_wildcard_matching);
    test_add("/windows/wildcard-arguments", test_wildcard_arguments);
    test_add("/windows/binary-streams", test_binary_streams);
    test_add("/windows/replace-open-file", test_replace_open_file);
    test_add("/windows/replace-held-file", test_replace_held_file);
    test_add("/windows/rename-outwaits-scanner", test_rename_outwaits_scanner);
    test_add("/windows/registry", test_registry);
    return g_test_run();
}
