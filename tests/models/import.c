/* glTF back into a model, and into a mod. */
#include "fixture.h"

#include "formats/textures/picture.h"

#include <era/assets.h>

/* A square of 1 by 1 that faces +z, without normals: four positions, four UVs and six indices. */
static json_t *square(void)
{
    static const struct {
        float positions[4][3];
        float uvs[4][2];
        guint8 indices[8];
    } DATA = {{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
              {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
              {0, 1, 2, 0, 2, 3}};
    test_write_bytes("in/my data.bin", &DATA, sizeof DATA);
    g_autofree char *text = g_strdup(
        "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'name':'Sign','mesh':0}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'indices':2}]}],"
        "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
        "{'bufferView':0,'byteOffset':48,'componentType':5126,'count':4,'type':'VEC2'},"
        "{'bufferView':0,'byteOffset':80,'componentType':5121,'count':6,'type':'SCALAR'}],"
        "'bufferViews':[{'buffer':0,'byteLength':88}],"
        "'buffers':[{'uri':'./my%20data.bin','byteLength':88}]}");
    test_write("in/square.gltf", g_strdelimit(text, "'", '"'));
    return load_gltf("in/square.gltf");
}

static json_t *exported(const char *path)
{
    erakit(0, "convert", path, "-o", "in/exported.gltf", "--force");
    return load_gltf("in/exported.gltf");
}

/* Converts it to out/new.ugx, and returns the messages. */
static const char *bring_back(int status, const json_t *gltf, const char *donor)
{
    save_gltf(gltf, "in/edited.gltf");
    return erakit(status, "convert", "in/edited.gltf", "-o", "out/new.ugx", "--force",
                  donor ? "--like" : NULL, donor)
        ->err;
}

static const char *node(const json_t *gltf, const char *name)
{
    return test_format("nodes.%u", gltf_find(gltf, "nodes", name));
}

static void save_picture(const char *path, guint side, guint32 rgba)
{
    guint32 *pixels = g_new(guint32, (gsize)side * side);
    for (guint i = 0; i < side * side; i++)
        pixels[i] = GUINT32_TO_BE(rgba);
    g_autoptr(EraTexture) picture = picture_new(side, side, pixels, "");
    save_bytes(path, keep_bytes(picture_write_png(picture, path, NULL, NULL)));
}

static const guint8 *first_pixel(const char *path)
{
    g_autoptr(EraTexture) texture = era_texture_decode(test_read_bytes(path), path, NULL, NULL);
    return g_bytes_get_data(keep_bytes(g_bytes_ref(texture->pixels)), NULL);
}

/* A model that erakit wrote comes back as it was. */
static void test_round_trip(void)
{
    copy_art();
    const char *const models[] = {SOLDIER, HULL, MOTH};
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++) {
        erakit(0, "convert", models[i], "-o", "a.glb", "--force");
        erakit(0, "convert", "a.glb", "-o", "out/new.ugx", "--like", models[i], "--force");
        const EraModel *before = load_model(models[i]);
        const EraModel *after = load_model("out/new.ugx");
        g_assert_true(g_bytes_equal(before->skeleton.chunk, after->skeleton.chunk));
        g_assert_true(g_bytes_equal(before->materials->tree, after->materials->tree));
        g_assert_cmpuint(before->sections->len, ==, after->sections->len);
        for (guint s = 0; s < before->sections->len; s++) {
            const Section *a = model_section(before, s), *b = model_section(after, s);
            g_assert_true(a->mesh == b->mesh && a->n_indices == b->n_indices);
            for (guint c = 0; c < a->n_indices; c++) {
                const Vertex *p = &a->vertices[a->indices[c]], *q = &b->vertices[b->indices[c]];
                assert_vector(q->position, p->position.x, p->position.y, p->position.z);
                assert_vector(q->tangent, p->tangent.x, p->tangent.y, p->tangent.z);
                g_assert_true(p->side == q->side && p->uv[0][1] == q->uv[0][1]);
                g_assert_true(p->bones[1] == q->bones[1] && p->weights[1] == q->weights[1]);
            }
        }
    }
    g_assert_cmpstr(test_list("out"), ==, "new.ugx\n");
}

/* Each triangle is clockwise around its normal, which is `z`. */
static void assert_faces(float z)
{
    const Section *section = model_section(load_model("out/new.ugx"), 0);
    g_assert_cmpuint(section->n_indices, ==, 6);
    for (const guint32 *i = section->indices; i < section->indices + 6; i += 3) {
        Vector a = section->vertices[i[0]].position;
        Vector across = vector_cross(vector_subtract(section->vertices[i[1]].position, a),
                                     vector_subtract(section->vertices[i[2]].position, a));
        g_assert_cmpfloat(across.z * z, >, 0);
        assert_vector(section->vertices[i[0]].normal, 0, 0, z);
    }
}

static void test_without_donor(void)
{
    json_t *gltf = square();
    gltf_set(gltf, "nodes.0", "translation", "[2, 0, 5]");
    bring_back(0, gltf, NULL);
    const EraModel *model = load_model("out/new.ugx");
    g_assert_cmpstr(model->info.bones[0], ==, "GrannyRootBone");
    assert_vector(model->box.low, -3, 0, 5);
    assert_faces(1);
    /* u grows to the game's -x and v downwards, which is normal × tangent. */
    assert_vector(model_section(model, 0)->vertices[0].tangent, -1, 0, 0);
    g_assert_true(model_section(model, 0)->vertices[0].side == 1);

    gltf_set(gltf, "nodes.0", "scale", "[-1, 1, 1]");
    bring_back(0, gltf, NULL);
    assert_faces(1);
    g_assert_true(model_section(load_model("out/new.ugx"), 0)->vertices[0].side == -1);
    gltf_set(gltf, "nodes.0", "scale", "[1, 1, -1]");
    gltf_set(gltf, "meshes.0.primitives.0", "mode", "6");
    gltf_set(gltf, "meshes.0.primitives.0", "indices", NULL);
    bring_back(0, gltf, NULL);
    assert_faces(-1);
}

static void test_on_a_bone(void)
{
    copy_art();
    json_t *gltf = square();
    gltf_set(gltf, "", "nodes",
             "[{'name':'Head','children':[1]},{'name':'optionalRifle.001','mesh':0}]");
    assert_contains(bring_back(0, gltf, SOLDIER), "such as \"soldier\", stay empty");
    const Section *section = model_section(load_model("out/new.ugx"), 0);
    g_assert_cmpuint(section->vertices[0].bones[0], ==, 3);
    g_assert_cmpuint(section->mesh, ==, 1);
}

static void test_part_of_unit(void)
{
    copy_art();
    json_t *gltf = exported(TANK);
    assert_contains(bring_back(0, gltf, HULL), "other models (2) are left out");
    g_assert_cmpuint(load_model("out/new.ugx")->info.triangles, ==, 36);
    bring_back(0, gltf, TURRET);
    assert_vector(load_model("out/new.ugx")->box.low, -1.25, 0, -1.4);
    g_assert_cmpstr(test_list("out"), ==, "new.ugx\n");
}

static void test_bones_refused(void)
{
    copy_art();
    json_t *gltf = exported(SOLDIER);
    assert_contains(bring_back(1, gltf, NULL), "the mesh \"soldier\" follows a skeleton");
    const char *head = node(gltf, "Head");
    gltf_set(gltf, head, "name", "'Skull'");
    assert_contains(bring_back(1, gltf, SOLDIER),
                    "the mesh \"soldier\" follows the bone \"Skull\"");
    gltf_set(gltf, head, "name", "'neutral_bone'");
    assert_contains(bring_back(1, gltf, SOLDIER), "follow no bone; in Blender");
    gltf_set(gltf, head, "name", "'HEAD'");
    gltf_set(gltf, head, "translation", "[0, 3, 0]");
    assert_contains(bring_back(1, gltf, SOLDIER), "the bone \"HEAD\" is not where");
    g_assert_false(test_exists("out/new.ugx"));

    gltf = exported(SOLDIER);
    gltf_set(gltf, node(gltf, "Muzzle"), "translation", "[0, 3, 0]");
    assert_contains(bring_back(0, gltf, SOLDIER), "the bone \"Muzzle\" was moved");
    gltf_set(gltf, node(gltf, "Muzzle"), "name", "'Unused'");
    assert_lacks(bring_back(0, gltf, SOLDIER), "warning");
}

static void test_refused(void)
{
    static const char *const CASES[][4] = {
        {"nodes.0", "scale", "[1e5, 1, 1]", "the mesh \"Sign\" reaches more than 65,504"},
        {"meshes.0.primitives.0", "mode", "1", "the mesh \"Sign\" has loose points or edges"},
        {"meshes.0", "weights", "[0.5]", "the mesh \"Sign\" is changed by shape keys"},
        {"", "extensionsRequired", "['KHR_draco_mesh_compression']", "without Compression"},
        {"asset", "version", "'1.0'", "not glTF 2.0"},
        {"scenes.0", "nodes", "[]", "holds no triangles"},
        {"nodes.0", "children", "[0]", "its nodes are no tree"},
        {"accessors.0", "count", "3", "a vertex that is missing"},
        {"accessors.0", "count", "900000", "does not fit its buffer"},
        {"accessors.0", "count", "2000000000", "more than 1000000 vertices"},
        {"accessors.1", "type", "'VEC3'", "of the wrong type"},
        {"bufferViews.0", "byteOffset", "-4", "shorter than its contents"},
        {"buffers.0", "uri", "'gone.bin'", "\"gone.bin\", which is not beside it"},
        {"buffers.0", "uri", "'../other.bin'", "outside its folder"},
        {"buffers.0", "uri", "'%2E%2E%2Fother.bin'", "outside its folder"},
        {"buffers.0", "uri", "'/other.bin'", "outside its folder"},
        {"buffers.0", "uri", "'file:other.bin'", "outside its folder"},
    };
    square();
    test_copy("in/my data.bin", "other.bin");
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        json_t *gltf = square();
        gltf_set(gltf, CASES[i][0], CASES[i][1], CASES[i][2]);
        assert_contains(bring_back(1, gltf, NULL), CASES[i][3]);
    }
    test_write("cut.gltf", "{\"asset\":\n{,");
    assert_contains(erakit(1, "convert", "cut.gltf", "-o", "out/new.ugx")->err, "cut.gltf:2:2: ");
    g_assert_false(test_exists("out"));
}

