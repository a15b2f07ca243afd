/* Reading models: sound ones, modders' untidy ones, and those to refuse. Offsets are spelt out, as
 * the format has them. */
#include "fixture.h"

#include "base/cursor.h"
#include "formats/models/skeleton.h"

static guint8 *first_section(Patch patch)
{
    return patch_follow(patch, 0x700, patch_chunk(patch, 0x700) + 72);
}

static guint8 *first_bone(Patch patch)
{
    guint8 *skeleton =
        patch_follow(patch, 0x703, patch_follow(patch, 0x703, patch_chunk(patch, 0x703) + 52));
    return patch_follow(patch, 0x703, skeleton + 12);
}

static const EraModel *load_patched(Patch patch)
{
    patch_save(patch, "patched.ugx");
    return load_model("patched.ugx");
}

static void assert_refused(Patch patch, int code, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(patch.file, patch.size);
    g_assert_null(era_model_read(bytes, "bad.ugx", &error));
    g_assert_error(error, ERA_ERROR, code);
    g_assert_true(g_str_has_prefix(error->message, "bad.ugx: "));
    assert_contains(error->message, cause);
}

static void test_info(void)
{
    copy_art();
    const TestRun *run = erakit(0, "info", SOLDIER, "--json");
    assert_json(run, "triangles", "84");
    assert_json(run, "bones.#", "9");
    assert_json(run, "bones.3", "Head");
    assert_json(run, "meshes.1", "optionalRifle");
    assert_json(run, "textures.0", "art\\league\\league_df.ddx");
    assert_json(run, "chunks.#", "5");
    assert_contains(erakit(0, "info", SOLDIER)->out, "3.35 high");
    run = erakit(0, "info", SOLDIER_WALK, "--json");
    assert_json(run, "milliseconds", "1000");
    assert_json(run, "frames", "31");
    assert_vector(load_model(SOLDIER)->skeleton.bones[4].world.origin, 0.62, 2.65, 0);
}

static void test_untidy_header(void)
{
    copy_art();
    Patch patch = patch_open(SOLDIER);
    guint8 *header = patch_chunk(patch, 0x700);
    memset(header + 4, 0xFF, 60);  /* bounds, instances and flags */
    memset(header + 80, 0xFF, 16); /* the second list of bones */
    memset(header + 96, 0, 64);    /* accessories and the bones' bounds */
    patch_put(first_section(patch) + 0, 77);
    patch_put(first_section(patch) + 152 + 20, 0);
    const EraModel *model = load_patched(patch);
    g_assert_cmpuint(model->info.triangles, ==, 72);
    g_assert_false(model->separate_meshes);
    assert_near(model->info.height, 3.35);
    erakit(0, "convert", "patched.ugx", "-o", "patched.glb");
    erakit(0, "convert", "patched.glb", "-o", "back.ugx", "--like", "patched.ugx");
    g_assert_cmpuint(model_section(load_model("back.ugx"), 0)->material, <,
                     load_model("back.ugx")->info.materials);
}

static void test_untidy_weights(void)
{
    static const guint8 SKINS[][8] = {
        {3, 4, 9, 9, 1, 1, 0, 0},     /* a sum other than 255 */
        {5, 2, 2, 2, 0, 0, 0, 0},     /* no weight at all */
        {200, 0, 4, 4, 60, 40, 0, 0}, /* bones that do not exist */
        {2, 3, 2, 4, 50, 80, 50, 20}, /* one bone twice */
    };
    copy_art();
    Patch patch = patch_open(SOLDIER);
    for (gsize i = 0; i < G_N_ELEMENTS(SKINS); i++)
        memcpy(patch_chunk(patch, 0x702) + 44 * i + 32, SKINS[i], 8);
    memset(patch_chunk(patch, 0x702) + 6, 0xFF, 26); /* the fourth half, normal and tangent */
    const Vertex *v = model_section(load_patched(patch), 0)->vertices;
    g_assert_true(v[0].bones[0] == 2 && v[0].bones[1] == 3 && v[0].weights[1] == 0.5F);
    g_assert_true(v[1].bones[0] == 4 && v[1].weights[0] == 1);
    g_assert_true(v[2].bones[0] == 0 && v[2].weights[0] == 1);
    g_assert_true(v[3].bones[0] == 1 && v[3].weights[0] == 0.5F && v[3].weights[3] == 0);
    assert_near(vector_length(v[0].normal), 1);
    g_assert_true(v[0].side == 0);
}

