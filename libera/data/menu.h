/* How an object's `Command` elements make up its menu. */
#pragma once

#include "data/tables.h"

/* The slot of `node` if it is a command that has one, else -1. */
int menu_position(const XmbNode *node);
/* Whether players would look for the object among the buildings: it is a faction's, or its menu
 * offers something. Cover and transports, which only unload, are not. */
gboolean menu_is_building(const Record *object);
/* A command's `Type`, or "". */
const char *menu_command_type(const XmbNode *command);

/* What a command names, or else its type. */
const char *menu_command_name(const XmbNode *command);
