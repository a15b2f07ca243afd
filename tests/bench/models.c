/* Converting models, and drawing them. */
#include "bench.h"

#include "base/name.h"
#include "formats/models/scene/load.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#define INVENTED SOURCE_ROOT "/testdata/game/root/art/"
#define REAL SOURCE_ROOT "/../shared/samples/models/art/"
#define CONVERT_SECONDS 0.1
#define LEAST_RATE 30
#define FRAMES 90

typedef struct {
    const char *path;
    const char *animation; /* for a model, or NULL */
    gboolean dressed;      /* its own textures are not among the samples, so it gets others */
} Subject;

static const Subject SUBJECTS[] = {
    {INVENTED "league/vehicle/tank_01.vis"},
    {REAL "flood/air/bomber_01/bomber_01.vis"},
    {REAL "flood/infantry/infectedcarrier_01/infectedcarrier_01.vis"},
    {REAL "flood/building/floodliver_01/floodliver_01.ugx",
     REAL "flood/building/floodliver_01/growthba.uax", TRUE},
    {REAL "campaign/scn07/scarabboss_01/scarabboss_damaged_01.ugx", NULL, TRUE},
};

static void copy(const char *from, const char *to)
{
    g_autoptr(GError) error = NULL;
    output_copy(from, to, OUTPUT_REPLACE | OUTPUT_PARENTS, &error);
    must(error);
}

static void convert(const char *path, gboolean *met)
{
    copy(path, "bare/model.ugx");
    Measure out = measure(5, "convert", "bare/model.ugx", "-o", "out/model.glb");
    copy("out/model.glb", "model.glb");
    Measure back =
        measure(5, "convert", "model.glb", "-o", "out/model.ugx", "--like", "bare/model.ugx");
    g_print("%-30s %8.0f %8.0f %8.0f %8.0f%s\n", name_last_part(path), out.wall * 1000,
            out.cpu * 1000, back.wall * 1000, back.cpu * 1000,
            verdict(MAX(out.wall, back.wall) < CONVERT_SECONDS, met));
}

/* Puts a real texture of each kind under every name that the model has for one. */
static void dress(GBytes *bytes)
{
    g_autoptr(EraModel) model = era_model_read(bytes, "model", NULL);
    for (const char *const *name = model->info.textures; *name; name++) {
        g_autofree char *path = g_build_filename("dressed", name_last_part(*name), NULL);
        copy(name_has_ending(*name, "_nm.ddx")   ? REAL "flood/air/bomber_01/bomber_nm.ddx"
             : name_has_ending(*name, "_op.ddx") ? REAL "flood/air/swarm_01/spacebat_01_op.ddx"
                                                 : REAL
                 "flood/building/artillery_01/artillery_01_df.ddx",
             path);
    }
}

static EraScene *load(const Subject *subject)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = input_read(subject->path, ERA_MAX_ASSET_SIZE, &error);
    must(error);
    if (subject->dressed)
        dress(bytes);
    Art *art = art_new_beside(subject->dressed ? "dressed/model.ugx" : subject->path, NULL);
    EraScene *scene = scene_read(bytes, subject->path, art, NULL, &error);
    must(error);
    if (subject->animation) {
        g_autoptr(GBytes) moves = input_read(subject->animation, ERA_MAX_ASSET_SIZE, &error);
        EraAnimation *animation =
            moves ? era_animation_read(moves, subject->animation, &error) : NULL;
        must(error);
        g_ptr_array_add(scene->owned, animation);
        scene_add_animation(scene, animation, subject->animation);
    }
    scene_finish(scene, NULL, NULL);
    return scene;
}

/* Once around the unit, which fills the picture. */
static void play(const Subject *subject, gboolean *met)
{
    g_autoptr(EraScene) scene = load(subject);
    gint64 start = g_get_monotonic_time();
    double cpu = cpu_now();
    for (guint i = 0; i < FRAMES; i++) {
        const EraSceneView view = {800,
                                   600,
                                   2 * (float)G_PI * (float)i / FRAMES,
                                   .animation = MIN(scene->info.n_animations, 1),
                                   .time = (float)i / LEAST_RATE,
                                   .team = 0x3A78E8,
                                   .ground = TRUE,
                                   .fill = TRUE};
        era_texture_free(era_scene_draw(scene, &view, NULL, NULL));
    }
    double rate = FRAMES * 1e6 / (double)(g_get_monotonic_time() - start);
    g_print("%-30s %9u %8.0f %14.1f%s\n", name_last_part(subject->path), scene->info.triangles,
            rate, (cpu_now() - cpu) * 1000 / FRAMES, verdict(rate >= LEAST_RATE, met));
}

gboolean bench_models(void)
{
    gboolean met = TRUE;
    gboolean real = os_kind(REAL) == OS_FOLDER;
    g_print("\n== Models\n%s",
            real ? "" : "Skipped those of the real game: the samples are absent.\n");
    g_print("\n%-30s %8s %8s %8s %8s\n", "Without textures", "to glTF", "cpu ms", "back", "cpu ms");
    convert(INVENTED "league/infantry/soldier.ugx", &met);
    for (gsize i = 0; real && i < G_N_ELEMENTS(SUBJECTS); i++) {
        if (name_has_ending(SUBJECTS[i].path, ".ugx"))
            convert(SUBJECTS[i].path, &met);
    }
    g_print("\n%-30s %9s %8s %14s\n", "Playing at 800 x 600", "triangles", "frames/s",
            "cpu ms a frame");
    for (gsize i = 0; i < (real ? G_N_ELEMENTS(SUBJECTS) : 1); i++)
        play(&SUBJECTS[i], &met);
    return met;
}
