/* A .ecfdef listing and its loose chunks to an ECF file. */
#include "formats/chunks/pack.h"

#include "archive/attributes.h"
#include "base/fail.h"
#include "base/hex.h"
#include "base/name.h"
#include "container/record.h"
#include "core/task.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/output.h"

#include <era/assets.h>
#include <era/documents.h>

typedef struct {
    const char *path;
    XmbDocument *document;
    Folder *folder;
    GArray *chunks; /* XmbChunkSource */
    gsize size;     /* of their content */
} Ecfdef;

static void ecfdef_clear(Ecfdef *listing)
{
    g_clear_pointer(&listing->document, xmb_document_free);
    g_clear_pointer(&listing->folder, folder_free);
    g_clear_pointer(&listing->chunks, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ecfdef, ecfdef_clear)

static void source_clear(gpointer data)
{
    g_bytes_unref(((XmbChunkSource *)data)->content);
}

static gboolean fail_at(const Ecfdef *listing, const XmbNode *node, const char *problem,
                        GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s:%u: %s", listing->path, node->line,
                problem);
}

static gboolean ecfdef_open(Ecfdef *listing, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    *listing = (Ecfdef){.path = path, .folder = folder_new(folder)};
    listing->chunks = g_array_new(FALSE, FALSE, sizeof(XmbChunkSource));
    g_array_set_clear_func(listing->chunks, source_clear);
    listing->document = xmb_document_load(path, error);
    if (!listing->document)
        return FALSE;
    const XmbNode *root = xmb_document_root(listing->document);
    return g_ascii_strcasecmp(root->name, "EcfFile") == 0 ||
           fail_at(listing, root, "this is not a .ecfdef listing, whose root is <EcfFile>", error);
}

static gboolean read_id(const Ecfdef *listing, const XmbNode *node, guint64 most, guint64 *id,
                        GError **error)
{
    if (!xmb_node_attribute(node, "id"))
        return fail_at(listing, node, "the attribute id is missing", error);
    return chunk_attribute_hex(node, listing->path, "id", most, id, error);
}

static GBytes *read_content(const Ecfdef *listing, const XmbNode *node, GError **error)
{
    const char *name = xmb_node_attribute(node, "Path");
    if (name) {
        g_autofree char *path = folder_find(listing->folder, name, error);
        GBytes *content = path ? input_read(path, ERA_MAX_ASSET_SIZE, error) : NULL;
        if (!content)
            fail_prefix(error, "%s:%u: ", listing->path, node->line);
        return content;
    }
    g_autoptr(GByteArray) content = g_byte_array_new();
    if (!hex_decode(node->text, content)) {
        fail_at(listing, node, "a chunk without a Path needs its bytes in hexadecimal", error);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&content));
}

static gboolean add_chunk(Ecfdef *listing, const XmbNode *node, GError **error)
{
    XmbChunkSource source = {0};
    if (g_ascii_strcasecmp(node->name, "C") != 0)
        return fail_at(listing, node, "<Chunks> holds only <C> elements", error);
    if (listing->chunks->len == ECF_MAX_CHUNKS)
        return fail_at(listing, node, "a file holds at most 32,768 chunks", error);
    if (!chunk_attributes_read(node, listing->path, &source.chunk, error) ||
        !read_id(listing, node, G_MAXUINT64, &source.chunk.id, error))
        return FALSE;
    if (source.chunk.method == XMB_METHOD_DEFLATE_RAW)
        return fail_at(listing, node, "only archives can hold DeflateRaw; use DeflateStream",
                       error);
    source.content = read_content(listing, node, error);
    if (!source.content)
        return FALSE;
    g_array_append_val(listing->chunks, source);
    listing->size += g_bytes_get_size(source.content);
    return listing->size <= ERA_MAX_ASSET_SIZE ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                "%s:%u: the chunks are larger than the limit of 256 MiB", listing->path,
                node->line);
}

static gboolean add_chunks(Ecfdef *listing, EraTask *task, GError **error)
{
    const XmbNode *root = xmb_document_root(listing->document);
    const XmbNode *list = xmb_node_child(root, "Chunks");
    if (!list)
        return fail_at(listing, root, "<Chunks> is missing", error);
    if (!task_begin(task, "packing", 0, error))
        return FALSE;
    for (const XmbNode *node = list->first_child; node; node = node->next) {
        if (!add_chunk(listing, node, error) || !task_advance(task, 1, error))
            return FALSE;
    }
    return TRUE;
}

static GBytes *pack(Ecfdef *listing, EraTask *task, GError **error)
{
    const XmbNode *root = xmb_document_root(listing->document);
    const XmbNode *header = xmb_node_child(root, "Header");
    if (!header) {
        fail_at(listing, root, "<Header> is missing", error);
        return NULL;
    }
    guint64 kind = 0;
    guint64 extra_size = 0;
    if (!read_id(listing, header, G_MAXUINT32, &kind, error) ||
        !chunk_attribute_hex(header, listing->path, "ChunkExtraDataSize", G_MAXUINT16, &extra_size,
                             error) ||
        !add_chunks(listing, task, error))
        return NULL;
    GBytes *file = xmb_ecf_write((guint32)kind, (guint)extra_size,
                                 (gconstpointer)listing->chunks->data, listing->chunks->len, error);
    if (!file)
        fail_prefix(error, "%s: ", listing->path);
    return file;
}

/* The listing may come from a stranger, so the name that it gives must not lead anywhere else. */
static char *default_output(const Ecfdef *listing, GError **error)
{
    const XmbNode *root = xmb_document_root(listing->document);
    const char *name = xmb_node_attribute(root, "name");
    g_autofree char *file = g_path_get_basename(listing->path);
    g_autofree char *stem = name_without_ending(file, ".ecfdef");
    if (!name)
        name = stem;
    if (name_last_part(name) != name || g_ascii_strcasecmp(name, file) == 0) {
        fail_at(listing, root, "the attribute name must name another file in this folder", error);
        return NULL;
    }
    char *path = folder_place(listing->folder, name, NULL, error);
    if (!path)
        fail_prefix(error, "%s:%u: ", listing->path, root->line);
    return path;
}

char *ecfdef_default_output(const char *listing, GError **error)
{
    g_auto(Ecfdef) opened = {0};
    return ecfdef_open(&opened, listing, error) ? default_output(&opened, error) : NULL;
}

char *era_ecf_pack(const char *listing, const char *output, const EraAssetOptions *options,
                   EraTask *task, GError **error)
{
    g_auto(Ecfdef) opened = {0};
    if (!ecfdef_open(&opened, listing, error))
        return NULL;
    era_task_note_document(task, listing, opened.document);
    g_autofree char *path = output ? g_strdup(output) : default_output(&opened, error);
    g_autoptr(GBytes) file = path ? pack(&opened, task, error) : NULL;
    OutputFlags flags =
        OUTPUT_PARENTS | OUTPUT_FLUSH | (options && options->force ? OUTPUT_REPLACE : 0);
    return file && output_save_bytes(path, file, flags, error) ? g_steal_pointer(&path) : NULL;
}
