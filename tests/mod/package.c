/* `mod pack` and `mod install`. */
#include "game/fixture.h"

#include "base/cursor.h"
#include "game/hwmod.h"
#include "mod/package.h"

#include <string.h>
#include <zlib.h>

typedef struct {
    const char *name;
    const char *text;
    const char *link; /* instead of the text */
} Member;

#define PACKAGE(path, ...) write_package(path, (const Member[]){__VA_ARGS__, {0}})

static la_ssize_t append(struct archive *archive, void *array, const void *bytes, size_t size)
{
    g_byte_array_append(array, bytes, (guint)size);
    return (la_ssize_t)size;
}

/* A 7z if the path ends so, else a zip. */
static void write_package(const char *path, const Member *members)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    PackageLocale *locale = package_locale_enter();
    struct archive *archive = archive_write_new();
    archive_write_set_format_by_name(archive, g_str_has_suffix(path, ".7z") ? "7zip" : "zip");
    archive_write_set_bytes_in_last_block(archive, 1);
    g_assert_cmpint(archive_write_open(archive, bytes, NULL, append, NULL), ==, ARCHIVE_OK);
    for (; members->name; members++) {
        struct archive_entry *entry = archive_entry_new();
        gsize size = members->text ? strlen(members->text) : 0;
        package_entry_set_name(entry, members->name);
        archive_entry_set_filetype(entry, members->link   ? AE_IFLNK
                                          : members->text ? AE_IFREG
                                                          : AE_IFDIR);
        archive_entry_set_perm(entry, 0755);
        archive_entry_set_symlink(entry, members->link);
        archive_entry_set_size(entry, (la_int64_t)size);
        g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
        if (size > 0)
            g_assert_cmpint(archive_write_data(archive, members->text, size), >, 0);
        archive_entry_free(entry);
    }
    g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
    package_locale_leave(locale);
    test_write_bytes(path, bytes->data, bytes->len);
}

/* The first two bytes of a RAR 4 block are its checksum. */
static void add_rar_block(GByteArray *rar, guint8 *block, gsize size)
{
    store_u16(block + 5, (guint16)size, ORDER_LITTLE);
    store_u16(block, (guint16)crc32(0, block + 2, (uInt)size - 2), ORDER_LITTLE);
    g_byte_array_append(rar, block, (guint)size);
}

/* A RAR 4 of one stored file, since libarchive writes none. */
static void write_rar(const char *path, const char *name, const char *text)
{
    g_autoptr(GByteArray) rar = g_byte_array_new();
    g_byte_array_append(rar, (const guint8 *)"Rar!\x1A\x07", 7);
    add_rar_block(rar, (guint8[13]){[2] = 0x73}, 13);
    guint32 size = (guint32)strlen(text);
    guint8 file[128] = {[2] = 0x74, [4] = 0x80, [15] = 2, [24] = 20, [25] = 0x30, [28] = 0x20};
    store_u32(file + 7, size, ORDER_LITTLE);
    store_u32(file + 11, size, ORDER_LITTLE);
    store_u32(file + 16, (guint32)crc32(0, (const Bytef *)text, size), ORDER_LITTLE);
    store_u16(file + 26, (guint16)strlen(name), ORDER_LITTLE);
    g_strlcpy((char *)file + 32, name, sizeof file - 32);
    add_rar_block(rar, file, 32 + strlen(name));
    g_byte_array_append(rar, (const guint8 *)text, size);
    add_rar_block(rar, (guint8[7]){[2] = 0x7B}, 7);
    test_write_bytes(path, rar->data, rar->len);
}

static void assert_refused(const char *package, const char *reason)
{
    const char *before = test_list(".");
    g_autoptr(GError) error = NULL;
    g_assert_null(era_mod_install(package, "mods", TRUE, NULL, &error));
    assert_contains(error->message, reason);
    g_assert_cmpstr(test_list("."), ==, before);
    g_assert_false(test_exists("mods"));
}

