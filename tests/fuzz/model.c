/* The input is a model. What can be read is drawn, and goes to glTF and back. */
#include "fuzz.h"

#include "formats/models/gltf/export.h"
#include "formats/models/gltf/import.h"
#include "formats/models/scene/load.h"

/* Beyond this a run takes long and finds nothing new. */
#define MOST_VERTICES 2000

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, 1);
    g_autoptr(EraScene) scene = scene_read(input, "fuzz", art_new_beside(NULL, NULL), NULL, NULL);
    if (!scene || !scene->model || scene->n_vertices > MOST_VERTICES ||
        !scene_finish(scene, NULL, NULL))
        return 0;
    g_autoptr(EraTexture) picture =
        era_scene_draw(scene, &(EraSceneView){24, 24, .bones = TRUE, .ground = TRUE}, task, NULL);
    g_autoptr(GBytes) gltf = gltf_export(scene, TRUE, "fuzz", NULL, NULL);
    g_assert(picture && gltf);
    const ImportRequest request = {gltf,   "fuzz",     NULL,           scene->model,
                                   "fuzz", scene->art, "art\\fuzz.ugx"};
    g_autoptr(Imported) imported = gltf_import(&request, task, NULL);
    g_autoptr(EraModel) back = imported ? era_model_read(imported->model, "back", NULL) : NULL;
    g_assert(!imported || (back && back->info.triangles == scene->info.triangles));
    return 0;
}
