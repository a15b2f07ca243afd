/* What a visual puts together, and the pictures of it. */
#include "fixture.h"

#include "formats/models/scene/pose.h"
#include "formats/textures/picture.h"

#define SIDE 96
/* Turns the usual direction into the one from straight in front. */
#define FROM_FRONT .width = SIDE, .height = SIDE, .turn = -0.6F, .tilt = -0.35F

/* {NAME} stands for the asset of a model, and [NAME] for that of an animation. */
static const EraScene *load_visual(const char *inside)
{
    g_autoptr(GString) text = g_string_new(inside);
    g_string_replace(text, "{", "<asset type='Model'><file>league/", 0);
    g_string_replace(text, "[", "<asset type='Anim'><file>league/", 0);
    g_string_replace(text, "}", "</file></asset>", 0);
    g_string_replace(text, "]", "</file></asset>", 0);
    test_write("art/test.vis", test_format("<visual defaultmodel='a'>%s</visual>", text->str));
    return load_scene("art/test.vis");
}

static Box box_at(const EraScene *scene, guint clip, float time)
{
    g_autoptr(Pose) pose = pose_new(scene, clip, time);
    Box box = BOX_EMPTY;
    for (guint i = 0; i < pose->n_points; i++)
        box_add(&box, pose->points[i].position);
    return box;
}

static void test_attachments(void)
{
    copy_art();
    const EraScene *tank = load_scene(TANK);
    g_assert_cmpstr(tank->info.models[2], ==, "art\\league\\vehicle\\barrel.ugx");
    /* The muzzle is 3.4 before the barrel's bone, which is 1.1 before the turret's at -0.4. */
    assert_vector(box_at(tank, 0, 0).high, 2.6, 3.3, 4.1);
    /* A second into Idle, the turret has taken the barrel 0.6 to the right. */
    assert_near(box_at(tank, 1, 1).high.x, 4.5 * sin(0.6) + 0.28 * cos(0.6));
    assert_near(box_at(tank, 1, 5).high.x, box_at(tank, 1, 1).high.x);

    const EraScene *scene = load_visual(
        "<model name='a'><component>{vehicle/hull}<attach type='ModelRef' name='A' />"
        "<attach type='ModelFile' name='League/Vehicle/Barrel' tobone='body' frombone='Muzzle' />"
        "<attach type='ModelFile' name='nowhere' /></component></model>");
    g_assert_cmpuint(scene->info.triangles, ==, 60);
    g_autoptr(Pose) pose = pose_new(scene, 0, 0);
    assert_vector(g_array_index(pose->bones, PosedBone, 5).position, 0, 1, 0);
}

static void test_logic(void)
{
    copy_art();
    const EraScene *scene =
        load_visual("<model name='a'><component>{air/kite}</component></model>"
                    "<model name='built'><component><logic type='Tech'>"
                    "<logicdata value='upgrade'>{vehicle/barrel}</logicdata>"
                    "<logicdata value=''>{vehicle/turret}</logicdata>"
                    "</logic>{vehicle/hull}</component></model>"
                    "<logic type='BuildingCompletion'><logicdata value='p0' modelref='a' />"
                    "<logicdata value='p100' modelref='Built' /></logic>");
    g_assert_cmpstr(scene_part(scene, 0)->name, ==, "turret");
}

static guint count_sections(const EraScene *scene, guint clip)
{
    g_autoptr(Pose) pose = pose_new(scene, clip, 0);
    return pose->sections->len;
}

static void test_actions(void)
{
    copy_art();
    const EraScene *scene = load_visual(
        "<model name='a'><component>{infantry/soldier}</component>"
        "<anim type='Idle'>[gone][infantry/soldier_idle][infantry/soldier_walk]"
        "<meshEnable>OptionalRifle</meshEnable></anim>"
        "<anim type='Death'>[infantry/soldier_death]</anim>"
        "<anim type='Carry'>[infantry/soldier_walk]"
        "<attach type='ModelFile' name='league/vehicle/barrel' tobone='Head' /></anim></model>");
    g_assert_cmpuint(scene->info.n_animations, ==, 4);
    g_assert_cmpstr(scene->info.animations[1].name, ==, "Idle 2");
    assert_near(scene->info.animations[2].seconds, 1.5);
    const guint wanted[] = {2, 2, 2, 1, 2};
    for (guint clip = 0; clip < G_N_ELEMENTS(wanted); clip++)
        g_assert_cmpuint(count_sections(scene, clip), ==, wanted[clip]);
    g_assert_cmpfloat(box_at(scene, 4, 0).high.z, >, 3);

    /* He falls on his back, but the root, which would slide by 1, stays. */
    g_autoptr(Pose) fallen = pose_new(scene, 3, 1.5F);
    assert_vector(g_array_index(fallen->bones, PosedBone, 1).position, 0, 0.35, 0);
    g_assert_cmpfloat(box_at(scene, 3, 1.5F).high.y, <, 1);
}