static void test_round_trip(void)
{
    fixture_manifest();
    erakit(0, "mod", "new", "Mön mod", "--title", "T");
    test_copy(test_data("game/root/data"), "Mön mod/ModData/data");
    test_write("Mön mod/ModData/art/日本.ddx", "art");
    test_write("Mön mod/ModData/art/empty.ddx", "");
    test_write("Mön mod/docs/README.txt", "hello");
    const char *files = test_list("Mön mod");
    test_write("Mön mod/ModData/data/civs.xml~", "clutter");
    test_write("Mön mod/.git/config", "private");

    erakit(0, "mod", "pack", "Mön mod", "-o", "Mön mod/m.zip");
    erakit(0, "mod", "pack", "Mön mod/ModData", "-o", "again.zip");
    assert_same_file("Mön mod/m.zip", "again.zip");
    erakit(0, "mod", "install", "again.zip");
    g_assert_cmpstr(test_list("config/Mods/Mön mod"), ==, files);
    g_auto(GStrv) names = g_strsplit(files, "\n", -1);
    for (char **name = names; **name; name++)
        assert_same_file(test_format("Mön mod/%s", *name),
                         test_format("config/Mods/Mön mod/%s", *name));
    g_assert_cmpstr(test_read(MANIFEST), ==,
                    test_format("%s\r\n", fixture_line("config/Mods/Mön mod/ModData")));
}

/* Returns the files that come back. */
static const char *pack_and_install(const char *mod)
{
    g_assert_true(era_mod_pack(mod, "p.zip", TRUE, NULL, NULL, NULL));
    g_autoptr(EraMod) installed = era_mod_install("p.zip", "mods", FALSE, NULL, NULL);
    Hwmod hwmod;
    g_autoptr(XmbDocument) document = hwmod_load(installed->hwmod, &hwmod, NULL);
    g_assert_true(hwmod_is_valid(&hwmod));
    return test_list(installed->folder);
}

static void test_pack_layouts(void)
{
    test_write("flat/data/x.xml", "<X/>");
    test_write("flat/README.txt", "hello");
    test_write("flat/img/b.png", "banner");
    test_write("flat/.hwmod", "<HWMod><Title>Flat</Title><BannerArt>img/b.png</BannerArt></HWMod>");
    g_assert_cmpstr(pack_and_install("flat"), ==,
                    ".hwmod\nimg/b.png\nModData/data/x.xml\nREADME.txt\n");
    assert_contains(test_read("mods/flat/.hwmod"), "Title=\"Flat\"");

    test_write("split/root/data/x.xml", "<Old/>");
    test_write("split/root/data/y.xml", "<Y/>");
    test_write("split/root_update/data/x.xml", "<New/>");
    g_assert_cmpstr(pack_and_install("split"), ==,
                    "ModData/data/x.xml\nModData/data/y.xml\nsplit.hwmod\n");
    g_assert_cmpstr(test_read("mods/split/ModData/data/x.xml"), ==, "<New/>");

    test_write("me/ModData/data/x.xml", "<X/>");
    test_write("me/diary.txt", "private");
    g_assert_cmpstr(pack_and_install("me/ModData"), ==, "me.hwmod\nModData/data/x.xml\n");
}

static void test_pack_refused(void)
{
    erakit(0, "mod", "new", "m");
    assert_contains(erakit(1, "mod", "pack", "m", "-o", "m.zip")->err, "no files yet");
    test_write("m/ModData/data/x.xml", "<X/>");
    test_write("m.zip", "somebody's");
    erakit(1, "mod", "pack", "m", "-o", "m.zip");
    g_assert_cmpstr(test_read("m.zip"), ==, "somebody's");
    erakit(0, "mod", "pack", "m", "-o", "m.zip", "--force");
    g_assert_cmpint(era_file_kind("m.zip"), ==, ERA_KIND_PACKAGE);
}

static void test_formats_and_layouts(void)
{
    fixture_manifest();
    PACKAGE("bare.zip", {"./"}, {"./data/"}, {"./data/x.xml", "1"}, {"__MACOSX/data/._x.xml", "m"});
    PACKAGE("seven.7z", {"Wrap/Moddata/data/x.xml", "2"});
    PACKAGE("loose.zip", {"README.txt", "r"}, {"In\\Art\\a.ddx", "3"}, {"in/art/A.DDX", "3"});
    write_rar("old.rar", "ModData\\data\\x.xml", "4");
    const char *const packages[] = {"bare.zip", "seven.7z", "loose.zip", "old.rar"};
    for (gsize i = 0; i < G_N_ELEMENTS(packages); i++)
        erakit(0, "mod", "install", packages[i], "-C", "mods");

    g_assert_cmpstr(test_list("mods"), ==,
                    "bare/data/x.xml\nloose/In/Art/a.ddx\n"
                    "loose/README.txt\nold/ModData/data/x.xml\nWrap/Moddata/data/x.xml\n");
    g_assert_cmpstr(test_read("mods/loose/In/Art/a.ddx"), ==, "3");
    g_assert_cmpstr(test_read("mods/old/ModData/data/x.xml"), ==, "4");
    g_assert_cmpstr(test_read(MANIFEST), ==,
                    test_format("%s\r\n%s\r\n%s\r\n%s\r\n", fixture_line("mods/bare"),
                                fixture_line("mods/Wrap/Moddata"), fixture_line("mods/loose/In"),
                                fixture_line("mods/old/ModData")));
}

