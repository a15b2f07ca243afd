/* How an object's `Command` elements make up its menu. */
#pragma once

#include "data/tables.h"

/* The slot of `node` if it is a command that has one, else -1. */
int menu_position(const XmbNode *node);
/* Whether the object has a command in a slot. */
gboolean menu_exists(const XmbNode *object);
/* A command's `Type`, or "". */
const char *menu_command_type(const XmbNode *command);
