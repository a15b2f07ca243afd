/* A unit's Look tab, and the view of a texture or a map. */
#include "assets/pictures.h"
#include "drag.h"
#include "fixtures.h"
#include "usable.h"

#include <string.h>

#define SHARED_COLOUR "art/league/league_df.ddx"
#define OWN_COLOUR FIRST_MOD "/art/custom/league_veh_tank_01/league_df.ddx"

static void open_tank(void)
{
    app_start();
    gtk_widget_activate_action(GTK_WIDGET(app_window()), "win.show-record", "(sss)", "squad",
                               "league_veh_tank_01", "");
    click("Look");
    see("league_df.ddx");
}

static gboolean is_painted(const char *path, guint32 colour)
{
    return test_exists(path) && pixel_at(read_picture(path), 5, 5) == colour;
}

static void test_drop_on_one_unit(void)
{
    write_png("red.png", flat_picture(64, 64, 0xFF0000FF));
    open_tank();
    see("It shares pictures with");
    assert_usable();
    drag_files("red.png");
    point_at(find_type("GuiTextureCard"));
    drop_files();
    see("Change Only Bulwark Tank?");
    click("Only This One");
    wait_until(is_painted(OWN_COLOUR, 0xFF0000FF));
    g_assert_false(test_exists(FIRST_MOD "/" SHARED_COLOUR));
    wait_until(shows("In your mod") && !shows("It shares pictures with"));

    press("ctrl+z");
    see("It shares pictures with");
    g_assert_false(test_exists(OWN_COLOUR));
    app_stop();
}

static void test_replace_for_all_and_export(void)
{
    write_png("blue.png", flat_picture(64, 64, 0x0000FFFF));
    open_tank();
    click("Replace with a Picture");
    choose("blue.png");
    click("Change All");
    wait_until(is_painted(FIRST_MOD "/" SHARED_COLOUR, 0x0000FFFF));
    see("In your mod, shared");

    click("Export as PNG");
    save_as_suggested();
    wait_until(is_painted("league_df.png", 0x0000FFFF));
    app_stop();
}

static void test_refusal(void)
{
    write_png("odd.png", flat_picture(30, 64, 0x0000FFFF));
    open_tank();
    click("Replace with a Picture");
    choose("odd.png");
    click("Only This One");
    see("the nearest good size is 32 by 64");
    g_assert_false(test_exists(OWN_COLOUR));
    app_stop();
}

/* The paint program only links to the file that it is given, and the test paints through that. */
static void test_paint(void)
{
    g_autofree char *here = g_get_current_dir();
    g_autoptr(GAppInfo) program = g_app_info_create_from_commandline(
        test_format("ln -s -t '%s'", here), "Brush", G_APP_INFO_CREATE_NONE, NULL);
    g_assert_true(g_app_info_add_supports_type(program, "image/png", NULL));
    open_tank();
    click("Give It Its Own Look");
    wait_until(shows("In your mod") && !shows("It shares pictures with"));
    click("Paint");
    click("Brush");
    wait_until(test_exists("league_df.png"));
    g_assert_true(
        g_bytes_equal(read_picture("league_df.png")->pixels, read_picture(OWN_COLOUR)->pixels));

    go_to_page("Mods");
    g_autofree char *opened = g_file_read_link("league_df.png", NULL);
    write_png(opened, flat_picture(128, 128, 0x00FF00FF));
    wait_until(is_painted(OWN_COLOUR, 0x00FF00FF));
    write_png(opened, flat_picture(128, 128, 0xFFFFFFFF));
    wait_until(is_painted(OWN_COLOUR, 0xFFFFFFFF));
    app_stop();
}

/* Whether the picture in the view has this width, and this colour as 0xAARRGGBB at its top left. */
static gboolean view_shows(int width, guint32 colour)
{
    GtkWidget *picture = find_type("GtkPicture");
    GdkPaintable *shown = picture ? gtk_picture_get_paintable(GTK_PICTURE(picture)) : NULL;
    if (!shown || gdk_paintable_get_intrinsic_width(shown) != width)
        return FALSE;
    g_autofree guint32 *pixels =
        g_new(guint32, (gsize)width * gdk_paintable_get_intrinsic_height(shown));
    gdk_texture_download(GDK_TEXTURE(shown), (guchar *)pixels, (gsize)width * 4);
    return pixels[0] == colour;
}

static void test_view(void)
{
    /* Its first column is yellow, so that of the next level has half as much green light. */
    EraTexture *picture = flat_picture(16, 16, 0xFF0000FF);
    for (guint y = 0; y < 16; y++)
        set_pixel(picture, 0, y, 0xFFFF00FF);
    write_png("bar.png", picture);
    erakit(0, "convert", "bar.png", "-o", "art/bar.ddx", "--format", "bc1");
    test_write("art/vale.scn", "<Scenario><Terrain>vale</Terrain></Scenario>");
    write_bytes("art/vale.xsd", fake_terrain());
    erakit(0, "build", "art", "-o", "art.era");
    app_start();
    go_to_page("Browse");
    app_open("art.era");
    click("Browse");

    click("bar.ddx");
    wait_until(view_shows(16, 0xFFFFFF00));
    assert_usable();
    click("Zoom In");
    see("200 %");
    wait_until(view_shows(32, 0xFFFFFF00));
    click("Channel");
    click("Green");
    wait_until(view_shows(32, 0xFFFFFFFF));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(wait_for_widget(NULL, "Level of Detail")), 1);
    wait_until(view_shows(32, 0xFFBABABA) || view_shows(32, 0xFFBBBBBB) ||
               view_shows(32, 0xFFBCBCBC));

    click("vale.scn");
    see("Starts are blue");
    wait_until(find_type("GuiTextureView") != NULL);
    click("XML");
    wait_until(find_type("GuiCodeView") && strstr(code_text(), "<Terrain>"));
    app_stop();
}

GUI_TESTS
{
    test_add("/look/drop-on-one-unit", test_drop_on_one_unit);
    test_add("/look/replace-for-all-and-export", test_replace_for_all_and_export);
    test_add("/look/refusal", test_refusal);
    test_add("/look/paint", test_paint);
    test_add("/look/view", test_view);
}
