/* Models and whole units as glTF. */
#include "fixture.h"

#include "formats/models/gltf/reader.h"

#define PACKED_TANK "art/league/vehicle/packed.vis.xmb"

static const char *text_at(const json_t *gltf, const char *path)
{
    return json_string_value(gltf_at(gltf, path));
}

static const guint8 *pixel_at(const EraTexture *picture, guint x, guint y)
{
    return (const guint8 *)g_bytes_get_data(picture->pixels, NULL) +
           4 * ((gsize)y * picture->width + x);
}

static const EraTexture *image_of(const char *path, const char *name)
{
    g_autoptr(GltfFile) file = gltf_open(test_read_bytes(path), path, path, NULL);
    const json_t *image = NULL;
    for (guint i = 0; !image || !g_str_has_prefix(gltf_text(image, "name"), name); i++)
        image = gltf_at(file->root, test_format("images.%u", i));
    return test_keep(gltf_read_image(file, image, NULL), (GDestroyNotify)era_texture_free);
}

static void test_mirror(void)
{
    copy_art();
    erakit(0, "convert", SOLDIER, "-o", "s.gltf");
    const json_t *gltf = load_gltf("s.gltf");
    /* The rifle is in the right hand, which in glTF is at -x. */
    const char *rifle =
        test_format("meshes.%u.primitives.0.", gltf_find(gltf, "meshes", "optionalRifle"));
    const Vector *positions =
        (const Vector *)gltf_floats(gltf, test_format("%sattributes.POSITION", rifle));
    const Vector *normals =
        (const Vector *)gltf_floats(gltf, test_format("%sattributes.NORMAL", rifle));
    const guint16 *indices = (const void *)gltf_floats(gltf, test_format("%sindices", rifle));
    for (const guint16 *i = indices; i < indices + 36; i += 3) {
        Vector a = positions[i[0]];
        Vector across =
            vector_cross(vector_subtract(positions[i[1]], a), vector_subtract(positions[i[2]], a));
        g_assert_cmpfloat(a.x, <, -0.4);
        g_assert_cmpfloat(vector_dot(across, normals[i[0]]), >, 0);
        g_assert_cmpfloat(vector_dot(across, vector_subtract(a, (Vector){-0.55F, 1.93F, 0.7F})), >,
                          0);
    }
    assert_near(json_number_value(gltf_at(gltf, test_format("nodes.%u.translation.0",
                                                            gltf_find(gltf, "nodes", "ArmRight")))),
                -0.62);
    g_assert_cmpuint(json_array_size(gltf_at(gltf, "skins.0.joints")), ==, 9);
    g_assert_cmpstr(text_at(gltf, "materials.0.name"), ==, "soldier #0 league");
}

static void test_pictures(void)
{
    copy_art();
    erakit(0, "convert", MOTH, "-o", "m.glb");
    g_assert_cmpstr(text_at(load_gltf("m.glb"), "materials.0.alphaMode"), ==, "MASK");
    const EraTexture *colour = image_of("m.glb", "thorn_df");
    g_assert_cmpuint(colour->width, ==, 128);
    g_assert_cmpuint(pixel_at(colour, 2, 66)[3], <, 10);
    g_assert_cmpuint(pixel_at(colour, 16, 76)[3], >, 245);

    g_autoptr(EraTexture) stored =
        era_texture_decode(test_read_bytes("art/thorn/thorn_nm.ddx"), "", NULL, NULL);
    const EraTexture *normals = image_of("m.glb", "thorn_nm");
    for (guint y = 0; y < stored->height; y++) {
        g_assert_cmpuint(pixel_at(normals, 50, y)[0], ==, pixel_at(stored, 50, y)[0]);
        g_assert_cmpuint(pixel_at(normals, 50, y)[1], ==, 255 - pixel_at(stored, 50, y)[1]);
        g_assert_cmpuint(pixel_at(normals, 50, y)[2], >, 200);
    }
}

