/* Text for people. Every result is valid UTF-8, and the caller frees it. */
#pragma once

#include <glib.h>

/* "1 file" or "4,526 files", for the noun "file". */
char *words_count(guint count, const char *noun);
/* The name of the one path, or "3 files" for several and the noun "file". */
char *words_paths(const char *const *paths, const char *noun);
/* A path with `~` for the home folder, where people write it so. */
char *words_path(const char *path);
/* Pango markup that shows `text` as it is. */
char *words_markup(const char *text);
/* A label for a menu or a button, in which an underscore is no mnemonic. */
char *words_label(const char *text);

/* What people type to narrow a list: every word must occur, in any case and with either slash.
 * Split `text` once, and free the result with g_strfreev. */
char **words_split(const char *text);
/* `folded` went through name_fold. */
gboolean words_match(char *const *words, const char *folded);
