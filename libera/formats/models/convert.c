#include "formats/models/convert.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "formats/models/gltf/export.h"
#include "formats/models/gltf/import.h"
#include "formats/models/render/portrait.h"
#include "formats/models/scene/load.h"
#include "formats/textures/picture.h"
#include "system/input.h"
#include "system/os.h"

#define PICTURE_WIDTH 800
#define PICTURE_HEIGHT 600

static gboolean add_animation(EraScene *scene, const FormatInput *input, const char *name,
                              GError **error)
{
    g_autoptr(GBytes) bytes = format_read_named(input, name, error);
    EraAnimation *animation = bytes ? era_animation_read(bytes, name, error) : NULL;
    if (!animation)
        return FALSE;
    g_ptr_array_add(scene->owned, animation);
    const EraModel *model = scene_part(scene, 0)->model;
    if (!model || (scene_count_moved(model, animation) == 0 && model->skeleton.n_bones > 1))
        task_note(input->task, ERA_SEVERITY_WARNING,
                  "%s: it bends none of the bones of %s; it may be another model's", name,
                  input->name);
    scene_add_animation(scene, animation, name);
    return TRUE;
}

static EraScene *read_scene(const FormatInput *input, GError **error)
{
    g_autoptr(EraScene) scene =
        scene_read(input->bytes, input->name, art_new_beside(input->path, input->options->game),
                   input->task, error);
    for (const char *const *name = input->options->animations; scene && name && *name; name++) {
        if (!add_animation(scene, input, *name, error))
            return NULL;
    }
    return scene && scene_finish(scene, input->task, error) ? g_steal_pointer(&scene) : NULL;
}

static GBytes *export_scene(const FormatInput *input, gboolean binary, GError **error)
{
    g_autoptr(EraScene) scene = read_scene(input, error);
    return scene ? gltf_export(scene, binary, input->name, input->task, error) : NULL;
}

GBytes *scene_to_glb(const FormatInput *input, GError **error)
{
    return export_scene(input, TRUE, error);
}

GBytes *scene_to_gltf(const FormatInput *input, GError **error)
{
    return export_scene(input, FALSE, error);
}

GBytes *scene_to_png(const FormatInput *input, GError **error)
{
    g_autoptr(EraScene) scene = read_scene(input, error);
    if (!scene)
        return NULL;
    /* The start of the animation that was asked for, or else of a unit's first. */
    guint added = scene->owned->len;
    g_autoptr(EraTexture) picture =
        scene_portrait(scene, added ? scene->info.n_animations - added + 1 : 1, PICTURE_WIDTH,
                       PICTURE_HEIGHT, input->task, error);
    return picture ? picture_write_png(picture, input->name, input->task, error) : NULL;
}

/* The game's name for the new model: by the `art` folder that it is saved in, or else as though it
 * lay beside the donor. */
static char *find_target(const FormatInput *input, const EraModel *donor)
{
    const char *like = input->options->like;
    const char *output = input->output ? input->output : input->name;
    char *target = input->output ? art_name_of_path(output) : NULL;
    if (target)
        return target;
    g_autofree char *sibling = !like                         ? NULL
                               : os_kind(like) == OS_MISSING ? name_fold(like)
                                                             : art_name_of_path(like);
    const char *known = sibling ? sibling : donor ? donor->info.textures[0] : NULL;
    known = known ? known : "art\\";
    g_autofree char *stem = art_stem(output);
    g_autofree char *name =
        g_strdup_printf("%.*s%s.ugx", (int)(name_last_part(known) - known), known, stem);
    return name_fold(name);
}

static Imported *import(const FormatInput *input, GError **error)
{
    const char *like = input->options->like;
    g_autoptr(GBytes) bytes = like ? format_read_named(input, like, error) : NULL;
    g_autoptr(EraModel) donor = bytes ? era_model_read(bytes, like, error) : NULL;
    if (like && !donor)
        return NULL;
    g_autoptr(Art) art =
        art_new_beside(like && os_kind(like) == OS_FILE ? like : NULL, input->options->game);
    g_autofree char *target = find_target(input, donor);
    const ImportRequest request = {input->bytes, input->name, input->path, donor,
                                   like,         art,         target};
    return gltf_import(&request, input->task, error);
}

GBytes *gltf_to_model(const FormatInput *input, GError **error)
{
    g_autoptr(Imported) imported = import(input, error);
    if (imported && imported->textures->len > 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: its new pictures become files beside the model, so the model must be "
                         "saved as a file too",
                         input->name);
    return imported ? g_steal_pointer(&imported->model) : NULL;
}

/* Whether saving would fail because the file is someone's. */
static gboolean is_in_the_way(const FormatInput *input, const char *path, GBytes *bytes)
{
    if (input->options->force || os_kind(path) == OS_MISSING)
        return FALSE;
    g_autoptr(GBytes) there = input_read(path, g_bytes_get_size(bytes), NULL);
    return !there || !g_bytes_equal(there, bytes);
}

gboolean gltf_save_model(const FormatInput *input, GError **error)
{
    g_autoptr(Imported) imported = import(input, error);
    if (!imported)
        return FALSE;
    /* The textures come first, so that no model names one that is not there. */
    gboolean refused = is_in_the_way(input, input->output, imported->model);
    g_autofree char *folder = g_path_get_dirname(input->output);
    for (guint i = 0; !refused && i < imported->textures->len; i++) {
        const ImportedTexture *texture = imported->textures->pdata[i];
        g_autofree char *path = g_build_filename(folder, name_last_part(texture->name), NULL);
        if (!format_save(input, path, texture->bytes, error))
            return FALSE;
        task_note(input->task, ERA_SEVERITY_INFO,
                  "%s: saved this new texture, which the model looks for as %s", path,
                  texture->name);
    }
    return format_save(input, input->output, imported->model, error);
}
