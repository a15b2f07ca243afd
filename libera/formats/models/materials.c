#include "formats/models/materials.h"

#include "base/fail.h"
#include "core/documents.h"
#include "core/task.h"
#include "formats/chunks/chunks.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#include <era/archive.h>
#include <era/documents.h>
#include <xmb/datatree.h>

static EraKind kind_of(GBytes *bytes)
{
    return era_bytes_kind(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static const XmbChunk *find_materials(const XmbEcf *model, const char *name, GError **error)
{
    const XmbChunk *chunk = xmb_ecf_find(model, XMB_CHUNK_MATERIALS);
    if (!chunk)
        fail_set(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                 "%s: the model has no materials (chunk 704)", name);
    return chunk;
}

static gboolean is_binary(GBytes *bytes)
{
    EraKind kind = kind_of(bytes);
    return kind == ERA_KIND_MODEL || kind == ERA_KIND_DATA_TREE;
}

static GBytes *stored_tree(GBytes *bytes, const char *name, EraTask *task, GError **error)
{
    if (kind_of(bytes) != ERA_KIND_MODEL)
        return g_bytes_ref(bytes);
    g_autoptr(XmbEcf) model = chunks_open(bytes, name, error);
    const XmbChunk *chunk = model ? find_materials(model, name, error) : NULL;
    return chunk ? chunks_read(model, chunk, name, task, error) : NULL;
}

static XmbDocument *read_materials(GBytes *bytes, const char *name, EraTask *task, GError **error)
{
    if (!is_binary(bytes)) {
        XmbDocument *document = xmb_document_parse(bytes, name, error);
        if (document)
            era_task_note_document(task, name, document);
        return document;
    }
    g_autoptr(GBytes) tree = stored_tree(bytes, name, task, error);
    XmbDocument *document = tree ? xmb_data_tree_parse(tree, name, error) : NULL;
    if (document && !xmb_data_tree_intact(tree))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: the materials do not match their checksum; they are damaged, or were "
                  "changed in a hex editor",
                  name);
    return document;
}

GBytes *materials_to_xml(const FormatInput *input, GError **error)
{
    g_autoptr(XmbDocument) document = read_materials(input->bytes, input->name, input->task, error);
    return document ? document_write_named(document, XMB_FORMAT_XML, input->name, error) : NULL;
}

GBytes *materials_to_tree(const FormatInput *input, GError **error)
{
    if (is_binary(input->bytes))
        return stored_tree(input->bytes, input->name, input->task, error);
    g_autoptr(XmbDocument) document = read_materials(input->bytes, input->name, input->task, error);
    return document ? xmb_data_tree_write(document, input->name, error) : NULL;
}

/* A tree's first byte tells it. */
static gboolean same_byte_order(GBytes *a, GBytes *b)
{
    return *(const guint8 *)g_bytes_get_data(a, NULL) == *(const guint8 *)g_bytes_get_data(b, NULL);
}

/* The tree to put in the place of `old`, the model's own: that very one if nothing was changed. */
static GBytes *compile_like(XmbDocument *edited, const char *name, GBytes *old, const char *path,
                            GError **error)
{
    XmbNode *root = xmb_document_root(edited);
    /* Materials that are beyond reading may still be replaced. */
    g_autoptr(XmbDocument) before = xmb_data_tree_parse(old, path, NULL);
    const XmbNode *old_root = before ? xmb_document_root(before) : NULL;
    const char *root_name = old_root ? old_root->name : "Materials";
    if (g_ascii_strcasecmp(root->name, root_name) != 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: these are not materials: the root is <%s>, not <%s>", name,
                         root->name, root_name);

    /* PhxGui's XML does not say that it came from an Xbox 360 model. */
    const char *order = xmb_node_attribute(old_root, "byteOrder");
    if (order && !xmb_node_attribute(root, "byteOrder"))
        xmb_document_add_attribute(edited, root, "byteOrder", order);
    g_autoptr(GBytes) tree = xmb_data_tree_write(edited, name, error);
    if (!tree || !before)
        return g_steal_pointer(&tree);
    if (!same_byte_order(tree, old))
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "%s: its byteOrder is not that of %s; take it off <%s>", name, path,
                         root->name);

    g_autoptr(GBytes) unedited = xmb_data_tree_write(before, path, NULL);
    gboolean same = unedited && g_bytes_equal(unedited, tree) && xmb_data_tree_intact(old);
    return g_bytes_ref(same ? old : tree);
}

static GBytes *load_model(const char *path, GError **error)
{
    if (os_kind(path) == OS_MISSING)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: there is no such model; materials go into one that exists", path);
    g_autoptr(GBytes) file = input_read(path, ERA_MAX_ASSET_SIZE, error);
    if (file && kind_of(file) != ERA_KIND_MODEL)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED, "%s: this is not a model", path);
    return g_steal_pointer(&file);
}

gboolean materials_save_into(const FormatInput *input, GError **error)
{
    const char *path = input->output;
    g_autoptr(XmbDocument) edited = read_materials(input->bytes, input->name, input->task, error);
    if (!edited)
        return FALSE;
    g_autofree char *folder = g_path_get_dirname(path);
    G_GNUC_UNUSED g_autoptr(OsLock) lock = os_lock_folder(folder);
    g_autoptr(GBytes) file = load_model(path, error);
    g_autoptr(XmbEcf) model = file ? chunks_open(file, path, error) : NULL;
    const XmbChunk *chunk = model ? find_materials(model, path, error) : NULL;
    g_autoptr(GBytes) old = chunk ? chunks_read(model, chunk, path, NULL, error) : NULL;
    g_autoptr(GBytes) tree = old ? compile_like(edited, input->name, old, path, error) : NULL;
    if (!tree)
        return FALSE;
    if (g_bytes_equal(tree, old)) {
        task_note(input->task, ERA_SEVERITY_INFO, "%s: it has these materials already", path);
        return TRUE;
    }
    g_autoptr(GBytes) changed = chunks_replace(file, model, chunk, tree, error);
    return changed && output_save_bytes(path, changed, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
}
