/* Names inside the game: relative paths in which case does not count and both slashes separate. */
#pragma once

#include <glib.h>

/* Fails with G_FILE_ERROR_INVAL, and a message that starts with the name, unless the name is safe
 * below a folder on every system: no `..`, `.` or empty part, no root or drive, no `:` or other
 * character that Windows forbids, no device such as `CON`, no part that ends in a dot or blank. */
gboolean name_check(const char *name, GError **error);

/* Lower-case with backslashes: equal for two spellings of one name, in every locale. */
char *name_fold(const char *name);
/* name_fold without a final `.xmb`: equal for two names that are one file to the game. */
char *name_key(const char *name);
/* Whether `name` ends in `ending`, such as ".xmb", without case. */
gboolean name_has_ending(const char *name, const char *ending);
/* `name` less `ending`, or all of it if it does not end so. */
char *name_without_ending(const char *name, const char *ending);
/* The part after the last slash of either kind. */
const char *name_last_part(const char *name);

/* Patterns with `*` (which crosses folders) and `?`. One without a slash also matches a name's last
 * part, a folder's name matches all below it, and `.xmb` may be left out. */
typedef struct NameGlobs NameGlobs;
/* `patterns` ends with NULL. NULL or an empty list matches every name. */
NameGlobs *name_globs_new(const char *const *patterns);
gboolean name_globs_match(NameGlobs *globs, const char *name);
/* The first pattern that name_globs_match has not found a name for yet, or NULL. */
const char *name_globs_unused(const NameGlobs *globs);
void name_globs_free(NameGlobs *globs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(NameGlobs, name_globs_free)

/* The candidate that `word` is most likely a slip of, or NULL if none is near.
 * Case does not count. `candidates` has `count` entries. */
const char *name_nearest(const char *word, const char *const *candidates, gsize count);