static void test_new_material(void)
{
    json_t *gltf = square();
    save_picture("in/paint.png", 10, 0xFF000040);
    save_picture("in/bumps.png", 8, 0x80C0F0FF);
    gltf_set(gltf, "", "images", "[{'uri':'paint.png'},{'uri':'bumps.png'}]");
    gltf_set(gltf, "", "textures", "[{'source':0},{'source':1}]");
    gltf_set(gltf, "", "materials",
             "[{'name':'Paint','alphaMode':'BLEND','normalTexture':{'index':1,'texCoord':2},"
             "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]");
    gltf_set(gltf, "meshes.0.primitives.0", "material", "0");
    assert_contains(bring_back(0, gltf, NULL), "looks for as art\\new_m0_df.ddx");
    g_assert_cmpstr(test_list("out"), ==, "new.ugx\nnew_m0_df.ddx\nnew_m0_nm.ddx\nnew_m0_op.ddx\n");
    g_assert_cmpuint(first_pixel("out/new_m0_df.ddx")[0], ==, 255);
    g_assert_cmpint(ABS(first_pixel("out/new_m0_op.ddx")[1] - 0x40), <, 3);
    g_assert_cmpint(ABS(first_pixel("out/new_m0_nm.ddx")[1] - 0x3F), <, 3);
    const EraModel *model = load_model("out/new.ugx");
    g_assert_cmpint(model->materials->items[0].blend, ==, BLEND_ALPHA);
    g_assert_cmpuint(model_section(model, 0)->uv_sets, ==, 3);

    /* Three UV sets, too, go out and come back. */
    bring_back(0, exported("out/new.ugx"), "out/new.ugx");
    g_assert_cmpuint(model_section(load_model("out/new.ugx"), 0)->uv_sets, ==, 3);
    gltf_set(gltf, "meshes.0.primitives.0.attributes", "TEXCOORD_0", NULL);
    assert_contains(bring_back(1, gltf, NULL), "has a picture but no UV map");
}

