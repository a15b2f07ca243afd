#include "edit/menus/usable.h"

#include "base/fail.h"
#include "data/factions.h"
#include "data/play/links.h"
#include "edit/records/entries.h"

static void add_enabling_effect(EraChanges *changes, const Record *tech, const Record *target)
{
    g_autoptr(XmbDocument) document = xmb_document_new("Effects");
    XmbNode *added = xmb_document_root(document);
    XmbNode *effect = xmb_document_append(document, added, "Effect", NULL);
    xmb_document_add_attribute(document, effect, "type", "Data");
    xmb_document_add_attribute(document, effect, "amount", "1");
    xmb_document_add_attribute(document, effect, "subtype", "Enable");
    xmb_document_add_attribute(document, effect, "relativity", "Absolute");
    xmb_document_add_attribute(document,
                               xmb_document_append(document, effect, "Target", target->shown.name),
                               "type", target->kind == SCHEMA_SQUAD ? "ProtoSquad" : "ProtoUnit");
    const XmbNode *effects = xmb_node_child(tech->node, added->name);
    changes_insert(changes, tech->shown.file, effects ? effects : tech->node, NULL,
                   effects ? effect : added);
}

static void tell_if_made(EraChanges *changes, const Record *squad)
{
    for (guint i = 0; squad->kind == SCHEMA_SQUAD && i < squad->links->brings.len; i++) {
        const Record *listed = squad->links->brings.pdata[i];
        if (squad_member(squad, listed) == listed)
            continue;
        changes_say(changes,
                    "Until its upgrade is researched, %s comes out as %s. To train it from the "
                    "start, make a new unit of it.",
                    record_label(squad), record_label(listed));
        return;
    }
}

void usable_enable(EraChanges *changes, const Tables *tables, const GPtrArray *stages,
                   const Record *target, GStrvBuilder *techs)
{
    const Record *building = stages->pdata[0];
    tell_if_made(changes, target);
    FactionSet owners = 0;
    for (guint i = 0; i < stages->len; i++)
        owners |= ((const Record *)stages->pdata[i])->factions;
    if (!owners)
        changes_say(changes, "%s belongs to no faction, so no tech was changed.",
                    building->shown.name);
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < tables->factions->len; i++) {
        if (!faction_is_in(owners & ~target->factions, i))
            continue;
        const Record *tech = faction_tech(tables, i);
        if (g_hash_table_add(changed, (gpointer)tech)) {
            add_enabling_effect(changes, tech, target);
            g_strv_builder_add(techs, tech->shown.name);
        }
        changes_say(changes, "%s could not %s %s, so the tech %s now enables it.",
                    record_label(faction_civ(tables, i)),
                    target->kind == SCHEMA_SQUAD ? "train" : "build", target->shown.name,
                    tech->shown.name);
    }
}

gboolean usable_by_nobody(const Tables *tables, const Record *building, const Record *target)
{
    gboolean has_button = FALSE;
    for (guint i = 0; i < building->links->buttons.len; i++) {
        const Button *button = building->links->buttons.pdata[i];
        if (button->record == target && button->users)
            return FALSE;
        has_button |= button->record == target;
    }
    return has_button && building->reached && !tables->reach_unknown;
}

static const char *showing_value(const XmbNode *node, const char *attribute, const char *value,
                                 gpointer data)
{
    if (entry_is_target(node) && !attribute)
        return NULL;
    return caseless_equal(attribute, "amount") ? "1" : value;
}

gboolean usable_unhide(EraChanges *changes, const Record *building, const Record *target)
{
    gboolean found = FALSE;
    for (guint i = 0; i < building->links->aimed.len; i++) {
        const Effect *effect = building->links->aimed.pdata[i];
        if (effect->change != CHANGE_COMMAND || effect->named != target || effect_is_on(effect) ||
            !(effect->tech->reached & building->reached))
            continue;
        g_autoptr(XmbDocument) shows = copy_element(effect->node, showing_value, NULL);
        XmbNode *root = xmb_document_root(shows);
        xmb_document_add_attribute(shows,
                                   xmb_document_append(shows, root, "Target", building->shown.name),
                                   "type", "ProtoUnit");
        changes_insert(changes, effect->tech->shown.file, effect->node->parent, effect->node, root);
        changes_say(changes, "The tech %s hid that button of %s from everybody, and now shows it.",
                    effect->tech->shown.name, building->shown.name);
        found = TRUE;
    }
    return found;
}

gboolean usable_fail(const Record *building, const Record *target, GError **error)
{
    const Links *links = target->links;
    const Record *missing = NULL;
    for (guint i = 0; !missing && i < links->needs.len; i++)
        if (!(((const Record *)links->needs.pdata[i])->reached & building->reached))
            missing = links->needs.pdata[i];
    g_autofree char *cause =
        target->kind != SCHEMA_TECH ? g_strdup("no tech enables it for them")
        : !links->is_obtainable     ? g_strdup("its status says that it cannot be researched")
        : missing ? g_strdup_printf("it needs %s, which they never get", missing->shown.name)
                  : g_strdup("it is active before they could research it");
    return fail_kind(
        error, ERA_ERROR, ERA_ERROR_INVALID, "unusable-button",
        "no leader who has %s could use a button for %s, because %s. Nothing was changed",
        building->shown.name, target->shown.name, cause);
}
