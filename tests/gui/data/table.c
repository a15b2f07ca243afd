/* The table view, judged by the mod's files. */
#include "data.h"
#include "pages/data/table/grid.h"

#include <string.h>

#define OBJECTS FIRST_MOD "/data/objects.xml"
#define SQUADS FIRST_MOD "/data/squads.xml"
#define AMBER(name) "//Squad[@name='" name "']/Cost[@ResourceType='Amber']"
/* The columns of the squads. */
enum {
    TITLE,
    NAME,
    AMBER_COST
};

static GuiGrid *grid(void)
{
    settle();
    return GUI_GRID(find_type("GuiGrid"));
}

static void open_table(void)
{
    app_start();
    go_to_page("Data");
    click("Table");
    see(" of ");
}

static const TableRow *row_at(guint index)
{
    return gui_grid_rows(grid())->pdata[index];
}

static void filter(const char *words, guint count)
{
    press("ctrl+f");
    type_text(words);
    wait_until(gui_grid_rows(grid())->len == count);
    press("Return");
}

/* Row -1 is the headings. */
static void point_at_cell(int row, guint column)
{
    GdkRectangle box = gui_grid_bounds(grid(), row, column);
    GtkWidget *widget = GTK_WIDGET(grid());
    point_at(widget);
    run_beside("xdotool", "mousemove_relative", "--",
               test_format("%d", box.x + box.width / 2 - gtk_widget_get_width(widget) / 2),
               test_format("%d", box.y + box.height / 2 - gtk_widget_get_height(widget) / 2));
}

static void click_cell(int row, guint column)
{
    point_at_cell(row, column);
    run_beside("xdotool", "click", "1");
}

static void go_to_column(const char *label)
{
    press("Home");
    for (guint i = 0; !shows(test_format(" · %s", label)); i++) {
        g_assert_cmpuint(i, <, 30);
        press("Right");
    }
}

static void test_sort_and_scale(void)
{
    open_table();
    resize_window(800, 600);
    assert_usable();
    click_cell(-1, AMBER_COST);
    g_assert_cmpfloat(g_ascii_strtod(table_cell(row_at(0), AMBER_COST), NULL), <=, 90);
    click_cell(-1, AMBER_COST);
    g_assert_cmpstr(row_at(0)->record->name, ==, "thorn_veh_giant_01");

    filter("league_veh", 3);
    g_assert_cmpstr(row_at(0)->record->name, ==, "league_veh_tank_01");
    point_at_cell(0, AMBER_COST);
    run_beside("xdotool", "mousedown", "1");
    point_at_cell(1, AMBER_COST);
    settle();
    run_beside("xdotool", "mouseup", "1");
    click("Scale");
    press("ctrl+a");
    type_text("1o");
    press("Return");
    see("Type a percentage");
    press("ctrl+a");
    type_text("10.0 %");
    press("Return");
    wait_until(test_exists(SQUADS));
    see("380 in the game");
    g_assert_cmpstr(value_at(SQUADS, AMBER("league_veh_tank_01")), ==, "46");
    g_assert_cmpstr(value_at(SQUADS, AMBER("league_veh_mortar_01")), ==, "38");
    g_assert_cmpstr(value_at(SQUADS, AMBER("league_veh_skiff_01")), ==, "140");
    /* The rows stay where they were while they are edited. */
    g_assert_cmpstr(row_at(0)->record->name, ==, "league_veh_tank_01");

    click_cell(0, AMBER_COST);
    click("More for This Table");
    click("Reset the Selected Cells");
    wait_until(!shows("in the game"));
    g_assert_cmpstr(value_at(SQUADS, AMBER("league_veh_tank_01")), ==, "460");
    click("Changed");
    g_assert_cmpuint(gui_grid_rows(grid())->len, ==, 1);
    app_stop();
}

/* One row has the Ranger alone, and the other has him beside a Sapper. */
static void test_scale_a_shared_member(void)
{
    make_game();
    erakit(0, "mod", "new", "mixed");
    erakit(0, "mod", "add", "mixed", "data/squads.xml");
    const char *sapper = ">league_inf_sapper_01</Unit>";
    test_replace("mixed/ModData/data/squads.xml", sapper,
                 test_format("%s<Unit count='1'>league_inf_ranger_01</Unit>", sapper));
    erakit(0, "build", "mixed/ModData", "-o", "game/root_update.era", "--force");
    open_table();
    filter("league_inf er_01", 2);
    go_to_column("Hit points");
    press("shift+Down");
    click("Scale");
    press("ctrl+a");
    type_text("200");
    press("Return");
    see("in the game");
    g_assert_cmpstr(value_at(OBJECTS, "//Object[@name='league_inf_ranger_01']/Hitpoints"), ==,
                    "840");
    app_stop();
}

static void test_edit_by_keyboard(void)
{
    open_table();
    filter("bulwark", 1);
    go_to_column("Hit points");
    type_text("many");
    press("Return");
    see("\"many\"");
    g_assert_false(test_exists(OBJECTS));
    type_text("1");
    press("Escape");
    type_text("777");
    press("Return");
    see("5200 in the game");
    g_assert_cmpstr(value_at(OBJECTS, "//Object[@name='league_veh_tank_01']/Hitpoints"), ==, "777");

    press("alt+c");
    wait_until(find_type("GuiPicker"));
    type_text("turnrate");
    wait_until(!shows("Description"));
    settle();
    press("Return");
    see(" · Turn");
    type_text("33");
    press("Return");
    see("in the game");
    g_assert_cmpstr(value_at(OBJECTS, "//Object[@name='league_veh_tank_01']/TurnRate"), ==, "33");

    press("Tab");
    g_assert_false(focus_is_in("GuiGrid"));
    tab_to("GuiGrid");
    press("Home");
    press("Return");
    wait_until(find_type("GuiFieldRow"));
    app_stop();
}

static void import(const char *path)
{
    click("More for This Table");
    click("Import CSV…");
    choose(path);
}

static void test_csv(void)
{
    open_table();
    filter("league_veh", 3);
    const char *path = test_keep(g_canonicalize_filename("Units.csv", NULL), g_free);
    click("More for This Table");
    click("Export as CSV…");
    wait_until(GTK_IS_FILE_CHOOSER(frontmost()));
    press("ctrl+a");
    type_text(path);
    settle();
    press("Return");
    see("Exported 3 rows");
    assert_contains(test_read(path), "league_veh_tank_01,Bulwark Tank,460,");
    assert_lacks(test_read(path), "ranger");

    test_replace(path, "Tank,460,", "Tank,dear,");
    import(path);
    see("\"dear\"");
    g_assert_false(test_exists(SQUADS));
    click("Hide the Jobs");
    test_replace(path, "Tank,dear,", "Tank,999,");
    import(path);
    wait_until(test_exists(SQUADS));
    g_assert_cmpstr(value_at(SQUADS, AMBER("league_veh_tank_01")), ==, "999");
    g_assert_false(test_exists(OBJECTS));
    wait_until(g_str_equal(table_cell(row_at(0), AMBER_COST), "999"));
    app_stop();
}

GUI_TESTS
{
    test_add("/table/sort-and-scale", test_sort_and_scale);
    test_add("/table/scale-a-shared-member", test_scale_a_shared_member);
    test_add("/table/edit-by-keyboard", test_edit_by_keyboard);
    test_add("/table/csv", test_csv);
}
