/* Finding a mod's level, and reading its `.hwmod`. */
#include "game/fixture.h"

#include "base/text.h"
#include "system/folder.h"

#include <string.h>

static void test_layouts(void)
{
    static const struct {
        const char *folders; /* to make */
        const char *given;
        const char *levels; /* or NULL for an error */
        const char *top;
    } cases[] = {
        {"m/data", "m", "m", "m"},
        {"m/Sound m/docs/data", "m", "m", "m"},
        {"m/MODDATA/art", "m", "m/MODDATA", "m"},
        {"m/ModData/data m/art", "m", "m/ModData", "m"},
        {"m/ModData m/data", "m", "m", "m"},
        {"m/ModData", "m", "m/ModData", "m"},
        {"m/ModData", "m/ModData", "m/ModData", "m"},
        {"m/wrap/data m/__MACOSX/wrap/data m/.git/data", "m", "m/wrap", "m/wrap"},
        {"m/wrap/Moddata/data", "m", "m/wrap/Moddata", "m/wrap"},
        {"m/root_update/data m/root/data m/locale/data", "m", "m/locale m/root m/root_update", "m"},
        {"m/ModData/root/data m/ModData/atoll/scenario m/ModData/old/data", "m",
         "m/ModData/root m/ModData/atoll", "m"},
        {"m/root/data", "m/root", "m/root", "m/root"},
        {"m/art/campaign", "m/art", "m", "m"},
        {"m/campaign/data", "m/campaign", "m/campaign", "m/campaign"},
        {"m", "m", "m", "m"},
        {"m/sound", "m/sound", "m/sound", "m/sound"},
        {"m/one/data m/two/ModData/data", "m", NULL, NULL},
        {"m/one/data m/two/two/two/ModData/data", "m", NULL, NULL},
        {"m/fonts", "m", "m", "m"},
        {"m/ModData/shaders-pc", "m", "m/ModData", "m"},
        {"m/build/win32/shaders", "m", "m", "m"},
        {"m/build m/content/data", "m", "m/content", "m/content"},
        {"m/fonts m/inner/data", "m", NULL, NULL},
        {"m", "m/gone", NULL, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].folders);
        g_assert_true(folder_remove_all("m"));
        g_auto(GStrv) folders = g_strsplit(cases[i].folders, " ", -1);
        for (char **folder = folders; *folder; folder++)
            fixture_folder(*folder);

        g_autoptr(EraMod) mod = era_mod_load(cases[i].given, NULL, NULL);
        g_assert_cmpint(mod != NULL, ==, cases[i].levels != NULL);
        if (!mod || !cases[i].levels)
            continue;
        g_auto(GStrv) levels = g_strsplit(cases[i].levels, " ", -1);
        g_assert_cmpuint(g_strv_length(mod->levels), ==, g_strv_length(levels));
        for (guint j = 0; levels[j]; j++)
            g_assert_cmpstr(mod->levels[j], ==, fixture_absolute(levels[j]));
        g_assert_cmpstr(mod->folder, ==, fixture_absolute(cases[i].top));
    }
}

static void test_detect(void)
{
    const char *const folders[] = {"a/wrap/data", "b/ModData", "c", "plain/photos"};
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
        fixture_folder(folders[i]);
    test_write("c/.hwmod", "<HWMod/>");
    g_assert_true(era_mod_detect("a") && era_mod_detect("b") && era_mod_detect("c"));
    g_assert_false(era_mod_detect("plain") || era_mod_detect("gone"));
}

static void test_folder_name(void)
{
    static const char *const cases[][2] = {
        {"Joe's Tweaks v1.2", "Joe's Tweaks v1.2"},
        {" ../Café: a/b\n. ", "Cafe a b"},
        {"???", "Mod"},
        {"nul.txt", "Mod nul.txt"},
        {"Root", "Mod Root"},
        {"data", "Mod data"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(test_keep(era_mod_folder_name(cases[i][0]), g_free), ==, cases[i][1]);
}

static void test_path(void)
{
    test_write("m/root/Data/Techs.xml.xmb", "");
    fixture_folder("m/root_update/DATA");
    gboolean exists = FALSE;
    g_autofree char *held = era_mod_path("m", "data/techs.xml", &exists, NULL);
    g_assert_cmpstr(held, ==, fixture_absolute("m/root/Data/Techs.xml.xmb"));
    g_assert_true(exists);
    g_autofree char *fresh = era_mod_path("m", "data\\objects.xml.xmb", &exists, NULL);
    g_assert_cmpstr(fresh, ==, fixture_absolute("m/root_update/DATA/objects.xml"));
    g_assert_false(exists);
    g_assert_null(era_mod_path("m", "../x.xml", NULL, NULL));
}

static void test_hwmod_forms(void)
{
    static const char *const texts[] = {
        "<HWMod ManifestVersion='1'><RequiredData Title='Café &amp; Co' Author='A' Version='2'/>"
        "<OptionalData><BannerArt>Img\\B.png</BannerArt><Icon>../secret.png</Icon>"
        "<Description>Text</Description></OptionalData></HWMod>",
        "\r\n<?xml version='1.0' encoding='utf-8'?>\r\n<!-- c -->\r\n<hwmod><title><![CDATA[Café & "
        "Co]]></title><bannerart>./img/b.png</bannerart><icon/><description> Text </description>"
        "</hwmod>",
    };
    static const TextForm forms[] = {
        {TEXT_UTF8, FALSE}, {TEXT_UTF8, TRUE}, {TEXT_UTF16_LE, TRUE}, {TEXT_WINDOWS_1252, FALSE}};
    test_write("m/img/b.png", "");
    test_write("secret.png", "");
    test_write("m/._x.hwmod", "");
    for (gsize i = 0; i < G_N_ELEMENTS(texts) * G_N_ELEMENTS(forms); i++) {
        const char *text = texts[i / G_N_ELEMENTS(forms)];
        g_autoptr(GBytes) bytes =
            text_encode(text, strlen(text), forms[i % G_N_ELEMENTS(forms)], NULL);
        test_write_bytes("m/x.HWMod", g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        g_autoptr(EraMod) mod = era_mod_load("m/x.HWMod", NULL, NULL);
        g_assert_cmpstr(mod->title, ==, "Café & Co");
        g_assert_cmpstr(mod->description, ==, "Text");
        g_assert_cmpstr(mod->banner, ==, fixture_absolute("m/img/b.png"));
        g_assert_null(mod->icon);
    }
}

static void test_hwmod_faults(void)
{
    static const char *const cases[][2] = {
        {"<HWMod>\n<Title>x</HWMod>", ".hwmod:2:"},
        {"<Other/>", "describes no mod"},
        {"<HWMod ModID='00'><RequiredData Title='m' Author='A' Version='1'/></HWMod>", "ModID"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_write("m/.hwmod", cases[i][0]);
        g_autoptr(EraTask) task = era_task_new(NULL, NULL);
        g_autoptr(EraMod) mod = era_mod_load("m", task, NULL);
        g_assert_cmpstr(mod->title, ==, "m");
        assert_contains(era_task_note(task, 0)->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/levels/layouts", test_layouts);
    test_add("/levels/detect", test_detect);
    test_add("/levels/folder-name", test_folder_name);
    test_add("/levels/path", test_path);
    test_add("/hwmod/forms", test_hwmod_forms);
    test_add("/hwmod/faults", test_hwmod_faults);
    return g_test_run();
}
