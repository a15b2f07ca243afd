/* Decides for one entry whether anybody changed it, and makes its stored bytes. */
#include "archive/attributes.h"
#include "archive/build.h"
#include "archive/reader.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/documents.h"
#include "core/task.h"
#include "system/input.h"
#include <era/documents.h>
#include <era/file-names.h>

typedef struct {
    Build *build;
    BuildItem *item;
    Payload *payload;
    gboolean reusable; /* the source's entry will do, if the content is the same */
} Job;

/* `content` is NULL for a file that is too large to read whole. */
static int level_of(const Build *build, GBytes *content)
{
    if (build->options->level != 0)
        return MAX(build->options->level, 0);
    return content ? archive_default_level(content) : ARCHIVE_DEFAULT_LEVEL;
}

static gboolean is_reusable(const Build *build, const BuildItem *item)
{
    if (!item->origin || build->options->fresh ||
        (build->options->x360 && item->line.format == XMB_FORMAT_XMB))
        return FALSE;
    const XmbChunk stored = chunk_as_listed(&archive_item(item->origin)->record.chunk);
    return stored.method == item->line.chunk.method && stored.flags == item->line.chunk.flags;
}

static gboolean copy_origin(const Job *job, GError **error)
{
    const ListingLine *line = &job->item->line;
    ArchiveRecord *record = &job->payload->record;
    gint64 start = g_get_monotonic_time();
    if (!payload_copy(job->payload, job->build->source, job->item->origin, job->build->task, error))
        return FALSE;
    task_time(job->build->task, "copy", start);
    record->chunk.align = line->chunk.align;
    /* The listing has only whole seconds. */
    if (listing_time(record->time) != line->time)
        record->time = line->time;
    return job->item->copied = TRUE;
}

/* For a file that is on disk too, so that a damaged source only costs time. */
static gboolean try_copy(Job *job)
{
    g_autoptr(GError) error = NULL;
    if (!job->reusable || copy_origin(job, &error))
        return job->reusable;
    fail_append(&error, "; the file on disk was packed instead");
    if (!g_error_matches(error, ERA_ERROR, ERA_ERROR_CANCELLED))
        task_note_error(job->build->task, ERA_SEVERITY_WARNING, error);
    return job->reusable = FALSE;
}

static void pack(const Job *job, GBytes *content)
{
    if (!build_queue_stopped(job->build->queue))
        payload_pack(job->payload, content, level_of(job->build, content), job->build->task);
}

/* Documents */

static XmbDocument *parse(const Job *job, GBytes *bytes, const char *path, GError **error)
{
    gint64 start = g_get_monotonic_time();
    XmbDocument *document = xmb_document_parse(bytes, path, error);
    if (document)
        era_task_note_document(job->build->task, path, document);
    task_time(job->build->task, "parse", start);
    return document;
}

static gboolean attributes_spelled_alike(const XmbNode *a, const XmbNode *b)
{
    for (guint i = 0, j = 0; i < a->n_attributes && j < b->n_attributes;) {
        if (g_str_equal(a->attributes[i].name, "xmlns"))
            i++;
        else if (g_str_equal(b->attributes[j].name, "xmlns"))
            j++;
        else if (!g_str_equal(a->attributes[i++].name, b->attributes[j++].name))
            return FALSE;
    }
    return TRUE;
}

/* Stricter than meaning the same: whoever changes the case of a name wants to see it changed. */
static gboolean is_unedited(const XmbDocument *document, const XmbDocument *original)
{
    const XmbNode *root = xmb_document_root(document);
    const XmbNode *other_root = xmb_document_root(original);
    if (!xmb_node_same(root, other_root))
        return FALSE;
    for (const XmbNode *a = root, *b = other_root; a && b;
         a = xmb_node_walk(a, root), b = xmb_node_walk(b, other_root))
        if (!g_str_equal(a->name, b->name) || !attributes_spelled_alike(a, b))
            return FALSE;
    return TRUE;
}