static void test_new_version(void)
{
    fixture_manifest();
    PACKAGE("one.zip", {"m/data/x.xml", "1"}, {"m/data/dropped.xml", "1"});
    PACKAGE("two.zip", {"m/data/x.xml", "2"});
    erakit(0, "mod", "install", "one.zip", "-C", "mods");
    erakit(0, "mod", "install", "one.zip", "-C", "mods");
    assert_contains(erakit(1, "mod", "install", "two.zip", "-C", "mods")->err, "data\\x.xml");
    g_assert_cmpstr(test_read("mods/m/data/x.xml"), ==, "1");
    erakit(0, "mod", "install", "two.zip", "-C", "mods", "--force");
    g_assert_cmpstr(test_list("mods"), ==,
                    "m.old/data/dropped.xml\nm.old/data/x.xml\nm/data/x.xml\n");
    g_assert_cmpstr(test_read(MANIFEST), ==, test_format("%s\r\n", fixture_line("mods/m")));
}

static void test_version_that_only_drops(void)
{
    fixture_manifest();
    PACKAGE("one.zip", {"m/data/x.xml", "1"}, {"m/data/dropped.xml", "1"});
    PACKAGE("two.zip", {"m/data/x.xml", "1"});
    erakit(0, "mod", "install", "one.zip", "-C", "mods");
    assert_contains(erakit(1, "mod", "install", "two.zip", "-C", "mods")->err, "dropped.xml");
    erakit(0, "mod", "install", "two.zip", "-C", "mods", "--force");
    g_assert_cmpstr(test_list("mods/m"), ==, "data/x.xml\n");

    test_write("mods/m/notes.txt", "mine");
    test_write("mods/m/data/Thumbs.db", "clutter");
    erakit(0, "mod", "install", "two.zip", "-C", "mods");
}

static void test_pipes(void)
{
    fixture_manifest();
    test_write("m/data/x.xml", test_format("<X>%200000s</X>", "long"));
    erakit(0, "mod", "pack", "m", "-o", "m.zip");
    const TestRun *run = erakit(0, "mod", "pack", "m", "-o", "-");
    test_write_bytes("piped.zip", run->out, run->out_size);
    assert_same_file("piped.zip", "m.zip");
    erakit_with_input(0, test_read_bytes("m.zip"), "mod", "install", "-", "-C", "mods");
    assert_same_file("mods/m/ModData/data/x.xml", "m/data/x.xml");
}

static void test_unsafe_names(void)
{
    const char *const names[] = {
        "../x",       "data/../../x", "..\\x",   fixture_absolute("x"), "C:\\x",
        "data/x:ads", "data/CON.xml", "data/x.", "data/a\nb.xml"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        PACKAGE("p.zip", {"data/good.xml", "fine"}, {names[i], "bad"});
        assert_refused("p.zip", "unsafe name");
    }
    PACKAGE("p.zip", {"data", NULL, ".."}, {"data/x", "bad"});
    assert_refused("p.zip", "link");
}

static void test_no_mod(void)
{
    PACKAGE("p.zip", {"root.era", "x"});
    assert_refused("p.zip", "holds no mod");
    PACKAGE("p.zip", {"easy/data/x.xml", "1"}, {"hard/data/x.xml", "2"});
    assert_refused("p.zip", "several mods");
    test_write("p.zip", "<html>Not found</html>");
    assert_refused("p.zip", "cannot be read as a zip");
}

static void test_damage(void)
{
    PACKAGE("whole.zip", {"data/x.xml", test_read(test_data("game/root/data/objects.xml"))});
    gsize size = g_bytes_get_size(test_read_bytes("whole.zip"));
    g_autofree guint8 *bytes =
        g_memdup2(g_bytes_get_data(test_read_bytes("whole.zip"), NULL), size);
    test_write_bytes("p.zip", bytes, size - 30);
    assert_refused("p.zip", "Download");
    bytes[size / 2] ^= 1;
    test_write_bytes("p.zip", bytes, size);
    assert_refused("p.zip", "Download");
}

