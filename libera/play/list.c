/* Reading the player's list of mods from the manifest and the records of its merges. */
#include "play/list.h"

#include "base/hash.h"
#include "base/name.h"
#include "game/levels.h"
#include "game/manifest.h"
#include "game/path.h"

#include <era/mod.h>

#define MERGED_FOLDER "Merged Mods"

static char *top_of(const char *folder)
{
    if (!g_path_is_absolute(folder))
        return g_strdup(folder);
    g_auto(GStrv) levels = era_mod_levels(folder, NULL);
    return levels_top(levels ? levels[0] : folder);
}

static void listed_mod_free(gpointer data)
{
    ListedMod *mod = data;
    g_free(mod->shown.folder);
    era_mod_free(mod->shown.mod);
    g_free(mod->shown.problem);
    g_free(mod->identity);
    g_ptr_array_unref(mod->lines);
    g_free(mod);
}

static void listed_merge_free(gpointer data)
{
    ListedMerge *merge = data;
    merge_record_free(merge->record);
    g_ptr_array_unref(merge->tops);
    g_hash_table_unref(merge->sources);
    g_free(merge);
}

void list_free(ModList *list)
{
    if (!list)
        return;
    g_ptr_array_unref(list->mods);
    g_array_unref(list->choices);
    g_ptr_array_unref(list->merges);
    lines_free(list->lines);
    g_free(list->target);
    g_clear_pointer(&list->lock, os_unlock);
    g_free(list);
}

void era_mod_list_free(EraModList *list)
{
    list_free((ModList *)list);
}

static ListedMod *find_top(const ModList *list, const char *top)
{
    g_autofree char *identity = line_identity(top);
    for (guint i = 0; i < list->mods->len; i++)
        if (g_str_equal(list_mod(list, i)->identity, identity))
            return list_mod(list, i);
    return NULL;
}

ListedMod *list_find(const ModList *list, const char *folder)
{
    g_autofree char *top = top_of(folder);
    return find_top(list, top);
}

const EraListedMod *era_mod_list_find(const EraModList *list, const char *folder)
{
    for (guint i = 0; i < list->n_mods; i++)
        if (g_strcmp0(list->mods[i]->folder, folder) == 0)
            return list->mods[i];
    return NULL;
}

ListedMod *list_add(ModList *list, const char *folder)
{
    g_autofree char *top = top_of(folder);
    ListedMod *mod = find_top(list, top);
    if (mod)
        return mod;
    mod = g_new0(ListedMod, 1);
    mod->shown.mod = g_path_is_absolute(folder) ? era_mod_load(folder, NULL, NULL) : NULL;
    mod->shown.folder = g_strdup(mod->shown.mod ? mod->shown.mod->folder : top);
    mod->identity = line_identity(top);
    mod->lines = g_ptr_array_new();
    g_ptr_array_add(list->mods, mod);
    return mod;
}

guint list_index(const ModList *list, const ListedMod *mod)
{
    guint index = 0;
    g_ptr_array_find(list->mods, mod, &index);
    return index;
}

void list_move(ModList *list, ListedMod *mod, guint index)
{
    g_ptr_array_steal_index(list->mods, list_index(list, mod));
    g_ptr_array_insert(list->mods, (gint)MIN(index, list->mods->len), mod);
}

void list_enable_only(ModList *list, const GPtrArray *wanted)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint i = 0; i < list->mods->len; i++)
        list_mod(list, i)->shown.enabled = FALSE;
    /* A mod that is gone is in no merge, so its line alone tells its place. */
    for (guint i = wanted->len; i-- > 0;) {
        ListedMod *mod = wanted->pdata[i];
        if (!mod->shown.enabled && mod->shown.mod)
            g_ptr_array_add(order, mod);
        mod->shown.enabled = TRUE;
    }
    for (guint i = 0; i < list->mods->len; i++)
        if (list_mod(list, i)->shown.enabled && list_mod(list, i)->shown.mod)
            list->mods->pdata[i] = g_ptr_array_steal_index(order, order->len - 1);
}

