#include "pages/mods/clashes.h"

#include "core/object.h"
#include "core/rows.h"

Clashes *clashes_new(GameState *state)
{
    Clashes *clashes = g_new(Clashes, 1);
    *clashes = (Clashes){
        .state = game_state_ref(state),
        .folders = g_ptr_array_new_null_terminated(1, NULL, TRUE),
        .items = items_new(),
    };
    return clashes;
}

void clashes_free(gpointer data)
{
    Clashes *clashes = data;
    game_state_unref(clashes->state);
    g_ptr_array_unref(clashes->folders);
    g_free(clashes->merged);
    g_ptr_array_unref(clashes->items);
    g_free(clashes->fingerprint);
    g_free(clashes);
}

static void find_enabled(Clashes *clashes)
{
    const GameState *state = clashes->state;
    for (guint i = 0; i < state->snapshot->n_mods; i++) {
        const EraMod *mod = state->snapshot->mods[i];
        if (!mod || !state->snapshot->manifest->entries[i].enabled ||
            g_ptr_array_find_with_equal_func(clashes->folders, mod->folder, g_str_equal, NULL))
            continue;
        g_ptr_array_add(clashes->folders, mod->folder);
        g_auto(GStrv) sources = era_merge_read_sources(mod->folder, NULL);
        if (sources) {
            text_set(&clashes->merged, mod->folder);
            clashes->merged_from = g_strv_length(sources);
        }
    }
}

static void add_overlap(Clashes *clashes, const EraOverlap *overlap)
{
    g_autofree char *name = rows_show_name(overlap->files[0]->name);
    g_autoptr(GString) mods = g_string_new(NULL);
    for (const EraFile **file = overlap->files; *file; file++) {
        const char *joint = file[1] ? ", " : " and ";
        g_string_append(mods, file == overlap->files ? "" : joint);
        g_string_append(mods, game_state_layer_title(clashes->state, (*file)->layer));
    }
    items_add(clashes->items, NULL, name, mods->str)->icon = rows_icon_for(name);
}

static gboolean add_conflicts(Clashes *clashes, const EraGame *game, EraTask *task, GError **error)
{
    g_autoptr(EraMerge) merge =
        era_merge_new(game, (const char *const *)clashes->folders->pdata, task, error);
    for (; merge && era_merge_conflict(merge, clashes->conflicts); clashes->conflicts++) {
        const EraConflict *conflict = era_merge_conflict(merge, clashes->conflicts);
        g_autofree char *name = rows_show_name(conflict->file);
        gui_item_set_severity(items_add(clashes->items, NULL, conflict->summary, name),
                              ERA_SEVERITY_WARNING);
    }
    return merge != NULL;
}

gboolean clashes_run(gpointer data, EraTask *task, GError **error)
{
    Clashes *clashes = data;
    const GameState *state = clashes->state;
    find_enabled(clashes);
    if (clashes->folders->len == 0 || !state->game)
        return TRUE;
    g_autoptr(EraModStatus) status = era_mod_status(state->game, task, error);
    if (!status)
        return FALSE;
    clashes->fingerprint = g_strdup(status->fingerprint);
    for (guint i = 0; i < status->n_overlaps; i++)
        clashes->files += status->overlaps[i].same ? 0 : 1;
    if (clashes->files > 0 && !add_conflicts(clashes, state->game, task, error))
        return FALSE;
    for (guint i = 0; i < status->n_overlaps; i++) {
        if (!status->overlaps[i].same)
            add_overlap(clashes, &status->overlaps[i]);
    }
    return TRUE;
}
