/* A unit's textures, who shares them, its own copies, and mod replace. */
#include "builder.h"
#include "pictures.h"
#include "support.h"

#include <era/art.h>
#include <glib/gstdio.h>

#define TANK "league_veh_tank_01"
#define COLOUR "art/league/league_df.ddx"
#define MENU "art/ui/flash/hud/hud_menu/hud_menu_unsc.xml"

/* The tank and the skiff get one icon. */
static void make_game_and_mod(void)
{
    test_copy(test_data("game/root"), "root");
    test_replace("root/" MENU, "owner=\"" TANK "\"",
                 "texture=\"art\\ui\\Tracks\" owner=\"" TANK "\"");
    test_replace("root/" MENU, "owner=\"league_veh_skiff_01\"",
                 "texture=\"art\\ui\\tracks\" owner=\"league_veh_skiff_01\"");
    write_png("icon.png", flat_picture(10, 10, 0x10203040));
    erakit(0, "convert", "icon.png", "-o", "root/art/ui/tracks.ddx");
    erakit(0, "build", "root", "-o", "game/root.era");
    g_setenv("ERAKIT_GAME", "game", TRUE);
    erakit(0, "mod", "new", "M");
}

static const EraLook *look_of(const char *name)
{
    EraGame *game =
        era_game_open(&(EraGameOptions){.mods = (const char *[]){"M", NULL}}, NULL, NULL);
    test_keep(game, (GDestroyNotify)era_game_free);
    EraData *data = test_keep(era_data_load(game, NULL, NULL), (GDestroyNotify)era_data_free);
    EraLook *look = era_look_new(data, era_data_find(data, "squad", name, NULL), NULL, NULL);
    g_assert_true(era_look_find_sharers(look, NULL, NULL));
    return test_keep(look, (GDestroyNotify)era_look_free);
}

/* A line for each texture: its role, its name, and + if it is shared. */
static const char *summary(const EraLook *look)
{
    GString *text = g_string_new(NULL);
    for (EraLookTexture **texture = look->textures; *texture; texture++)
        g_string_append_printf(text, "%s %s%s\n", (*texture)->role, (*texture)->name,
                               (*texture)->shared_with[0] ? " +" : "");
    return test_keep(g_string_free(text, FALSE), g_free);
}

static guint32 colour_of(const char *name)
{
    g_autoptr(GBytes) bytes = era_file_read(look_of(name)->textures[0]->file, NULL);
    g_autoptr(EraTexture) texture = era_texture_decode(bytes, name, NULL, NULL);
    return pixel_at(texture, 9, 9);
}

static void test_textures_and_sharers(void)
{
    make_game_and_mod();
    const EraLook *look = look_of(TANK);
    g_assert_cmpstr(summary(look), ==,
                    "Colour art\\league\\league_df.ddx +\n"
                    "Team colour mask art\\league\\league_xf.ddx +\n"
                    "Glow art\\league\\league_em.ddx +\n"
                    "Normal map art\\league\\league_nm.ddx +\n"
                    "Icon art\\ui\\tracks.ddx +\n");
    g_assert_cmpstr(look->textures[4]->shared_with[0]->name, ==, "league_veh_skiff_01");
    g_assert_null(look->textures[4]->shared_with[1]);
    for (const EraRecord *const *sharer = look->textures[0]->shared_with; *sharer; sharer++) {
        g_assert_false(g_str_has_prefix((*sharer)->name, "thorn"));
        g_assert_cmpstr((*sharer)->name, !=, TANK);
    }
    g_assert_true(era_look_match(look, "/a/TRACKS.png") == look->textures[4]);
    g_assert_true(era_look_match(look, "mine_nm.tga") == look->textures[3]);
    g_assert_true(era_look_match(look, "red.png") == look->textures[0]);
    g_assert_null(era_look_match(look, "mine_sp.png"));

    test_write("M/ModData/art/league/vehicle/turret.ugx", "damaged");
    g_assert_cmpuint(look_of(TANK)->missing_models, ==, 1);
}

static void test_clone_gets_its_own_colour(void)
{
    make_game_and_mod();
    guint32 before = colour_of(TANK);
    erakit(0, "mod", "clone", "M", "squad", TANK, "Red_Tank", "--own-visual");
    g_assert_cmpstr(summary(look_of("red_tank")), ==,
                    "Colour art\\custom\\red_tank\\league_df.ddx\n"
                    "Team colour mask art\\custom\\red_tank\\league_xf.ddx\n"
                    "Glow art\\custom\\red_tank\\league_em.ddx\n"
                    "Normal map art\\custom\\red_tank\\league_nm.ddx\n"
                    "Icon art\\custom\\red_tank\\tracks.ddx\n");
    assert_contains(test_read("M/ModData/art/custom/red_tank/tank_01.vis"),
                    "<file>league\\vehicle\\hull_idle</file>");
    write_png("red.png", flat_picture(32, 32, 0xFF0000FF));
    erakit(0, "mod", "replace", "M", look_of("red_tank")->textures[0]->name, "red.png");
    g_assert_cmphex(colour_of("red_tank"), ==, 0xFF0000FF);
    g_assert_cmphex(colour_of(TANK), ==, before);
    assert_lacks(erakit(0, "check", "M")->out, "custom");

    erakit(0, "mod", "delete", "M", "squad", "red_tank");
    assert_lacks(test_list("M"), "custom");
    for (int step = 0; step < 3; step++)
        erakit(0, "mod", "undo", "M");
    assert_lacks(test_list("M"), "custom");
}

