#include "data/menu.h"

#include "data/factions.h"

int menu_position(const XmbNode *node)
{
    const char *text =
        caseless_equal(node->name, "Command") ? xmb_node_attribute(node, "Position") : NULL;
    if (!text)
        return -1;
    char *end = NULL;
    gint64 position = g_ascii_strtoll(text, &end, 10);
    return end > text && position >= 0 && position < ERA_MENU_SLOTS ? (int)position : -1;
}

gboolean menu_is_building(const Record *object)
{
    for (const XmbNode *node = object->node->first_child; node; node = node->next)
        if (menu_position(node) >= 0 &&
            (object->factions || schema_command_kind(menu_command_type(node))))
            return TRUE;
    const XmbNode *class = xmb_node_child(object->node, "ObjectClass");
    return object->factions && class && caseless_equal(class->text, "Building");
}

const char *menu_command_type(const XmbNode *command)
{
    const char *type = xmb_node_attribute(command, "Type");
    return type ? type : "";
}

const char *menu_command_name(const XmbNode *command)
{
    return *command->text ? command->text : menu_command_type(command);
}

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
