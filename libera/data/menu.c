#include "data/menu.h"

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