static void test_finding_textures(void)
{
    test_copy(test_data("game/root/" HULL), "flat/hull.ugx");
    const TestRun *run = erakit(0, "convert", "flat/hull.ugx", "-o", "none.glb");
    assert_contains(run->err, "warning: art\\league\\league_df.ddx: ");
    g_assert_null(json_object_get(load_gltf("none.glb"), "images"));

    test_make_game("game");
    assert_lacks(erakit(0, "convert", "flat/hull.ugx", "-o", "game.glb", "--game", "game")->err,
                 "warning");
    g_assert_cmpuint(image_of("game.glb", "league_df")->width, ==, 128);
    test_copy(test_data("game/root/art/league/league_xf.ddx"), "flat/LEAGUE_DF.ddx");
    erakit(0, "convert", "flat/hull.ugx", "-o", "beside.glb", "--game", "game");
    g_assert_cmpuint(image_of("beside.glb", "league_df")->width, ==, 32);

    test_write("flat/LEAGUE_DF.ddx", "junk");
    assert_contains(erakit(0, "convert", "flat/hull.ugx", "-o", "junk.glb")->err,
                    "the texture is left out");
}

/* The values of one channel of the first animation. */
static const float *channel(const json_t *gltf, const char *bone, guint place)
{
    guint node = gltf_find(gltf, "nodes", bone);
    const char *at = test_format("animations.0.channels.%u", 3 * (node - 1) + place);
    g_assert_cmpint(json_integer_value(gltf_at(gltf, test_format("%s.target.node", at))), ==, node);
    int sampler = (int)json_integer_value(gltf_at(gltf, test_format("%s.sampler", at)));
    return gltf_floats(gltf, test_format("animations.0.samplers.%d.output", sampler));
}

static void test_animations(void)
{
    copy_art();
    erakit(0, "convert", SOLDIER, "-o", "s.gltf", "--anim", "art/league/infantry/soldier_idle.uax",
           "--anim", SOLDIER_WALK);
    const json_t *gltf = load_gltf("s.gltf");
    g_assert_cmpstr(text_at(gltf, "animations.1.name"), ==, "soldier_walk");
    /* Half a second in, the head has turned about 0.41 to the unit's right: to glTF's -x. */
    const float *turn = channel(gltf, "Head", 1) + 4 * 15;
    g_assert_cmpfloat_with_epsilon(turn[1], -sin(0.402 / 2), 0.004);
    assert_near(channel(gltf, "ArmRight", 0)[0], -0.62);
    assert_contains(erakit(0, "convert", HULL, "-o", "h.glb", "--anim", SOLDIER_WALK)->err,
                    "none of the bones");
    assert_contains(erakit(1, "convert", SOLDIER_WALK, "-o", "w.glb")->err,
                    "together with its model");
}

static void test_unit(void)
{
    copy_art();
    erakit(0, "to-xmb", TANK, "-o", PACKED_TANK);
    erakit(0, "convert", PACKED_TANK, "-o", "packed.glb");
    erakit(0, "convert", TANK, "-o", "t.glb");
    assert_same_file("t.glb", "packed.glb");
    const json_t *gltf = load_gltf("t.glb");
    g_assert_cmpuint(json_array_size(gltf_at(gltf, "skins")), ==, 3);
    g_assert_cmpuint(json_array_size(gltf_at(gltf, "images")), ==, 3);
    g_assert_cmpuint(json_array_size(gltf_at(gltf, "animations")), ==, 3);
    g_assert_cmpstr(text_at(gltf, "animations.2.name"), ==, "Attack");
    /* On the hull's bone, and on the turret's. */
    const char *barrel =
        test_format("nodes.%u.translation", gltf_find(gltf, "nodes", "attached barrel"));
    assert_near(json_number_value(gltf_at(gltf, test_format("%s.1", barrel))), 2.6);
    assert_near(json_number_value(gltf_at(gltf, test_format("%s.2", barrel))), 0.7);
    /* A second into Idle, the turret has swung it 0.6 to the right. Its channels follow those of
     * the eight bones and of the turret. */
    erakit(0, "convert", TANK, "-o", "t.gltf");
    const float *places = gltf_floats(load_gltf("t.gltf"), "animations.0.samplers.27.output");
    assert_near(places[3 * 30], -1.1 * sin(0.6));

    test_write("sparks.vis", "<visual><model name='a'><component /></model></visual>");
    assert_contains(erakit(1, "convert", "sparks.vis", "-o", "s.glb")->err, "has no model");
    test_write("data.xml", "<Objects />");
    assert_contains(erakit(1, "convert", "data.xml", "-o", "s.glb")->err, "no visual");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/export/mirror", test_mirror);
    test_add("/export/pictures", test_pictures);
    test_add("/export/finding-textures", test_finding_textures);
    test_add("/export/animations", test_animations);
    test_add("/export/unit", test_unit);
    return g_test_run();
}