/* Nobody could give it a copy of a picture that is not there. */
static void test_missing_picture_is_not_shared(void)
{
    make_game_and_mod();
    g_assert_no_errno(g_remove("root/art/ui/tracks.ddx"));
    erakit(0, "build", "root", "-o", "game/root.era", "--force");
    assert_contains(summary(look_of(TANK)), "Icon art\\ui\\tracks.ddx\n");
}

/* Its upgrade turns it into another squad of another object. */
static void test_paint_outlasts_an_upgrade(void)
{
    make_game_and_mod();
    erakit(0, "mod", "clone", "M", "squad", "thorn_inf_sprout_01", "weed", "--own-visual");
    const TestRun *run = erakit(0, "show", "weed", "--kind", "squad", "--mod", "M", "--json");
    assert_contains(run->out, "custom\\\\weed\\\\thorn_df.ddx");
    assert_lacks(run->out, "thorn\\\\thorn_df.ddx");
    run = erakit(0, "get", "M/ModData/data/objects.xml",
                 "count(//Object[contains(@name,'weed')][starts-with(Visual,'custom')])");
    g_assert_cmpstr(run->out, ==, "2\n");
}

static void give_own_look(void)
{
    g_autoptr(EraWorkspace) workspace = era_workspace_new(&(EraWorkspaceOptions){.mod = "M"});
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, NULL);
    g_assert_true(era_mod_own_look(changes, "squad", TANK, NULL, NULL));
    g_assert_true(era_changes_commit(changes, NULL, NULL));
}

/* Two models of one name stay apart, one that is missing keeps its name, and a second copy does not
 * write over the first. */
static void test_own_look_names(void)
{
    make_game_and_mod();
    test_copy("root/art/league/vehicle/barrel.ugx", "M/ModData/art/other/hull.ugx");
    test_write("M/ModData/art/league/vehicle/tank_01.vis",
               "<visual><model name='a'><component><!-- mine -->"
               "<asset type='Model'><file>league\\vehicle\\Hull</file></asset>"
               "<attach type='ModelFile' name='other/hull'/><attach type='ModelFile' name='gone'/>"
               "</component></model></visual>");
    give_own_look();
    const char *visual = test_read("M/ModData/art/custom/" TANK "/tank_01.vis");
    assert_contains(visual, "<!-- mine --><asset type='Model'><file>custom\\" TANK "\\hull</file>");
    assert_contains(visual,
                    "name='custom\\" TANK "\\2_hull'/><attach type='ModelFile' name='gone'");
    give_own_look();
    g_assert_cmpstr(look_of(TANK)->visuals[0], ==, "art\\custom\\" TANK "_2\\tank_01.vis");
    g_assert_cmpstr(test_read("M/ModData/art/custom/" TANK "/tank_01.vis"), ==, visual);
}

static void test_replace_command(void)
{
    make_game_and_mod();
    write_png("in.png", varied_picture(32, 32, FALSE));
    erakit(0, "mod", "replace", "M", COLOUR, "in.png", "--dry-run");
    g_assert_false(test_exists("M/ModData/" COLOUR));
    erakit(0, "mod", "replace", "M", "ART\\league\\league_df", "in.png");
    g_assert_cmpstr(read_picture("M/ModData/" COLOUR)->format, ==, "BC1");
    g_assert_cmpuint(read_picture("M/ModData/" COLOUR)->levels, ==, 4);
    erakit_with_input(0, test_read_bytes("in.png"), "mod", "replace", "M", "art/ui/tracks", "-");
    g_assert_true(g_bytes_equal(read_picture("M/ModData/art/ui/tracks.ddx")->pixels,
                                read_picture("in.png")->pixels));

    /* The game's format counts, and not that of the picture or of the mod's earlier file. */
    erakit(0, "convert", "in.png", "-o", "bc7.dds", "--format", "bc7");
    test_copy("bc7.dds", "M/ModData/" COLOUR);
    erakit(0, "mod", "replace", "M", COLOUR, "bc7.dds");
    g_assert_cmpstr(read_picture("M/ModData/" COLOUR)->format, ==, "BC1");
    erakit(0, "convert", "in.png", "-o", "own_sp.dds");
    erakit(0, "mod", "replace", "M", COLOUR, "own_sp.dds");
    assert_same_file("M/ModData/" COLOUR, "own_sp.dds");

    assert_contains(erakit(1, "mod", "replace", "M", "art/league/leage_df.ddx", "in.png")->err,
                    "Did you mean art\\league\\league_df.ddx?");
    assert_contains(erakit(1, "mod", "replace", "M", "data/objects.xml", "in.png")->err,
                    "only a texture or a model");
    assert_contains(erakit(1, "mod", "replace", "M", COLOUR, "M/M.hwmod")->err, "no PNG, TGA");
    assert_same_file("M/ModData/" COLOUR, "own_sp.dds");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/look/textures-and-sharers", test_textures_and_sharers);
    test_add("/look/clone-gets-its-own-colour", test_clone_gets_its_own_colour);
    test_add("/look/missing-picture-is-not-shared", test_missing_picture_is_not_shared);
    test_add("/look/paint-outlasts-an-upgrade", test_paint_outlasts_an_upgrade);
    test_add("/look/own-look-names", test_own_look_names);
    test_add("/look/replace", test_replace_command);
    return g_test_run();
}
