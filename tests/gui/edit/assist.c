/* The editor's completion, help, links and corrections. */
#include "fixtures.h"
#include "pages/edit/spot.h"
#include "pages/edit/text-copy.h"
#include "usable.h"
#include "widgets/code-view.h"
#include "widgets/page.h"

#include <string.h>

#define OBJECTS "mine/ModData/data/objects.xml"
#define HITPOINTS_LINE 359
#define COMMAND_LINE 363

static void open_at(guint line)
{
    app_start();
    gui_session_set_mod(gui_window_session(app_window()), "mine");
    request_edit(app_window(), test_keep(g_canonicalize_filename(OBJECTS, NULL), g_free), line);
    wait_until(code_shows_line(line));
    settle();
}

static void save(void)
{
    see("• ");
    press("ctrl+s");
    wait_until(!shows("• "));
}

static void complete(const char *typed, const char *word)
{
    type_text(typed);
    wait_until(find_type("GtkSourceCompletionList") && shows(word));
    press("Return");
    wait_until(!find_type("GtkSourceCompletionList"));
}

static void point_at_text(guint line, int column)
{
    GtkTextView *view = GTK_TEXT_VIEW(gui_code_view_view(GUI_CODE_VIEW(find_type("GuiCodeView"))));
    GtkTextIter place;
    GdkRectangle box;
    gtk_text_buffer_get_iter_at_line_offset(gtk_text_view_get_buffer(view), &place, (int)line - 1,
                                            column);
    gtk_text_view_get_iter_location(view, &place, &box);
    gtk_text_view_buffer_to_window_coords(view, GTK_TEXT_WINDOW_WIDGET, box.x, box.y, &box.x,
                                          &box.y);
    point_at(GTK_WIDGET(view));
    run_beside(
        "xdotool", "mousemove_relative", "--",
        test_format("%d", box.x + box.width / 2 - gtk_widget_get_width(GTK_WIDGET(view)) / 2),
        test_format("%d", box.y + box.height / 2 - gtk_widget_get_height(GTK_WIDGET(view)) / 2));
}

static void test_completion(void)
{
    make_mod("mine", "Mine", BARRACKS "/Hitpoints", "1");
    open_at(HITPOINTS_LINE);
    complete("<turnra", "TurnRate");
    type_text("12");
    press("End");
    press("Return");
    complete("<comman", "Command");
    complete(" ty", "Type");
    complete("trainsq", "TrainSquad");
    press("Right");
    type_text(" Position=\"0\">");
    complete("bulwark", "league_veh_tank_01");
    complete("</C", "Command");
    save();
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/TurnRate"), ==, "12");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Command[@Type='TrainSquad'][@Position='0']"), ==,
                    "league_veh_tank_01");
    app_stop();
}

static void test_help_and_links(void)
{
    make_mod("mine", "Mine", BARRACKS "/Hitpoints", "1");
    erakit(0, "mod", "add", "mine", "data/squads.xml");
    open_at(COMMAND_LINE);
    point_at_text(HITPOINTS_LINE, 6);
    see("Hit points\n");
    press("Right");
    press("F1");
    see("A button of its menu");
    press("Escape");
    wait_until(!shows("A button of its menu"));

    point_at_text(COMMAND_LINE, 50);
    run_beside("xdotool", "keydown", "ctrl", "click", "1", "keyup", "ctrl");
    wait_until(strstr(code_text(), "<Squad name=\"league_inf_ranger_01\"") && code_shows_line(3));
    app_stop();
}

static void test_fix(void)
{
    make_mod("mine", "Mine", BARRACKS "/Hitpoints", "1");
    g_auto(GStrv) lines = g_strsplit(test_read(OBJECTS), "\n", -1);
    const char *right =
        test_keep(g_strjoinv(strchr(test_read(OBJECTS), '\r') ? "\n" : "\r\n", lines), g_free);
    test_write(OBJECTS, right);
    test_replace(OBJECTS, "<Hitpoints>1</Hitpoints>", "<Hitponts>1</Hitponts>");
    open_at(1);
    resize_window(800, 600);
    click_in("GuiReportPanel", "objects.xml:359");
    see("Change \"Hitponts\" to \"Hitpoints\"");
    assert_usable();
    click("Fix");
    see("No problems found");
    press("ctrl+z");
    see("Change \"Hitponts\"");
    press("alt+Return");
    save();
    g_assert_cmpstr(test_read(OBJECTS), ==, right);
    app_stop();
}

