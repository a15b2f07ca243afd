#include "merge/record.h"

#include "base/fail.h"
#include "core/task.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#include <era/merge.h>
#include <string.h>

#define RECORD_VERSION "1"

static void written_file_clear(gpointer data)
{
    WrittenFile *file = data;
    g_free(file->name);
    g_free(file->digest);
}

MergeRecord *merge_record_new(void)
{
    MergeRecord *record = g_new(MergeRecord, 1);
    record->sources = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    record->files = g_array_new(FALSE, FALSE, sizeof(WrittenFile));
    g_array_set_clear_func(record->files, written_file_clear);
    return record;
}

void merge_record_free(MergeRecord *record)
{
    if (!record)
        return;
    g_ptr_array_unref(record->sources);
    g_array_unref(record->files);
    g_free(record);
}

void merge_record_add_file(MergeRecord *record, const char *name, const char *digest)
{
    WrittenFile file = {g_strdup(name), g_strdup(digest)};
    g_array_append_val(record->files, file);
}

static gboolean read_entries(MergeRecord *record, const XmbNode *root)
{
    for (XmbNode *node = xmb_node_child(root, "Source"); node;
         node = xmb_node_next(node, "Source")) {
        const char *path = xmb_node_attribute(node, "path");
        if (!path || !*path)
            return FALSE;
        g_ptr_array_add(record->sources, g_strdup(path));
    }
    for (XmbNode *node = xmb_node_child(root, "File"); node; node = xmb_node_next(node, "File")) {
        const char *name = xmb_node_attribute(node, "name");
        const char *digest = xmb_node_attribute(node, "sha256");
        if (!name || !digest)
            return FALSE;
        merge_record_add_file(record, name, digest);
    }
    return record->sources->len > 0;
}

MergeRecord *merge_record_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, path, NULL);
    const XmbNode *root = document ? xmb_document_root(document) : NULL;
    const char *version = xmb_node_attribute(root, "version");
    gboolean is_record = root && version && g_ascii_strcasecmp(root->name, "Merge") == 0;
    if (is_record && strcmp(version, RECORD_VERSION) != 0)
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

MergeRecord *merge_record_load(Folder *folder, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autofree char *path = folder_find(folder, MERGE_RECORD_NAME, &problem);
    if (g_error_matches(problem, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: is not the result of a merge, so it has no sources",
                         folder_path(folder));
    if (!path) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return NULL;
    }
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    return bytes ? merge_record_parse(bytes, path, error) : NULL;
}

gboolean merge_record_save(const MergeRecord *record, Folder *folder, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_new("Merge");
    XmbNode *root = xmb_document_root(document);
    xmb_document_add_attribute(document, root, "version", RECORD_VERSION);
    for (guint i = 0; i < record->sources->len; i++)
        xmb_document_add_attribute(document, xmb_document_append(document, root, "Source", NULL),
                                   "path", record->sources->pdata[i]);
    for (guint i = 0; i < record->files->len; i++) {
        const WrittenFile *file = &g_array_index(record->files, WrittenFile, i);
        XmbNode *node = xmb_document_append(document, root, "File", NULL);
        xmb_document_add_attribute(document, node, "name", file->name);
        xmb_document_add_attribute(document, node, "sha256", file->digest);
    }

    g_autoptr(GBytes) xml = xmb_document_write(document, XMB_FORMAT_XML, error);
    if (!xml) {
        g_prefix_error(error, "%s: cannot record the mods' names: ", folder_path(folder));
        return FALSE;
    }
    g_autofree char *path = folder_place(folder, MERGE_RECORD_NAME, NULL, error);
    return path && output_save_bytes(path, xml, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
}

char **era_merge_read_sources(const char *folder, GError **error)
{
    g_autoptr(Folder) merged = folder_new(folder);
    g_autoptr(MergeRecord) record = merge_record_load(merged, error);
    return record ? g_strdupv((char **)record->sources->pdata) : NULL;
}

gboolean era_merge_swap_in(const char *folder, const char *manifest, EraTask *task, GError **error)
{
    g_auto(GStrv) sources = era_merge_read_sources(folder, error);
    const char *const merged[] = {folder, NULL};
    return sources &&
           era_manifest_swap(manifest, (const char *const *)sources, merged, task, error);
}

gboolean era_merge_swap_back(const char *folder, const char *manifest, EraTask *task,
                             GError **error)
{
    g_auto(GStrv) sources = era_merge_read_sources(folder, error);
    const char *const merged[] = {folder, NULL};
    if (!sources)
        return FALSE;
    g_autoptr(GPtrArray) present = g_ptr_array_new();
    for (char **source = sources; *source; source++) {
        if (os_kind(*source) == OS_MISSING)
            task_note(task, ERA_SEVERITY_WARNING, "%s: this mod is gone, so it was not enabled",
                      *source);
        else
            g_ptr_array_add(present, *source);
    }
    g_ptr_array_add(present, NULL);
    if (!era_manifest_swap(manifest, merged, (const char *const *)present->pdata, task, error))
        return FALSE;
    /* The swap is whole by now. A line that stays behind is disabled and does no harm. */
    era_manifest_remove(manifest, folder, NULL, NULL);
    return TRUE;
}
