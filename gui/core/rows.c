#include "core/rows.h"

#include "base/hash.h"
#include "base/name.h"

#include <era/mod.h>

char *rows_show_name(const char *name)
{
    return g_strdelimit(name_without_ending(name, ".xmb"), "\\", '/');
}

const char *rows_icon_for(const char *name)
{
    static const char *const icons[][2] = {
        {".ddx", "image-x-generic-symbolic"}, {".dds", "image-x-generic-symbolic"},
        {".png", "image-x-generic-symbolic"}, {".gfx", "video-x-generic-symbolic"},
        {".swf", "video-x-generic-symbolic"}, {".ugx", "package-x-generic-symbolic"},
        {".uax", "avatar-default-symbolic"},  {".txt", "text-x-generic-symbolic"},
        {".cfg", "text-x-generic-symbolic"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(icons); i++) {
        if (name_has_ending(name, icons[i][0]))
            return icons[i][1];
    }
    return name_is_document(name) ? "text-x-generic-symbolic" : "application-x-firmware-symbolic";
}

GPtrArray *rows_of_notes(const EraTask *task)
{
    GPtrArray *items = items_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; era_task_note(task, i); i++) {
        const EraNote *note = era_task_note(task, i);
        if (g_hash_table_add(seen, (char *)note->message))
            gui_item_set_severity(items_add(items, NULL, note->message, NULL), note->severity);
    }
    return items;
}

GPtrArray *rows_of_findings(const EraCheck *check)
{
    GPtrArray *items = items_new();
    for (guint i = 0; i < check->n_findings; i++) {
        const EraFinding *finding = &check->findings[i];
        g_autofree char *name = rows_show_name(finding->file->name);
        g_autofree char *place = g_strdup_printf("%s:%u", name_last_part(name), finding->line);
        GuiItem *item = items_add(items, finding->file->path, finding->message, NULL);
        item->number = finding->line;
        gui_item_set_tag(item, place);
        gui_item_set_severity(item, finding->severity);
    }
    return items;
}

/* For each path with findings, the worst severity. */
static GHashTable *worst_findings(const EraCheck *check)
{
    GHashTable *worst = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < check->n_findings; i++) {
        const EraFinding *finding = &check->findings[i];
        char *path = (char *)finding->file->path;
        if (path && finding->severity > GPOINTER_TO_UINT(g_hash_table_lookup(worst, path)))
            g_hash_table_insert(worst, path, GUINT_TO_POINTER(finding->severity));
    }
    return worst;
}

GPtrArray *rows_of_mod_files(const EraGame *game, const EraCheck *check, EraTask *task,
                             GError **error)
{
    static const char *const tags[] = {
        [ERA_CHANGE_NEW] = "new",
        [ERA_CHANGE_UNTOUCHED] = "unchanged",
        [ERA_CHANGE_OUTDATED] = "outdated",
    };
    g_autoptr(EraModStatus) status = era_mod_status(game, task, error);
    if (!status)
        return NULL;
    g_autoptr(GHashTable) worst = worst_findings(check);
    GPtrArray *items = items_new();
    for (guint i = 0; i < status->n_files; i++) {
        const EraFile *file = status->files[i].file;
        g_autofree char *name = rows_show_name(file->name);
        g_autofree char *folder = g_path_get_dirname(name);
        GuiItem *item = items_add(items, file->path, name_last_part(name), folder);
        item->icon = rows_icon_for(name);
        gui_item_set_tag(item, tags[status->files[i].change]);
        if (g_hash_table_contains(worst, file->path))
            gui_item_set_severity(item, GPOINTER_TO_UINT(g_hash_table_lookup(worst, file->path)));
    }
    return items;
}

GPtrArray *rows_of_differences(const EraDiff *diff, const EraGame *game, const char *path)
{
    static const char *const looks[][2] = {
        [ERA_DIFFERENCE_ADDED] = {"list-add-symbolic", "success"},
        [ERA_DIFFERENCE_REMOVED] = {"list-remove-symbolic", "error"},
        [ERA_DIFFERENCE_CHANGED] = {"document-edit-symbolic", "accent"},
        [ERA_DIFFERENCE_MOVED] = {"object-flip-vertical-symbolic", "accent"},
    };
    GPtrArray *items = items_new();
    for (guint i = 0; i < era_diff_count(diff); i++) {
        const EraDifference *difference = era_diff_get(diff, i);
        const EraFile *file = game ? era_game_find(game, difference->file, NULL) : NULL;
        GuiItem *item = items_add(items, file ? file->path : path, difference->summary, NULL);
        item->number = difference->line_after;
        item->icon = looks[difference->kind][0];
        item->style = looks[difference->kind][1];
        g_autofree char *line = g_strdup_printf("line %u", difference->line_after);
        if (!path && difference->file[0])
            gui_item_set_tag(item, name_last_part(difference->file));
        else if (difference->line_after)
            gui_item_set_tag(item, line);
    }
    return items;
}
