/* New records as copies of the game's, and taking them out again. */
#pragma once

#include <era/menus.h>

G_BEGIN_DECLS

typedef struct {
    const char *title; /* what players see, in every language; NULL means the new name */
    const char *at;    /* the building that gets a button for it, or NULL */
    gboolean has_position;
    guint position;      /* of that button, beside what the slot has; else the first free slot */
    gboolean own_visual; /* copies its look too, as era_mod_own_look does */
    gpointer reserved[4];
} EraCloneOptions;

/* Adds a copy of the "squad", "object", "tech" or "leader" `name` as `new_name`, with all that
 * makes it work like its source: members, tactics, strings, what it is upgraded to, the effects of
 * techs on it, and its icons. The change set's messages say what was done and what could not be. */
ERA_API gboolean era_changes_clone(EraChanges *changes, const char *kind, const char *name,
                                   const char *new_name, const EraCloneOptions *options,
                                   EraTask *task, GError **error);

/* A name that no record has yet, made from a title. Free with g_free. */
ERA_API char *era_data_new_name(const EraData *data, const char *title);

/* Removes a record that the mod added, with its buttons, its icons, the effects on it, and whatever
 * else the mod added that only it uses. A file that is then the game's again leaves the mod. Fails
 * with ERA_ERROR_CONFLICT if something that stays needs the record. */
ERA_API gboolean era_changes_delete(EraChanges *changes, const char *kind, const char *name,
                                    EraTask *task, GError **error);

G_END_DECLS