static void test_large_mesh(void)
{
    /* Without a buffer view, all its corners are at 0. */
    json_t *gltf = square();
    gltf_set(gltf, "", "accessors", "[{'componentType':5126,'count':66000,'type':'VEC3'}]");
    gltf_set(gltf, "meshes.0", "primitives", "[{'attributes':{'POSITION':0}}]");
    assert_contains(bring_back(0, gltf, NULL), "modders report trouble above 65535");
    const EraModel *model = load_model("out/new.ugx");
    g_assert_cmpuint(model->info.triangles, ==, 22000);
    g_assert_cmpuint(model->sections->len, ==, 5);
}

static void test_mod_replace(void)
{
    copy_art();
    test_make_game("game");
    g_setenv("ERAKIT_GAME", "game", TRUE);
    erakit(0, "mod", "new", "mod");
    const char *before = test_list("mod/ModData");
    json_t *gltf = exported(TANK);
    save_picture("in/red.png", 16, 0xFF0000FF);
    gltf_set(gltf, "images.0", "uri", "'red.png'");
    save_gltf(gltf, "in/red.gltf");
    for (guint round = 0; round < 2; round++) {
        erakit(0, "mod", "replace", "mod", "art/league/vehicle/turret", "in/red.gltf");
        g_assert_cmpstr(test_list("mod/ModData"), ==,
                        TURRET "\nart/league/vehicle/turret_m0_df.ddx\n");
        const EraModelInfo *info = &load_model("mod/ModData/" TURRET)->info;
        g_assert_cmpuint(info->materials, ==, 1);
        g_assert_cmpstr(info->textures[0], ==, "art\\league\\vehicle\\turret_m0_df.ddx");
        g_assert_cmpstr(info->textures[1], ==, "art\\league\\league_nm.ddx");
    }
    assert_contains(erakit(0, "check", "mod")->err, "no problems");
    assert_contains(erakit(1, "mod", "replace", "mod", HULL, "in/red.png")->err,
                    "only a glTF file");
    erakit(0, "mod", "undo", "mod");
    g_assert_cmpstr(test_list("mod/ModData"), ==, before);
    g_unsetenv("ERAKIT_GAME");
}

static void test_paint_since_the_export_stays(void)
{
    copy_art();
    test_make_game("game");
    erakit(0, "mod", "new", "mod");
    exported(TANK);
    save_picture("in/red.png", 16, 0xFF0000FF);
    erakit(0, "mod", "replace", "mod", "art/league/league_df", "in/red.png", "--game", "game");
    erakit(0, "mod", "replace", "mod", TURRET, "in/exported.gltf", "--game", "game");
    assert_lacks(test_list("mod/ModData"), "_m0_");
    g_assert_cmpstr(load_model("mod/ModData/" TURRET)->info.textures[0], ==,
                    "art\\league\\league_df.ddx");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/import/round-trip", test_round_trip);
    test_add("/import/without-donor", test_without_donor);
    test_add("/import/on-a-bone", test_on_a_bone);
    test_add("/import/part-of-unit", test_part_of_unit);
    test_add("/import/bones-refused", test_bones_refused);
    test_add("/import/refused", test_refused);
    test_add("/import/new-material", test_new_material);
    test_add("/import/large-mesh", test_large_mesh);
    test_add("/import/mod-replace", test_mod_replace);
    test_add("/import/paint-since-the-export-stays", test_paint_since_the_export_stays);
    return g_test_run();
}
