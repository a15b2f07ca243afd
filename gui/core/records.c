#include "core/records.h"

#include <era/fields.h>
#include <era/rules.h>

#define SHARED "Several Factions"
#define UNPLAYED "Campaign and Other"

GuiItem *records_add(GPtrArray *items, const EraRecord *record)
{
    const char *title = record_title(record);
    return items_add(items, record->name, title, title == record->name ? NULL : record->name);
}

const char *record_heading(const EraRecord *record)
{
    const EraRecord *const *factions = record->factions;
    if (!factions || !factions[0])
        return UNPLAYED;
    return factions[1] ? SHARED : record_title(factions[0]);
}

/* A unit has changed if one of its members has. */
static EraRecordState state_of(const GameData *data, const EraRecord *record)
{
    EraRecordState state = era_record_state(data->data, data->base, record);
    g_autofree const EraRecord **members =
        state == ERA_RECORD_SAME ? era_record_members(record) : NULL;
    for (const EraRecord **member = members; member && *member; member++) {
        if (era_record_state(data->data, data->base, *member) != ERA_RECORD_SAME)
            return ERA_RECORD_CHANGED;
    }
    return state;
}

/* The factions in the order in which they come up, and then the other two. */
static GPtrArray *list_headings(const EraRecord **records)
{
    GPtrArray *headings = g_ptr_array_new();
    g_ptr_array_add(headings, (char *)SHARED);
    g_ptr_array_add(headings, (char *)UNPLAYED);
    for (; *records; records++) {
        const char *heading = record_heading(*records);
        if (!g_ptr_array_find_with_equal_func(headings, heading, g_str_equal, NULL))
            g_ptr_array_insert(headings, (int)headings->len - 2, (char *)heading);
    }
    return headings;
}

/* Many objects have one display name. Gives the squad of each that is in none of its own title. */
static GHashTable *find_squads(const EraData *data)
{
    GHashTable *squads = g_hash_table_new(NULL, NULL);
    g_autofree const EraRecord **records = era_data_list(data, "squad", NULL);
    for (const EraRecord **squad = records; *squad; squad++) {
        g_autofree const EraRecord **members =
            (*squad)->display_name && (*squad)->factions && (*squad)->factions[0]
                ? era_record_members(*squad)
                : NULL;
        for (const EraRecord **member = members; member && *member; member++) {
            if (g_str_equal(record_title(*member), record_title(*squad)))
                g_hash_table_insert(squads, (gpointer)*member, NULL);
            else if (!g_hash_table_contains(squads, *member))
                g_hash_table_insert(squads, (gpointer)*member, (gpointer)*squad);
        }
    }
    return squads;
}

static GuiItem *add_member(GPtrArray *items, const EraRecord *record, const EraRecord *squad)
{
    g_autofree char *title =
        g_strdup_printf("%s (of %s)", record_title(record), record_title(squad));
    return items_add(items, record->name, title, record->name);
}

void records_list(const GameData *data, const char *listed, gboolean changed_only, GPtrArray *items)
{
    static const char *const tags[] = {
        [ERA_RECORD_CHANGED] = "changed", [ERA_RECORD_ADDED] = "new"};
    g_autofree const EraRecord **records = era_data_list(data->data, listed, NULL);
    g_autoptr(GPtrArray) headings = list_headings(records);
    g_autoptr(GHashTable) squads = g_str_equal(listed, "object") ? find_squads(data->data) : NULL;
    for (guint i = 0; i < headings->len; i++) {
        const char *heading = headings->pdata[i];
        /* A kind that has no factions needs no heading. */
        gboolean headed = headings->len == 2 && g_str_equal(heading, UNPLAYED) && items->len == 0;
        for (const EraRecord **record = records; *record; record++) {
            if (!g_str_equal(record_heading(*record), heading))
                continue;
            EraRecordState state = state_of(data, *record);
            if (changed_only && state == ERA_RECORD_SAME)
                continue;
            if (!headed)
                items_add(items, NULL, heading, NULL)->is_heading = TRUE;
            headed = TRUE;
            const EraRecord *squad = squads ? g_hash_table_lookup(squads, *record) : NULL;
            GuiItem *item = squad ? add_member(items, *record, squad) : records_add(items, *record);
            item->style = "accent";
            gui_item_set_tag(item, tags[state]);
        }
    }
}