/* Makes the one entry of a zip state another size, in its header and in the zip's directory. */
static void state_size(const char *path, guint32 stated)
{
    gsize size = g_bytes_get_size(test_read_bytes(path));
    g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(test_read_bytes(path), NULL), size);
    store_u32(bytes + 22, stated, ORDER_LITTLE);
    store_u32(bytes + load_u32(bytes + size - 6, ORDER_LITTLE) + 24, stated, ORDER_LITTLE);
    test_write_bytes(path, bytes, size);
}

static void test_limits(void)
{
    g_autofree char *filler = g_strnfill((gsize)1 << 20, 'x');
    PACKAGE("p.zip", {"data/x.xml", filler});
    state_size("p.zip", 900U << 20);
    assert_refused("p.zip", "100 times its size");
    state_size("p.zip", 3U << 30);
    assert_refused("p.zip", "at most 1 GiB");
    state_size("p.zip", 10);
    assert_refused("p.zip", "Download");

    Member deep[301] = {0};
    g_autoptr(GString) folders = g_string_new(NULL);
    for (guint i = 0; i < 250; i++)
        g_string_append(folders, "a/");
    for (guint i = 0; i < 300; i++)
        deep[i] = (Member){test_format("data/%u/%sx", i, folders->str), "x"};
    write_package("p.zip", deep);
    assert_refused("p.zip", "files and folders");
}

static void test_harmless_entries(void)
{
    PACKAGE("p.zip", {"/"}, {".DS_Store", "x"}, {"M/Icon\r", ""}, {"M/data/x.xml", "1"},
            {"M/.erakit-commit/plan.xml", "a stranger's"});
    g_autoptr(EraMod) mod = era_mod_install("p.zip", "mods", FALSE, NULL, NULL);
    g_assert_cmpstr(test_list("mods"), ==, "M/data/x.xml\n");
}

/* Without the flag for UTF-8, with backslashes, and with only the attributes of DOS. */
static void test_code_page(void)
{
    PACKAGE("p.zip", {"M#/"}, {"M#/data/"}, {"M#/data/x.xml", "1"});
    g_autoptr(GByteArray) zip = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes("p.zip")));
    for (guint8 *at = zip->data; at + 46 < zip->data + zip->len; at++) {
        if (memcmp(at, "PK\1\2", 4) == 0) {
            at[5] = 0;
            store_u32(at + 38, load_u32(at + 24, ORDER_LITTLE) ? 32 : 16, ORDER_LITTLE);
        }
        if (memcmp(at, "M#/", 3) == 0) {
            at[1] = 0x82;
            at[2] = '\\';
            at[7] = memcmp(at + 3, "data/", 5) == 0 ? '\\' : at[7];
        }
    }
    test_write_bytes("p.zip", zip->data, zip->len);
    g_autoptr(EraMod) mod = era_mod_install("p.zip", "mods", FALSE, NULL, NULL);
    g_assert_cmpstr(test_list("mods"), ==, "Mé/data/x.xml\n");
}

static void test_unmarked_utf8(void)
{
    PACKAGE("p.zip", {"M##/data/x.xml", "1"});
    g_autoptr(GByteArray) zip = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes("p.zip")));
    for (guint8 *at = zip->data; at + 4 < zip->data + zip->len; at++) {
        if (memcmp(at, "M##/", 4) == 0) {
            at[1] = 0xC3;
            at[2] = 0xA9;
        }
    }
    test_write_bytes("p.zip", zip->data, zip->len);
    g_autoptr(EraMod) mod = era_mod_install("p.zip", "mods", FALSE, NULL, NULL);
    g_assert_cmpstr(test_list("mods"), ==, "Mé/data/x.xml\n");
}

static void add_rar5_block(GByteArray *rar, const char *body, guint8 size)
{
    guint8 head[5] = {[4] = size};
    store_u32(head, (guint32)crc32(crc32(0, &size, 1), (const Bytef *)body, size), ORDER_LITTLE);
    g_byte_array_append(rar, head, sizeof head);
    g_byte_array_append(rar, (const guint8 *)body, size);
}

#define RAR5_BLOCK(rar, body) add_rar5_block(rar, body, sizeof(body) - 1)

