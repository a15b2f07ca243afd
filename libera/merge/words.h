/* Places and values of the game's documents in a player's words. `file` is a name inside the game,
 * and an element lies in a whole document of that file. Free each text with g_free. */
#pragma once

#include "data/tables.h"

typedef struct Words Words;

/* With the names that `game` has, which must stay open. `language` is as era_data_load_in takes it.
 */
Words *words_new(const EraGame *game, const char *language, EraTask *task, GError **error);
void words_free(Words *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Words, words_free)
const Tables *words_tables(const Words *words);

/* The record of the main tables that `node` is or lies in, or NULL. `kind` may be NULL. */
const XmbNode *words_owner(const char *file, const XmbNode *node, const char **key,
                           SchemaKind *kind);
/* The first record that shows the string `id`, with the field that names it; or NULL. */
const Record *words_string_user(Words *words, const char *id, const EraSchemaField **field);
/* The object that has this tactics file, and of several one that players get; or NULL. */
const Record *words_tactics_user(Words *words, const char *file);

/* What to call the record that holds `node`, or else the file. `node` may be NULL. */
char *words_title(Words *words, const char *file, const XmbNode *node);
/* A record's display name, or else `name`. */
const char *words_name(const Words *words, SchemaKind kind, const char *name);
/* The way from that record or file to `node`, or to its `attribute`: "Weapon Cannon, Range". */
char *words_label(const Words *words, const char *file, const XmbNode *node, const char *attribute);
/* `value` as the text of `node`, or as its `attribute`: "12 s", "Marines". */
char *words_value(const Words *words, const char *file, const XmbNode *node, const char *attribute,
                  const char *value);
/* Whether `node` is an effect, which reads best as a whole. */
gboolean words_is_sentence(const char *file, const XmbNode *node);
/* What words_element gives for an element that holds nothing but its key. */
#define WORDS_PRESENT "present"
/* A whole element, in short. What `other`, which may be NULL, has as well is left out. */
char *words_element(const Words *words, const char *file, const XmbNode *node,
                    const XmbNode *other);