GPtrArray *list_enabled(const ModList *list)
{
    GPtrArray *folders = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < list->mods->len; i++)
        if (list_mod(list, i)->shown.enabled && list_mod(list, i)->shown.mod)
            g_ptr_array_add(folders, list_mod(list, i)->shown.folder);
    return folders;
}

StoredSet *list_to_stored(const ModList *list)
{
    StoredSet *set = stored_new();
    for (guint i = 0; i < list->mods->len; i++) {
        const EraListedMod *listed = &list_mod(list, i)->shown;
        if (!listed->enabled)
            continue;
        StoredMod mod = {
            g_strdup(listed->folder),
            g_strdup(listed->mod ? listed->mod->title : name_last_part(listed->folder)),
            g_strdup(listed->mod ? listed->mod->version : NULL),
        };
        g_array_append_val(set->mods, mod);
    }
    choices_copy(set->choices, list->choices);
    return set;
}

void list_read_choices(const MergeRecord *record, GArray *choices)
{
    const char *named = NULL;
    g_autofree char *top = NULL;
    for (guint i = 0; i < record->choices->len; i++) {
        const RecordedChoice *choice = record->choices->pdata[i];
        if (g_strcmp0(named, choice->mod) != 0) {
            named = choice->mod;
            g_free(top);
            top = top_of(named);
        }
        choices_add(choices, top, choice->pattern);
    }
}

static void index_files(const ListedMerge *merge, const RecordedSource *source, char *top)
{
    for (guint i = 0; i < source->files->len; i++) {
        const RecordedFile *file = source->files->pdata[i];
        g_autofree char *key = name_key(file->name);
        GPtrArray *tops = g_hash_table_lookup(merge->sources, key);
        if (!tops)
            g_hash_table_insert(merge->sources, g_steal_pointer(&key), tops = g_ptr_array_new());
        if (file->counts)
            g_ptr_array_add(tops, top);
    }
}

/* NULL for an ordinary mod. Somebody's merge that came without its sources is one. */
static ListedMerge *read_merge(const ModList *list, const Line *line)
{
    MergeRecord *record = g_path_is_absolute(line->folder) && journal_recover(line->folder, NULL)
                              ? merge_record_load(line->folder, NULL)
                              : NULL;
    if (!record)
        return NULL;
    ListedMerge *merge = g_new(ListedMerge, 1);
    *merge = (ListedMerge){
        line, record, g_ptr_array_new_with_free_func(g_free),
        g_hash_table_new_full(hash_string, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref)};
    gboolean has_sources = os_same_file(line->folder, list->target);
    for (guint i = 0; i < record->sources->len; i++) {
        const RecordedSource *source = record->sources->pdata[i];
        has_sources = has_sources || os_kind(source->path) == OS_FOLDER;
        g_ptr_array_add(merge->tops, top_of(source->path));
        index_files(merge, source, merge->tops->pdata[i]);
    }
    if (!has_sources)
        g_clear_pointer(&merge, listed_merge_free);
    return merge;
}

static void read_line(ModList *list, const Line *line, GPtrArray *loaded)
{
    ListedMerge *merge = read_merge(list, line);
    if (merge) {
        g_ptr_array_add(list->merges, merge);
        list->loaded = line->enabled ? merge : list->loaded;
        for (guint i = 0; line->enabled && i < merge->tops->len; i++)
            g_ptr_array_add(loaded, list_add(list, merge->tops->pdata[i]));
        return;
    }
    ListedMod *mod = list_add(list, line->folder);
    g_ptr_array_add(mod->lines, (gpointer)line);
    if (line->enabled)
        g_ptr_array_add(loaded, mod);
    if (mod->shown.state == ERA_LINE_OK)
        mod->shown.state = manifest_judge(list->lines, line, &mod->shown.problem);
}

