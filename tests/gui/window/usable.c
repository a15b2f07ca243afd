/* Small screens, the keyboard alone, and screen readers. */
#include "usable.h"

#include "fixtures.h"

#define LONG_FILE "long/ModData/data/objects.xml"
#define FAR_LINE 7003

static void test_every_page(void)
{
    static const char *const pages[] = {"Data", "Browse", "Edit", "Mods", "Game", "Start"};
    make_mod("alpha", "A mod whose title goes on and on, far past the edge of any screen",
             BARRACKS "/Hitpoints", "1");
    make_mod("beta", "Beta", BARRACKS "/Hitpoints", "2");
    app_start();
    resize_window(800, 600);
    gui_session_set_mod(gui_window_session(app_window()), "alpha");
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        go_to_page(pages[i]);
        assert_usable();
    }
    go_to_page("Edit");
    click("objects.xml");
    press("ctrl+h");
    assert_usable();
    go_to_page("Browse");
    click("data");
    click("civs.xml");
    assert_usable();
    go_to_page("Start");
    app_open("game/root.era");
    see("Extract root.era");
    assert_usable();
    app_stop();
}

static void test_dialogs(void)
{
    static const char *const actions[] = {"win.new-mod", "win.preferences", "win.compare"};
    app_start();
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        gtk_widget_activate_action(GTK_WIDGET(app_window()), actions[i], NULL);
        wait_until(frontmost() != GTK_WIDGET(app_window()));
        assert_usable();
        gtk_window_close(GTK_WINDOW(frontmost()));
    }
    app_stop();
}

static void test_tree_by_keyboard(void)
{
    app_start();
    go_to_page("Browse");
    press("ctrl+f");
    tab_to("GuiItemList");
    press("Down");
    press("Right");
    see("objects.xml");
    press("Down");
    press("Down");
    press("Down");
    see("From root");
    g_assert_cmpuint(tab_to("GuiPreview"), ==, 1);
    press("shift+Tab");
    press("Left");
    press("Left");
    wait_until(!shows("objects.xml"));
    app_stop();
}

static void test_jobs_take_focus(void)
{
    app_start();
    go_to_page("Browse");
    press("ctrl+f");
    press("ctrl+j");
    wait_until(focus_is_in("GuiJobPanel"));
    press("Escape");
    wait_until(focus_is_in("GtkSearchEntry"));
    app_stop();
}

static void count_press(guint *presses)
{
    ++*presses;
}

/* The X server has no touchscreen, so the pointer stands in for a finger. */
static void test_long_press(void)
{
    static guint presses;
    app_start();
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(app_window()));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (!GTK_IS_GESTURE_LONG_PRESS(controller))
            continue;
        g_object_set(controller, "touch-only", FALSE, NULL);
        g_signal_connect_swapped(controller, "pressed", G_CALLBACK(count_press), &presses);
    }
    point_at(wait_for_widget(NULL, "Main Menu"));
    run_beside("xdotool", "mousedown", "1");
    const guint *pressed = &presses;
    wait_until(*pressed > 0);
    run_beside("xdotool", "mouseup", "1");
    wait_until(find_type("GtkPopover"));
    g_assert_nonnull(find_in(find_type("GtkPopover"), NULL, "Main Menu"));
    g_assert_false(shows("Preferences"));
    press("Escape");
    app_stop();
}

/* People have animations, and it is the animated scrolling that misses its line. */
static void test_far_line(void)
{
    make_mod("long", "Long", BARRACKS "/Hitpoints", "1");
    g_autoptr(GString) text = g_string_new("<?xml version=\"1.0\"?>\n<Objects>\n");
    for (guint line = 3; line < 9000; line++)
        g_string_append_printf(text, "<Object name=\"o%u\">%s</Object>\n", line,
                               line == FAR_LINE ? "<Tactics>nowhere.tactics</Tactics>" : "");
    g_string_append(text, "</Objects>\n");
    test_write(LONG_FILE, text->str);
    app_start();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    go_to_page("Browse");
    click("Contents");
    type_text("nowhere.tactics");
    click(test_format("data/objects.xml:%d", FAR_LINE));
    wait_until(code_shows_line(FAR_LINE));
    click_in("GuiPreview", "Edit");
    wait_until(find_type("GuiEditor") && code_shows_line(FAR_LINE));
    settle();
    g_assert_true(code_shows_line(FAR_LINE));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    app_stop();
}

GUI_TESTS
{
    test_add("/usable/every-page", test_every_page);
    test_add("/usable/dialogs", test_dialogs);
    test_add("/usable/tree-by-keyboard", test_tree_by_keyboard);
    test_add("/usable/jobs-take-focus", test_jobs_take_focus);
    test_add("/usable/long-press", test_long_press);
    test_add("/usable/far-line", test_far_line);
}
