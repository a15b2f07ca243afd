/* A building's menu as the public calls give it, slot by slot. */
#include "data/factions.h"
#include "data/menu.h"

static EraCommand describe_command(const Tables *tables, const Record *building,
                                   const XmbNode *node)
{
    EraCommand command = {
        .type = menu_command_type(node), .target = node->text, .line = node->line};
    SchemaKind kind = schema_command_kind(command.type);
    const Record *record = tables_find(tables, kind, command.target);
    if (record) {
        command.record = &record->shown;
        command.label = record_label(record);
        command.untrainable =
            kind == SCHEMA_SQUAD && factions_cannot_train(tables, building, record);
    } else {
        command.label = menu_command_name(node);
        command.missing = kind && *command.target;
    }
    return command;
}

EraMenu *era_data_menu(const EraData *data, const char *building, GError **error)
{
    const Record *object = tables_require(data->tables, SCHEMA_OBJECT, building, error);
    if (!object)
        return NULL;
    EraMenu *menu = g_new0(EraMenu, 1);
    menu->building = &object->shown;
    for (int position = 0; position < ERA_MENU_SLOTS; position++) {
        GArray *commands = g_array_new(FALSE, FALSE, sizeof(EraCommand));
        for (const XmbNode *node = object->node->first_child; node; node = node->next) {
            if (menu_position(node) != position)
                continue;
            EraCommand command = describe_command(data->tables, object, node);
            g_array_append_val(commands, command);
        }
        menu->slots[position].n_commands = commands->len;
        menu->slots[position].commands = (gpointer)g_array_free(commands, FALSE);
    }
    return menu;
}

void era_menu_free(EraMenu *menu)
{
    for (int position = 0; menu && position < ERA_MENU_SLOTS; position++)
        g_free(menu->slots[position].commands);
    g_free(menu);
}
