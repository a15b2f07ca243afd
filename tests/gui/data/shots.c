/* Takes the manual's screenshots of the forms. The script `screenshots` runs it. */
#include "data.h"

static char *folder;

static void shoot(GtkWidget *window, const char *name)
{
    run_beside("xdotool", "mousemove", "1450", "20");
    settle();
    run_beside("import", "-window", window_id(window), test_format("%s/%s.png", folder, name));
}

static void shoot_forms(void)
{
    app_start();
    go_to_page("Data");
    click_in("GuiItemList", "Bulwark Tank");
    enter_field("Damage per second", "300");
    enter_field("Hit points", "7000");
    enter_field("Cost: Amber", "520");
    pick("Nothing", "beetle");
    field_row("Name");
    shoot(frontmost(), "unit");

    open_record("Units", "league_inf_ranger");
    click("New");
    click("New Unit…");
    wait_until(find_type("GuiCopyDialog"));
    type_text("Night Rangers");
    shoot(frontmost(), "new-unit");
    click("Create");
    see("new in your mod");
    enter_field("Hit points", "480");
    enter_field("Cost: Amber", "160");
    pick_with(wait_for_widget("GuiStatsPanel", "Ram Beetle"), "league_inf_ranger");
    field_row("Name");
    shoot(frontmost(), "made-unit");
    app_stop();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    folder = g_canonicalize_filename(argv[1], NULL);
    test_add("/screenshots", shoot_forms);
    return g_test_run();
}
