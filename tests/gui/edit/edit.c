#include "driver.h"
#include "fixtures.h"
#include "pages/edit/text-file.h"
#include "system/os.h"
#include "usable.h"
#include "widgets/code-view.h"
#include "widgets/page.h"

#include <string.h>

static void edit(const char *path, const char *expected)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    request_edit(app_window(), absolute, 0);
    wait_until(strstr(code_text(), expected));
    settle();
}

static void save(void)
{
    see("• ");
    press("ctrl+s");
    wait_until(!shows("• "));
}

static guint count_marks(guint line)
{
    GtkSourceBuffer *buffer = gui_code_view_buffer(GUI_CODE_VIEW(find_type("GuiCodeView")));
    g_autoptr(GSList) marks =
        gtk_source_buffer_get_source_marks_at_line(buffer, (int)line - 1, NULL);
    return g_slist_length(marks);
}

static void test_findings(void)
{
    make_mod("typo", "Typo", BARRACKS "/Command[@Position='1']", "league_inf_rangr_01");
    app_start();
    go_to_page("Mods");
    click_in("GuiModDetails", "Edit");
    click("objects.xml");
    see("league_inf_rangr_01");
    click_in("GuiReportPanel", "objects.xml:363");
    wait_until(code_line() == 363);
    g_assert_cmpuint(count_marks(363), ==, 1);

    press("ctrl+h");
    type_text("rangr");
    see("1 of 1");
    click("Replace with");
    type_text("ranger");
    click("All");
    see("No problems found");
    g_assert_cmpuint(count_marks(363), ==, 0);
    click("Undo");
    see("Problems (1)");
    click("Redo");
    save();
    erakit(0, "check", "--strict");

    press("ctrl+i");
    type_text("40");
    press("Return");
    wait_until(code_line() == 40);
    app_stop();
}

static void test_follows_other_editor(void)
{
    test_write("a.xml", "<A>1</A>\n");
    app_start();
    edit("a.xml", "<A>1</A>");
    test_write("a.xml", "<A>2</A>\n");
    wait_until(g_str_equal(code_text(), "<A>2</A>\n"));

    type_text("mine");
    test_write("a.xml", "<A>3</A>\n");
    see("changed outside this editor");
    assert_contains(code_text(), "mine");
    press("ctrl+s");
    click("Keep");
    wait_until(!shows("Replace 1 File?"));
    g_assert_cmpstr(test_read("a.xml"), ==, "<A>3</A>\n");
    click("Discard My Changes and Reload");
    wait_until(g_str_equal(code_text(), "<A>3</A>\n"));

    g_assert_true(os_remove("a.xml"));
    see("The file was removed");
    save();
    g_assert_cmpstr(test_read("a.xml"), ==, "<A>3</A>\n");
    app_stop();
}

static void test_asks_about_unsaved(void)
{
    test_write("a.txt", "a");
    test_write("b.txt", "b");
    app_start();
    edit("a.txt", "a");
    type_text("1");
    press("ctrl+w");
    click("Cancel");
    press("ctrl+w");
    click("Discard");
    see("Nothing to Edit Yet");
    g_assert_cmpstr(test_read("a.txt"), ==, "a");

    edit("b.txt", "b");
    type_text("2");
    press("ctrl+q");
    click("Cancel");
    g_assert_cmpstr(test_read("b.txt"), ==, "b");
    press("ctrl+q");
    click("Save");
    wait_until(!app_window());
    g_assert_cmpstr(test_read("b.txt"), ==, "2b");
    app_stop();
}

static void test_failed_save_keeps_window(void)
{
    test_write("a.xml", "<A>1</A>");
    erakit(0, "to-xmb", "a.xml");
    test_copy("a.xml.xmb", "before.xmb");
    app_start();
    edit("a.xml.xmb", "<A>1</A>");
    press("ctrl+End");
    type_text("<");
    press("ctrl+q");
    click("Save");
    see("Failed");
    settle();
    g_assert_nonnull(app_window());
    assert_same_file("a.xml.xmb", "before.xmb");

    press("ctrl+q");
    click("Discard");
    wait_until(!app_window());
    app_stop();
}

static void test_keeps_form(void)
{
    static const char before[] = "\xFF\xFE"
                                 "a\0\r\0\n\0";
    static const char after[] = "\xFF\xFE"
                                "b\0\r\0\n\0a\0\r\0\n\0";
    test_write_bytes("wide.txt", before, sizeof before - 1);
    test_write_bytes("expected.txt", after, sizeof after - 1);
    app_start();
    edit("wide.txt", "a\n");
    type_text("b");
    press("Return");
    save();
    assert_same_file("wide.txt", "expected.txt");
    app_stop();
}