static gboolean read_state(ModList *list, GPtrArray *loaded, GError **error)
{
    g_autofree char *path = stored_path(list->lines->path, LIST_STATE_FILE);
    g_autoptr(StoredSet) state =
        os_kind(path) == OS_MISSING ? stored_new() : stored_load(path, error);
    if (!state)
        return FALSE;
    choices_copy(list->choices, state->choices);
    /* A line that was enabled since ends the pause. */
    list->shown.paused = loaded->len == 0 && state->mods->len > 0;
    for (guint i = 0; list->shown.paused && i < state->mods->len; i++) {
        ListedMod *mod = list_find(list, stored_mod(state, i)->folder);
        if (mod)
            g_ptr_array_add(loaded, mod);
    }
    if (list->shown.paused && state->merged) {
        g_free(list->target);
        list->target = g_steal_pointer(&state->merged);
    }
    return TRUE;
}

static ModList *list_load(const char *manifest, GError **error)
{
    g_autoptr(ModList) list = g_new0(ModList, 1);
    list->mods = g_ptr_array_new_null_terminated(1, listed_mod_free, TRUE);
    list->choices = choices_new();
    list->merges = g_ptr_array_new_with_free_func(listed_merge_free);
    list->lines = lines_load(manifest, error);
    if (!list->lines)
        return NULL;
    g_autofree char *parent = era_mod_default_parent(list->lines->path);
    list->target = g_build_filename(parent, MERGED_FOLDER, NULL);

    g_autoptr(GPtrArray) loaded = g_ptr_array_new();
    for (guint i = 0; i < list->lines->all->len; i++)
        if (((const Line *)list->lines->all->pdata[i])->text)
            read_line(list, list->lines->all->pdata[i], loaded);
    if (list->loaded) {
        g_free(list->target);
        list->shown.merged = list->target = g_strdup(list->loaded->line->folder);
        list_read_choices(list->loaded->record, list->choices);
    } else if (!read_state(list, loaded, error)) {
        return NULL;
    }
    list_enable_only(list, loaded);
    list->shown.manifest = list->lines->path;
    list->shown.mods = (EraListedMod **)list->mods->pdata;
    list->shown.n_mods = list->mods->len;
    list->shown.choices = choices_at(list->choices, 0);
    return g_steal_pointer(&list);
}

EraModList *era_mod_list_load(const char *manifest, GError **error)
{
    return (EraModList *)list_load(manifest, error);
}

ModList *list_begin(EraWorkspace *workspace, GError **error)
{
    const EraWorkspaceOptions *places = era_workspace_options(workspace);
    g_autofree char *game = era_game_locate(places->game, NULL);
    g_autofree char *manifest = era_manifest_locate(places->manifest, game, NULL, error);
    g_autofree char *home = manifest ? g_path_get_dirname(manifest) : NULL;
    if (!home || !(os_make_folders(home) || os_fail(error, home, "make the folder")))
        return NULL;
    g_autoptr(OsLock) lock = os_lock_folder(home);
    ModList *list = list_load(manifest, error);
    if (list)
        list->lock = g_steal_pointer(&lock);
    return list;
}

const EraMod **era_mod_list_sources(const EraModList *shown, const char *folder, const char *name)
{
    const ModList *list = (const ModList *)shown;
    for (guint i = 0; i < list->merges->len; i++) {
        const ListedMerge *merge = list->merges->pdata[i];
        if (g_strcmp0(merge->line->folder, folder) != 0)
            continue;
        g_autofree char *key = name_key(name);
        const GPtrArray *tops = g_hash_table_lookup(merge->sources, key);
        /* A file that no source has holds what the merge moved there, from any of them. */
        tops = tops && tops->len > 0 ? tops : merge->tops;
        const EraMod **mods = g_new0(const EraMod *, tops->len + 1);
        for (guint j = 0, count = 0; j < tops->len; j++) {
            const EraListedMod *source = era_mod_list_find(shown, tops->pdata[j]);
            if (source && source->mod)
                mods[count++] = source->mod;
        }
        return mods;
    }
    return NULL;
}
