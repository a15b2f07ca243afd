#include "formats/models/gltf/import.h"

#include "base/fail.h"
#include "base/hash.h"
#include "core/task.h"
#include "formats/models/skeleton.h"
#include "formats/models/write.h"

#define ROOT_BONE "GrannyRootBone"
#define MAX_MESH_NODES 4096

static void free_texture(gpointer data)
{
    ImportedTexture *texture = data;
    g_free(texture->name);
    g_bytes_unref(texture->bytes);
    g_free(texture);
}

void imported_free(Imported *imported)
{
    if (!imported)
        return;
    g_bytes_unref(imported->model);
    g_ptr_array_unref(imported->textures);
    g_free(imported);
}

static void import_clear(Import *import)
{
    gltf_free(import->file);
    g_free(import->nodes);
    g_hash_table_unref(import->skins);
    g_array_unref(import->pieces);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, import_clear)

/* A skinned mesh belongs where its bones are. */
static const Node *holder_of_mesh(const Import *import, const Node *node)
{
    const json_t *skin = gltf_item(import->file, "skins", json_object_get(node->json, "skin"));
    const Node *joint = import_node(import, json_array_get(json_object_get(skin, "joints"), 0));
    return (joint ? joint : node)->holder;
}

/* By its name, or that of the object that it hangs on. One that the donor lacks joins the first
 * mesh that always shows. */
static guint find_donor_mesh(const EraModel *donor, const Node *node, GHashTable *seen)
{
    const char *const *names = donor->info.meshes;
    guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(seen, node->name));
    g_hash_table_insert(seen, (gpointer)node->name, GUINT_TO_POINTER(earlier + 1));
    int found = import_find_name(names, node->name, earlier);
    for (guint depth = 0; found < 0 && node && depth < 2; node = node->parent, depth++) {
        guint number = 0;
        g_autofree char *bare = import_bare_name(node->name, &number);
        found = import_find_name(names, bare, 0);
    }
    for (int i = 0; found < 0 && names[i]; i++)
        found = mesh_is_optional(names[i]) ? -1 : i;
    return (guint)MAX(found, 0);
}

static gboolean has_mesh(const GArray *sections, guint mesh)
{
    for (guint i = 0; i < sections->len; i++) {
        if (g_array_index(sections, Section, i).mesh == mesh)
            return TRUE;
    }
    return FALSE;
}

static void note_empty_meshes(const Import *import, const EraModel *donor)
{
    const char *first = NULL;
    guint count = 0;
    for (guint i = 0; i < donor->skeleton.n_meshes; i++) {
        if (has_mesh(donor->sections, i) && !has_mesh(import->pieces, i) && count++ == 0)
            first = donor->skeleton.meshes[i];
    }
    if (first)
        task_note(import->task, ERA_SEVERITY_WARNING,
                  "%s: %u of the meshes of %s, such as \"%s\", stay empty, and it is not known "
                  "whether the game minds; in Blender, an object of that name fills one",
                  import->file->name, count, import->request->donor_name, first);
}

static gboolean read_meshes(Import *import, GError **error)
{
    const EraModel *donor = import->request->donor;
    gboolean separate = donor && donor->separate_meshes;
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_string, g_str_equal);
    guint taken = 0, others = 0;
    for (const Node *node = import->nodes; node && node < import->nodes + import->n_nodes; node++) {
        if (!node->in_scene || !json_object_get(node->json, "mesh"))
            continue;
        if (donor && holder_of_mesh(import, node) != import->holder) {
            others++;
            continue;
        }
        if (++taken > MAX_MESH_NODES)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: it has more than %u objects; in Blender, join them",
                        import->file->name, MAX_MESH_NODES);
        if (!import_mesh(import, node, separate ? find_donor_mesh(donor, node, seen) : 0, error))
            return FALSE;
    }
    if (import->pieces->len == 0)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: it holds no triangles; in Blender, export the mesh too, and not only the "
                    "selected objects",
                    import->file->name);
    if (others > 0)
        task_note(import->task, ERA_SEVERITY_INFO,
                  "%s: the meshes of the unit's other models (%u) are left out; each model comes "
                  "back on its own",
                  import->file->name, others);
    if (separate)
        note_empty_meshes(import, donor);
    return import_check_bones(import, error);
}

static GBytes *write_model(const Import *import, GBytes *materials, GError **error)
{
    const EraModel *donor = import->request->donor;
    g_auto(Arena) arena = {0};
    Skeleton own = {0};
    g_autofree char *stem = art_stem(import->request->target);
    const Bone root = {.stored_name = ROOT_BONE, .parent = NO_BONE, .local = MATRIX_IDENTITY};
    g_autoptr(GBytes) chunk = skeleton_write(&root, 1, (const char *const[]){stem, NULL});
    if (!donor && !skeleton_read(&own, chunk, import->file->name, &arena, error))
        return NULL;
    const ModelSource source = {donor ? &donor->skeleton : &own,
                                donor && donor->separate_meshes ? donor->skeleton.n_meshes : 1,
                                import->pieces, materials};
    return model_write(&source, import->file->name, import->task, error);
}

Imported *gltf_import(const ImportRequest *request, EraTask *task, GError **error)
{
    g_auto(Import) import = {
        .request = request,
        .file = gltf_open(request->bytes, request->name, request->path, error),
        .task = task,
        .skins = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)skin_free),
        .pieces = sections_new(),
    };
    if (!import.file || !import_nodes(&import, error) || !read_meshes(&import, error))
        return NULL;
    g_autoptr(Imported) imported = g_new0(Imported, 1);
    imported->textures = g_ptr_array_new_with_free_func(free_texture);
    g_autoptr(GBytes) materials = import_materials(&import, imported->textures, error);
    imported->model = materials ? write_model(&import, materials, error) : NULL;
    if (!imported->model)
        return NULL;
    if (json_object_get(import.file->root, "animations"))
        task_note(task, ERA_SEVERITY_INFO,
                  "%s: its animations are not taken; the game goes on playing its own",
                  request->name);
    return g_steal_pointer(&imported);
}
