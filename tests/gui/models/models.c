/* The 3D view, in Browse and on a unit's page. */
#include "../fixtures.h"
#include "../usable.h"

#include "widgets/data-view.h"
#include "widgets/model-view/model-canvas.h"

#define RED_MOD "Red/ModData/"
#define TEXTURE "art/league/league_df.ddx"

static GuiModelCanvas *canvas(void)
{
    GtkWidget *widget = find_type("GuiModelCanvas");
    return widget ? GUI_MODEL_CANVAS(widget) : NULL;
}

/* How many pixels of the scene are mostly of one channel: 0 for blue, 1 for green, 2 for red. */
static guint count_pixels(guint channel)
{
    GdkTexture *picture = canvas() ? gui_model_canvas_picture(canvas()) : NULL;
    gsize width = picture ? (gsize)gdk_texture_get_width(picture) : 0;
    gsize size = picture ? 4 * width * (gsize)gdk_texture_get_height(picture) : 0;
    g_autofree guint8 *pixels = g_malloc(size);
    if (picture)
        gdk_texture_download(picture, pixels, 4 * width);
    guint count = 0;
    for (gsize i = 0; i < size; i += 4)
        count += pixels[i + channel] >
                 90 + MAX(pixels[i + (channel + 1) % 3], pixels[i + (channel + 2) % 3]);
    return count;
}

static void browse_to_tank(void)
{
    go_to_page("Browse");
    click("art");
    click("league");
    click("vehicle");
    click("tank_01.vis");
    wait_until(count_pixels(0) > 50);
}

static void test_browse(void)
{
    app_start();
    browse_to_tank();
    assert_usable();
    g_assert_false(shows("Original"));
    click_widget(GTK_WIDGET(canvas()));
    press("Right");
    press("plus");
    wait_until(gui_model_canvas_change(canvas())->turn > 0 &&
               gui_model_canvas_change(canvas())->zoom > 0);
    g_assert_cmpuint(gui_model_canvas_change(canvas())->animation, ==, 1);

    /* A click would wait for the app to be idle, which it is not while it plays. */
    GtkWidget *play = wait_for_widget(NULL, "Play the Animation");
    g_signal_emit_by_name(play, "clicked");
    wait_until(gui_model_canvas_change(canvas())->time > 0.1);
    g_signal_emit_by_name(play, "clicked");
    click("View Options");
    click("Bones");
    wait_until(count_pixels(2) > 20);
    assert_usable();
    press("Escape");

    click("XML");
    wait_until(strstr(code_text(), "<visual"));
    app_stop();
}

static void test_follows_texture(void)
{
    make_mod("Red", "Red", BARRACKS "/Hitpoints", "5");
    test_copy(test_data("game/root/" TEXTURE), RED_MOD TEXTURE);
    app_start();
    browse_to_tank();
    g_assert_cmpuint(count_pixels(2), ==, 0);
    make_texture(RED_MOD TEXTURE);
    wait_until(count_pixels(2) > 50);

    int width = gdk_texture_get_width(gui_model_canvas_picture(canvas()));
    click("Original");
    see("Modded");
    wait_until(gdk_texture_get_width(gui_model_canvas_picture(canvas())) <= width / 2);
    assert_usable();
    app_stop();
}

static void test_to_blender_and_back(void)
{
    app_start();
    go_to_page("Data");
    request_record(find_type("GuiDataPage"), "squad", "league_veh_tank_01", NULL);
    click("3D");
    wait_until(count_pixels(0) > 50);
    assert_usable();
    click("To Blender and Back");
    click("Export for Blender…");
    save_as_suggested();
    see("Saved tank_01.glb");
    assert_contains((const char *)g_bytes_get_data(test_read_bytes("tank_01.glb"), NULL) + 20,
                    "league_df");

    erakit(0, "convert", test_data("game/root/art/league/vehicle/turret.ugx"), "-o", "tank.gltf");
    test_replace("tank.gltf", "turret #0 league", "Mine");
    /* Without a window manager the focus does not come back from the file chooser by itself. */
    wait_until(frontmost() == GTK_WIDGET(app_window()));
    press("Shift_L");
    settle();
    click("To Blender and Back");
    click("Replace turret.ugx…");
    choose("tank.gltf");
    click("Change All");
    see("Original");
    g_assert_true(test_exists(FIRST_MOD "/art/league/vehicle/turret_m1_df.ddx"));
    app_stop();
}

/* The Thicket wears the Sprout's model. */
static void test_shared_model_asks(void)
{
    erakit(0, "convert", test_data("game/root/art/thorn/vehicle/beetle.ugx"), "-o", "new.gltf");
    app_start();
    go_to_page("Data");
    request_record(find_type("GuiDataPage"), "object", "thorn_inf_thicket_01", NULL);
    click("3D");
    wait_until(canvas() && gui_model_canvas_picture(canvas()));
    click("To Blender and Back");
    click("Replace beetle.ugx…");
    choose("new.gltf");
    see("It shares this model with");
    click("Only This One");
    see("Replaced beetle.ugx");
    g_assert_true(test_exists(FIRST_MOD "/art/custom/thorn_inf_thicket_01/beetle.ugx"));
    g_assert_false(test_exists(FIRST_MOD "/art/thorn"));
    app_stop();
}

GUI_TESTS
{
    test_add("/models/browse", test_browse);
    test_add("/models/follows-texture", test_follows_texture);
    test_add("/models/shared-model-asks", test_shared_model_asks);
    test_add("/models/to-blender-and-back", test_to_blender_and_back);
}