static void test_rar_with_a_reference(void)
{
    g_autoptr(GByteArray) rar = g_byte_array_new();
    g_byte_array_append(rar, (const guint8 *)"Rar!\x1A\x07\x01", 8);
    RAR5_BLOCK(rar, "\1\0\0");
    RAR5_BLOCK(rar, "\2\2\4\0\4\40\0\0\5art/r");
    g_byte_array_append(rar, (const guint8 *)"same", 4);
    RAR5_BLOCK(rar, "\2\3\12\0\0\4\40\0\0\5art/s\11\5\5\0\5art/r");
    RAR5_BLOCK(rar, "\5\0\0");
    test_write_bytes("p.rar", rar->data, rar->len);
    assert_refused("p.rar", "art/s as a reference");
}

static void test_which_mod(void)
{
    PACKAGE("p.zip", {"Optional/data/x.xml", "1"}, {"Main/Main/ModData/data/x.xml", "2"});
    assert_refused("p.zip", "several mods: Optional, Main" G_DIR_SEPARATOR_S "Main.");
    PACKAGE("p.zip", {"M/art/banner.png", "picture"});
    assert_refused("p.zip", "holds no mod");
    PACKAGE("p.zip", {"data/x.xml", "1"}, {"DATA/X.xml", "2"});
    assert_refused("p.zip", "twice, with different content");

    fixture_manifest();
    PACKAGE("p.zip", {"M/art/banner.png", "picture"}, {"M/Mod/data/x.xml", "1"});
    erakit(0, "mod", "install", "p.zip", "-C", "mods");
    g_assert_cmpstr(test_read(MANIFEST), ==, test_format("%s\r\n", fixture_line("mods/M/Mod")));
    PACKAGE("p.zip", {"N/fonts/a.ttf", "1"}, {"N/data/y.xml", "1"}, {"N/Extra/data/y.xml", "2"});
    assert_contains(erakit(0, "mod", "install", "p.zip", "-C", "mods")->err, "Extra");
}

static void install_version(const char *folder, const char *version)
{
    PACKAGE("p.zip", {test_format("%s/data/%s.xml", folder, version), "<X/>"},
            {test_format("%s/.hwmod", folder),
             test_format("<HWMod><RequiredData Title='Cool' Author='Me' Version='%s'/></HWMod>",
                         version)});
    erakit(0, "mod", "install", "p.zip", "-C", "mods");
}

static void test_version_takes_the_place(void)
{
    fixture_manifest();
    install_version("Cool", "1.0");
    const char *const others[] = {"Map 1", "Map 2", "Tanks v1", "Tanks_2.0b"};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        test_write(test_format("%s/data/x.xml", others[i]), "<X/>");
        erakit(0, "manifest", "add", others[i]);
    }
    install_version("Cool", "1.1");
    install_version("Cooler", "2");
    g_assert_cmpstr(test_read(MANIFEST), ==,
                    test_format(";%s\r\n;%s\r\n%s\r\n%s\r\n%s\r\n;%s\r\n%s\r\n",
                                fixture_line("mods/Cool"), fixture_line("mods/Cool 1.1"),
                                fixture_line("mods/Cooler"), fixture_line(others[0]),
                                fixture_line(others[1]), fixture_line(others[2]),
                                fixture_line(others[3])));
    g_assert_true(test_exists("mods/Cool/data/1.0.xml"));
    const TestRun *run = erakit(0, "manifest", "enable", "mods/Cool", "--json");
    assert_json(run, "entries.0.enabled", "true");
    assert_json(run, "entries.2.enabled", "false");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/package/round-trip", test_round_trip);
    test_add("/pack/layouts", test_pack_layouts);
    test_add("/pack/refused", test_pack_refused);
    test_add("/install/formats-and-layouts", test_formats_and_layouts);
    test_add("/install/new-version", test_new_version);
    test_add("/install/unsafe-names", test_unsafe_names);
    test_add("/install/no-mod", test_no_mod);
    test_add("/install/damage", test_damage);
    test_add("/install/limits", test_limits);
    test_add("/install/version-that-only-drops", test_version_that_only_drops);
    test_add("/package/pipes", test_pipes);
    test_add("/install/harmless-entries", test_harmless_entries);
    test_add("/install/code-page", test_code_page);
    test_add("/install/unmarked-utf8", test_unmarked_utf8);
    test_add("/install/rar-with-a-reference", test_rar_with_a_reference);
    test_add("/install/which-mod", test_which_mod);
    test_add("/install/version-takes-the-place", test_version_takes_the_place);
    return g_test_run();
}