static void test_round_trips(void)
{
    static const char *const files[] = {
        "",
        "\n",
        "\r",
        "\r\n",
        "a\r\nb\r\n",
        "a\r\nb\nc\r",
        "a\r\r\nb",
        "\xEF\xBB\xBF\xC3\xA9\r\n",
        "caf\xE9\r\n",
        "a\r\nb\r",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        TextShape shape;
        g_autoptr(GBytes) content = g_bytes_new(files[i], strlen(files[i]));
        g_autoptr(GBytes) text = text_file_decode(content, "a.txt", &shape, NULL);
        g_autoptr(GBytes) again = text_file_encode(text, "a.txt", shape, NULL);
        g_assert_true(g_bytes_equal(content, again));
    }
}

static void test_undo_and_redo(void)
{
    const char *path = "tough/ModData/data/objects.xml";
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    const char *before = test_read(path);
    app_start();
    click("No Mod Yet");
    click("Tough");
    edit(path, "99999");
    type_text("<!-- mine -->");
    press("ctrl+s");
    click("Undo: Edit objects.xml");
    see("Undone: Edit objects.xml");
    g_assert_cmpstr(test_read(path), ==, before);
    wait_until(!strstr(code_text(), "mine"));
    click("Redo: Edit objects.xml");
    wait_until(strstr(code_text(), "<!-- mine -->"));

    click("More");
    click("Remove from the Mod");
    wait_for_widget(NULL, "Undo: Remove objects.xml from the mod");
    g_assert_false(test_exists(path));
    press("ctrl+z");
    see("Undone: Remove objects.xml");
    assert_contains(test_read(path), "<!-- mine -->");
    app_stop();
}

static void test_trash(void)
{
    test_write("loose/objects.xml", "<Objects>99999</Objects>");
    app_start();
    edit("loose/objects.xml", "99999");
    click("More");
    click("Move to Trash");
    see("Nothing to Edit Yet");
    g_assert_false(test_exists("loose/objects.xml"));
    assert_contains(test_read(test_format("%s/Trash/files/objects.xml", g_get_user_data_dir())),
                    "99999");
    app_stop();
}

static void test_refuses(void)
{
    g_autofree char *line = g_strnfill(CODE_MAX_LINE + 10, 'x');
    test_write("long.txt", line);
    make_texture("hull.ddx");
    app_start();
    edit("long.txt", "");
    see("Use another editor");
    edit("hull.ddx", "");
    see("this is no text");
    app_stop();
}

/* The name of the colour at the first `word` of a line, or "" if it has none. */
static const char *colour_at(int line, const char *word)
{
    GtkTextBuffer *buffer =
        GTK_TEXT_BUFFER(gui_code_view_buffer(GUI_CODE_VIEW(find_type("GuiCodeView"))));
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_line(buffer, &place, line - 1);
    g_assert_true(gtk_text_iter_forward_search(&place, word, 0, &place, NULL, NULL));
    g_autoptr(GSList) tags = gtk_text_iter_get_tags(&place);
    char *name = NULL;
    if (tags)
        g_object_get(tags->data, "name", &name, NULL);
    return name ? test_keep(name, g_free) : "";
}

static void test_colours(void)
{
    g_autoptr(GString) text = g_string_new("<Costs>\n<!--\n");
    for (int i = 0; i < 20000; i++)
        g_string_append(text, "<Old/>\n");
    g_string_append(text, "-->\n<Größe kind='a>b'>plain</Größe>\n</Costs>\n");
    test_write("a.xml", text->str);
    app_start();
    request_edit(app_window(), test_keep(g_canonicalize_filename("a.xml", NULL), g_free), 20004);
    wait_until(code_shows_line(20004));
    settle();
    g_assert_cmpstr(colour_at(20002, "Old"), ==, "def:comment");
    g_assert_cmpstr(colour_at(20004, "Größe"), ==, "xml:element-name");
    g_assert_cmpstr(colour_at(20004, "kind"), ==, "xml:attribute-name");
    g_assert_cmpstr(colour_at(20004, "b'"), ==, "xml:attribute-value");
    g_assert_cmpstr(colour_at(20004, "plain"), ==, "");

    type_text("<!--");
    wait_until(g_str_equal(colour_at(20005, "Costs"), "def:comment"));
    press("ctrl+Home");
    wait_until(g_str_equal(colour_at(1, "Costs"), "xml:element-name"));
    press("ctrl+s");
    wait_until(!shows("• "));
    app_stop();
}

GUI_TESTS
{
    test_add("/edit/colours", test_colours);
    test_add("/edit/findings", test_findings);
    test_add("/edit/follows-other-editor", test_follows_other_editor);
    test_add("/edit/asks-about-unsaved", test_asks_about_unsaved);
    test_add("/edit/failed-save-keeps-window", test_failed_save_keeps_window);
    test_add("/edit/keeps-form", test_keeps_form);
    test_add("/edit/round-trips", test_round_trips);
    test_add("/edit/undo-and-redo", test_undo_and_redo);
    test_add("/edit/trash", test_trash);
    test_add("/edit/refuses", test_refuses);
}
