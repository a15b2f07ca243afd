#include "pages/buildings/tables.h"

#include "core/item.h"

Tables *tables_ref(Tables *tables)
{
    return g_atomic_rc_box_acquire(tables);
}

static void tables_clear(gpointer data)
{
    Tables *tables = data;
    g_clear_pointer(&tables->data, era_data_free);
    g_clear_pointer(&tables->game, era_game_free);
}

void tables_unref(gpointer tables)
{
    if (tables)
        g_atomic_rc_box_release_full(tables, tables_clear);
}

TablesLoad *tables_load_new(GameState *state)
{
    TablesLoad *load = g_new(TablesLoad, 1);
    *load = (TablesLoad){game_state_ref(state), g_atomic_rc_box_new0(Tables)};
    return load;
}

gboolean tables_load_run(gpointer data, EraTask *task, GError **error)
{
    TablesLoad *load = data;
    load->tables->game = era_workspace_game(load->state->workspace, ERA_VIEW_MOD, task, error);
    if (load->tables->game)
        load->tables->data = era_data_load(load->tables->game, task, error);
    return load->tables->data != NULL;
}

void tables_load_free(gpointer data)
{
    TablesLoad *load = data;
    game_state_unref(load->state);
    tables_unref(load->tables);
    g_free(load);
}

TablesSearch *tables_search_new(Tables *tables, const char *kind, const char *text)
{
    TablesSearch *search = g_new(TablesSearch, 1);
    *search = (TablesSearch){tables_ref(tables), kind, g_strdup(text), items_new()};
    return search;
}

static const char *title_of(const EraRecord *record)
{
    return record->display_name ? record->display_name : record->name;
}

gboolean tables_search_run(gpointer data, EraTask *task, GError **error)
{
    TablesSearch *search = data;
    g_autofree const EraRecord **records =
        era_data_list(search->tables->data, search->kind, search->text[0] ? search->text : NULL);
    for (const EraRecord **record = records; *record; record++) {
        GuiItem *item =
            items_add(search->items, (*record)->name, title_of(*record), (*record)->name);
        const EraRecord *const *factions = (*record)->factions;
        if (factions && factions[0])
            gui_item_set_tag(item, factions[1] ? "Several" : title_of(factions[0]));
    }
    return TRUE;
}

void tables_search_free(gpointer data)
{
    TablesSearch *search = data;
    tables_unref(search->tables);
    g_free(search->text);
    g_ptr_array_unref(search->items);
    g_free(search);
}
