#include "pages/mods/together.h"

#include "core/rows.h"

#include <era/check.h>

#define MOST_LABELS 40U

Together *together_new(GameState *state)
{
    Together *together = g_new(Together, 1);
    *together = (Together){.state = game_state_ref(state), .groups = items_new()};
    return together;
}

void together_free(gpointer data)
{
    Together *together = data;
    game_state_unref(together->state);
    era_merge_free(together->merge);
    items_free(together->groups);
    g_free(together->code);
    g_free(together);
}

static void add_heading(GPtrArray *items, const char *kind)
{
    g_autofree char *title = g_strdup(kind ? kind : "file");
    title[0] = g_ascii_toupper(title[0]);
    items_add(items, NULL, title, NULL)->is_heading = TRUE;
}

/* The subtitle has what the search is to find besides the title. */
static void add_group(Together *together, const EraConflictGroup *group, guint index)
{
    g_autofree char *name = rows_show_name(group->name);
    g_autofree char *title = rows_show_name(group->title);
    g_autoptr(GString) about = g_string_new(g_str_equal(name, title) ? "" : name);
    for (guint i = 0; i < MIN(group->n_conflicts, MOST_LABELS); i++) {
        const char *label = group->conflicts[i]->label;
        g_string_append_printf(about, "%s%s", about->len && *label ? ", " : "", label);
    }
    g_autofree char *key = g_strjoin(" ", group->name, group->kind, NULL);
    g_autofree char *count = g_strdup_printf("%u", group->n_conflicts);
    GuiItem *item = items_add(together->groups, key, title, about->len ? about->str : NULL);
    item->number = index;
    gui_item_set_tag(item, count);
    together->n_conflicts += group->n_conflicts;
}

gboolean together_run(gpointer data, EraTask *task, GError **error)
{
    Together *together = data;
    const GameState *state = together->state;
    for (guint i = 0; i < state->mods->n_mods; i++)
        together->n_enabled += state->mods->mods[i]->enabled && state->mods->mods[i]->mod;
    together->is_current = era_mod_list_is_current(state->workspace, state->mods);
    if (together->n_enabled > 1) {
        together->merge = era_mod_list_plan(state->workspace, state->mods, task, error);
        if (!together->merge)
            return FALSE;
    }
    const EraConflictGroup *last = NULL;
    for (guint i = 0; together->merge && era_merge_conflict_group(together->merge, i); i++) {
        const EraConflictGroup *group = era_merge_conflict_group(together->merge, i);
        if (!last || g_strcmp0(last->kind, group->kind) != 0)
            add_heading(together->groups, group->kind);
        add_group(together, group, i);
        last = group;
    }
    g_autoptr(EraModStatus) status =
        state->game && together->n_enabled > 0 && together->is_current && !state->mods->paused
            ? era_mod_status(state->game, task, NULL)
            : NULL;
    g_autoptr(EraCheck) check =
        status && together->merge ? era_check_game(state->game, NULL, task, NULL) : NULL;
    together->n_errors = check ? check->errors : 0;
    together->code = status ? g_strdup(status->fingerprint) : NULL;
    return TRUE;
}
