#include "pages/data/menu/overview.h"

#include "core/records.h"
#include "pages/data/kinds.h"

#include <era/fields.h>
#include <era/menus.h>
#include <era/rules.h>

static guint count_records(const EraRecord **records)
{
    return g_strv_length((char **)records);
}

static char *list_titles(const EraRecord **records)
{
    GString *text = g_string_new(NULL);
    for (; *records; records++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", record_title(*records));
    return g_string_free(text, FALSE);
}

static const char *icon_of(const EraCommand *command)
{
    if (record_is(command->record, "squad"))
        return "system-users-symbolic";
    if (record_is(command->record, "tech"))
        return "applications-science-symbolic";
    return record_is(command->record, "object") ? "applications-engineering-symbolic"
                                                : "emblem-system-symbolic";
}

/* NULL if all the building's leaders can use it. */
static char *describe_users(const MenuOverview *overview, const EraCommand *command, guint position,
                            guint n_leaders, gboolean *faulty)
{
    *faulty = command->missing;
    if (command->missing)
        return g_strdup("Nothing has this name");
    if (!command->record || n_leaders == 0)
        return NULL;
    g_autoptr(EraOffer) offers = era_record_offers(overview->data->data, command->record);
    for (const EraOffer *offer = offers; offer->building; offer++) {
        if (offer->building != overview->building || offer->position != (int)position)
            continue;
        /* The game has such buttons of its own. */
        *faulty = !offer->leaders[0] && era_record_state(overview->data->data, overview->data->base,
                                                         overview->building) != ERA_RECORD_SAME;
        if (!offer->leaders[0])
            return g_strdup("No leader can use it");
        g_autofree char *titles = list_titles(offer->leaders);
        return count_records(offer->leaders) < n_leaders ? g_strconcat("Only ", titles, NULL)
                                                         : NULL;
    }
    return NULL;
}

static void add_command(MenuOverview *overview, const EraCommand *command, guint position,
                        guint n_leaders)
{
    gboolean faulty = FALSE;
    const char *deed = era_command_label(command);
    g_autofree char *users = describe_users(overview, command, position, n_leaders, &faulty);
    g_autofree char *subtitle = g_strjoin(" · ", deed, users, NULL);
    GPtrArray *items = overview->slots[position];
    GuiItem *item = command->target[0] ? items_add(items, command->target, command->label, subtitle)
                                       : items_add(items, command->type, deed, NULL);
    item->icon = icon_of(command);
    if (faulty)
        gui_item_set_severity(item, ERA_SEVERITY_WARNING);
}

/* The longest line of upgrades that the building is part of. */
static const EraRecord **find_stages(const EraData *data, const EraRecord *building)
{
    const EraRecord **longest = era_building_stages(data, building);
    g_autofree const EraRecord **buildings = era_data_list(data, "building", NULL);
    for (const EraRecord **first = buildings; *first; first++) {
        g_autofree const EraRecord **stages = era_building_stages(data, *first);
        const EraRecord **stage = stages;
        while (*stage && *stage != building)
            stage++;
        if (*stage && count_records(stages) > count_records(longest)) {
            g_free(longest);
            longest = g_steal_pointer(&stages);
        }
    }
    return longest;
}

MenuOverview *menu_overview_new(GameData *data, const EraRecord *building)
{
    MenuOverview *overview = g_atomic_rc_box_new0(MenuOverview);
    overview->data = game_data_ref(data);
    overview->building = building;
    return overview;
}

gboolean menu_overview_run(gpointer data, EraTask *task, GError **error)
{
    MenuOverview *overview = data;
    const EraData *records = overview->data->data;
    overview->menu = era_data_menu(records, overview->building->name, error);
    if (!overview->menu)
        return FALSE;
    g_autofree const EraRecord **leaders = era_record_leaders(records, overview->building);
    overview->leaders = leaders[0] ? list_titles(leaders) : g_strdup("No leader can build it");
    overview->free_slot = game_data_free_slot(overview->data, overview->menu);
    overview->stages = find_stages(records, overview->building);
    for (guint position = 0; position < ERA_MENU_SLOTS; position++) {
        const EraSlot *slot = &overview->menu->slots[position];
        overview->slots[position] = items_new();
        overview->others[position] =
            game_data_other_command(overview->data, overview->building, position);
        for (guint i = 0; i < slot->n_commands; i++)
            add_command(overview, &slot->commands[i], position, count_records(leaders));
    }
    return TRUE;
}

MenuOverview *menu_overview_ref(MenuOverview *overview)
{
    return g_atomic_rc_box_acquire(overview);
}

static void overview_clear(gpointer data)
{
    MenuOverview *overview = data;
    era_menu_free(overview->menu);
    for (guint position = 0; position < ERA_MENU_SLOTS; position++) {
        items_free(overview->slots[position]);
        g_free(overview->others[position]);
    }
    g_free(overview->stages);
    g_free(overview->leaders);
    game_data_unref(overview->data);
}

void menu_overview_unref(gpointer data)
{
    if (data)
        g_atomic_rc_box_release_full(data, overview_clear);
}

void menu_list_targets(gpointer data, GPtrArray *items)
{
    static const char *const lists[] = {
        [ERA_SLOT_TRAIN] = "squad", [ERA_SLOT_RESEARCH] = "tech", [ERA_SLOT_BUILD] = "building"};
    const MenuOverview *overview = data;
    GPtrArray *foreign = items_new();
    for (guint action = ERA_SLOT_TRAIN; action <= ERA_SLOT_BUILD; action++) {
        g_autoptr(GPtrArray) listed = items_new();
        records_list(overview->data, lists[action], FALSE, listed);
        GPtrArray *group = items;
        for (guint i = 0; i < listed->len; i++) {
            GuiItem *item = listed->pdata[i];
            item->number = action;
            if (item->is_heading) {
                g_autofree char *faction = item->title;
                group = g_str_equal(faction, record_heading(overview->building)) ? items : foreign;
                item->title = g_strconcat(kinds_heading(lists[action]), ": ", faction, NULL);
            }
            g_ptr_array_add(group, g_object_ref(item));
        }
    }
    g_ptr_array_extend_and_steal(items, foreign);
}
