#include "core/rows.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/words.h"

#include <era/file-names.h>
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
    return era_name_is_document(name) ? "text-x-generic-symbolic"
                                      : "application-x-firmware-symbolic";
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

static const char *const SEVERITIES[] = {
    [ERA_SEVERITY_INFO] = "remark",
    [ERA_SEVERITY_WARNING] = "warning",
    [ERA_SEVERITY_ERROR] = "error",
};

static void add_totals(GPtrArray *items, const EraCheck *check)
{
    const guint counts[] = {check->infos, check->warnings, check->errors};
    g_autoptr(GString) totals = g_string_new(NULL);
    for (gsize i = G_N_ELEMENTS(counts); i-- > 0;) {
        g_autofree char *count = words_count(counts[i], SEVERITIES[i]);
        if (counts[i])
            g_string_append_printf(totals, "%s%s", totals->len ? ", " : "In all: ", count);
    }
    items_add(items, NULL, totals->str, NULL)->is_heading = TRUE;
}

static void add_finding(GPtrArray *items, const EraFinding *finding)
{
    g_autofree char *name = rows_show_name(finding->file->name);
    g_autofree char *place = g_strdup_printf("%s:%u", name_last_part(name), finding->line);
    GuiItem *item = items_add(items, finding->file->path, finding->message, NULL);
    item->number = finding->line;
    gui_item_set_tag(item, place);
    gui_item_set_severity(item, finding->severity);
}

/* Each is an array of findings. A rare kind comes before a common one, which would bury it. */
static int compare_kinds(gconstpointer a, gconstpointer b)
{
    const GPtrArray *first = *(GPtrArray *const *)a;
    const GPtrArray *second = *(GPtrArray *const *)b;
    int severity = (int)((const EraFinding *)second->pdata[0])->severity -
                   (int)((const EraFinding *)first->pdata[0])->severity;
    return severity ? severity : (int)first->len - (int)second->len;
}

static GPtrArray *sort_into_kinds(const EraCheck *check)
{
    GPtrArray *kinds = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) known = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (guint i = 0; i < check->n_findings; i++) {
        EraFinding *finding = &check->findings[i];
        g_autofree char *key = g_strdup_printf("%d %s %s", finding->severity, finding->rule,
                                               era_check_topic(check, i));
        GPtrArray *kind = g_hash_table_lookup(known, key);
        if (!kind) {
            g_ptr_array_add(kinds, kind = g_ptr_array_new());
            g_hash_table_insert(known, g_steal_pointer(&key), kind);
        }
        g_ptr_array_add(kind, finding);
    }
    g_ptr_array_sort(kinds, compare_kinds);
    return kinds;
}

static const char *summary_of(const char *rule)
{
    for (guint i = 0; era_check_rule(i); i++)
        if (g_str_equal(era_check_rule(i)->name, rule))
            return era_check_rule(i)->summary;
    return rule;
}

GPtrArray *rows_of_findings(const EraCheck *check)
{
    GPtrArray *items = items_new();
    g_autoptr(GPtrArray) kinds = sort_into_kinds(check);
    if (kinds->len > 1)
        add_totals(items, check);
    for (guint i = 0; i < kinds->len; i++) {
        const GPtrArray *kind = kinds->pdata[i];
        const EraFinding *first = kind->pdata[0];
        const char *topic = era_check_topic(check, (guint)(first - check->findings));
        g_autofree char *count = words_count(kind->len, SEVERITIES[first->severity]);
        g_autofree char *title = g_strdup_printf("%s: %s%s%s%s", count, summary_of(first->rule),
                                                 *topic ? " (" : "", topic, *topic ? ")" : "");
        items_add(items, NULL, title, NULL)->is_heading = TRUE;
        for (guint j = 0; j < kind->len; j++)
            add_finding(items, kind->pdata[j]);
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

static void show_kind(GuiItem *item, EraDifferenceKind kind)
{
    static const char *const looks[][2] = {
        [ERA_DIFFERENCE_ADDED] = {"list-add-symbolic", "success"},
        [ERA_DIFFERENCE_REMOVED] = {"list-remove-symbolic", "error"},
        [ERA_DIFFERENCE_CHANGED] = {"document-edit-symbolic", "accent"},
        [ERA_DIFFERENCE_MOVED] = {"object-flip-vertical-symbolic", "accent"},
    };
    item->icon = looks[kind][0];
    item->style = looks[kind][1];
}

GPtrArray *rows_of_differences(const EraDiff *diff, const char *path)
{
    GPtrArray *items = items_new();
    for (guint i = 0; i < era_diff_count(diff); i++) {
        const EraDifference *difference = era_diff_get(diff, i);
        GuiItem *item = items_add(items, path, difference->summary, NULL);
        item->number = difference->line_after;
        show_kind(item, difference->kind);
        g_autofree char *line = g_strdup_printf("line %u", difference->line_after);
        if (!path && difference->file[0])
            gui_item_set_tag(item, name_last_part(difference->file));
        else if (difference->line_after)
            gui_item_set_tag(item, line);
    }
    return items;
}

static void add_patch_line(GPtrArray *items, const EraPatchLine *line, const EraGame *game,
                           GHashTable *lines)
{
    const EraFile *file = era_game_find(game, line->file, NULL);
    /* It does not depend on the other lines, so their rows stay when one is reverted. */
    g_autofree char *key = lines ? g_strjoin("\n", line->text, line->file, line->record_kind,
                                             line->record, line->path, NULL)
                                 : g_strdup(file ? file->path : NULL);
    GuiItem *item = items_add(items, key, line->text, NULL);
    item->title[0] = g_ascii_toupper(item->title[0]);
    show_kind(item, line->kind);
    if (lines)
        g_hash_table_insert(lines, g_strdup(item->key), (gpointer)line);
    else
        item->number = line->line;
}

GPtrArray *rows_of_patch_notes(const EraPatchNotes *notes, const EraGame *game, GHashTable *lines)
{
    GPtrArray *items = items_new();
    for (guint i = 0; notes && i < notes->n_entries; i++) {
        const EraPatchEntry *entry = notes->entries[i];
        g_autofree char *heading = g_strconcat(entry->section, ": ", entry->title, NULL);
        items_add(items, NULL, heading, NULL)->is_heading = TRUE;
        for (guint index = 0; index < entry->n_lines; index++)
            add_patch_line(items, &entry->lines[index], game, lines);
    }
    return items;
}
