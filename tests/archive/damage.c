/* Damaged and hostile archives: what is hit is named, the rest is saved, nothing escapes. */
#include "archive/reader.h"
#include "fixture.h"

#define PLAIN "plain.era"

static void make_plain(void)
{
    fixture_make_game();
    g_assert_true(era_archive_save(fixture_open("game.era"), PLAIN, FALSE, FALSE, NULL, NULL));
}

/* verify and extract both name the one entry, and the four others are saved. */
static void assert_one_is_hit(const char *archive, const char *message)
{
    const TestRun *run = erakit(1, "verify", archive, "--json");
    assert_contains(run->err, message);
    assert_json(run, "archives.0.damaged", "1");
    run = erakit(1, "extract", archive, "-o", "out", "--force", "--json");
    assert_contains(run->err, message);
    assert_json(run, "archives.0.files", "4");
    assert_json(run, "archives.0.failed", "1");
}

static void test_flipped_byte(void)
{
    make_plain();
    assert_contains(erakit(0, "verify", "game.era")->out, "OK, 5 files");
    fixture_flip_byte("game.era", fixture_record(PLAIN, 1).chunk.offset + 1000);
    assert_one_is_hit("game.era", "game.era: art\\hull.ddx: it is damaged");
    g_assert_false(test_exists("out/art/hull.ddx"));
    g_assert_cmpuint(erakit(1, "cat", "game.era", "art/hull.ddx")->out_size, ==, 0);
    assert_contains(erakit(1, "build", "out")->err, "art\\hull.ddx: it is damaged");
    erakit(0, "extract", "game.era", "--skip-verify");
    g_assert_true(test_exists("game/art/hull.ddx"));
}

static void test_every_hash_is_checked(void)
{
    make_plain();
    const ArchiveRecord sound = fixture_record(PLAIN, 5);
    ArchiveRecord record = sound;
    record.chunk.adler++;
    fixture_set_record(PLAIN, 5, &record);
    assert_one_is_hit(PLAIN, "Adler-32");
    record = sound;
    record.tiger[1]++;
    fixture_set_record(PLAIN, 5, &record);
    assert_one_is_hit(PLAIN, "Tiger");
    record = sound;
    record.chunk.id++;
    fixture_set_record(PLAIN, 5, &record);
    assert_contains(erakit(1, "verify", PLAIN)->err, "its id is not the hash");
    fixture_set_record(PLAIN, 5, &sound);

    record = fixture_record(PLAIN, 0);
    record.tiger[0]++;
    fixture_set_record(PLAIN, 0, &record);
    fixture_flip_byte(PLAIN, 4000);
    const TestRun *run = erakit(1, "verify", PLAIN);
    assert_contains(run->err, "the list of names: it is damaged");
    assert_contains(run->err, "its header is damaged");
    assert_json(erakit(0, "extract", PLAIN, "--json"), "archives.0.files", "5");
}

static void test_cut_off(void)
{
    make_plain();
    fixture_cut(PLAIN, fixture_record(PLAIN, 5).chunk.offset + 3);
    assert_one_is_hit(PLAIN, "startup\\game.cfg: the archive is cut off");
    assert_contains(erakit(0, "list", PLAIN)->err, "cut off");

    GBytes *whole = test_read_bytes("game.era");
    for (gsize size = 0; size < g_bytes_get_size(whole); size += 331) {
        test_write_bytes("cut.era", g_bytes_get_data(whole, NULL), size);
        g_autoptr(GError) error = NULL;
        g_autoptr(EraArchive) archive = era_archive_open("cut.era", &error);
        g_assert_false(archive && era_archive_verify(archive, NULL, NULL, &error));
        g_assert_true(g_str_has_prefix(error->message, "cut.era: "));
    }
}

static void test_records_that_lie(void)
{
    make_plain();
    const ArchiveRecord sound = fixture_record(PLAIN, 5);
    ArchiveRecord lies[] = {sound, sound, sound, sound, sound, sound, sound, sound, sound};
    static const char *const MESSAGES[] = {
        "stated size",     "stated size",    "cannot unpack",
        "more than 1 GiB", "points outside", "points outside",
        "overlaps",        "has no name",    "unknown kind of compression",
    };
    lies[0].size--;
    lies[1].size++;
    lies[2].size = 1000000000;
    lies[3].size = G_MAXUINT32;
    lies[4].chunk.size = G_MAXUINT32;
    lies[5].chunk.offset = 16;
    lies[6].chunk.offset = fixture_record(PLAIN, 1).chunk.offset;
    lies[7].name_offset = 0xFFFFFF;
    lies[8].chunk.method = 5;
    for (gsize i = 0; i < G_N_ELEMENTS(lies); i++) {
        fixture_set_record(PLAIN, 5, &lies[i]);
        assert_one_is_hit(PLAIN, MESSAGES[i]);
    }
}

