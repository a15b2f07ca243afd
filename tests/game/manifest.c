/* Reading and changing ModManifest.txt. */
#include "game/fixture.h"

#include "base/text.h"
#include "game/locate.h"
#include "system/folder.h"

#include <string.h>

static void make_mods(void)
{
    fixture_manifest();
    test_write("a/data/x.xml", "<A/>");
    test_write("b/ModData/data/x.xml", "<B/>");
    test_write("c d/art/x.ddx", "c");
}

/* Replaces `@` by the current folder as the game knows it. */
static const char *spell(const char *text)
{
    GString *spelled = g_string_new(text);
    g_string_replace(spelled, "@", fixture_line("."), 0);
    return test_keep(g_string_free(spelled, FALSE), g_free);
}

#define assert_manifest(text) g_assert_cmpstr(test_read(MANIFEST), ==, spell(text))

static const char *summary(const char *path, EraTask *task)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraManifest) manifest = era_manifest_load(path, task, &error);
    g_assert_no_error(error);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < manifest->n_entries; i++) {
        const EraManifestEntry *entry = &manifest->entries[i];
        g_assert_true((entry->problem == NULL) == (entry->state == ERA_LINE_OK));
        g_string_append_printf(text, "%s%s %s|", entry->enabled ? "" : ";", entry->text,
                               era_line_state_name(entry->state));
    }
    return test_keep(g_string_free(text, FALSE), g_free);
}

static void write_encoded(const char *text, TextForm form)
{
    g_autoptr(GBytes) bytes = text_encode(text, strlen(text), form, NULL);
    test_write_bytes(MANIFEST, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_forms(void)
{
    static const char *const texts[] = {
        "@\\a\r\n;@\\c d\r\n",
        "@\\a\n;@\\c d\n",
        "@\\a\r;@\\c d",
        "\"@\\a\"\r\n; \"@\\c d\\\" \r\n",
        "  @\\a \t\r\n\r\n;;@\\c d  \r\n \r\n",
        "; my mods\r\n# and so on\r\n@\\a\\\r\n;@\\c d//\r\n",
    };
    static const TextForm forms[] = {
        {TEXT_UTF8, FALSE},     {TEXT_UTF8, TRUE},     {TEXT_UTF16_LE, TRUE},
        {TEXT_UTF16_LE, FALSE}, {TEXT_UTF16_BE, TRUE},
    };
    make_mods();
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        for (gsize j = 0; j < G_N_ELEMENTS(forms); j++) {
            write_encoded(spell(texts[i]), forms[j]);
            g_autoptr(EraTask) task = era_task_new(NULL, NULL);
            g_assert_cmpstr(summary(MANIFEST, task), ==, spell("@\\a ok|;@\\c d ok|"));
            gboolean doubtful = j > 0 || strchr(texts[i], '"');
            g_assert_cmpint(era_task_note(task, 0) != NULL, ==, doubtful);
        }
    }
}

static void test_other_lines_stay(void)
{
    make_mods();
    const char *others = "; my notes  \r\n\r\n\"C:\\Other Mod\\\"\r\n  ;D:\\off\r\n";
    test_write(MANIFEST, others);
    erakit(0, "manifest", "add", "a");
    erakit(0, "manifest", "add", "b");
    assert_manifest(test_format("%s@\\a\r\n@\\b\\ModData\r\n", others));
    erakit(0, "manifest", "disable", "b");
    assert_manifest(test_format("%s@\\a\r\n;@\\b\\ModData\r\n", others));
    erakit(0, "manifest", "enable", "b/ModData/");
    erakit(0, "manifest", "remove", "./a");
    assert_manifest(test_format("%s@\\b\\ModData\r\n", others));
    erakit(0, "manifest", "remove", spell("@\\b\\ModData"));
    assert_manifest(others);
    assert_contains(erakit(1, "manifest", "enable", "a")->err, "not listed");
}

static void test_encodings_on_save(void)
{
    make_mods();
    write_encoded(spell("; é\n@\\a"), (TextForm){TEXT_UTF16_LE, TRUE});
    g_assert_true(era_manifest_add(MANIFEST, "b", NULL, NULL));
    assert_manifest("; é\r\n@\\a\r\n@\\b\\ModData\r\n");

    test_write(MANIFEST, "C:\\Jos\xE9\r\n");
    g_assert_true(era_manifest_add(MANIFEST, "a", NULL, NULL));
    assert_manifest("C:\\Jos\xE9\r\n@\\a\r\n");
}

static void test_never_twice(void)
{
    make_mods();
    const char *const spellings[] = {"b", "b/", "b/ModData", "a/../b", "b/ModData/data"};
    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_assert_true(era_manifest_add(MANIFEST, spellings[i], NULL, NULL));
        assert_manifest("@\\b\\ModData\r\n");
    }
    test_write(MANIFEST, spell("@\\B\\MODDATA\\\n@\\a\n"));
    g_assert_true(era_manifest_add(MANIFEST, "b", NULL, NULL));
    assert_manifest("@\\B\\MODDATA\\\n@\\a\n");
}

