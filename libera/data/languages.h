/* The game's languages. Each has a string table, and is named by the code in that file's name. */
#pragma once

#include <era/data.h>

char *language_file_name(const char *language);
/* The winning string table of each language, sorted. */
GPtrArray *language_files(const EraGame *game);
/* Fails, and lists those that there are, unless the game has the language. */
gboolean language_require(const EraGame *game, const char *language, GError **error);

/* The ids that erakit gives to new strings. The game ends at 26753, and published mods take ids up
 * to 43999 and from 50000. */
#define OWN_STRINGS_FIRST 44000U
#define OWN_STRINGS_COUNT 6000U
/* Whether `id`, which may be NULL, starts with one of those. */
gboolean string_id_is_own(const char *id);
