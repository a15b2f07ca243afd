#include "core/records.h"

#define SHARED "Several Factions"
#define UNPLAYED "Campaign and Other"

GuiItem *records_add(GPtrArray *items, const EraRecord *record)
{
    const char *title = record_title(record);
    return items_add(items, record->name, title, title == record->name ? NULL : record->name);
}

static const char *heading_of(const EraRecord *record)
{
    const EraRecord *const *factions = record->factions;
    if (!factions || !factions[0])
        return UNPLAYED;
    return factions[1] ? SHARED : record_title(factions[0]);
}

/* The factions in the order in which they come up, and then the other two. */
static GPtrArray *list_headings(const EraRecord **records)
{
    GPtrArray *headings = g_ptr_array_new();
    g_ptr_array_add(headings, (char *)SHARED);
    g_ptr_array_add(headings, (char *)UNPLAYED);
    for (; *records; records++) {
        const char *heading = heading_of(*records);
        if (!g_ptr_array_find_with_equal_func(headings, heading, g_str_equal, NULL))
            g_ptr_array_insert(headings, (int)headings->len - 2, (char *)heading);
    }
    return headings;
}

void records_list(const GameData *data, const char *listed, gboolean changed_only, GPtrArray *items)
{
    g_autofree const EraRecord **records = era_data_list(data->data, listed, NULL);
    g_autoptr(GPtrArray) headings = list_headings(records);
    for (guint i = 0; i < headings->len; i++) {
        const char *heading = headings->pdata[i];
        /* A kind that has no factions needs no heading. */
        gboolean headed = headings->len == 2 && g_str_equal(heading, UNPLAYED) && items->len == 0;
        for (const EraRecord **record = records; *record; record++) {
            if (!g_str_equal(heading_of(*record), heading))
                continue;
            if (!headed)
                items_add(items, NULL, heading, NULL)->is_heading = TRUE;
            headed = TRUE;
            records_add(items, *record);
        }
    }
}