static void test_add_repairs(void)
{
    static const char *const broken[] = {
        "@\\b\r\n@\\a\r\n",
        "@\\b\\ModData\\data\r\n@\\a\r\n",
        ";@\\b\\ModData\r\n@\\a\r\n",
        "\"@\\b\\ModData\"\r\n@\\a\r\n",
        "@\\b\\ModData\r\n@\\b\\ModData\r\n@\\a\r\n@\\b\r\n",
    };
    make_mods();
    for (gsize i = 0; i < G_N_ELEMENTS(broken); i++) {
        test_write(MANIFEST, spell(broken[i]));
        g_assert_true(era_manifest_add(MANIFEST, "b", NULL, NULL));
        assert_manifest("@\\b\\ModData\r\n@\\a\r\n");
    }
}

static void test_states(void)
{
    make_mods();
    fixture_folder("empty");
    test_write(MANIFEST, spell("@\\a\n@\\gone\n@\\b\n@\\empty\nmods\\x\n@\\A\n@\\c d\\art\n@\n"));
    g_assert_cmpstr(summary(MANIFEST, NULL), ==,
                    spell("@\\a repeated|@\\gone missing|@\\b wrong_level|@\\empty empty|"
                          "mods\\x bad_path|@\\A ok|@\\c d\\art wrong_level|@ wrong_level|"));
    assert_contains(erakit(0, "manifest", "list")->out, "! missing");
    const TestRun *run = erakit(0, "manifest", "list", "--json");
    assert_json(run, "entries.2.state", "wrong_level");
    assert_contains(test_json(run, "entries.2.problem"), fixture_absolute("b/ModData"));
}

static void test_store_edition(void)
{
    make_mods();
    const char *path = "Packages/" STORE_FAMILY "/LocalState/ModManifest.txt";
    const char *inside = "Packages/" STORE_FAMILY "/LocalState/a";
    test_copy("a", inside);
    assert_contains(erakit(1, "manifest", "add", "a", "--manifest", path)->err, "Microsoft Store");
    g_assert_false(test_exists(path));
    test_write(path, fixture_line("a"));
    erakit(0, "manifest", "add", inside, "--manifest", path);
    g_assert_cmpstr(summary(path, NULL), ==,
                    spell("@\\a unreadable|@\\Packages\\" STORE_FAMILY "\\LocalState\\a ok|"));
}

static void test_move(void)
{
    make_mods();
    test_write(MANIFEST, spell("; top\r\n@\\a\r\n\r\n;@\\b\\ModData\r\n@\\c d\r\n"));
    erakit(0, "manifest", "move", "c d", "1");
    assert_manifest("; top\r\n@\\c d\r\n\r\n@\\a\r\n;@\\b\\ModData\r\n");
    erakit(0, "manifest", "move", "a", "99");
    assert_manifest("; top\r\n@\\c d\r\n\r\n;@\\b\\ModData\r\n@\\a\r\n");
    erakit(2, "manifest", "move", "a", "0");
}

static void test_split_mod(void)
{
    make_mods();
    test_write("s/root_update/data/x.xml", "<U/>");
    test_write("s/root/data/x.xml", "<R/>");
    erakit(0, "manifest", "add", "a");
    erakit(0, "manifest", "add", "s");
    assert_manifest("@\\a\r\n@\\s\\root\r\n@\\s\\root_update\r\n");
    erakit(0, "manifest", "move", "s", "1");
    erakit(0, "manifest", "disable", "s/root");
    assert_manifest(";@\\s\\root\r\n@\\s\\root_update\r\n@\\a\r\n");
    erakit(0, "manifest", "remove", "s");
    assert_manifest("@\\a\r\n");
}

static void test_gone_or_elsewhere(void)
{
    make_mods();
    test_copy("b", "far/away");
    test_write(MANIFEST, spell("@\\b\\ModData\r\n@\\far\\away\\ModData\r\n"));
    g_assert_true(folder_remove_all("b"));
    erakit(0, "manifest", "remove", "b");
    erakit(0, "manifest", "disable", "away");
    assert_manifest(";@\\far\\away\\ModData\r\n");
    assert_contains(erakit(1, "manifest", "add", "b")->err, "no such folder");
}

