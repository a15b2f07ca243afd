/* Moving commands between the slots of a menu. */
#include <era/menus.h>

#include "data/menu.h"
#include "edit/changes.h"
#include "edit/lookup.h"
#include "edit/menus/stages.h"

static void move_to(EraChanges *changes, const Record *stage, const XmbNode *command, guint to)
{
    changes_set_attribute(changes, stage->shown.file, command, "Position",
                          (const char[]){(char)('0' + to), '\0'});
}

gboolean era_changes_move_command(EraChanges *changes, const char *building, const char *name,
                                  guint from, guint to, gboolean this_stage, EraTask *task,
                                  GError **error)
{
    if (!slot_check_position(from, error) || !slot_check_position(to, error))
        return FALSE;
    g_autoptr(EraData) data = lookup_data(changes, task, error);
    const Record *first = data ? lookup_record(data, "object", building, error) : NULL;
    const XmbNode *one =
        first && name ? slot_find_named(data->tables, first, from, name, error) : NULL;
    if (!first || (name && !one))
        return FALSE;

    g_autoptr(GPtrArray) stages = stages_of(first, this_stage);
    for (guint i = 0; from != to && i < stages->len; i++) {
        const Record *stage = stages->pdata[i];
        const XmbNode *node =
            one ? slot_find(stage, from, menu_command_type(one), one->text) : NULL;
        if (node)
            move_to(changes, stage, node, to);
        while (!one && (node = slot_next(stage, ERA_SLOT_ANY, node)))
            if ((guint)menu_position(node) == from || (guint)menu_position(node) == to)
                move_to(changes, stage, node, (guint)menu_position(node) == from ? to : from);
    }
    changes_suggest_title(changes, "Move a button of %s", record_label(first));
    return changes_apply(changes, error);
}
