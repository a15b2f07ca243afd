/* Scaleform menus, to SWF and back. */
#include "builder.h"
#include "support.h"

#include <era/assets.h>
#include <string.h>

static GBytes *from(GBytes *bytes, gsize offset)
{
    return keep_bytes(g_bytes_new_from_bytes(bytes, offset, g_bytes_get_size(bytes) - offset));
}

static const EraScaleform *read_facts(const char *path)
{
    EraScaleform *menu = era_scaleform_read(test_read_bytes(path), path, NULL);
    g_assert_nonnull(menu);
    return test_keep(menu, (GDestroyNotify)era_scaleform_free);
}

static void assert_round_trip(const char *path, const char *signature)
{
    erakit(0, "convert", path, "-o", "menu.swf", "--force");
    GBytes *swf = test_read_bytes("menu.swf");
    g_assert_true(memcmp(g_bytes_get_data(swf, NULL), signature, 3) == 0);
    g_assert_true(g_bytes_equal(from(swf, 3), from(test_read_bytes(path), 3)));
    erakit(0, "convert", "menu.swf", "-o", "back.gfx", "--force");
    assert_same_file("back.gfx", path);
}

static void test_invented(void)
{
    for (gboolean compressed = FALSE; compressed <= TRUE; compressed++) {
        write_bytes("hud.gfx", fake_menu(compressed));
        assert_round_trip("hud.gfx", compressed ? "CWS" : "FWS");
        const EraScaleform *menu = read_facts("menu.swf");
        g_assert_true(menu->version == 8 && menu->compressed == compressed && menu->size == 29);
        g_assert_true(menu->width == 640 && menu->height == 480 && menu->frames == 3);
        g_assert_cmpfloat(menu->frame_rate, ==, 30);
        erakit(0, "convert", "hud.gfx", "-o", "hud.bin", "--force");
        g_assert_true(g_bytes_equal(test_read_bytes("hud.bin"), from(fake_menu(FALSE), 8)));
    }
}

static void test_longer_than_stated(void)
{
    gsize size = g_bytes_get_size(fake_menu(TRUE));
    g_autofree guint8 *menu = g_memdup2(g_bytes_get_data(fake_menu(TRUE), NULL), size);
    menu[4] -= 6;
    test_write_bytes("hud.gfx", menu, size);
    assert_round_trip("hud.gfx", "CWS");
    erakit(0, "convert", "hud.gfx", "-o", "hud.bin");
    g_assert_true(g_bytes_equal(test_read_bytes("hud.bin"), from(fake_menu(FALSE), 8)));
}

static void test_refusals(void)
{
    for (gsize size = 0; size < 20; size++) {
        for (gboolean compressed = FALSE; compressed <= TRUE; compressed++) {
            g_autoptr(GBytes) part =
                g_bytes_new(g_bytes_get_data(fake_menu(compressed), NULL), size);
            g_assert_null(era_scaleform_read(part, "hud.gfx", NULL));
        }
    }
    test_write_bytes("short.gfx", g_bytes_get_data(fake_menu(TRUE), NULL), 20);
    assert_contains(erakit(1, "convert", "short.gfx", "-o", "x.bin")->err, "cut short");
    test_write_bytes("lzma.swf", "ZWS\15\40\0\0\0rest", 12);
    assert_contains(erakit(1, "convert", "lzma.swf", "-o", "x.gfx")->err, "LZMA");
}

static void test_samples(void)
{
    const GPtrArray *menus = sample_assets(".gfx");
    if (!menus)
        return;
    g_assert_cmpuint(menus->len, ==, 4);
    for (guint i = 0; i < menus->len; i++) {
        assert_round_trip(menus->pdata[i], "CWS");
        const EraScaleform *menu = read_facts("menu.swf");
        g_assert_true(menu->width > 0 && menu->height > 0 && menu->frames > 0);
        erakit(0, "convert", "menu.swf", "-o", "menu.bin", "--force");
        g_assert_cmpuint(g_bytes_get_size(test_read_bytes("menu.bin")) + 8, >=, menu->size);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/menus/invented", test_invented);
    test_add("/menus/longer-than-stated", test_longer_than_stated);
    test_add("/menus/refusals", test_refusals);
    test_add("/menus/samples", test_samples);
    return g_test_run();
}
