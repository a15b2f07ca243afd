/* Archives as other tools write them. */
#include "fixture.h"

#include "archive/footer.h"
#include "system/os.h"

#define PLAIN "game.era.bin"
#define RECORDS 6

/* As the Rust phxtool does. */
static void drop_checksums(const char *path)
{
    for (guint i = 0; i < RECORDS; i++) {
        ArchiveRecord record = fixture_record(path, i);
        record.chunk.id = 0x1234ABCD;
        record.chunk.adler = 0;
        fixture_set_record(path, i, &record);
    }
}

static void make_without_checksums(void)
{
    fixture_make_game();
    erakit(0, "decrypt", "game.era", "-o", PLAIN);
    drop_checksums(PLAIN);
}

static void test_without_checksums(void)
{
    make_without_checksums();
    assert_lacks(erakit(0, "verify", PLAIN)->err, "warning");
    erakit(0, "extract", PLAIN, "--only", "data");
    erakit(0, "build", "game", "--plain", "-o", "same.bin");
    assert_same_file("same.bin", PLAIN);

    /* The copied entries get their checksums back. */
    test_replace("game/data/units.xml", "1.15", "2");
    test_replace("sources/data/units.xml", "1.15", "2");
    erakit(0, "build", "game", "-o", "edited.era");
    erakit(0, "build", "sources", "-o", "wanted.era");
    assert_same_file("edited.era", "wanted.era");
}

static void test_damage_without_checksums(void)
{
    make_without_checksums();
    fixture_flip_byte(PLAIN, fixture_record(PLAIN, 1).chunk.offset + 7);
    const TestRun *run = erakit(1, "verify", PLAIN, "--json");
    assert_contains(run->err, "hull.ddx: it is damaged: its bytes do not match their Tiger hash");
    assert_json(run, "archives.0.damaged", "1");
}

/* One id for all must not make an entry of the next version pass for the one that was extracted. */
static void test_new_version_without_checksums(void)
{
    make_without_checksums();
    erakit(0, "extract", PLAIN);
    test_replace("sources/data/units.xml", "1.15", "7");
    erakit(0, "build", "sources", "--plain", "-o", PLAIN);
    drop_checksums(PLAIN);
    erakit(0, "extract", PLAIN);
    assert_contains(test_read("game/data/units.xml"), ">7<");
}

static void share_bytes(guint index, guint with)
{
    ArchiveRecord record = fixture_record("shared.era", index);
    record.chunk.offset = fixture_record("shared.era", with).chunk.offset;
    fixture_set_record("shared.era", index, &record);
}

static void test_shared_bytes(void)
{
    fixture_forge("shared.era", "a.txt", "same", "b.txt", "else", "c.txt", "same");
    share_bytes(3, 1);
    erakit(0, "verify", "shared.era");
    erakit(0, "extract", "shared.era");
    g_assert_cmpstr(test_read("shared/c.txt"), ==, "same");
    test_write("shared/a.txt", "mine");
    erakit(0, "build", "shared");
    g_assert_cmpstr(erakit(0, "cat", "shared/shared.era", "c.txt")->out, ==, "same");

    share_bytes(2, 1);
    const TestRun *run = erakit(1, "verify", "shared.era", "--json");
    assert_contains(run->err, "b.txt: its record is damaged: it overlaps");
    assert_json(run, "archives.0.damaged", "1");
}

static const guint8 *footer(void)
{
    static const guint8 FOOTER[FOOTER_SIZE] = "ENSMAP1\0\1pond";
    return FOOTER;
}

static void assert_registered(const char *path)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(test_read_bytes(path), &size);
    assert_same_bytes(data + size - FOOTER_SIZE, FOOTER_SIZE, footer(), FOOTER_SIZE);
    assert_lacks(erakit(0, "verify", path)->err, "warning");
}

/* With the footer after the padding. A build puts it in the place of padding. */
static void make_map(void)
{
    fixture_forge("pond.bin", "scenario\\pond.scn", "<Scenario/>");
    erakit(0, "encrypt", "pond.bin", "-o", "pond.era");
    g_autoptr(GByteArray) map = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes("pond.era")));
    g_byte_array_append(map, footer(), FOOTER_SIZE);
    test_write_bytes("pond.era", map->data, map->len);
    assert_registered("pond.era");
}

static void test_footer(void)
{
    make_map();
    erakit(0, "extract", "pond.era");
    erakit(0, "build", "pond", "-o", "same.era");
    assert_same_file("same.era", "pond.era");
    test_write("pond/scenario/pond.scn", test_format("<Scenario>%3000sLily</Scenario>", ""));
    erakit(0, "build", "pond", "--level", "0", "-o", "new.era");
    assert_registered("new.era");
    assert_contains(erakit(0, "cat", "new.era", "scenario/pond.scn")->out, "Lily");

    erakit(0, "decrypt", "new.era", "-o", "new.bin");
    assert_registered("new.bin");
    erakit(0, "encrypt", "new.bin", "-o", "again.era");
    assert_same_file("again.era", "new.era");
}

static void test_footer_without_source(void)
{
    make_map();
    erakit(0, "extract", "pond.era");
    g_assert_true(os_remove("pond.era"));
    erakit(0, "build", "pond", "-o", "new.era");
    assert_registered("new.era");
    g_assert_true(os_remove("pond/pond.eradef"));
    test_write("pond/more.txt", "more");
    erakit(0, "build", "pond", "-o", "new.era");
    assert_registered("new.era");
}

static void test_file_that_looks_like_a_footer(void)
{
    fixture_forge("a.bin", "a.txt", test_format("ENSMAP1%*s", FOOTER_SIZE - 7, ""));
    fixture_cut("a.bin", fixture_record("a.bin", 1).chunk.offset + FOOTER_SIZE);
    erakit(0, "encrypt", "a.bin", "-o", "a.era");
    assert_contains(erakit(0, "cat", "a.era", "a.txt")->out, "ENSMAP1");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/foreign/without-checksums", test_without_checksums);
    test_add("/foreign/damage-without-checksums", test_damage_without_checksums);
    test_add("/foreign/new-version-without-checksums", test_new_version_without_checksums);
    test_add("/foreign/shared-bytes", test_shared_bytes);
    test_add("/foreign/footer", test_footer);
    test_add("/foreign/footer-without-source", test_footer_without_source);
    test_add("/foreign/file-that-looks-like-a-footer", test_file_that_looks_like_a_footer);
    return g_test_run();
}
