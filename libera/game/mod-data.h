/* The folder in which a mod that has a description keeps the game's files. */
#pragma once

#include "base/name.h"

#define LEVELS_MOD_DATA "ModData"

static inline gboolean levels_is_mod_data(const char *folder)
{
    return g_ascii_strcasecmp(name_last_part(folder), LEVELS_MOD_DATA) == 0;
}
