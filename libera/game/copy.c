#include "game/copy.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/documents.h"
#include "core/task.h"
#include "game/game.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"
#include <era/file-names.h>

typedef struct {
    GArray *items;
    CopyRules rules;
    EraTask *task;
} Copy;

static void item_clear(gpointer item)
{
    g_free(((CopyItem *)item)->path);
}

GArray *copy_list_new(void)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(CopyItem));
    g_array_set_clear_func(items, item_clear);
    return items;
}

void copy_list_add(GArray *items, const EraFile *file, Folder *folder)
{
    CopyItem item = {.file = file, .folder = folder};
    g_array_append_val(items, item);
}

/* NULL, with no error, for content that is no XMB. */
static GBytes *convert(const EraFile *file, GBytes *content, GError **error)
{
    if (!xmb_is_binary(g_bytes_get_data(content, NULL), g_bytes_get_size(content)))
        return NULL;
    g_autofree char *label = game_file_label(file);
    g_autoptr(XmbDocument) document = xmb_document_parse(content, label, error);
    return document ? document_write_named(document, XMB_FORMAT_XML, label, error) : NULL;
}

/* `content` is NULL for a file that is too large to hold. */
static gboolean means_the_same(const char *path, const EraFile *file, GBytes *content)
{
    OsInfo info;
    os_stat(path, &info);
    if (!content)
        return game_file_same(file,
                              &(EraFile){.name = file->name, .path = path, .size = info.size});
    if (info.size != g_bytes_get_size(content) && !era_name_is_data(file->name))
        return FALSE;
    g_autoptr(GBytes) existing = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);
    return existing && xmb_bytes_same(existing, content);
}

static char *find_existing(Folder *folder, const char *name)
{
    g_autofree char *path = folder_find(folder, name, NULL);
    return path && os_kind(path) == OS_FILE ? g_steal_pointer(&path) : NULL;
}

static gboolean to_output(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    gpointer *both = data;
    return task_advance(both[1], 0, error) && output_write(both[0], bytes, size, error);
}

static gboolean to_nowhere(const guint8 *bytes, gsize size, gpointer task, GError **error)
{
    return task_advance(task, 0, error);
}

static EraExisting existing_for(const Copy *copy, const CopyItem *item)
{
    return item->replace ? ERA_EXISTING_REPLACE : copy->rules.existing;
}

static gboolean write_item(const Copy *copy, CopyItem *item, const char *name, GBytes *content,
                           GError **error)
{
    item->path = folder_place(item->folder, name, NULL, error);
    if (!item->path)
        return FALSE;
    OutputFlags flags =
        existing_for(copy, item) == ERA_EXISTING_REPLACE ? OUTPUT_REPLACE : OUTPUT_DEFAULT;
    if (content)
        return output_save_bytes(item->path, content, flags, error);
    g_autoptr(Output) output = output_open(item->path, flags, error);
    gpointer both[] = {output, copy->task};
    return output && era_file_stream(item->file, FALSE, to_output, both, error) &&
           output_commit(output, error);
}

static gboolean place_item(const Copy *copy, CopyItem *item, const char *name, GBytes *content,
                           GError **error)
{
    /* Somebody's edited XMB is in the way too, since the XML would hide it. */
    g_autofree char *twin_name = g_strconcat(name, ".xmb", NULL);
    g_autofree char *own = find_existing(item->folder, name);
    g_autofree char *twin = own ? NULL : find_existing(item->folder, twin_name);
    const char *there = own ? own : twin;
    gboolean same = there && means_the_same(there, item->file, content);
    EraExisting existing = existing_for(copy, item);

    if (own && same) {
        item->path = g_steal_pointer(&own);
    } else if (there && !same && existing == ERA_EXISTING_KEEP) {
        item->outcome = COPY_KEPT;
        return TRUE;
    } else if (there && !same && existing == ERA_EXISTING_REFUSE) {
        item->outcome = COPY_CONFLICT;
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                    "%s: it is already there with other content, and was left alone", there);
    } else if (!copy->rules.dry_run && !write_item(copy, item, name, content, error)) {
        return FALSE;
    } else {
        item->is_written = TRUE;
    }
    item->outcome = COPY_DONE;
    item->size = content ? g_bytes_get_size(content) : item->file->size;
    return TRUE;
}

static gboolean copy_item(gsize index, guint worker, gpointer data, GError **error)
{
    const Copy *copy = data;
    CopyItem *item = &g_array_index(copy->items, CopyItem, index);
    const EraFile *file = item->file;
    if (!task_advance(copy->task, 1, error) || !name_check(file->name, error))
        return FALSE;
    /* A dry run reads a large file too, so that a damaged one is known before any is written. */
    if (!game_file_is_held_whole(file))
        return (!copy->rules.dry_run ||
                era_file_stream(file, FALSE, to_nowhere, copy->task, error)) &&
               place_item(copy, item, file->name, NULL, error);

    g_autoptr(GBytes) content = era_file_read(file, error);
    if (!content)
        return FALSE;
    g_autoptr(GError) fault = NULL;
    g_autoptr(GBytes) xml = copy->rules.raw ? NULL : convert(file, content, &fault);
    g_autofree char *name = xml ? name_without_ending(file->name, ".xmb") : g_strdup(file->name);
    item->converted = xml != NULL;
    if (!place_item(copy, item, name, xml ? xml : content, error))
        return FALSE;
    if (!fault)
        return TRUE;
    item->outcome = COPY_FAILED;
    g_propagate_error(error, g_steal_pointer(&fault));
    fail_append(error, "; it was copied as it is");
    return FALSE;
}

gboolean copy_files(GArray *items, CopyRules rules, EraTask *task, GError **error)
{
    /* Folders are made in order, so that threads do not decide between `Art` and `art`. */
    for (guint i = 0; !rules.dry_run && i < items->len; i++) {
        const CopyItem *item = &g_array_index(items, CopyItem, i);
        g_free(folder_place(item->folder, item->file->name, NULL, NULL));
    }
    Copy copy = {items, rules, task};
    guint failed = 0;
    gint64 start = g_get_monotonic_time();
    gboolean ran = task_begin(task, "copying", items->len, error) &&
                   task_run_all(task, items->len, copy_item, &copy, &failed, error);
    task_time(task, "copy", start);
    return ran;
}
