/* Two mods that each fill one slot of a building's menu add two items to a list, which is no
 * conflict between trees. But neither modder meant the slot to be shared. */
#pragma once

#include "merge/scope.h"

/* Brings before the judge each slot of the merged `object` that holds commands of several of its
 * versions, which none of those has together. `records` is as record_merge takes it. */
void menus_settle(const Scope *scope, const Versions *records, const char *name, XmbNode *object);
