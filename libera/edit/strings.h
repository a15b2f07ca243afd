/* Adding, changing and removing the game's strings, in every language at once. */
#pragma once

#include <era/changes.h>

typedef struct StringEdits StringEdits;

StringEdits *string_edits_new(EraChanges *changes);
void string_edits_free(StringEdits *edits);

/* Returns the id of a new string, which `edits` owns. It lies in a block that follows from the
 * mod's name, where the game and the large published mods have none. Each language gets `text`, or
 * if that is NULL its own text of the string `like`. */
const char *string_edits_add(StringEdits *edits, const char *text, const char *like,
                             GError **error);
/* A language that lacks the string gains it. A `text` of NULL removes it. */
void string_edits_set(StringEdits *edits, const char *id, const char *text);
/* Each language that has the string gets what the mod's base has. */
void string_edits_restore(StringEdits *edits, const char *id);

/* Puts them into the change set, with the edits that it has collected (see changes_apply). */
gboolean string_edits_apply(StringEdits *edits, EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StringEdits, string_edits_free)
