/* The real game's models and animations, judged by the independent checker beside them. */
#include "fixture.h"

#include "formats/models/normals.h"
#include "formats/models/scene/pose.h"

static GStrv files_in(const char *folder)
{
    return test_keep(g_strsplit(test_list(folder), "\n", 0), (GDestroyNotify)g_strfreev);
}

static void modelcheck(const char *job, const char *model, const char *gltf)
{
    const char *const argv[] = {test_sample("../tools/modelcheck"), job, model, gltf, NULL};
    const TestRun *run = test_spawn(argv, NULL);
    if (run->status != 0)
        g_error("%s%s", run->out, run->err);
}

/* One of each kind; the checker is slow. */
static void test_round_trips(void)
{
    static const char *const MODELS[] = {
        "models/art/unsc/infantry/marine_01/marine_01.ugx",
        "models/art/flood/air/swarm_01/swarm_01.ugx",
        "models/art/flood/building/floodeggstalk_02/stalk_tree_02.ugx",
        "models/art/campaign/scn07/scarabboss_01/scarabboss_turret_01.ugx",
        "models/modder/ut11.ugx",
        "odd/stale-checksum.ugx",
    };
#ifdef G_OS_WIN32
    g_test_skip("the independent checker does not run here");
    return;
#endif
    for (gsize i = 0; i < G_N_ELEMENTS(MODELS) && test_sample("../tools/modelcheck"); i++) {
        const char *model = test_sample(MODELS[i]);
        erakit(0, "convert", model, "-o", "a.glb", "--force");
        erakit(0, "convert", "a.glb", "-o", "a.ugx", "--like", model, "--force");
        modelcheck("same", model, "a.glb");
        modelcheck("same", "a.ugx", "a.glb");
        modelcheck("ugx", "a.ugx", NULL);
        g_assert_cmpstr(test_list("."), ==, "a.glb\na.ugx\n");
    }
}

/* A spline's controls lie around its curve, so only on average do they have unit length. */
static void check_rotations(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraAnimation) animation = era_animation_read(test_read_bytes(path), path, &error);
    g_assert_no_error(error);
    double sum = 1, count = 1;
    for (guint i = 0; i < animation->tracks->len; i++) {
        const Curve *curve = &g_array_index(animation->tracks, Track, i).rotation;
        for (gsize at = 0; at < 4 * (gsize)curve->count; at++)
            sum += curve->controls[at] * curve->controls[at];
        count += curve->count;
    }
    g_assert_cmpfloat_with_epsilon(sum / count, 1, 0.05);
}

static void test_read_all(void)
{
    const char *folder = test_sample("models/art");
    if (!folder)
        return;
    for (char **name = files_in(folder); *name; name++) {
        const char *path = test_format("%s/%s", folder, *name);
        if (g_str_has_suffix(path, ".ugx"))
            g_assert_cmpuint(load_model(path)->info.triangles, >, 0);
        if (g_str_has_suffix(path, ".uax"))
            check_rotations(path);
    }
    assert_contains(
        erakit(1, "convert", test_sample("models/refuse/halowars2.ugx"), "-o", "a.glb")->err,
        "Halo Wars 2");
    assert_contains(erakit(0, "info", test_sample("models/refuse/xbox360.uax"))->err, "Xbox 360");
}

/* The marine fires from a stance with bent legs, which only right rotations keep on the ground. */
static void test_feet_on_ground(void)
{
    const char *path = test_sample("models/art/unsc/infantry/marine_01/marine_01.vis");
    if (!path)
        return;
    const EraScene *scene = load_scene(path);
    guint clip = 1;
    while (!g_str_equal(scene_clip(scene, clip)->name, "AssaultRifleAttack"))
        clip++;
    for (guint step = 0; step < 20; step++) {
        g_autoptr(Pose) pose =
            pose_new(scene, clip, scene_clip(scene, clip)->seconds * (float)step / 20);
        float lowest = G_MAXFLOAT;
        for (guint i = 0; i < pose->n_points; i++)
            lowest = MIN(lowest, pose->points[i].position.y);
        g_assert_cmpfloat(fabsf(lowest), <, 0.03 * scene->box.high.y);
    }
}

/* The tangents that erakit makes are those of the game's exporter, but for seams, where that one
 * shares a vertex between two sides. */
static void test_tangents(void)
{
    const char *path = test_sample("models/art/flood/building/artillery_01/artillery_01.ugx");
    if (!path)
        return;
    const Section *stock = model_section(load_model(path), 0);
    Section made = *stock;
    made.vertices = g_memdup2(stock->vertices, stock->n_vertices * sizeof(Vertex));
    made.indices = test_keep(g_memdup2(stock->indices, stock->n_indices * sizeof(guint32)), g_free);
    section_make_tangents(&made);
    guint alike = 0;
    for (guint i = 0; i < made.n_indices; i++) {
        const Vertex *a = &stock->vertices[stock->indices[i]], *b = &made.vertices[made.indices[i]];
        alike += a->side == b->side && vector_dot(a->tangent, b->tangent) > 0.8F;
    }
    g_assert_cmpuint(alike, >, made.n_indices * 9 / 10);
    g_free(made.vertices);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/round-trips", test_round_trips);
    test_add("/samples/read-all", test_read_all);
    test_add("/samples/feet-on-ground", test_feet_on_ground);
    test_add("/samples/tangents", test_tangents);
    return g_test_run();
}
