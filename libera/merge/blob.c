#include "merge/blob.h"

#include "base/name.h"
#include "core/task.h"
#include "game/game.h"
#include "system/folder.h"
#include "system/os.h"

#include <string.h>

static Blob *blob_new(const char *name, char *label, guint64 size)
{
    Blob *blob = g_new0(Blob, 1);
    blob->name = g_strdup(name);
    blob->key = name_key(name);
    blob->label = label;
    blob->file = (EraFile){.name = blob->name, .key = blob->key, .size = size};
    return blob;
}

Blob *blob_new_path(const char *name, const char *path, GError **error)
{
    OsInfo info;
    if (!os_stat(path, &info)) {
        os_set_error(error, path, "read");
        return NULL;
    }
    Blob *blob = blob_new(name, g_strdup(path), info.size);
    blob->file.path = blob->label;
    return blob;
}

Blob *blob_new_file(const EraFile *file)
{
    Blob *blob = blob_new(file->name, game_file_label(file), file->size);
    blob->file = *file;
    return blob;
}

Blob *blob_new_bytes(const char *name, GBytes *bytes)
{
    Blob *blob = blob_new(name, g_strdup(name), g_bytes_get_size(bytes));
    blob->bytes = g_bytes_ref(bytes);
    return blob;
}

void blob_free(Blob *blob)
{
    if (!blob)
        return;
    g_free(blob->name);
    g_free(blob->key);
    g_free(blob->label);
    g_bytes_unref(blob->bytes);
    g_free(blob);
}

/* Adds the folder's files, each XML after the XMB that it hides. */
static gboolean add_folder(GPtrArray *blobs, const char *path, EraTask *task, GError **error)
{
    g_autoptr(Folder) folder = folder_new(path);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(folder, skipped, error);
    if (!names)
        return FALSE;
    stack_note_skipped(path, skipped, task);

    for (guint i = names->len; i-- > 0;) {
        const char *name = names->pdata[i];
        if (name_is_clutter(name) || name_has_ending(name, ".hwmod"))
            continue;
        g_autoptr(GError) problem = NULL;
        g_autofree char *file = folder_find(folder, name, &problem);
        Blob *blob = file ? blob_new_path(name, file, &problem) : NULL;
        if (blob)
            g_ptr_array_add(blobs, blob);
        else
            task_note_error(task, ERA_SEVERITY_ERROR, problem);
    }
    return TRUE;
}

static int compare_keys(gconstpointer a, gconstpointer b)
{
    return strcmp((*(Blob *const *)a)->key, (*(Blob *const *)b)->key);
}

GPtrArray *blobs_in_folders(const char *const *levels, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)blob_free);
    for (; *levels; levels++)
        if (!add_folder(all, *levels, task, error))
            return NULL;
    /* The sort is stable, so the version that wins stays last. */
    g_ptr_array_sort(all, compare_keys);
    GPtrArray *winners = g_ptr_array_new_with_free_func((GDestroyNotify)blob_free);
    for (guint i = 0; i < all->len; i++)
        if (i + 1 == all->len || compare_keys(&all->pdata[i], &all->pdata[i + 1]) != 0)
            g_ptr_array_add(winners, g_steal_pointer(&all->pdata[i]));
    return winners;
}

gboolean content_load(Content *content, const Blob *blob, GError **error)
{
    *content = (Content){.blob = blob};
    if (blob->bytes)
        content->bytes = g_bytes_ref(blob->bytes);
    else if (game_file_is_held_whole(&blob->file) || name_is_document(blob->name))
        content->bytes = era_file_read(&blob->file, error);
    else
        return TRUE;
    return content->bytes != NULL;
}

const XmbDocument *content_document(Content *content)
{
    if (content->parsed || !content->bytes)
        return content->document;
    content->parsed = TRUE;

    gsize size = 0;
    const void *data = g_bytes_get_data(content->bytes, &size);
    EraKind kind = era_bytes_kind(data, size);
    gboolean expected =
        name_is_document(content->blob->name) || kind == ERA_KIND_XMB || kind == ERA_KIND_XML;
    content->document = xmb_document_parse(content->bytes, content->blob->label,
                                           expected ? &content->malformed : NULL);
    return content->document;
}

gboolean content_compare(Content *a, Content *b, gboolean *same, GError **error)
{
    *same = FALSE;
    if (a->bytes && b->bytes) {
        *same = g_bytes_equal(a->bytes, b->bytes) ||
                (content_document(a) && content_document(b) &&
                 xmb_node_same(xmb_document_root(a->document), xmb_document_root(b->document)));
    } else if (a->blob->file.size == b->blob->file.size) {
        g_autofree char *first = blob_digest(a->blob, error);
        g_autofree char *second = first ? blob_digest(b->blob, error) : NULL;
        if (!second)
            return FALSE;
        *same = strcmp(first, second) == 0;
    }
    return TRUE;
}

void content_clear(Content *content)
{
    g_clear_pointer(&content->bytes, g_bytes_unref);
    g_clear_pointer(&content->document, xmb_document_free);
    g_clear_error(&content->malformed);
}

char *blob_digest(const Blob *blob, GError **error)
{
    return blob->bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, blob->bytes)
                       : game_file_digest(&blob->file, error);
}