/* PhxTool does this to a file that deflate makes larger. */
static void test_deflate_data_ends_early(void)
{
    make_plain();
    ArchiveRecord record = fixture_record(PLAIN, 5);
    record.chunk.size -= 4;
    archive_record_set_digest(&record,
                              digest_of(test_read(PLAIN) + record.chunk.offset, record.chunk.size));
    fixture_set_record(PLAIN, 5, &record);
    assert_one_is_hit(PLAIN, "startup\\game.cfg: its compressed data is damaged");
}

static void test_xmb_that_will_not_convert(void)
{
    fixture_make_game();
    erakit(0, "extract", "game.era", "--raw");
    fixture_flip_byte("game/data/units.xml.xmb", 110);
    erakit(0, "build", "game", "-o", "bad.era");
    assert_one_is_hit("bad.era", "data\\units.xml.xmb: ");
    assert_same_file("out/data/units.xml.xmb", "game/data/units.xml.xmb");
    erakit(0, "build", "out");
    assert_same_file("out/bad.era", "bad.era");
}

static void test_any_flipped_byte_is_survived(void)
{
    make_plain();
    for (int round = 0; round < 150; round++) {
        test_copy(PLAIN, "hit.era");
        gsize at = round % 3 ? ARCHIVE_HEADER_SIZE + g_rand_int_range(test_rand(), 0, 500)
                             : g_rand_int_range(test_rand(), 0, 64);
        fixture_flip_byte("hit.era", at);
        g_autoptr(EraArchive) archive = era_archive_open("hit.era", NULL);
        for (guint i = 0; archive && i < era_archive_count(archive); i++) {
            const EraEntry *entry = era_archive_entry(archive, i);
            g_autoptr(GError) error = NULL;
            g_autoptr(GBytes) bytes = era_archive_read(archive, entry, &error);
            g_assert_true(bytes ? g_bytes_get_size(bytes) == entry->size : error != NULL);
        }
    }
}

static void test_escaping_names(void)
{
    static const char *const NAMES[] = {
        "..\\x", "a\\..\\..\\x", "../x",    "\\x",    "/tmp/x", "C:\\x", "C:x", "\\\\host\\x",
        "a:b",   "CON",          "nul.txt", "a\\\\b", ".",      "a\\",   "a.",  "a\nb",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        fixture_forge("evil.era", NAMES[i], "evil", "good.txt", "good");
        g_autoptr(EraArchive) archive = era_archive_open("evil.era", NULL);
        const EraExtractOptions options = {test_format("deep/%02u/out", (guint)i)};
        g_autoptr(EraExtractResult) result = era_archive_extract(archive, &options, NULL, NULL);
        g_assert_cmpuint(result->failed, ==, 1);
        g_assert_cmpstr(test_list(test_format("deep/%02u", (guint)i)), ==,
                        "out/evil.eradef\nout/good.txt\n");
        g_assert_null(strstr(strstr(test_read(result->listing), "<chunk") + 1, "<chunk"));
    }
    assert_contains(erakit(1, "extract", "evil.era")->err, "unsafe name");
}

static void test_names_that_collide(void)
{
    fixture_forge("a.era", "data", "file", "data\\x.txt", "x", "a.eradef", "not ours");
    const TestRun *run = erakit(1, "extract", "a.era", "--json");
    assert_json(run, "archives.0.failed", "2");
    g_assert_cmpstr(test_list("a"), ==, "a.eradef\ndata/x.txt\n");
    assert_contains(test_read("a/a.eradef"), "<EraArchive");
}

static void test_links_in_the_target(void)
{
    fixture_make_game();
    test_write("outside/game.cfg", "mine");
    test_write("game/startup/.keep", "");
    if (!fixture_link("../outside", "game/data") ||
        !fixture_link("../../outside/game.cfg", "game/startup/game.cfg"))
        return;
    const TestRun *run = erakit(1, "extract", "game.era", "--force", "--json");
    assert_json(run, "archives.0.failed", "3");
    g_assert_cmpstr(test_list("outside"), ==, "game.cfg\n");
    g_assert_cmpstr(test_read("outside/game.cfg"), ==, "mine");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/damage/flipped-byte", test_flipped_byte);
    test_add("/damage/every-hash-is-checked", test_every_hash_is_checked);
    test_add("/damage/cut-off", test_cut_off);
    test_add("/damage/records-that-lie", test_records_that_lie);
    test_add("/damage/deflate-data-ends-early", test_deflate_data_ends_early);
    test_add("/damage/xmb-that-will-not-convert", test_xmb_that_will_not_convert);
    test_add("/damage/any-flipped-byte-is-survived", test_any_flipped_byte_is_survived);
    test_add("/damage/escaping-names", test_escaping_names);
    test_add("/damage/names-that-collide", test_names_that_collide);
    test_add("/damage/links-in-the-target", test_links_in_the_target);
    return g_test_run();
}
