#include "edit/records/picker.h"

#define PICKER_MOVIE "art\\ui\\flash\\pregame\\leaderpicker\\leaderpicker.gfx"

static int order_of(const Record *leader)
{
    return leader_picker_order(leader->node);
}

int picker_make_room(EraChanges *changes, const Tables *tables, const Record *source)
{
    const GPtrArray *leaders = tables->in_order[SCHEMA_LEADER];
    const Record *random = NULL;
    guint shown = 0;
    int last = 0;
    for (guint i = 0; i < leaders->len; i++) {
        const Record *leader = leaders->pdata[i];
        if (order_of(leader) < 0)
            continue;
        shown++;
        last = MAX(last, order_of(leader));
        gboolean same_civ =
            caseless_equal(child_text(leader->node, "Civ"), child_text(source->node, "Civ"));
        if (attribute_is(leader->node, "Random", "true") && (!random || same_civ))
            random = leader;
    }
    const EraFile *movie = era_game_find(tables->game, PICKER_MOVIE, NULL);
    if (shown < PICKER_PLACES)
        return MIN(last + 1, G_MAXINT8);
    if (!random || (movie && movie->path)) {
        changes_say(changes,
                    "It is leader number %u. The game's screen for choosing one has %d places, so "
                    "it shows only with a leaderpicker.gfx that has enough.",
                    shown + 1, PICKER_PLACES);
        return MIN(last + 1, G_MAXINT8);
    }
    changes_set_attribute(changes, random->shown.file, random->node, PICKER_ORDER, NULL);
    changes_say(changes, "The screen for choosing a leader is full, so it takes the place of %s.",
                record_label(random));
    return order_of(random);
}

void picker_give_back(EraChanges *changes, const Tables *tables, const Tables *base,
                      const Record *leader)
{
    const GPtrArray *earlier = base->in_order[SCHEMA_LEADER];
    for (guint i = 0; order_of(leader) >= 0 && i < earlier->len; i++) {
        const Record *was = earlier->pdata[i];
        const Record *now = tables_find(tables, SCHEMA_LEADER, was->shown.name);
        if (now && order_of(now) < 0 && order_of(was) == order_of(leader) &&
            attribute_is(now->node, "Random", "true")) {
            changes_set_attribute(changes, now->shown.file, now->node, PICKER_ORDER,
                                  xmb_node_attribute(was->node, PICKER_ORDER));
            return;
        }
    }
}
