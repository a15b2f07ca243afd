#include "scene.h"

#include "system/os.h"

#include <era/archive.h>
#include <xmb/compare.h>

static void build(const char *source, const char *game, const char *archive)
{
    g_autoptr(GError) error = NULL;
    g_assert_true(os_make_folders(game));
    EraBuildOptions options = {.output = test_format("%s/%s.era", game, archive)};
    era_build_result_free(era_archive_build(source, &options, NULL, &error));
    g_assert_no_error(error);
}

void scene_build(const char *source, const char *game)
{
    build(source, game, "root");
}

const EraMerge *scene_merge_list(const char *game, const char *out, const char *const *mods)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) opened = era_game_open(&(EraGameOptions){.folder = game}, NULL, &error);
    g_assert_no_error(error);
    EraMerge *merge = era_merge_new(opened, mods, NULL, &error);
    g_assert_no_error(error);
    era_merge_write(merge, out, NULL, NULL, &error);
    g_assert_no_error(error);
    return test_keep(merge, (GDestroyNotify)era_merge_free);
}

void scene_make_game(void)
{
    test_write("root/data/objects.xml", OBJECTS(TANK JEEP));
    test_write("root/data/gamedata.xml", GAME_DATA(1, 1, 1));
    test_write("root/data/raid.triggerscript", SCRIPT(1, 1));
    test_write("root/art/tank.ddx", "paint");
    test_write("root_update/data/objects_update.xml", OBJECTS(KITE));
    test_write("root_update/data/gamedata.xml", GAME_DATA(1, 2, 1));
    build("root", "game", "root");
    build("root_update", "game", "root_update");
}

void scene_assert_document(const char *path, const char *xml)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = xmb_document_load(path, &error);
    g_assert_no_error(error);
    g_autofree char *found = xmb_node_describe(xmb_document_root(document));
    g_autofree char *expected = xmb_node_describe(xmb_document_root(test_parse(xml)));
    g_assert_cmpstr(found, ==, expected);
}