static void test_form_and_text(void)
{
    make_mod("mine", "Mine", BARRACKS "/Hitpoints", "1");
    open_at(HITPOINTS_LINE);
    for (gsize i = 0; i < strlen("<Hitpoints>"); i++)
        press("Right");
    type_text("4");
    press("shift+F12");
    wait_until(focus_is_in("GuiFieldRow"));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(gtk_root_get_focus(GTK_ROOT(app_window())))),
                    ==, "41");
    press("ctrl+a");
    type_text("42");
    press("Return");
    wait_until(strstr(test_read(OBJECTS), "<Hitpoints>42<"));
    click("More for This Record");
    click("Show in the XML");
    wait_until(strstr(code_text(), "<Hitpoints>42<") && code_shows_line(354));
    g_assert_false(shows("• "));
    app_stop();
}

static void test_spots(void)
{
    static const struct {
        const char *text; /* with `|` at the place */
        SpotKind kind;
        const char *element;
        const char *word;
    } cases[] = {
        {"<a><b>x</b><|</a>", SPOT_ELEMENT, "", ""},
        {"<a><Hi|t\n<c/></a>", SPOT_ELEMENT, "Hit", "Hit"},
        {"<a><b |></a>", SPOT_ATTRIBUTE, "b", ""},
        {"<a><b c='1' d|e\n<f/>", SPOT_ATTRIBUTE, "b", "de"},
        {"<a><b c=\"x>|y\"/></a>", SPOT_VALUE, "b", "x>y"},
        {"<a><b>one, tw|o , three</b></a>", SPOT_TEXT, "b", "two"},
        {"<a><b><c/><d>1</x></|", SPOT_END_TAG, "b", ""},
        {"<?xml ?><a><!-- <b>| --></a>", SPOT_NONE, NULL, NULL},
        {"<a><!-- <b> --><![CDATA[<c>]]>|</a>", SPOT_TEXT, "a", ""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) halves = g_strsplit(cases[i].text, "|", 2);
        g_autofree char *text = g_strjoinv("", halves);
        g_autoptr(Spot) spot = spot_find(text, strlen(halves[0]));
        g_assert_cmpint(spot->kind, ==, cases[i].kind);
        g_assert_cmpstr(spot->node ? spot->node->name : NULL, ==, cases[i].element);
        g_assert_cmpstr(spot->word, ==, cases[i].word);
    }
}

/* Whatever is typed, the word that is found stands in the text at that place. */
static void test_any_text(void)
{
    static const char *const pieces[] = {"<", "</", ">", "/>", "<a>",  "b",   " ", "\n",
                                         "=", "\"", "'", ",",  "<!--", "-->", "<?"};
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new("<r>");
        for (int i = g_rand_int_range(test_rand(), 0, 16); i > 0; i--)
            g_string_append(text, pieces[g_rand_int_range(test_rand(), 0, G_N_ELEMENTS(pieces))]);
        g_autofree char *exact = g_strdup(text->str);
        gsize offset = (gsize)g_rand_int_range(test_rand(), 0, (int)text->len + 1);
        g_autoptr(Spot) spot = spot_find(exact, offset);
        if (spot->kind != SPOT_NONE)
            assert_same_bytes(spot->word, strlen(spot->word), exact + offset - spot->before,
                              spot->before + spot->after);
    }
}

/* Saving writes this copy. */
static void test_copy_follows_edits(void)
{
    static const char *const pieces[] = {"\n", "\r", "\r\n", "é", "x\ny\nz\n"};
    g_autoptr(GtkTextBuffer) buffer = gtk_text_buffer_new(NULL);
    TextCopy *copy = text_copy_new(buffer);
    g_autofree char *lines = g_strnfill(4100, '\r');
    gtk_text_buffer_set_text(buffer, lines, -1);
    for (int round = 0; round < 200; round++) {
        GtkTextIter start;
        GtkTextIter end;
        int line = 2000 * g_rand_int_range(test_rand(), 0, 3) + g_rand_int_range(test_rand(), 0, 4);
        gtk_text_buffer_get_iter_at_line(buffer, &start, MAX(line - 2, 0));
        gtk_text_buffer_get_iter_at_line(buffer, &end, line);
        if (round % 3 == 0)
            gtk_text_buffer_delete(buffer, &end, &start);
        else
            gtk_text_buffer_insert(
                buffer, &start, pieces[g_rand_int_range(test_rand(), 0, G_N_ELEMENTS(pieces))], -1);
        gtk_text_buffer_get_bounds(buffer, &start, &end);
        g_autofree char *whole = gtk_text_iter_get_slice(&start, &end);
        g_autoptr(GBytes) copied = text_copy_get(copy, G_MAXINT);
        g_assert_cmpstr(g_bytes_get_data(copied, NULL), ==, whole);
    }
    text_copy_free(copy);
}

GUI_TESTS
{
    test_add("/assist/spots", test_spots);
    test_add("/assist/any-text", test_any_text);
    test_add("/assist/copy-follows-edits", test_copy_follows_edits);
    test_add("/assist/completion", test_completion);
    test_add("/assist/help-and-links", test_help_and_links);
    test_add("/assist/fix", test_fix);
    test_add("/assist/form-and-text", test_form_and_text);
}
