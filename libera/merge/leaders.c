#include "merge/leaders.h"

#include "core/task.h"
#include "data/factions.h"
#include "merge/nodes.h"

static guint count_shown(const XmbNode *root)
{
    guint count = 0;
    for (const XmbNode *leader = root->first_child; leader; leader = leader->next)
        count += leader_picker_order(leader) >= 0;
    return count;
}

void leaders_make_room(const Versions *versions, XmbNode *merged, EraTask *task)
{
    guint places = PICKER_PLACES;
    for (guint i = 0; i < versions->count; i++)
        places = MAX(places, count_shown(versions->roots[i]));
    guint shown = count_shown(merged);
    for (XmbNode *leader = merged->first_child; leader && shown > places; leader = leader->next) {
        if (leader_picker_order(leader) < 0 || !attribute_is(leader, "Random", "true"))
            continue;
        const char *name = xmb_node_attribute(leader, "Name");
        node_remove_attribute(leader, PICKER_ORDER);
        task_note(task, ERA_SEVERITY_INFO,
                  "the screen for choosing a leader is full, so \"%.100s\" is left off it",
                  name ? name : "");
        shown--;
    }
    if (shown > places)
        task_note(task, ERA_SEVERITY_INFO,
                  "together the mods have %u leaders to choose from, and that screen is known to "
                  "have only %u places; the rest show only with a leaderpicker.gfx that has more",
                  shown, places);
}