static void test_untidy_stride(void)
{
    copy_art();
    Patch patch = patch_open(TURRET);
    const Section *sound = model_section(load_model(TURRET), 0);
    guint8 *vertices = patch_chunk(patch, 0x702);
    for (gsize i = 0; i < sound->n_vertices; i++) {
        memmove(vertices + 24 * i, vertices + 36 * i, 20);
        memmove(vertices + 24 * i + 20, vertices + 36 * i + 32, 4);
    }
    patch_put(first_section(patch) + 32, 24);
    patch_put(first_section(patch) + 12, 0x7FFFFFFF);
    const Vertex *last = &model_section(load_patched(patch), 0)->vertices[sound->n_vertices - 1];
    const Vertex *wanted = &sound->vertices[sound->n_vertices - 1];
    g_assert_true(last->position.z == wanted->position.z && last->uv[0][1] == wanted->uv[0][1]);
    g_assert_true(last->bones[0] == 0 && last->weights[0] == 1 && last->side == 0);
}

/* The placement turns the skeleton, and a bone is scaled; the mesh is still where it was. */
static void test_placement_and_scale(void)
{
    copy_art();
    Patch patch = patch_open(HULL);
    guint8 *model =
        patch_follow(patch, 0x703, patch_follow(patch, 0x703, patch_chunk(patch, 0x703) + 100));
    memcpy(model + 20, (const float[]){5, 0, 0, 0, 1, 0, 0}, sizeof(float[7]));
    memcpy(first_bone(patch) + 164 + 44, (const float[]){2}, sizeof(float));
    memcpy(patch_follow(patch, 0x703, first_bone(patch) + 164), "B\xF6", 2);
    const Skeleton *skeleton = &load_patched(patch)->skeleton;
    assert_vector(skeleton->bones[2].world.origin, 5, 2, 0.4);
    assert_vector(skeleton->bones[1].world.x, -2, 0, 0);
    g_assert_cmpstr(skeleton->bones[1].name, ==, "Bödy");

    erakit(0, "convert", "patched.ugx", "-o", "patched.gltf");
    const json_t *gltf = load_gltf("patched.gltf");
    g_assert_null(json_object_get(
        gltf_at(gltf, test_format("nodes.%u", gltf_find(gltf, "nodes", "Bödy"))), "scale"));
    assert_near(json_number_value(gltf_at(gltf, "nodes.1.translation.0")), -5);
    erakit(0, "convert", "patched.gltf", "-o", "back.ugx", "--like", "patched.ugx");
    assert_vector(load_model("back.ugx")->box.high, 2.6, 2, 3.5);
    g_assert_cmpstr(load_model("back.ugx")->skeleton.bones[1].stored_name, ==,
                    "B\xF6"
                    "dy");
}

static void test_other_games(void)
{
    copy_art();
    Patch patch = patch_open(HULL);
    memcpy(patch_chunk(patch, 0x700), (const guint8[]){0x06, 0x00, 0x34, 0xC2}, 4);
    assert_refused(patch, ERA_ERROR_UNSUPPORTED, "Halo Wars 2");
    memcpy(patch_chunk(patch, 0x700), (const guint8[]){0xC2, 0x34, 0x00, 0x04}, 4);
    assert_refused(patch, ERA_ERROR_UNSUPPORTED, "Xbox 360");
    patch_save(patch, "old.ugx");
    assert_contains(erakit(1, "convert", "old.ugx", "-o", "old.glb")->err, "Xbox 360");
    assert_contains(erakit(0, "info", "old.ugx")->err, "Xbox 360");

    patch = patch_open(SOLDIER_WALK);
    store_u32(patch_chunk(patch, 0x700) + 8, 148, ORDER_BIG);
    patch_save(patch, "old.uax");
    assert_contains(erakit(1, "convert", SOLDIER, "--anim", "old.uax", "-o", "old.glb")->err,
                    "old.uax: this is an Xbox 360 animation");
    g_assert_false(test_exists("old.glb"));
}

