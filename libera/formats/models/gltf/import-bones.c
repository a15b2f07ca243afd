/* Joints are matched to the donor's bones by name, since Blender reorders and turns them. */
#include "formats/models/gltf/import.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/models/skeleton.h"

#define MAX_SKINS 256
/* How far a bone may be from the donor's, as shares of the donor's size. */
#define UNNOTICED 0.01F
#define BEARABLE 0.1F

void skin_free(Skin *skin)
{
    g_free(skin->joints);
    g_free(skin->moves);
    g_free(skin);
}

static int find_bone(const EraModel *donor, const Skin *skin, guint joint)
{
    const char *name = skin->joints[joint].node->name;
    guint earlier = 0;
    for (guint i = 0; i < joint; i++)
        earlier += g_str_equal(skin->joints[i].node->name, name);
    int bone = import_find_name(donor->info.bones, name, earlier);
    return bone >= 0 ? bone : skeleton_find(&donor->skeleton, name);
}

static gboolean read_joints(Import *import, const json_t *json, Skin *skin, GError **error)
{
    const json_t *accessor = json_object_get(json, "inverseBindMatrices");
    g_autofree float *inverses =
        accessor ? gltf_read_values(import->file, accessor, skin->count, 16, error) : NULL;
    if (accessor && !inverses)
        return FALSE;
    for (gsize i = 0; i < skin->count; i++) {
        const Node *node = import_node(import, json_array_get(json_object_get(json, "joints"), i));
        if (!node)
            return gltf_fail_damaged(import->file, "a joint is no node", error);
        skin->joints[i].node = node;
        skin->joints[i].bone = find_bone(import->request->donor, skin, (guint)i);
        skin->moves[i] = matrix_multiply(import->to_model, node->world);
        if (inverses)
            skin->moves[i] = matrix_multiply(skin->moves[i],
                                             matrix_mirror(matrix_from_floats(inverses + 16 * i)));
    }
    return TRUE;
}

Skin *import_skin(Import *import, const Node *mesh, GError **error)
{
    json_t *json = gltf_item(import->file, "skins", json_object_get(mesh->json, "skin"));
    Skin *skin = g_hash_table_lookup(import->skins, json);
    if (skin)
        return skin;
    if (!import->request->donor)
        return fail_kind_null(
            error, ERA_ERROR, ERA_ERROR_INVALID, "needs-donor",
            "%s: the mesh \"%s\" follows a skeleton, which must come from a model "
            "of the game; for a model that does not move, remove the Armature "
            "modifier in Blender",
            import->file->name, mesh->name);
    size_t count = json_array_size(json_object_get(json, "joints"));
    if (count > ERA_MAX_BONES || g_hash_table_size(import->skins) == MAX_SKINS)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: it has more than %u armatures, or one of more than %u bones",
                         import->file->name, MAX_SKINS, ERA_MAX_BONES);
    skin = g_new(Skin, 1);
    *skin = (Skin){g_new0(Joint, count), g_new(Matrix, count), (guint)count};
    g_hash_table_insert(import->skins, json, skin);
    return read_joints(import, json, skin, error) ? skin : NULL;
}

typedef struct {
    const char *name;
    float distance;
} Furthest;

static void keep_further(Furthest *furthest, const char *name, float distance)
{
    if (distance > furthest->distance)
        *furthest = (Furthest){name, distance};
}

gboolean import_check_bones(const Import *import, GError **error)
{
    const EraModel *donor = import->request->donor;
    const json_t *skins = json_object_get(import->file->root, "skins");
    Furthest any = {0}, used = {0};
    for (size_t s = 0; s < json_array_size(skins); s++) {
        const Skin *skin = g_hash_table_lookup(import->skins, json_array_get(skins, s));
        for (guint i = 0; skin && i < skin->count; i++) {
            const Joint *joint = &skin->joints[i];
            /* A mesh may stand anywhere on the root, which has nothing to bend against. */
            if (joint->bone <= 0)
                continue;
            Vector place = matrix_point(&import->to_model, joint->node->world.origin);
            float distance = vector_length(
                vector_subtract(place, donor->skeleton.bones[joint->bone].world.origin));
            keep_further(&any, joint->node->name, distance);
            if (joint->used)
                keep_further(&used, joint->node->name, distance);
        }
    }
    float size = any.name ? MAX(box_diagonal(donor->box), 0.01F) : 0;
    if (used.distance > BEARABLE * size)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: the bone \"%s\" is not where %s has it, so the game's animations would "
                    "tear the mesh; in Blender, clear the pose, undo any move or scale of the "
                    "armature, and fit the mesh to the bones",
                    import->file->name, used.name, import->request->donor_name);
    if (any.distance > UNNOTICED * size)
        task_note(import->task, ERA_SEVERITY_WARNING,
                  "%s: the bone \"%s\" was moved; the model keeps all bones where %s has them",
                  import->file->name, any.name, import->request->donor_name);
    return TRUE;
}
