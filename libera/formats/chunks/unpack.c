/* An ECF file to loose chunks and a listing, under PhxGui's names. */
#include <era/archive.h>
#include <era/assets.h>

#include "archive/attributes.h"
#include "base/fail.h"
#include "base/hash.h"
#include "container/deflate.h"
#include "container/record.h"
#include "core/documents.h"
#include "core/task.h"
#include "formats/chunks/chunks.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/output.h"

#include <string.h>

typedef struct {
    const char *path;
    const char *name; /* its last part */
    const XmbEcf *ecf;
    GPtrArray *files; /* the name of each chunk's */
    Folder *folder;
    OutputFlags flags;
    EraTask *task;
} Unpacking;

/* Ids may repeat, and the later chunks must not take the first one's file. */
static GPtrArray *name_files(const XmbEcf *ecf, const char *name)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < xmb_ecf_count(ecf); i++) {
        g_autofree char *stem =
            g_strdup_printf("%s_%08" G_GINT64_MODIFIER "X", name, xmb_ecf_chunk(ecf, i)->id);
        char *file = g_strconcat(stem, ".ecf_chunk", NULL);
        if (g_hash_table_contains(taken, file)) {
            g_free(file);
            file = g_strdup_printf("%s_%u.ecf_chunk", stem, i);
        }
        g_hash_table_add(taken, file);
        g_ptr_array_add(files, file);
    }
    return files;
}

static void add_hex(XmbDocument *document, XmbNode *node, const char *name, guint64 value)
{
    g_autofree char *text = g_strdup_printf("%" G_GINT64_MODIFIER "X", value);
    xmb_document_add_attribute(document, node, name, text);
}

static GBytes *write_listing(const Unpacking *job, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_new("EcfFile");
    XmbNode *root = xmb_document_root(document);
    const char *ending = strrchr(job->name, '.');
    xmb_document_add_attribute(document, root, "name", job->name);
    xmb_document_add_attribute(document, root, "ext", ending ? ending : "");

    XmbNode *header = xmb_document_append(document, root, "Header", NULL);
    add_hex(document, header, "id", xmb_ecf_kind(job->ecf));
    if (xmb_ecf_extra_size(job->ecf) > 0)
        add_hex(document, header, "ChunkExtraDataSize", xmb_ecf_extra_size(job->ecf));

    XmbNode *list = xmb_document_append(document, root, "Chunks", NULL);
    for (guint i = 0; i < job->files->len; i++) {
        const XmbChunk *chunk = xmb_ecf_chunk(job->ecf, i);
        XmbNode *node = xmb_document_append(document, list, "C", NULL);
        add_hex(document, node, "id", chunk->id);
        chunk_attributes_write(document, node, chunk);
        xmb_document_add_attribute(document, node, "Path", job->files->pdata[i]);
    }
    return document_write_named(document, XMB_FORMAT_XML, job->path, error);
}

static gboolean save_chunk(gsize index, guint worker, gpointer data, GError **error)
{
    const Unpacking *job = data;
    if (!task_advance(job->task, 1, error))
        return FALSE;
    g_autoptr(GBytes) content =
        chunks_read(job->ecf, xmb_ecf_chunk(job->ecf, (guint)index), job->path, job->task, error);
    g_autofree char *path =
        content ? folder_place(job->folder, job->files->pdata[index], NULL, error) : NULL;
    return path && output_save_bytes(path, content, job->flags, error);
}

/* PhxGui's listing that means the same stays as it is. */
static char *save_listing(const Unpacking *job, GBytes *listing, GError **error)
{
    g_autofree char *name = g_strconcat(job->name, ".ecfdef", NULL);
    g_autofree char *path = folder_place(job->folder, name, NULL, error);
    if (!path)
        return NULL;
    g_autoptr(GBytes) existing = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);
    if ((existing && xmb_bytes_same(existing, listing)) ||
        output_save_bytes(path, listing, job->flags, error))
        return g_steal_pointer(&path);
    return NULL;
}

static gboolean all_zero(const guint8 *data, gsize size)
{
    return size == 0 || (data[0] == 0 && memcmp(data, data + 1, size - 1) == 0);
}

