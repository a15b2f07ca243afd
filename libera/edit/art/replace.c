/* Putting a picture or a glTF file into a mod as one of the game's textures or models. */
#include <era/art.h>

#include "base/fail.h"
#include "base/name.h"
#include "edit/art/parts.h"
#include "edit/changes.h"
#include "formats/format.h"
#include "formats/models/gltf/import.h"
#include "formats/textures/dds.h"
#include "formats/textures/encode.h"
#include "game/file.h"

/* NULL for what is no texture that can be decoded. */
static const char *pixel_format(GBytes *bytes)
{
    Dds dds;
    return bytes && dds_parse(&dds, bytes, "", NULL) ? dds.format.name : NULL;
}

/* The game's version gives the format. The mod's is better where it has that format too, since what
 * was painted into it before then keeps its bytes. */
static GBytes *read_like(const EraFile *target)
{
    const EraFile *base = era_file_base(target);
    g_autoptr(GBytes) own = era_file_read(target, NULL);
    g_autoptr(GBytes) original = base && base != target ? era_file_read(base, NULL) : NULL;
    const char *format = pixel_format(original);
    if (format && g_strcmp0(format, pixel_format(own)) != 0)
        return g_steal_pointer(&original);
    return pixel_format(own) ? g_steal_pointer(&own) : NULL;
}

static GBytes *make_texture(EraChanges *changes, const FormatInput *input, const EraFile *target,
                            GError **error)
{
    g_autoptr(GBytes) like = read_like(target);
    /* A texture that fits as it is keeps its own smaller levels. */
    Dds given;
    Dds wanted;
    if (like && dds_parse(&given, input->bytes, "", NULL) && dds_parse(&wanted, like, "", NULL) &&
        g_str_equal(given.format.name, wanted.format.name) && given.faces == wanted.faces &&
        (given.levels > 1) == (wanted.levels > 1))
        return g_bytes_ref(input->bytes);
    g_autofree char *label = game_file_label(target);
    const TextureRequest request = {input->name, target->name, like, label};
    return texture_from_file(input->bytes, &request, input->task, error);
}

/* The version that the game loads now, since that is what was taken to Blender. If that one is
 * damaged, the one below it. */
static EraModel *read_donor(const EraFile *target, GError **error)
{
    const EraFile *base = era_file_base(target);
    gboolean last = !base || base == target;
    g_autoptr(GBytes) bytes = era_file_read(target, last ? error : NULL);
    EraModel *donor = bytes ? era_model_read(bytes, target->name, last ? error : NULL) : NULL;
    return donor || last ? donor : read_donor(base, error);
}

static GBytes *make_model(EraChanges *changes, const FormatInput *input, const EraFile *target,
                          GError **error)
{
    if (format_find(input)->kind == ERA_KIND_MODEL) {
        g_autoptr(EraModel) model = era_model_read(input->bytes, input->name, error);
        return model ? g_bytes_ref(input->bytes) : NULL;
    }
    if (!gltf_detect(input->bytes))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: only a glTF file (.glb or .gltf) or a model can replace the model %s",
                         input->name, target->name);
    g_autoptr(EraModel) donor = read_donor(target, error);
    g_autoptr(Art) art = art_new_in_game(input->options->game, FALSE);
    const ImportRequest request = {input->bytes, input->name, input->path, donor,
                                   target->name, art,         target->key};
    g_autoptr(Imported) imported = donor ? gltf_import(&request, input->task, error) : NULL;
    for (guint i = 0; imported && i < imported->textures->len; i++) {
        const ImportedTexture *texture = imported->textures->pdata[i];
        if (!era_changes_put(changes, texture->name, texture->bytes, error))
            return NULL;
    }
    return imported ? g_steal_pointer(&imported->model) : NULL;
}

/* What the game's files of each ending are made with. */
static const struct {
    const char *ending;
    GBytes *(*make)(EraChanges *changes, const FormatInput *input, const EraFile *target,
                    GError **error);
} TARGETS[] = {
    {".ddx", make_texture},
    {".ugx", make_model},
};

/* The game's own files name textures and models without their ending. */
static const EraFile *find_target(const EraGame *game, const char *name, GError **error)
{
    const EraFile *file = parts_find(game, name);
    for (gsize i = 0; i < G_N_ELEMENTS(TARGETS) && !file; i++) {
        g_autofree char *whole = g_strconcat(name, TARGETS[i].ending, NULL);
        file = parts_find(game, whole);
    }
    return file ? file : era_game_find(game, name, error);
}

gboolean era_mod_replace(EraChanges *changes, const char *name, GBytes *bytes, const char *source,
                         EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    const EraFile *target = game ? find_target(game, name, error) : NULL;
    if (!target)
        return FALSE;
    gsize row = 0;
    while (row < G_N_ELEMENTS(TARGETS) && !name_has_ending(target->name, TARGETS[row].ending))
        row++;
    if (row == G_N_ELEMENTS(TARGETS))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: only a texture or a model can be replaced in this way", target->name);

    const EraAssetOptions options = {.game = game};
    const FormatInput input = format_input(bytes, source, &options, task);
    g_autoptr(GBytes) made = TARGETS[row].make(changes, &input, target, error);
    if (!made || !era_changes_put(changes, target->name, made, error))
        return FALSE;
    changes_suggest_title(changes, "Replace %s", name_last_part(target->name));
    changes_say(changes, "%s is now made of %s.", target->name, source);
    return changes_apply(changes, error);
}
