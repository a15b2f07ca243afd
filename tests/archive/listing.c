/* Listings: PhxTool's, ours, and both as people save them. */
#include "base/text.h"
#include "fixture.h"

#define LISTING(files) "<EraArchive><Files>" files "</Files></EraArchive>"

static void test_phxtool_listing(void)
{
    test_write("in/data/a.xml", "<A> <!-- kept --> </A>");
    test_write("in/b.bin", test_format("%300s", "b"));
    test_write("in/a.eradef",
               LISTING("<chunk fileDateTime='2017-01-01 00:00:00Z' id='1' name='data\\a.xml'/>"
                       "<chunk name='b.bin' align='C' Compression='DeflateStream' unknown='x'"
                       " IsContiguous='true'/>"
                       "<chunk name='B.BIN'/><chunk name='version.txt'/>"));
    erakit(0, "build", "in/a.eradef", "--plain");
    g_assert_cmpstr(erakit(0, "list", "in/a.era.bin")->out, ==, "data\\a.xml\nb.bin\n");
    g_assert_cmpstr(erakit(0, "cat", "in/a.era.bin", "data/a.xml")->out, ==,
                    test_read("in/data/a.xml"));
    g_assert_cmpuint(fixture_record("in/a.era.bin", 1).time, ==, 131277024000000000);
    ArchiveRecord record = fixture_record("in/a.era.bin", 2);
    g_assert_cmpuint(record.time, ==, 0);
    g_assert_cmpuint(record.size, ==, 300);
    g_assert_cmpuint(record.chunk.offset % 4096, ==, 0);
    g_assert_cmpuint(record.chunk.method, ==, XMB_METHOD_DEFLATE_STREAM);
    g_assert_cmpuint(record.chunk.flags, ==, XMB_CHUNK_CONTIGUOUS);

    erakit(0, "extract", "in/a.era.bin");
    erakit(0, "build", "a", "--plain", "--fresh");
    assert_same_file("a/a.era.bin", "in/a.era.bin");
    test_write("in/data/a.xml", "<A>");
    assert_contains(erakit(1, "build", "in")->err, "a.xml:1:");
}

static void test_files_in_the_listing(void)
{
    test_write("in/a.eradef",
               test_format("<EraArchive><Files><chunk name='lf.txt'/><chunk name='none.txt'/>"
                           "<chunk name='crlf.txt' id='%" G_GINT64_MODIFIER "X'/></Files>"
                           "<LocalFiles><file name='LF.txt'> a &amp;\r\n<![CDATA[<b>]]>\n</file>"
                           "<file name='none.txt'/><file name='crlf.txt'>a\r\nb\r\n</file>"
                           "</LocalFiles></EraArchive>",
                           digest_id_of("a\r\nb\r\n", 6)));
    erakit(0, "build", "in");
    g_assert_cmpstr(erakit(0, "cat", "in/a.era", "lf.txt")->out, ==, " a &\n<b>\n");
    g_assert_cmpstr(erakit(0, "cat", "in/a.era", "none.txt")->out, ==, "");
    g_assert_cmpstr(erakit(0, "cat", "in/a.era", "crlf.txt")->out, ==, "a\r\nb\r\n");
}

static void test_one_element_from_phxgui(void)
{
    test_write("in/a.xml", "<Lone />");
    erakit(0, "to-xmb", "in/a.xml");
    test_write("in/a.xml", "");
    test_write("in/a.eradef", LISTING("<chunk name='a.xml.xmb'/>"));
    erakit(0, "build", "in");
    assert_contains(erakit(0, "cat", "in/a.era", "a.xml")->out, "<Lone />");
}

