/* list, cat, info, decrypt and encrypt, and the calls behind them. */
#include "core/task.h"
#include "fixture.h"

static void test_list_names(void)
{
    fixture_make_game();
    g_assert_cmpstr(erakit(0, "list", "game.era")->out, ==,
                    "art\\hull.ddx\ndata\\techs.xml.xmb\ndata\\units.xml.xmb\nfx\\dust.tfx\n"
                    "startup\\game.cfg\n");
    g_assert_cmpstr(erakit(0, "list", "game.era", "DATA/u*.xml", "*.cfg")->out, ==,
                    "data\\units.xml.xmb\nstartup\\game.cfg\n");
    assert_contains(erakit(0, "list", "game.era", "-l", "art")->out, "5000\t5000\tstored\t");
    assert_contains(erakit(1, "list", "game.era", "*.png")->err, "no file in it matches *.png");

    const TestRun *run = erakit(0, "list", "game.era", "--json");
    assert_json(run, "entries.#", "5");
    assert_json(run, "entries.4.name", "startup\\game.cfg");
    assert_json(run, "entries.4.size", "506");
    assert_json(run, "entries.4.method", "deflate_raw");
}

static void test_names_stay_text(void)
{
    fixture_forge("odd.era", "a\x1B[2J\n\"b", "1", "caf\xE9", "2", "x/y", "3");
    g_assert_cmpstr(erakit(0, "list", "odd.era")->out, ==, "a\\x1B[2J\\x0A\"b\ncafé\nx\\y\n");
    assert_json(erakit(0, "list", "odd.era", "--json"), "entries.0.name", "a\x1B[2J\n\"b");
}

static void test_cat(void)
{
    fixture_make_game();
    assert_contains(erakit(0, "cat", "game.era", "Data/Units.xml")->out, "<Speed>1.15</Speed>");
    const TestRun *raw = erakit(0, "cat", "game.era", "data\\units.xml", "--raw");
    g_assert_true(xmb_is_binary(raw->out, raw->out_size));
    g_assert_cmpstr(erakit(0, "cat", "game.era", "fx/dust.tfx.xmb")->out, ==, "<Dust />");
    assert_contains(erakit(1, "cat", "game.era", "units.xml")->err,
                    "did you mean data\\units.xml.xmb?");
    assert_contains(erakit(1, "cat", "game.era", "data/unitz.xml")->err,
                    "did you mean data\\units");
}

static void test_first_of_a_name_counts(void)
{
    fixture_forge("a.era", "x.xml.xmb", "twin", "A.txt", "first", "a.TXT", "second", "x.xml",
                  "xml");
    g_assert_cmpstr(erakit(0, "cat", "a.era", "a.txt")->out, ==, "first");
    g_assert_cmpstr(erakit(0, "cat", "a.era", "x.xml")->out, ==, "xml");
    g_assert_cmpstr(erakit(0, "cat", "a.era", "x.xml.xmb")->out, ==, "twin");
}

static void test_info(void)
{
    fixture_make_game();
    const TestRun *run = erakit(0, "info", "game.era", "--json");
    assert_json(run, "kind", "archive");
    assert_json(run, "files", "5");
    assert_json(run, "encrypted", "true");
    assert_json(run, "signed", "false");
    erakit(0, "decrypt", "game.era", "-o", "signed.bin");
    fixture_sign("signed.bin");
    assert_contains(erakit(0, "info", "signed.bin")->out, "Encrypted: no\nSigned:    yes\n");

    erakit(0, "to-xmb", "sources/data/units.xml", "-o", "units", "--x360");
    run = erakit(0, "info", "units", "--json");
    assert_json(run, "layout", "x360");
    assert_json(run, "elements", "3");
    assert_json(run, "chunks.0.id", "A9C96500");
    assert_json(erakit(0, "info", "sources/data/units.xml", "--json"), "root", "Units");
    assert_contains(erakit(1, "info", "sources/art/hull.ddx")->err, "no kind of file");
    assert_contains(erakit(1, "info", "absent")->err, "no such file");
}

static void test_decrypt_and_encrypt(void)
{
    fixture_make_game();
    erakit(0, "decrypt", "game.era", "-o", "plain");
    g_assert_true(g_str_has_prefix(test_read("plain"), "\xDA\xBA\x77\x37"));
    erakit(0, "encrypt", "plain", "-o", "again");
    assert_same_file("again", "game.era");

    assert_contains(erakit(1, "decrypt", "game.era", "-o", "again")->err, "left alone");
    assert_same_file("again", "game.era");
    erakit(0, "decrypt", "again", "-o", "again", "--force");
    assert_same_file("again", "plain");
    assert_contains(erakit(0, "decrypt", "plain", "-o", "copy")->err, "not encrypted");
    assert_contains(erakit(1, "encrypt", "sources/data/units.xml", "-o", "no")->err,
                    "not a Halo Wars archive, but an XML document");
    g_assert_false(test_exists("no"));
}

