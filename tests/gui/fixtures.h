/* Invented files for the app to work on. */
#pragma once

#include "assets/builder.h"
#include "support.h"

#define BARRACKS "//Object[@name='league_bldg_barracks_01']"
#define FIRST_MOD "Mods/My Mod/ModData"

/* Builds the invented game in "game", if it is not there, and points the command line at it. */
void make_game(void);
/* A mod that is turned on, in the folder `name`, and that sets one value of objects.xml. */
void make_mod(const char *name, const char *title, const char *xpath, const char *value);
/* Sets another value of that file. */
void change_mod(const char *name, const char *xpath, const char *value);
/* A BC1 texture of 8 by 8 pixels. */
void make_texture(const char *path);
/* What `erakit get` prints, without the last line break. */
const char *value_at(const char *file, const char *xpath);
