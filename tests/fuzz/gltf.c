/* The input is a glTF file. A model that is made of it, with a donor or without, can be read. */
#include "fuzz.h"

#include "formats/models/gltf/import.h"
#include "system/input.h"

static void import(GBytes *input, const EraModel *donor)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, 1);
    g_autoptr(Art) art = art_new_beside(NULL, NULL);
    const ImportRequest request = {input, "fuzz", NULL, donor, "barrel.ugx", art, "art\\fuzz.ugx"};
    g_autoptr(Imported) imported = gltf_import(&request, task, NULL);
    g_autoptr(EraModel) model = imported ? era_model_read(imported->model, "made", NULL) : NULL;
    g_assert(!imported || model);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static EraModel *donor;
    if (!donor) {
        g_autoptr(GBytes) bytes =
            input_read(INVENTED_ART "/league/vehicle/barrel.ugx", ERA_MAX_ASSET_SIZE, NULL);
        donor = era_model_read(bytes, "donor", NULL);
    }
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    import(input, donor);
    import(input, NULL);
    return 0;
}