static gboolean compile(const Job *job, const XmbDocument *document, XmbFormat layout,
                        const char *path, GError **error)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(GBytes) xmb = document_write_named(
        document, job->build->options->x360 ? XMB_FORMAT_XMB_X360 : layout, path, error);
    task_time(job->build->task, "compile", start);
    if (!xmb)
        return FALSE;
    pack(job, xmb);
    return job->item->compiled = TRUE;
}

/* XML that the listing marks as an XMB. */
static gboolean compile_listed(Job *job, GBytes *bytes, const char *path, GError **error)
{
    BuildItem *item = job->item;
    g_auto(BudgetShare) room = budget_take_document(&job->build->documents, bytes);
    g_autoptr(XmbDocument) document = parse(job, bytes, path, error);
    if (!document)
        return FALSE;
    /* Comments, line ends and the encoding change the file, but not the XMB. */
    if (item->changed && fingerprint_known(item->line.hash)) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(GBytes) tidy = xmb_document_write(document, XMB_FORMAT_XML, NULL);
        item->changed = !tidy || !fingerprint_equal(item->line.hash, fingerprint_of_bytes(tidy));
        task_time(job->build->task, "compare", start);
        if (!item->changed && try_copy(job))
            return TRUE;
    }
    return compile(job, document, item->line.format, path, error);
}

static gboolean fail_twins(const char *xmb, GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                "%s: it was changed, but the XML beside it differs, and only one can be packed. "
                "Remove the one that should not count",
                xmb);
}

/* XML beside a listed XMB, whose bytes are `xmb` (or NULL). Leaves the item uncompiled if the XML
 * has nothing new. */
static gboolean compile_beside(const Job *job, GBytes *xmb, GError **error)
{
    BuildItem *item = job->item;
    g_autoptr(GBytes) xml = input_read(item->xml_path, XMB_MAX_DOCUMENT_SIZE, error);
    if (!xml)
        return FALSE;
    g_auto(BudgetShare) room = budget_take_document(&job->build->documents, xml);
    g_autoptr(XmbDocument) original = xmb ? xmb_document_parse(xmb, item->line.name, NULL) : NULL;
    /* PhxGui makes an empty file of an XMB that has one element. */
    if (original && g_bytes_get_size(xml) == 0 && !xmb_document_root(original)->first_child)
        return TRUE;
    g_autoptr(XmbDocument) document = parse(job, xml, item->xml_path, error);
    if (!document)
        return FALSE;
    if (original && is_unedited(document, original))
        return TRUE;

    if (item->changed && item->path && fingerprint_known(item->line.hash))
        return fail_twins(item->path, error);
    item->changed = TRUE;
    XmbFormat layout = original ? xmb_document_format(original) : XMB_FORMAT_XMB;
    return compile(job, document, MAX(layout, XMB_FORMAT_XMB), item->xml_path, error);
}

/* An XMB beside listed XML is left out, which would lose an edit that only the XMB has. */
static gboolean check_twin(const Job *job, GBytes *xml, GError **error)
{
    const BuildItem *item = job->item;
    g_autoptr(GBytes) xmb = input_read(item->twin_path, XMB_MAX_DOCUMENT_SIZE, NULL);
    if (!xmb || !xmb_is_binary(g_bytes_get_data(xmb, NULL), g_bytes_get_size(xmb)) ||
        digest_id_of(g_bytes_get_data(xmb, NULL), g_bytes_get_size(xmb)) == item->line.chunk.id)
        return TRUE;
    g_auto(BudgetShare) room = budget_take_document(&job->build->documents, xml);
    return xmb_bytes_same(xml, xmb) || fail_twins(item->twin_path, error);
}

static gboolean is_plain_xml(const ListingLine *line)
{
    return !name_has_ending(line->name, ".xmb") && era_name_is_document(line->name);
}

/* The game would stumble over a typo, so XML that is packed as it is must parse all the same. */
static gboolean check_xml(const Job *job, GBytes *bytes, const char *path, GError **error)
{
    g_auto(BudgetShare) room = budget_take_document(&job->build->documents, bytes);
    g_autoptr(XmbDocument) document = parse(job, bytes, path, error);
    return document != NULL;
}

/* The three kinds of input */