static const EraScene *open_in_game(const EraGame *game, const char *name, gboolean original)
{
    g_autoptr(GError) error = NULL;
    EraScene *scene = era_scene_open(game, era_game_find(game, name, NULL), original, NULL, &error);
    g_assert_no_error(error);
    return test_keep(scene, (GDestroyNotify)era_scene_unref);
}

static void test_in_game(void)
{
    test_make_game("game");
    test_copy(test_data("game/root/" HULL), "mod/" TURRET);
    const EraGameOptions options = {"game", .mods = (const char *const[]){"mod", NULL}};
    g_autoptr(EraGame) game = era_game_open(&options, NULL, NULL);
    const EraSceneInfo *info = era_scene_info(open_in_game(game, TANK, FALSE));
    g_assert_true(info->has_original && g_str_has_suffix(info->paths[0], "turret.ugx"));
    g_assert_cmpuint(info->triangles, ==, 96);
    g_assert_cmpuint(era_scene_info(open_in_game(game, TANK, TRUE))->triangles, ==, 72);

    info = era_scene_info(open_in_game(game, "art/league/vehicle/barrel.ugx", FALSE));
    g_assert_false(info->has_original);
    g_assert_cmpuint(info->n_animations, ==, 1);
    g_assert_cmpstr(info->animations[0].name, ==, "barrel_attack");
    info = era_scene_info(open_in_game(game, "art/league/vehicle/barrel_attack.uax", FALSE));
    g_assert_cmpstr(info->models[0], ==, "art\\league\\vehicle\\barrel.ugx");
}

typedef const guint8 (*Picture)[SIDE][4];

static Picture draw(const EraScene *scene, EraSceneView view, guint jobs)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, jobs);
    g_autoptr(EraTexture) picture = era_scene_draw(scene, &view, task, NULL);
    return g_bytes_get_data(keep_bytes(g_bytes_ref(picture->pixels)), NULL);
}

static gboolean same(Picture a, Picture b)
{
    return memcmp(a, b, SIDE * sizeof *a) == 0;
}

/* How many pixels of a part of the picture are, in each channel, within 40 of `rgb`. */
static guint count_colour(Picture picture, guint left, guint top, guint right, guint bottom,
                          guint32 rgb)
{
    guint count = 0;
    for (guint y = top; y < bottom; y++) {
        for (guint x = left; x < right; x++) {
            const guint8 *p = picture[y][x];
            count += p[3] == 255 && ABS(p[0] - (int)(rgb >> 16)) < 40 &&
                     ABS(p[1] - (int)(rgb >> 8 & 255)) < 40 && ABS(p[2] - (int)(rgb & 255)) < 40;
        }
    }
    return count;
}

#define WHOLE 0, 0, SIDE, SIDE

static void test_lettering(void)
{
    copy_art();
    const EraScene *turret = load_scene(TURRET);
    /* "L7" on both flanks: the L's foot is at the bottom left, and the 7's bar at the top right. */
    for (int side = -1; side <= 1; side += 2) {
        EraSceneView view = {FROM_FRONT, .unlit = TRUE, .fill = TRUE};
        view.turn += (float)side * (float)G_PI_2;
        Picture picture = draw(turret, view, 1);
        g_assert_cmpuint(count_colour(picture, 28, 54, 40, 60, 0xF4F4EC), >, 30);
        g_assert_cmpuint(count_colour(picture, 38, 38, 45, 44, 0xF4F4EC), ==, 0);
        g_assert_cmpuint(count_colour(picture, 52, 38, 64, 44, 0xF4F4EC), >, 30);
        g_assert_true(picture[0][0][3] == 0 && picture[48][48][3] == 255);
    }
}

