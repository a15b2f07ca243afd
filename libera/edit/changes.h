/* What the calls that edit ask of a change set. */
#pragma once

#include <era/changes.h>

/* Adds a sentence to era_changes_messages. */
void changes_log(EraChanges *changes, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same, and to era_changes_remarks. */
void changes_say(EraChanges *changes, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sets the title, unless there is one. */
void changes_suggest_title(EraChanges *changes, const char *format, ...) G_GNUC_PRINTF(2, 3);
EraWorkspace *changes_workspace(const EraChanges *changes);
/* Takes over a game, to keep it open as long as the change set. */
void changes_keep_game(EraChanges *changes, EraGame *game);
/* The mod's top folder. */
const char *changes_folder(const EraChanges *changes);

/* Whole files, beside era_changes_put. */

/* The path of the mod's version of the game's file `name`, or at which it would be put. It makes no
 * folder. `exists`, which may be NULL, tells whether the mod has it, changes included. */
char *changes_path(EraChanges *changes, const char *name, gboolean *exists, GError **error);
/* The path of `name` below `folder`, with the folders spelled as they are on disk. */
char *changes_spell(EraChanges *changes, const char *folder, const char *name);
/* Makes the file at `path` a copy of `file`, with `as_xml` an XMB as XML. It is read only by the
 * commit, in little memory, so its game must stay open until then. */
gboolean changes_copy(EraChanges *changes, const char *path, const EraFile *file, gboolean as_xml,
                      GError **error);

/* Takes over the tree of `content`, which was just put, so that it is not parsed again. `document`
 * may be NULL. */
void changes_keep_tree(EraChanges *changes, GBytes *content, XmbDocument *document);
/* Whether a file of era_changes_game is the mod's own. */
static inline gboolean changes_is_own(const EraFile *file)
{
    return file->path && !file->layer->is_base;
}

/* Edits of documents, which touch only the lines concerned.
 *
 * `file` is one of the latest era_changes_game, and each node is of its era_file_document. A file
 * that is not the mod's yet is copied in. The edits are collected, so those trees do not change,
 * and their first failure is kept for changes_apply. What xmb/edit.h says of its calls holds. */

void changes_set_text(EraChanges *changes, const EraFile *file, const XmbNode *node,
                      const char *text);
/* A `value` of NULL removes the attribute. */
void changes_set_attribute(EraChanges *changes, const EraFile *file, const XmbNode *node,
                           const char *name, const char *value);
void changes_remove(EraChanges *changes, const EraFile *file, const XmbNode *node);
/* Adds a copy of `source` below `parent`: after the child `after`, or last if that is NULL. Several
 * at one place keep their order. */
void changes_insert(EraChanges *changes, const EraFile *file, const XmbNode *parent,
                    const XmbNode *after, const XmbNode *source);
void changes_insert_before(EraChanges *changes, const EraFile *file, const XmbNode *sibling,
                           const XmbNode *source);

/* Makes the collected edits, after which era_changes_game gives a new game that shows them. Every
 * public call that edits ends with this. */
gboolean changes_apply(EraChanges *changes, GError **error);
