/* Pictures of maps. One unit of the invented terrain is one pixel, and z runs upward. */
#include "builder.h"
#include "formats/maps/map.h"
#include "pictures.h"
#include "support.h"

#include <math.h>

#define START 0x1C71F0FF
#define BASE 0xF2622EFF
#define RESOURCE 0xFFD91FFF
#define SCENERY 0x7CFF6BFF

static const char SCENARIO[] =
    "<Scenario><Terrain>Ground</Terrain><Positions>"
    "<Position Number='1' Position='60,0,200'/><Position Number='7' Position='60,0,120'/>"
    "</Positions><Objects>"
    "<Object Position='220, 40, 160'><Flag>Tied</Flag>game_base_Socket_01</Object>"
    "<Object Position='100,0,30'>sys_marker_crate3A_01</Object>"
    "<Object Position='-5,0,1e30'>far</Object><Object Position='nan,0,'>odd</Object>"
    "</Objects></Scenario>";

static guint32 at(const EraTexture *picture, guint x, guint z)
{
    return pixel_at(picture, x, picture->height - z);
}

static guint green(guint32 colour)
{
    return colour >> 16 & 255;
}

static void test_shaded(void)
{
    test_write("vale.scn", SCENARIO);
    test_write("vale.sc2", "<Scenario><Objects><Object Position='150,0,90'>tree</Object></Objects>"
                           "</Scenario>");
    assert_contains(erakit(1, "convert", "vale.scn", "-o", "vale.png")->err,
                    "vale.scn: its terrain, Ground.xsd, is neither beside it nor in the game");
    write_bytes("ground.xsd", fake_terrain());
    erakit(0, "convert", "vale.scn", "-o", "vale.png");
    const EraTexture *picture = read_picture("vale.png");
    g_assert_cmpuint(picture->width, ==, 256);
    g_assert_cmphex(at(picture, 70, 200), ==, START);
    g_assert_cmphex(at(picture, 70, 120), ==, START);
    g_assert_cmphex(at(picture, 220, 160), ==, BASE);
    g_assert_cmphex(at(picture, 100, 30), ==, RESOURCE);
    guint32 level = at(picture, 150, 90);
    g_assert_cmphex(at(picture, 240, 20), ==, level);
    g_assert_cmphex(at(picture, 150, 240), ==, level);
    g_assert_cmpuint(green(at(picture, 240, 240)), >, green(level) + 60);
    g_assert_cmpuint(green(at(picture, 10, 240)), <, green(level) - 10);

    erakit(0, "convert", "vale.sc2", "-o", "scenery.png");
    g_assert_cmphex(at(read_picture("scenery.png"), 150, 90), ==, SCENERY);
    g_assert_cmphex(at(read_picture("scenery.png"), 220, 160), ==, BASE);
}

static void test_painted(void)
{
    test_write("vale.sc2", "<Scenario/>");
    write_bytes("vale.xsd", fake_terrain());
    write_bytes("vale.xtt", fake_terrain_paint());
    erakit(0, "convert", "vale.sc2", "-o", "vale.png");
    const EraTexture *picture = read_picture("vale.png");
    g_assert_cmphex(at(picture, 30, 150), ==, 0xFF0000FF);
    g_assert_cmphex(at(picture, 150, 30), ==, 0x0000FFFF);
    g_assert_cmphex(at(picture, 150, 150), ==, 0x00FF00FF);

    test_write("vale.xtt", "damaged");
    assert_contains(erakit(0, "convert", "vale.sc2", "-o", "shaded.png")->err, "vale.xtt: ");
    write_bytes("vale.xsd", fake_terrain_paint());
    assert_contains(erakit(1, "convert", "vale.sc2", "-o", "none.png")->err,
                    "vale.xsd: the terrain is damaged");
}

/* A mod's scenario lies alone. The game's list tells its terrain's folder and its players. */
static void test_terrain_in_the_game(void)
{
    test_make_game("game");
    write_bytes("vale/scenario/design/vale/ground.xsd", fake_terrain());
    erakit(0, "build", "vale", "-o", "game/vale.era");
    test_write("mod/data/scenariodescriptions.xml",
               "<ScenarioDescriptions><ScenarioInfo MaxPlayers='2' File='design\\vale\\Vale.scn'/>"
               "</ScenarioDescriptions>");
    test_write("source.xml", SCENARIO);
    erakit(0, "to-xmb", "source.xml", "-o", "vale.scn.xmb");
    erakit(0, "convert", "vale.scn.xmb", "-o", "vale.png", "--game", "game", "--mod", "mod");
    g_assert_cmphex(at(read_picture("vale.png"), 70, 200), ==, START);
    g_assert_cmphex(at(read_picture("vale.png"), 70, 120), !=, START);
    const TestRun *run = erakit(0, "info", "vale.scn.xmb", "--json");
    assert_json(run, "kind", "xmb");
    assert_json(run, "format", "map");
}

/* The share of the objects that stand within one unit of the ground, with x and z as given. */
static double share_on_ground(const char *stem, gboolean swapped)
{
    g_autoptr(Terrain) terrain =
        terrain_read(test_read_bytes(test_format("%s.xsd", stem)), "", NULL);
    const XmbNode *root = xmb_document_root(test_parse(test_read(test_format("%s.sc2", stem))));
    double near = 0;
    double all = 0;
    for (const XmbNode *node = xmb_node_child(root, "Objects")->first_child; node;
         node = node->next) {
        g_auto(GStrv) parts = g_strsplit(xmb_node_attribute(node, "Position"), ",", 3);
        float x = (float)g_ascii_strtod(parts[swapped ? 2 : 0], NULL) / terrain->tile_size;
        float z = (float)g_ascii_strtod(parts[swapped ? 0 : 2], NULL) / terrain->tile_size;
        near += fabs(terrain_height(terrain, x, z) - g_ascii_strtod(parts[1], NULL)) < 1;
        all++;
    }
    g_test_message("%s: %.0f of %.0f", stem, near, all);
    return near / all;
}

static void test_samples(void)
{
    const char *maps = test_sample("maps");
    const char *const names[] = {"beasleys_plateau", "phxscn10"};
    for (gsize i = 0; maps && i < G_N_ELEMENTS(names); i++) {
        const char *stem = test_format("%s/%s/%s", maps, names[i], names[i]);
        g_assert_cmpfloat(share_on_ground(stem, FALSE), >, 3 * share_on_ground(stem, TRUE));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/maps/shaded", test_shaded);
    test_add("/maps/painted", test_painted);
    test_add("/maps/terrain-in-the-game", test_terrain_in_the_game);
    test_add("/maps/samples", test_samples);
    return g_test_run();
}