/* A listing has no place for what some kinds add to the header or to the records. */
static void warn_of_extras(const Unpacking *job, GBytes *bytes)
{
    const guint8 *data = g_bytes_get_data(bytes, NULL);
    EcfHeader header;
    if (!ecf_header_read(data, g_bytes_get_size(bytes), &header, NULL))
        return;
    gboolean plain = header.header_size == ECF_HEADER_SIZE;
    const guint8 *record = data + header.header_size;
    for (guint i = 0; i < header.n_chunks; i++, record += ECF_RECORD_SIZE + header.extra_size)
        plain &= all_zero(record + ECF_RECORD_SIZE, header.extra_size);
    if (!plain)
        task_note(job->task, ERA_SEVERITY_WARNING,
                  "%s: its header holds more than a listing can, so packing will not give the "
                  "same file; keep the original",
                  job->path);
}

static gboolean count_piece(const guint8 *bytes, gsize size, gpointer total, GError **error)
{
    *(guint64 *)total += size;
    return *(guint64 *)total <= ERA_MAX_ASSET_SIZE ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "too large");
}

/* A stream in pieces does not state its size, so it is measured. Damage is left to save_chunk. */
static void count_chunk(const XmbChunk *chunk, const guint8 *stored, guint64 *total)
{
    StreamHeader header;
    if (ecf_record_method(chunk) != XMB_METHOD_DEFLATE_STREAM || chunk->size < STREAM_HEADER_SIZE ||
        !stream_header_read(stored, &header, NULL)) {
        *total += chunk->size;
    } else if (header.mode == STREAM_WHOLE) {
        *total += MIN(header.size, ERA_MAX_ASSET_SIZE + 1);
    } else {
        g_autoptr(Inflater) inflater =
            inflater_new(XMB_METHOD_DEFLATE_STREAM, G_MAXUINT64, count_piece, total);
        inflater_feed(inflater, stored, chunk->size, NULL);
    }
}

static gboolean check_total_size(const XmbEcf *ecf, GBytes *bytes, const char *path, GError **error)
{
    const guint8 *data = g_bytes_get_data(bytes, NULL);
    guint64 total = 0;
    for (guint i = 0; i < xmb_ecf_count(ecf); i++) {
        const XmbChunk *chunk = xmb_ecf_chunk(ecf, i);
        count_chunk(chunk, data + chunk->offset, &total);
        if (total > ERA_MAX_ASSET_SIZE)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: it unpacks to more than the limit of 256 MiB", path);
    }
    return TRUE;
}

static GBytes *load(const char *path, GError **error)
{
    if (era_file_kind(path) == ERA_KIND_ARCHIVE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: this is an archive; extract it instead", path);
    return input_read(path, ERA_MAX_ASSET_SIZE, error);
}

char *era_ecf_unpack(const char *path, const char *folder, const EraAssetOptions *options,
                     EraTask *task, GError **error)
{
    g_autoptr(GBytes) bytes = load(path, error);
    g_autoptr(XmbEcf) ecf = bytes ? chunks_open(bytes, path, error) : NULL;
    if (!ecf || !check_total_size(ecf, bytes, path, error))
        return NULL;
    g_autofree char *beside = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(Folder) target = folder_new(folder ? folder : beside);
    g_autoptr(GPtrArray) files = name_files(ecf, name);
    OutputFlags flags = options && options->force ? OUTPUT_REPLACE : OUTPUT_DEFAULT;
    Unpacking job = {path, name, ecf, files, target, flags, task};
    warn_of_extras(&job, bytes);

    g_autoptr(GBytes) listing = write_listing(&job, error);
    g_autofree char *listing_path = listing ? save_listing(&job, listing, error) : NULL;
    guint failed = 0;
    if (!listing_path || !task_begin(task, "unpacking", files->len, error) ||
        !task_run_all(task, files->len, save_chunk, &job, &failed, error))
        return NULL;
    if (failed > 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INCOMPLETE,
                         "%s: %u of its %u chunks could not be written", path, failed, files->len);
    return g_steal_pointer(&listing_path);
}