static void test_damage(void)
{
    static const struct {
        guint at; /* in the first section */
        guint32 value;
        int code;
        const char *cause;
    } CASES[] = {
        {16, 0x7FFFFFFF, ERA_ERROR_CORRUPT, "triangles are not all in the file"},
        {20, 0xFFFFFFFF, ERA_ERROR_CORRUPT, "triangles are not all in the file"},
        {36, 0xFFFFFFFF, ERA_ERROR_CORRUPT, "vertices are not all in the file"},
        {36, 2, ERA_ERROR_CORRUPT, "there are only 2"},
        {32, 40, ERA_ERROR_CORRUPT, "PNA0ST0 needs 44"},
        {40, 1, ERA_ERROR_UNSUPPORTED, "numbers the bones"},
        {56, 0xFFFFFF, ERA_ERROR_CORRUPT, "what a vertex holds"},
        {72, 3, ERA_ERROR_UNSUPPORTED, "no known model"},
    };
    copy_art();
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Patch patch = patch_open(SOLDIER);
        patch_put(first_section(patch) + CASES[i].at, CASES[i].value);
        assert_refused(patch, CASES[i].code, CASES[i].cause);
    }
    Patch patch = patch_open(SOLDIER);
    patch_put(patch_chunk(patch, 0x702), 0x7C007C00);
    assert_refused(patch, ERA_ERROR_CORRUPT, "not a number");
    patch_put(patch_chunk(patch, 0x700) + 64, 0x10000000);
    assert_refused(patch, ERA_ERROR_CORRUPT, "list of sections");
    patch_put(first_bone(patch) + 16, 0x7FC00000);
    assert_refused(patch, ERA_ERROR_CORRUPT, "skeleton");
    assert_refused(patch_open(SOLDIER_WALK), ERA_ERROR_CORRUPT, "not a model");
}

static void test_too_many_bones(void)
{
    g_autofree Bone *bones = g_new(Bone, ERA_MAX_BONES + 1);
    for (int i = 0; i <= (int)ERA_MAX_BONES; i++)
        bones[i] = (Bone){.stored_name = "b", .parent = i - 1, .local = MATRIX_IDENTITY};
    for (guint extra = 0; extra < 2; extra++) {
        GBytes *chunk =
            keep_bytes(skeleton_write(bones, ERA_MAX_BONES + extra, (const char *const[]){NULL}));
        g_auto(Arena) arena = {0};
        g_autoptr(GError) error = NULL;
        Skeleton skeleton;
        g_assert_cmpint(skeleton_read(&skeleton, chunk, "many", &arena, &error), ==, !extra);
        g_assert_cmpint(g_error_matches(error, ERA_ERROR, ERA_ERROR_LIMIT), ==, extra);
    }
}

static void test_texture_names(void)
{
    copy_art();
    erakit(0, "convert", HULL, "-o", "m.xml");
    test_replace("m.xml", "\\league\\league_nm", "/League/Bumps_NM.xpr");
    test_replace("m.xml", "\\league\\league_xf", "0");
    erakit(0, "convert", "m.xml", "-o", HULL);
    const char *const *names = load_model(HULL)->info.textures;
    g_assert_cmpstr(names[1], ==, "art\\league\\bumps_nm.ddx");
    g_assert_cmpuint(g_strv_length((char **)names), ==, 3);

    g_autoptr(GHashTable) table = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(table, (char *)names[0], (char *)"art\\Mine\\red_df.ddx");
    save_bytes("red.ugx",
               keep_bytes(era_model_rename_textures(test_read_bytes(HULL), HULL, table, NULL)));
    erakit(0, "convert", "red.ugx", "-o", "red.xml");
    test_replace("m.xml", "\\league\\league_df", "\\mine\\red_df");
    assert_same_file("red.xml", "m.xml");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/models/info", test_info);
    test_add("/models/untidy-header", test_untidy_header);
    test_add("/models/untidy-weights", test_untidy_weights);
    test_add("/models/untidy-stride", test_untidy_stride);
    test_add("/models/placement-and-scale", test_placement_and_scale);
    test_add("/models/other-games", test_other_games);
    test_add("/models/damage", test_damage);
    test_add("/models/too-many-bones", test_too_many_bones);
    test_add("/models/texture-names", test_texture_names);
    return g_test_run();
}