static gboolean from_bytes(Job *job, GBytes *bytes, const char *path, GError **error)
{
    BuildItem *item = job->item;
    const ListingLine *line = &item->line;
    item->changed = !fingerprint_known(line->hash) ||
                    !fingerprint_equal(line->hash, fingerprint_of_bytes(bytes));
    if (item->twin_path && !item->changed && !check_twin(job, bytes, error))
        return FALSE;
    if (item->xml_path && !compile_beside(job, bytes, error))
        return FALSE;
    if (item->compiled || (!item->changed && try_copy(job)))
        return TRUE;
    if (line->format != XMB_FORMAT_XML)
        return compile_listed(job, bytes, path, error);
    if (item->changed && is_plain_xml(line) && !check_xml(job, bytes, path, error))
        return FALSE;

    /* An entry that was left out has no hash, but its file may have turned up since. */
    if (line->omitted && item->origin &&
        digest_id_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) == line->chunk.id) {
        item->changed = FALSE;
        if (try_copy(job))
            return TRUE;
    }
    pack(job, bytes);
    item->changed &= job->payload->record.chunk.id != line->chunk.id;
    return TRUE;
}

static gboolean from_large_file(Job *job, OpenFile *file, GError **error)
{
    Build *build = job->build;
    BuildItem *item = job->item;
    Fingerprint hash = {0};
    if (fingerprint_known(item->line.hash) &&
        !open_file_fingerprint(file, &hash, build->task, error))
        return FALSE;
    item->changed = !fingerprint_equal(item->line.hash, hash);
    if (build_queue_stopped(build->queue) || (!item->changed && try_copy(job)))
        return TRUE;
    return payload_pack_file(job->payload, file, level_of(build, NULL), build->output, build->task,
                             error);
}

static gboolean from_source(Job *job, GError **error)
{
    BuildItem *item = job->item;
    gboolean omitted = item->line.omitted && item->origin;
    if (item->xml_path) {
        g_autoptr(GBytes) xmb =
            omitted ? era_archive_read(job->build->source, item->origin, NULL) : NULL;
        if (!compile_beside(job, xmb, error))
            return FALSE;
    }
    return item->compiled || copy_origin(job, error);
}

static gboolean from_file(Job *job, guint index, GError **error)
{
    Build *build = job->build;
    const BuildItem *item = job->item;
    gint64 start = g_get_monotonic_time();
    g_auto(OpenFile) file = {0};
    if (!open_file(&file, item->path, error))
        return FALSE;
    /* Looking at every size up front would slow the usual build, which cannot reach the limits. */
    if (file.size > PAYLOAD_WHOLE_SIZE &&
        (g_atomic_int_compare_and_exchange(&build->sizes_checked, FALSE, TRUE) ||
         file.size > ERA_MAX_ENTRY_SIZE) &&
        !build_check_sizes(build, error))
        return FALSE;

    gboolean document =
        item->line.format != XMB_FORMAT_XML || item->xml_path || is_plain_xml(&item->line);
    if (document && file.size > XMB_MAX_DOCUMENT_SIZE)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: it is larger than 256 MiB, the limit for a document", item->path);
    build_queue_reserve(build->queue, index, 2 * MIN(file.size, PAYLOAD_WHOLE_SIZE));
    if (!document && file.size > PAYLOAD_WHOLE_SIZE)
        return from_large_file(job, &file, error);
    g_autoptr(GBytes) bytes = open_file_read(&file, error);
    task_time(build->task, "read", start);
    return bytes && from_bytes(job, bytes, item->path, error);
}

gboolean build_entry(Build *build, guint index, Payload *payload, GError **error)
{
    BuildItem *item = build_item(build, index);
    Job job = {build, item, payload, is_reusable(build, item)};
    payload->record = (ArchiveRecord){.chunk = item->line.chunk, .time = item->line.time};
    if (item->path)
        return from_file(&job, index, error);
    if (item->line.text)
        return from_bytes(&job, item->line.text, item->line.name, error);
    build_queue_reserve(build->queue, index,
                        item->origin ? MIN(item->origin->stored_size, ARCHIVE_WHOLE_SIZE) : 0);
    return from_source(&job, error);
}
