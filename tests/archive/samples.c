/* The real game's files, where they are at hand, against the independent checker. */
#include "archive/listing.h"
#include "fixture.h"
#include "system/os.h"

#define EDITED "data\\objects.xml.xmb\ndata\\techs.xml.xmb\n"

static void edit_the_barracks(void)
{
    erakit(0, "set", "root/data/objects.xml",
           "//Object[@name='unsc_bldg_barracks_01']/Command[.='unsc_inf_marine_01']",
           "unsc_veh_scorpion_01");
    g_autoptr(GString) techs = g_string_new(test_read("root/data/techs.xml"));
    const char *effects = strstr(strstr(techs->str, "name=\"unsc_basic\""), "</Effects>");
    g_string_insert(techs, effects - techs->str,
                    "<Effect type=\"Data\" amount=\"1\" subtype=\"Enable\" relativity=\"Absolute\">"
                    "<Target type=\"ProtoSquad\">unsc_veh_scorpion_01</Target></Effect>");
    test_write("root/data/techs.xml", techs->str);
}

static void assert_only_the_edits_differ(const char *root)
{
    erakit(0, "build", "root");
    refcheck("era", "root/root.era");
    g_assert_cmpstr(fixture_differences(root, "root/root.era"), ==, EDITED);
    g_assert_cmpuint(era_archive_count(fixture_open("root/root.era")), ==, 4526);
}

static void test_extract_edit_build(void)
{
    const char *root = test_sample("game/root.era");
    if (!root || !test_have_refcheck())
        return;
    const TestRun *run = erakit(0, "extract", root, "--json");
    assert_json(run, "archives.0.files", "4526");
    assert_json(run, "archives.0.converted", "4383");

    test_write("expected/.keep", "");
    const char *const tar[] = {"tar", "-xf",      test_sample("phxgui/xml.tar.xz"),
                               "-C",  "expected", NULL};
    g_assert_cmpint(test_spawn(tar, NULL)->status, ==, 0);
    g_assert_true(os_remove("expected/.keep"));
    assert_contains(refcheck("same", "root", "expected")->err, "4218 of 4218 hold");

    erakit(0, "build", "root");
    assert_same_file("root/root.era", root);
    edit_the_barracks();
    assert_only_the_edits_differ(root);

    test_replace("root/data/objects.xml", "</Command>", "</Comand></Command>");
    test_copy(root, "root/root.era");
    assert_contains(erakit(1, "build", "root")->err, "</Comand> does not close <Command>");
    assert_same_file("root/root.era", root);
}

static void test_raw_with_xml_beside(void)
{
    const char *root = test_sample("game/root.era");
    if (!root || !test_have_refcheck())
        return;
    erakit(0, "extract", root, "--raw");
    erakit(0, "build", "root", "--fresh", "-o", "fresh.era");
    refcheck("era", "fresh.era");
    g_assert_cmpuint(era_archive_info(fixture_open("fresh.era"))->size, <=, 16027648 * 101 / 100);

    erakit(0, "to-xml", "root/data/objects.xml.xmb", "root/data/techs.xml.xmb",
           "root/data/tactics");
    edit_the_barracks();
    assert_only_the_edits_differ(root);
}

static void test_other_archives(void)
{
    static const char *const NAMES[] = {"game/root_update.era", "game/scenarioshared.era",
                                        "odd/small.era.bin"};
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        const char *path = test_sample(NAMES[i]);
        if (!path)
            return;
        const char *folder = test_format("%u", (guint)i);
        erakit(0, "verify", path);
        erakit(0, "extract", path, "-o", folder);
        erakit(0, "build", folder, "-o", "again", i == 2 ? "--plain" : "--quiet");
        assert_same_file("again", path);
    }
    g_assert_cmpuint(strlen(test_read("2/scenario/demo/Mixed Case.cfg")), ==, 3300);
    assert_json(erakit(0, "info", test_sample("odd/stale-checksum.ugx"), "--json"),
                "chunks.0.intact", "false");
}

static void test_retail_listing(void)
{
    const char *path = test_sample("phxgui/root.eradef");
    if (!path)
        return;
    g_autoptr(Listing) listing = listing_parse(test_read_bytes(path), path, NULL);
    g_assert_cmpuint(listing->lines->len, ==, 5122);
    g_assert_cmphex(listing_line(listing, 5121)->chunk.id, ==, 0x454564D6298B3478);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/extract-edit-build", test_extract_edit_build);
    test_add("/samples/raw-with-xml-beside", test_raw_with_xml_beside);
    test_add("/samples/other-archives", test_other_archives);
    test_add("/samples/retail-listing", test_retail_listing);
    return g_test_run();
}
