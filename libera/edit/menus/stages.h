/* A building's later stages, and the commands in their slots. */
#pragma once

#include "data/tables.h"

/* The Records of era_building_stages. */
GPtrArray *stages_of(const Record *building, gboolean only_itself);

/* The command after `node` in one slot of a building, or for NULL the first. */
const XmbNode *slot_next(const Record *building, guint position, const XmbNode *node);
/* The first slot without a command, or ERA_SLOT_ANY. */
guint slot_first_free(const Record *building);
/* The first command of this type and text; in one slot, or for ERA_SLOT_ANY in any. */
const XmbNode *slot_find(const Record *building, guint position, const char *type,
                         const char *text);
/* The command that the user means by `name`: its record's name or display name, or its type. */
const XmbNode *slot_find_named(const Tables *tables, const Record *building, guint position,
                               const char *name, GError **error);
gboolean slot_check_position(guint position, GError **error);
