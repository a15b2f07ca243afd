#include "game/merge-record.h"

#include "base/fail.h"
#include "game/path.h"
#include "system/folder.h"
#include "system/input.h"

#include <string.h>

#define RECORD_VERSION "2"
#define SHA256_DIGITS 64

static void recorded_file_free(gpointer data)
{
    RecordedFile *file = data;
    g_free(file->name);
    g_free(file->digest);
    g_free(file->stamp);
    g_free(file);
}

static void source_free(gpointer data)
{
    RecordedSource *source = data;
    g_free(source->path);
    g_ptr_array_unref(source->files);
    g_free(source);
}

static void choice_free(gpointer data)
{
    RecordedChoice *choice = data;
    g_free(choice->mod);
    g_free(choice->pattern);
    g_free(choice);
}

MergeRecord *merge_record_new(void)
{
    MergeRecord *record = g_new0(MergeRecord, 1);
    record->sources = g_ptr_array_new_with_free_func(source_free);
    record->choices = g_ptr_array_new_with_free_func(choice_free);
    record->files = g_ptr_array_new_with_free_func(recorded_file_free);
    return record;
}

void merge_record_free(MergeRecord *record)
{
    if (!record)
        return;
    g_free(record->game);
    g_ptr_array_unref(record->sources);
    g_ptr_array_unref(record->choices);
    g_ptr_array_unref(record->files);
    g_clear_pointer(&record->disabled, g_ptr_array_unref);
    g_free(record);
}

RecordedSource *merge_record_add_source(MergeRecord *record, const char *path, gboolean is_base)
{
    RecordedSource *source = g_new(RecordedSource, 1);
    *source = (RecordedSource){g_strdup(path), is_base,
                               g_ptr_array_new_with_free_func(recorded_file_free)};
    g_ptr_array_add(record->sources, source);
    return source;
}

RecordedFile *merge_record_add_file(GPtrArray *files, const char *name, const char *digest,
                                    const char *stamp)
{
    RecordedFile *file = g_new(RecordedFile, 1);
    *file = (RecordedFile){g_strdup(name), g_strdup(digest), g_strdup(stamp), TRUE};
    g_ptr_array_add(files, file);
    return file;
}

void merge_record_add_choice(MergeRecord *record, const char *mod, const char *pattern)
{
    RecordedChoice *choice = g_new(RecordedChoice, 1);
    *choice = (RecordedChoice){g_strdup(mod), g_strdup(pattern)};
    g_ptr_array_add(record->choices, choice);
}

const RecordedSource *merge_record_source(const MergeRecord *record, const char *path)
{
    for (guint i = 0; i < record->sources->len; i++)
        if (g_str_equal(((const RecordedSource *)record->sources->pdata[i])->path, path))
            return record->sources->pdata[i];
    return NULL;
}

/* NULL if it is missing or empty. */
static const char *required(const XmbNode *node, const char *attribute)
{
    const char *value = xmb_node_attribute(node, attribute);
    return value && *value ? value : NULL;
}

static gboolean read_files(GPtrArray *files, const XmbNode *parent)
{
    for (XmbNode *node = xmb_node_child(parent, "File"); node; node = xmb_node_next(node, "File")) {
        const char *digest = required(node, required(node, "xxh128") ? "xxh128" : "sha256");
        if (!required(node, "name") || !digest)
            return FALSE;
        merge_record_add_file(files, required(node, "name"), digest, required(node, "stamp"))
            ->counts = !required(node, "untouched");
    }
    return TRUE;
}

static gboolean read_entries(MergeRecord *record, const XmbNode *root)
{
    record->game = g_strdup(required(root, "game"));
    gboolean has_mod = FALSE;
    for (XmbNode *node = xmb_node_child(root, "Source"); node;
         node = xmb_node_next(node, "Source")) {
        const char *path = required(node, "path");
        gboolean is_base = required(node, "base") != NULL;
        if (!path || !read_files(merge_record_add_source(record, path, is_base)->files, node))
            return FALSE;
        has_mod = has_mod || !is_base;
    }
    for (XmbNode *node = xmb_node_child(root, "Prefer"); node;
         node = xmb_node_next(node, "Prefer")) {
        if (!required(node, "mod") || !required(node, "pattern"))
            return FALSE;
        merge_record_add_choice(record, required(node, "mod"), required(node, "pattern"));
    }
    const XmbNode *swap = xmb_node_child(root, "Swap");
    record->disabled = swap ? g_ptr_array_new_with_free_func(g_free) : NULL;
    for (XmbNode *node = xmb_node_child(swap, "Disabled"); node;
         node = xmb_node_next(node, "Disabled")) {
        if (!required(node, "path"))
            return FALSE;
        g_ptr_array_add(record->disabled, g_strdup(required(node, "path")));
    }
    return has_mod && read_files(record->files, root);
}