static void test_encrypt_pads(void)
{
    fixture_forge("a.bin", "a.txt", "text");
    ArchiveRecord record = fixture_record("a.bin", 1);
    gsize size = record.chunk.offset + record.chunk.size;
    g_autofree guint8 *data = g_memdup2(test_read("a.bin"), size);
    archive_header_write(data, 2, (guint32)size);
    test_write_bytes("unpadded.bin", data, size);
    erakit(0, "encrypt", "unpadded.bin", "-o", "a.era");
    erakit(0, "decrypt", "a.era", "-o", "padded.bin");
    assert_same_file("padded.bin", "a.bin");
}

static void test_pipes(void)
{
    fixture_make_game();
    GBytes *archive = test_read_bytes("game.era");
    assert_contains(erakit_with_input(0, archive, "list", "-")->out, "fx\\dust.tfx");
    assert_contains(erakit_with_input(0, archive, "info", "-")->out, "Files:     5");
    assert_contains(erakit_with_input(0, archive, "cat", "-", "fx/dust.tfx")->out, "<Dust />");
    erakit_with_input(0, archive, "verify", "-");
    erakit_with_input(2, archive, "extract", "-");
    erakit_with_input(0, archive, "extract", "-", "-o", "out");
    g_assert_true(test_exists("out/archive.eradef"));

    const TestRun *run = erakit_with_input(0, archive, "decrypt", "-", "-o", "-");
    g_autoptr(GBytes) plain = g_bytes_new(run->out, run->out_size);
    run = erakit_with_input(0, plain, "encrypt", "-", "-o", "-");
    assert_same_bytes(run->out, run->out_size, test_read("game.era"), g_bytes_get_size(archive));
    run = erakit(0, "build", "sources", "-o", "-");
    assert_same_bytes(run->out, run->out_size, test_read("game.era"), g_bytes_get_size(archive));
}

#define KIND(text, kind)                                                                           \
    {                                                                                              \
        text, sizeof(text) - 1, kind                                                               \
    }

static void test_kinds(void)
{
    static const struct {
        const char *bytes;
        gsize size;
        const char *kind;
    } CASES[] = {
        KIND("", "unknown"),
        KIND("MZ is how this sentence starts", "unknown"),
        KIND("<- an arrow", "unknown"),
        KIND("MZ\x90\0", "executable"),
        KIND("DDS |\0\0\0", "dds"),
        KIND("\x89PNG\r\n\x1A\n", "png"),
        KIND("CFX\x08\1\1\0\0", "gfx"),
        KIND("FWS\x08\1\1\0\0", "swf"),
        KIND("PK\3\4", "package"),
        KIND("7z\xBC\xAF\x27\x1C", "package"),
        KIND("Rar!\x1A\x07\1", "package"),
        KIND("\x3E\x07\x12\0", "data_tree"),
        KIND("\xEF\xBB\xBF\r\n<?xml version='1.0'?><!-- <a> --><Units/>", "xml"),
        KIND("\xFF\xFE<\0H\0W\0M\0o\0d\0>\0", "hwmod"),
        KIND("<eraarchive>", "listing"),
        KIND("<EraArchives>", "xml"),
        KIND("<EcfFile name='a'>", "ecfdef"),
        KIND("<Materials><Name dataType=\"string\">", "data_tree_xml"),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++)
        g_assert_cmpstr(era_kind_name(era_bytes_kind(CASES[i].bytes, CASES[i].size)), ==,
                        CASES[i].kind);

    fixture_make_game();
    test_copy("game.era", "game.png");
    g_assert_cmpint(era_file_kind("game.png"), ==, ERA_KIND_ARCHIVE);
    g_assert_cmpint(era_file_kind("sources"), ==, ERA_KIND_FOLDER);
    g_assert_cmpint(era_file_kind("absent"), ==, ERA_KIND_UNKNOWN);
    g_autoptr(GBytes) model = xmb_ecf_write(XMB_ECF_KIND_MODEL, 0, NULL, 0, NULL);
    g_assert_cmpint(era_bytes_kind(g_bytes_get_data(model, NULL), g_bytes_get_size(model)), ==,
                    ERA_KIND_MODEL);
}

static gboolean read_units(gsize index, guint worker, gpointer archive, GError **error)
{
    const EraEntry *entry = era_archive_find(archive, "DATA/UNITS.XML", error);
    g_autoptr(XmbDocument) document = era_archive_read_document(archive, entry, error);
    g_assert_cmpstr(xmb_document_root(document)->name, ==, "Units");
    return TRUE;
}

static void test_threads_share_an_archive(void)
{
    fixture_make_game();
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, 8);
    g_assert_true(task_run(task, 200, read_units, fixture_open("game.era"), NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/read/list-names", test_list_names);
    test_add("/read/names-stay-text", test_names_stay_text);
    test_add("/read/cat", test_cat);
    test_add("/read/first-of-a-name-counts", test_first_of_a_name_counts);
    test_add("/read/info", test_info);
    test_add("/read/decrypt-and-encrypt", test_decrypt_and_encrypt);
    test_add("/read/encrypt-pads", test_encrypt_pads);
    test_add("/read/pipes", test_pipes);
    test_add("/read/kinds", test_kinds);
    test_add("/read/threads-share-an-archive", test_threads_share_an_archive);
    return g_test_run();
}
