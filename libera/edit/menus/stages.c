#include "edit/menus/stages.h"

#include "base/fail.h"
#include "data/menu.h"
#include "data/play/links.h"

#include <era/menus.h>

static void add_stage(GPtrArray *stages, GHashTable *seen, const Record *stage)
{
    if (stage && stage->kind == SCHEMA_OBJECT && g_hash_table_add(seen, (gpointer)stage))
        g_ptr_array_add(stages, (gpointer)stage);
}

static void add_next_stages(GPtrArray *stages, GHashTable *seen, const Record *stage)
{
    const Links *links = stage->links;
    for (guint i = 0; i < links->buttons.len; i++) {
        const List *effects = &((const Button *)links->buttons.pdata[i])->record->links->effects;
        for (guint index = 0; index < effects->len; index++) {
            const Effect *effect = effects->pdata[index];
            add_stage(stages, seen, effect->change == CHANGE_UPGRADE ? effect->named : NULL);
        }
    }
    for (guint i = 0; i < links->aimed.len; i++) {
        const Effect *effect = links->aimed.pdata[i];
        /* Mods also swap one faction's buildings for another's at the start, which is no upgrade.
         */
        if (effect->change == CHANGE_TRANSFORM && effect->from == stage && effect->tech->offered)
            add_stage(stages, seen, effect->named);
    }
}

GPtrArray *stages_of(const Record *building, gboolean only_itself)
{
    GPtrArray *stages = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(stages, (gpointer)building);
    g_hash_table_add(seen, (gpointer)building);
    for (guint i = 0; !only_itself && building->kind == SCHEMA_OBJECT && i < stages->len; i++)
        add_next_stages(stages, seen, stages->pdata[i]);
    return stages;
}

const EraRecord **era_building_stages(const EraData *data, const EraRecord *building)
{
    return records_finish(stages_of((const Record *)building, FALSE));
}

const char *era_command_label(const EraCommand *command)
{
    const EraSchemaField *object = era_schema_record(era_schema_kind("object"));
    const EraSchemaValue *type =
        era_schema_value(era_schema_find(object, "Command/@Type"), command->type);
    return type ? type->label : command->type;
}

const XmbNode *slot_next(const Record *building, guint position, const XmbNode *node)
{
    for (node = node ? node->next : building->node->first_child; node; node = node->next) {
        int own = menu_position(node);
        if (own >= 0 && (position == ERA_SLOT_ANY || (guint)own == position))
            return node;
    }
    return NULL;
}

guint slot_first_free(const Record *building)
{
    for (guint position = 0; position < ERA_MENU_SLOTS; position++)
        if (!slot_next(building, position, NULL))
            return position;
    return ERA_SLOT_ANY;
}

const XmbNode *slot_find(const Record *building, guint position, const char *type, const char *text)
{
    const XmbNode *node = NULL;
    while ((node = slot_next(building, position, node)))
        if (caseless_equal(menu_command_type(node), type) && caseless_equal(node->text, text))
            break;
    return node;
}

const XmbNode *slot_find_named(const Tables *tables, const Record *building, guint position,
                               const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const XmbNode *shown = NULL;
    guint n_shown = 0;
    for (const XmbNode *node = NULL; (node = slot_next(building, position, node));) {
        if (caseless_equal(menu_command_name(node), name))
            return node;
        const Record *record =
            tables_find(tables, schema_command_kind(menu_command_type(node)), node->text);
        if (record && caseless_equal(record->shown.display_name, name) && ++n_shown)
            shown = node;
        g_string_append_printf(names, "%s%.100s", names->len ? ", " : "", menu_command_name(node));
    }
    if (n_shown == 1)
        return shown;
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s of %s has %s \"%s\". It has: %s",
                     position == ERA_SLOT_ANY ? "the menu" : "that slot", building->shown.name,
                     n_shown ? "several commands called" : "no command", name,
                     names->len ? names->str : "nothing");
}

gboolean slot_check_position(guint position, GError **error)
{
    return position < ERA_MENU_SLOTS ||
           fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                "there is no slot %u: a menu has the slots 0 to %d", position, ERA_MENU_SLOTS - 1);
}
