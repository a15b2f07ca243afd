/* Steam's libraries. */
#pragma once

#include <glib.h>

#define STEAM_APP_ID "459220"
/* Where a Steam Deck mounts SD cards. */
#define STEAM_CARDS "/run/media"

/* The folders that hold a `steamapps`, each once, the main one first. The places where Steam was
 * looked for in vain go to `missed`, which may be NULL and must free its strings. */
GPtrArray *steam_libraries(GPtrArray *missed);
/* Whether a Steam below `folder` lists the library, and no other does. Both are real paths. */
gboolean steam_library_is_only_of(const char *library, const char *folder);
/* Where the game is, or would be, in a library. */
char *steam_game_folder(const char *library);

/* The values of `key` at any depth of a text in Valve's KeyValues format. With `numbered`, also
 * those of the top block's numbered keys. Damaged text gives what stands before the damage. */
GPtrArray *steam_values(const char *text, const char *key, gboolean numbered);