MergeRecord *merge_record_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, path, NULL);
    const XmbNode *root = document ? xmb_document_root(document) : NULL;
    const char *version = xmb_node_attribute(root, "version");
    gboolean is_record = root && version && g_ascii_strcasecmp(root->name, "Merge") == 0;
    if (is_record && !g_str_equal(version, "1") && !g_str_equal(version, RECORD_VERSION))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: was written by a later erakit; update, or merge into another folder",
                         path);
    g_autoptr(MergeRecord) record = merge_record_new();
    if (!is_record || !read_entries(record, root))
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s: the record of the last merge is damaged; delete it, or merge into "
                         "another folder",
                         path);
    return g_steal_pointer(&record);
}

MergeRecord *merge_record_load(const char *folder, GError **error)
{
    g_autoptr(Folder) merged = folder_new(folder);
    g_autoptr(GError) problem = NULL;
    g_autofree char *path = folder_find(merged, MERGE_RECORD_NAME, &problem);
    if (g_error_matches(problem, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: is not the result of a merge, so it has no sources", folder);
    if (!path) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return NULL;
    }
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    return bytes ? merge_record_parse(bytes, path, error) : NULL;
}

/* `attributes` has names and values in turn, and then NULL. A value that is NULL is left out. */
static XmbNode *append(XmbDocument *document, XmbNode *parent, const char *name,
                       const char *const *attributes)
{
    XmbNode *node = xmb_document_append(document, parent, name, NULL);
    for (; *attributes; attributes += 2)
        if (attributes[1])
            xmb_document_add_attribute(document, node, attributes[0], attributes[1]);
    return node;
}

#define APPEND(document, parent, name, ...)                                                        \
    append(document, parent, name, (const char *const[]){__VA_ARGS__, NULL})

static void append_files(XmbDocument *document, XmbNode *parent, const GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        const RecordedFile *file = files->pdata[i];
        gboolean is_sha256 = strlen(file->digest) == SHA256_DIGITS;
        APPEND(document, parent, "File", "name", file->name, is_sha256 ? "sha256" : "xxh128",
               file->digest, "stamp", file->stamp, "untouched", file->counts ? NULL : "true");
    }
}

static GBytes *format(const MergeRecord *record, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_new("Merge");
    XmbNode *root = xmb_document_root(document);
    xmb_document_add_attribute(document, root, "version", RECORD_VERSION);
    if (record->game)
        xmb_document_add_attribute(document, root, "game", record->game);
    for (guint i = 0; i < record->sources->len; i++) {
        const RecordedSource *source = record->sources->pdata[i];
        XmbNode *node = APPEND(document, root, "Source", "path", source->path, "base",
                               source->is_base ? "true" : NULL);
        append_files(document, node, source->files);
    }
    for (guint i = 0; i < record->choices->len; i++) {
        const RecordedChoice *choice = record->choices->pdata[i];
        APPEND(document, root, "Prefer", "mod", choice->mod, "pattern", choice->pattern);
    }
    append_files(document, root, record->files);
    XmbNode *swap = record->disabled ? xmb_document_append(document, root, "Swap", NULL) : NULL;
    for (guint i = 0; swap && i < record->disabled->len; i++)
        APPEND(document, swap, "Disabled", "path", record->disabled->pdata[i]);
    return xmb_document_write(document, XMB_FORMAT_XML, error);
}

gboolean merge_record_stage(const MergeRecord *record, const char *folder, Journal *journal,
                            GError **error)
{
    g_autoptr(GBytes) xml = format(record, error);
    if (!xml) {
        fail_prefix(error, "%s: cannot record the mods' names: ", folder);
        return FALSE;
    }
    g_autofree char *absolute = path_absolute(folder);
    g_autofree char *path = g_build_filename(absolute, MERGE_RECORD_NAME, NULL);
    g_autoptr(GBytes) old = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);
    return (old && g_bytes_equal(old, xml)) ||
           journal_write(journal, path, xml, OUTPUT_FLUSH, error);
}
