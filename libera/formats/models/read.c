/* Reads a model. Modders' tools write false bounds, flags, counts of instances and checksums, and
 * the game loads those files, so none of these is looked at. */
#include "formats/models/model.h"

#include "base/fail.h"
#include "formats/chunks/chunks.h"
#include "formats/models/layout.h"
#include "formats/models/packed.h"
#include "formats/models/sections.h"
#include "formats/models/skeleton.h"

#include <xmb/datatree.h>

XmbEcf *model_container_open(GBytes *bytes, const char *name, guint32 kind, const char *what,
                             GError **error)
{
    g_autoptr(XmbEcf) ecf = chunks_open(bytes, name, error);
    if (ecf && xmb_ecf_kind(ecf) != kind)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: this is not %s", name, what);
    return g_steal_pointer(&ecf);
}

GBytes *model_container_read(const XmbEcf *ecf, guint id, const char *name, GError **error)
{
    const XmbChunk *chunk = xmb_ecf_find(ecf, id);
    if (!chunk)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s: the file is damaged: it has no chunk %X", name, id);
    return chunks_read(ecf, chunk, name, NULL, error);
}

static gboolean check_version(Cursor *layout, const char *name, GError **error)
{
    guint32 signature = packed_u32(layout, 0);
    if (signature == HALO_WARS_2_SIGNATURE || signature == XBOX_360_SIGNATURE)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: this is %s model; only those of the Definitive Edition can be read", name,
                    signature == XBOX_360_SIGNATURE ? "an Xbox 360" : "a Halo Wars 2");
    return signature == MODEL_SIGNATURE ||
           fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                "%s: the model is damaged, or of an unknown version (%08X)", name, signature);
}

static gboolean read_geometry(EraModel *model, const XmbEcf *ecf, Cursor *layout, const char *name,
                              GError **error)
{
    g_autoptr(GBytes) vertices = model_container_read(ecf, CHUNK_VERTICES, name, error);
    g_autoptr(GBytes) indices =
        vertices ? model_container_read(ecf, CHUNK_INDICES, name, error) : NULL;
    if (!indices)
        return FALSE;
    /* With a tree, the accessories are its nodes. */
    model->separate_meshes = model->skeleton.n_meshes > 1 && !xmb_ecf_find(ecf, CHUNK_TREE) &&
                             packed_u32(layout, HEADER_ACCESSORIES) == model->skeleton.n_meshes;
    if (sections_read(model, layout, vertices, indices, error))
        return TRUE;
    fail_prefix(error, "%s: ", name);
    return FALSE;
}

static void describe(EraModel *model)
{
    const Skeleton *skeleton = &model->skeleton;
    const char **bones = arena_alloc(&model->arena, (skeleton->n_bones + 1) * sizeof *bones);
    for (guint i = 0; i <= skeleton->n_bones; i++)
        bones[i] = i < skeleton->n_bones ? skeleton->bones[i].name : NULL;
    EraModelInfo *info = &model->info;
    *info = (EraModelInfo){
        .materials = model->materials->count,
        .bones = bones,
        .meshes = skeleton->meshes,
        .textures = (const char *const *)model->materials->textures->pdata,
    };
    model->box = BOX_EMPTY;
    for (guint i = 0; i < model->sections->len; i++) {
        const Section *section = model_section(model, i);
        info->vertices += section->n_vertices;
        info->triangles += section->n_indices / 3;
        for (guint v = 0; v < section->n_vertices; v++)
            box_add(&model->box, section->vertices[v].position);
    }
    if (!box_is_empty(model->box)) {
        Vector size = vector_subtract(model->box.high, model->box.low);
        info->width = size.x;
        info->height = size.y;
        info->length = size.z;
    }
}

EraModel *era_model_read(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(XmbEcf) ecf = model_container_open(bytes, name, XMB_ECF_KIND_MODEL, "a model", error);
    g_autoptr(GBytes) chunk = ecf ? model_container_read(ecf, CHUNK_LAYOUT, name, error) : NULL;
    if (!chunk)
        return NULL;
    Cursor layout = packed_over(chunk);
    if (!check_version(&layout, name, error))
        return NULL;

    g_autoptr(EraModel) model = g_new0(EraModel, 1);
    model->sections = sections_new();
    GBytes *bones = model_container_read(ecf, CHUNK_SKELETON, name, error);
    if (!bones || !skeleton_read(&model->skeleton, bones, name, &model->arena, error) ||
        !read_geometry(model, ecf, &layout, name, error))
        return NULL;
    g_autoptr(GBytes) tree = model_container_read(ecf, XMB_CHUNK_MATERIALS, name, error);
    model->materials = tree ? materials_read(tree, name, error) : NULL;
    if (!model->materials)
        return NULL;
    describe(model);
    return g_steal_pointer(&model);
}

const EraModelInfo *era_model_info(const EraModel *model)
{
    return &model->info;
}

void era_model_free(EraModel *model)
{
    if (!model)
        return;
    g_bytes_unref(model->skeleton.chunk);
    g_array_unref(model->sections);
    materials_free(model->materials);
    arena_clear(&model->arena);
    g_free(model);
}

GBytes *era_model_rename_textures(GBytes *bytes, const char *name, GHashTable *names,
                                  GError **error)
{
    g_autoptr(XmbEcf) ecf = model_container_open(bytes, name, XMB_ECF_KIND_MODEL, "a model", error);
    g_autoptr(GBytes) old =
        ecf ? model_container_read(ecf, XMB_CHUNK_MATERIALS, name, error) : NULL;
    g_autoptr(Materials) materials = old ? materials_read(old, name, error) : NULL;
    if (!materials)
        return NULL;
    if (!materials_rename_textures(materials, names))
        return g_bytes_ref(bytes);
    g_autoptr(GBytes) tree = xmb_data_tree_write(materials->document, name, error);
    return tree ? chunks_replace(bytes, ecf, xmb_ecf_find(ecf, XMB_CHUNK_MATERIALS), tree, error)
                : NULL;
}