static void assert_builds_the_source(const char *text, TextForm form)
{
    g_autoptr(GBytes) bytes = text_encode(text, strlen(text), form, NULL);
    test_write_bytes("game/game.eradef", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    assert_lacks(erakit(0, "build", "game")->err, "warning");
    assert_same_file("game/game.era", "game.era");
}

static void test_as_people_save_it(void)
{
    static const char *const CHANGES[][2] = {
        {"\r\n", "\n"},
        {"\r\n", "\r"},
        {"\\", "/"},
        {"<?xml", "\r\n\r\n<?xml"},
        {"<Files>", "<Files><!-- <chunk name='x' /> -->"},
        {"data\\units", "DATA\\Units"},
        {"name=\"", "Name=\".\\"},
        {"chunk", "Chunk"},
        {"DeflateRaw", "deflateraw"},
        {"id=\"", "id=\"0x"},
    };
    static const TextForm FORMS[] = {
        {TEXT_UTF8, TRUE}, {TEXT_UTF16_LE, TRUE}, {TEXT_UTF16_BE, TRUE}, {TEXT_UTF16_LE, FALSE}};
    fixture_extract_game();
    const char *clean = test_read("game/game.eradef");
    for (gsize i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_autoptr(GString) text = g_string_new(clean);
        g_assert_cmpuint(g_string_replace(text, CHANGES[i][0], CHANGES[i][1], 0), >, 0);
        assert_builds_the_source(text->str, (TextForm){TEXT_UTF8});
    }
    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_builds_the_source(clean, FORMS[i]);
}

static void test_changed_attributes_count(void)
{
    fixture_extract_game();
    test_replace("game/game.eradef", "game.cfg\" Compression=\"DeflateRaw\"", "game.cfg\"");
    test_replace("game/game.eradef", "name=\"art",
                 "fileDateTime=\"2020-02-02T02:02:02\" name=\"art");
    erakit(0, "build", "game");
    g_assert_cmpstr(fixture_differences("game.era", "game/game.era"), ==,
                    "art\\hull.ddx\nstartup\\game.cfg\n");
}

static void test_faults(void)
{
    static const char *const CASES[][2] = {
        {"", "a.eradef"},
        {"<Units/>", "a.eradef:1: it is not the listing of an archive"},
        {"<EraArchive erakit='2'><Files/></EraArchive>", "a later version of erakit"},
        {LISTING("\n<chunk/>"), "a.eradef:2: <chunk> needs a name"},
        {LISTING("<chunck name='a'/>"), "not <chunck>"},
        {LISTING("<chunk name='a' Compression='Zip'/>"), "should be Stored, DeflateRaw or"},
        {LISTING("<chunk name='a' align='1F'/>"), "align=\"1F\" should be"},
        {LISTING("<chunk name='a' id='-1'/>"), "id=\"-1\" should be"},
        {LISTING("<chunk name='a' hash='12'/>"), "32 hexadecimal digits"},
        {LISTING("<chunk name='a' xmb='wii'/>"), "pc or x360"},
        {LISTING("<chunk name='a' IsContiguous='yes'/>"), "true or false"},
        {LISTING("<chunk name='a' fileDateTime='1/2/2017'/>"), "a time such as"},
        {LISTING("<chunk name='..\\secret'/>"), "a.eradef:1: ..\\secret: unsafe name"},
        {LISTING("<chunk name='/secret'/>"), "unsafe name"},
        {LISTING("<chunk name='C:secret'/>"), "unsafe name"},
        {LISTING("<chunk name='a' entry='..\\a'/>"), "unsafe name"},
    };
    test_write("secret", "secret");
    test_write("in/a", "a");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        test_write("in/a.eradef", CASES[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(era_archive_build("in/a.eradef", NULL, NULL, &error));
        assert_contains(error->message, CASES[i][1]);
    }
    g_assert_cmpstr(test_list("in"), ==, "a\na.eradef\n");
}

static void test_links_are_not_read(void)
{
    test_write("outside/secret", "secret");
    test_write("in/a.txt", "a");
    if (!fixture_link("../outside", "in/folder") || !fixture_link("../outside/secret", "in/file"))
        return;
    assert_contains(erakit(1, "build", "in")->err, "file: it was not packed: it is a link");
    g_assert_false(test_exists("in.era"));
    assert_contains(erakit(0, "build", "in", "--force")->err, "file: it was not packed");
    g_assert_cmpstr(erakit(0, "list", "in.era")->out, ==, "a.txt\n");
    test_write("in/a.eradef", LISTING("<chunk name='folder\\secret'/>"));
    assert_contains(erakit(1, "build", "in/a.eradef")->err, "it is a link");
    test_write("in/a.eradef", LISTING("<chunk name='file'/>"));
    assert_contains(erakit(1, "build", "in/a.eradef")->err, "it is a link");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/listing/phxtool-listing", test_phxtool_listing);
    test_add("/listing/files-in-the-listing", test_files_in_the_listing);
    test_add("/listing/one-element-from-phxgui", test_one_element_from_phxgui);
    test_add("/listing/as-people-save-it", test_as_people_save_it);
    test_add("/listing/changed-attributes-count", test_changed_attributes_count);
    test_add("/listing/faults", test_faults);
    test_add("/listing/links-are-not-read", test_links_are_not_read);
    return g_test_run();
}