static void test_bare_name(void)
{
    fixture_manifest();
    test_write("cool/data/x.xml", "<Source/>");
    test_write("a/cool/data/x.xml", "<Installed/>");
    test_write("b/cool/data/x.xml", "<Another/>");
    erakit(0, "manifest", "add", "a/cool");
    erakit(0, "manifest", "disable", "cool");
    g_assert_cmpstr(test_read(MANIFEST), ==, test_format(";%s\r\n", fixture_line("a/cool")));
    erakit(1, "manifest", "enable", "./cool");
    erakit(0, "manifest", "add", "b/cool");
    assert_contains(erakit(1, "manifest", "remove", "cool")->err, "several listed mods");
}

static void test_swap(void)
{
    make_mods();
    test_write(MANIFEST, spell("@\\a\r\n@\\b\\ModData\r\n"));
    const char *const sources[] = {"a", "b", NULL};
    const char *const merged[] = {"c d", NULL};
    g_assert_false(
        era_manifest_swap(MANIFEST, sources, (const char *const[]){"gone", NULL}, NULL, NULL));
    assert_manifest("@\\a\r\n@\\b\\ModData\r\n");
    g_assert_true(era_manifest_swap(MANIFEST, sources, merged, NULL, NULL));
    assert_manifest(";@\\a\r\n;@\\b\\ModData\r\n@\\c d\r\n");
    g_assert_true(era_manifest_swap(MANIFEST, merged, sources, NULL, NULL));
    assert_manifest("@\\a\r\n@\\b\\ModData\r\n;@\\c d\r\n");
}

static gpointer add_in_thread(gpointer mod)
{
    g_assert_true(era_manifest_add(MANIFEST, mod, NULL, NULL));
    return NULL;
}

static void test_at_once(void)
{
    GThread *threads[12];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        fixture_folder(test_format("m%u/data", i));
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, add_in_thread, (gpointer)test_format("m%u", i));
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    g_autoptr(EraManifest) manifest = era_manifest_load(MANIFEST, NULL, NULL);
    g_assert_cmpuint(manifest->n_entries, ==, G_N_ELEMENTS(threads));
    g_assert_cmpstr(test_list("config"), ==, "ModManifest.txt\n");
}

static void test_not_a_manifest(void)
{
    make_mods();
    test_write_bytes(MANIFEST, "MZ\x90\0\3\0\0\0\4\0\0\0\xFF", 13);
    assert_contains(erakit(1, "manifest", "add", "a")->err, "not text");
    g_assert_cmpuint(g_bytes_get_size(test_read_bytes(MANIFEST)), ==, 13);
}

#ifndef G_OS_WIN32
static void test_names_that_windows_lacks(void)
{
    const char *const names[] = {"two\nlines", "back\\slash", "a:b", "dot.", "blank ", "\xE9"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        fixture_folder(test_format("%s/data", names[i]));
        g_autoptr(GError) error = NULL;
        g_assert_false(era_manifest_add(MANIFEST, names[i], NULL, &error));
        g_assert_error(error, ERA_ERROR, ERA_ERROR_INVALID);
        g_assert_false(test_exists(MANIFEST));
    }
}

static void test_drives(void)
{
    make_mods();
    const char *path = "pfx/drive_c/users/me/ModManifest.txt";
    test_copy("a", "pfx/drive_c/Mods/One");
    fixture_link("pfx/dosdevices/e:", fixture_absolute("b"));
    test_write(path, test_format("c:\\mods\\one\nE:\\moddata\nF:\\x\n%s\n", fixture_absolute("a")));
    g_assert_cmpstr(summary(path, NULL), ==,
                    test_format("c:\\mods\\one ok|E:\\moddata ok|F:\\x missing|%s bad_path|",
                                fixture_absolute("a")));
    g_assert_true(era_manifest_add(path, "b", NULL, NULL));
    g_assert_true(era_manifest_add(path, "a", NULL, NULL));
    g_assert_cmpstr(test_read(path), ==,
                    spell("c:\\mods\\one\r\nE:\\moddata\r\nF:\\x\r\n@\\a\r\n"));
}
#endif

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/manifest/forms", test_forms);
    test_add("/manifest/other-lines-stay", test_other_lines_stay);
    test_add("/manifest/encodings-on-save", test_encodings_on_save);
    test_add("/manifest/never-twice", test_never_twice);
    test_add("/manifest/add-repairs", test_add_repairs);
    test_add("/manifest/states", test_states);
    test_add("/manifest/store-edition", test_store_edition);
    test_add("/manifest/move", test_move);
    test_add("/manifest/split-mod", test_split_mod);
    test_add("/manifest/gone-or-elsewhere", test_gone_or_elsewhere);
    test_add("/manifest/bare-name", test_bare_name);
    test_add("/manifest/swap", test_swap);
    test_add("/manifest/at-once", test_at_once);
    test_add("/manifest/not-a-manifest", test_not_a_manifest);
#ifndef G_OS_WIN32
    test_add("/manifest/names-that-windows-lacks", test_names_that_windows_lacks);
    test_add("/manifest/drives", test_drives);
#endif
    return g_test_run();
}