static void test_options(void)
{
    copy_art();
    const EraScene *tank = load_scene(TANK);
    const EraSceneView plain = {SIDE, SIDE, .unlit = TRUE};
    Picture picture = draw(tank, plain, 1);
    g_assert_cmpuint(count_colour(picture, WHOLE, 0xE00000), ==, 0);
    g_assert_cmpuint(
        count_colour(draw(tank, (EraSceneView){SIDE, SIDE, .unlit = TRUE, .team = 0xFF0000}, 1),
                     WHOLE, 0xE00000),
        >, 20);
    g_assert_cmpuint(count_colour(picture, WHOLE, 0xFFC828), ==, 0);
    g_assert_cmpuint(
        count_colour(draw(tank, (EraSceneView){SIDE, SIDE, .bones = TRUE}, 1), WHOLE, 0xFFC828), >,
        20);
    g_assert_cmpuint(count_colour(picture, WHOLE, 0x718064), >, 200);
    g_assert_cmpuint(
        count_colour(draw(tank, (EraSceneView){SIDE, SIDE, .unlit = TRUE, .untextured = TRUE}, 1),
                     WHOLE, 0x718064),
        ==, 0);

    EraSceneView all = {SIDE, SIDE, .animation = 1, .time = 1, .ground = TRUE, .smooth = TRUE};
    picture = draw(tank, all, 1);
    g_assert_true(same(picture, draw(tank, all, 3)));
    all.time = 3;
    g_assert_false(same(picture, draw(tank, all, 1)));
    all.animation = 4;
    g_assert_null(era_scene_draw(tank, &all, NULL, NULL));
    g_assert_null(era_scene_draw(tank, &(EraSceneView){ERA_MAX_VIEW_SIDE + 1, 1}, NULL, NULL));
}

/* A closed shape shows no hole between its triangles, from anywhere and however near. */
static void test_no_gaps(void)
{
    copy_art();
    const EraScene *turret = load_scene(TURRET);
    GRand *random = test_rand();
    for (guint round = 0; round < 20; round++) {
        const EraSceneView view = {SIDE,
                                   SIDE,
                                   (float)g_rand_double_range(random, 0, 7),
                                   (float)g_rand_double_range(random, -2, 2),
                                   (float)g_rand_double_range(random, 2.5, 8),
                                   .untextured = TRUE,
                                   .unlit = TRUE};
        g_assert_cmpuint(count_colour(draw(turret, view, 1), WHOLE, 0xBEBEBE), ==, SIDE * SIDE);
    }
}

static guint sum_alpha(const char *path)
{
    Picture picture = draw(load_scene(path), (EraSceneView){SIDE, SIDE, .tilt = 1}, 1);
    guint sum = 0;
    for (guint i = 0; i < SIDE * SIDE; i++)
        sum += picture[i / SIDE][i % SIDE][3];
    return sum;
}

static void test_opacity(void)
{
    copy_art();
    guint with_holes = sum_alpha(MOTH);
    test_write("art/thorn/thorn_op.ddx", "");
    g_assert_cmpuint(with_holes, <, sum_alpha(MOTH) * 85 / 100);

    guint solid = sum_alpha(TURRET);
    erakit(0, "convert", TURRET, "-o", "m.xml");
    test_replace("m.xml", "\"uint32\">0</Flags>", "\"uint32\">2</Flags>");
    test_replace("m.xml", ">255</Opacity>", ">51</Opacity>");
    erakit(0, "convert", "m.xml", "-o", TURRET);
    g_assert_cmpuint(5 * sum_alpha(TURRET), ==, solid);
}

static void test_png(void)
{
    copy_art();
    erakit(0, "convert", RANGER, "-o", "one.png", "--jobs", "1");
    g_autoptr(EraTexture) picture = picture_read(test_read_bytes("one.png"), "", NULL);
    g_assert_true(picture->width == 800 && picture->height == 600 && picture->has_alpha);
    const guint8(*rows)[800][4] = g_bytes_get_data(picture->pixels, NULL);
    g_assert_true(rows[60][400][3] == 255 && rows[10][400][3] == 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/scene/attachments", test_attachments);
    test_add("/scene/logic", test_logic);
    test_add("/scene/actions", test_actions);
    test_add("/scene/in-game", test_in_game);
    test_add("/scene/lettering", test_lettering);
    test_add("/scene/options", test_options);
    test_add("/scene/no-gaps", test_no_gaps);
    test_add("/scene/opacity", test_opacity);
    test_add("/scene/png", test_png);
    return g_test_run();
}
