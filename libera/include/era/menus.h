/* Changing a building's menu. era_data_menu reads one. */
#pragma once

#include <era/changes.h>
#include <era/data.h>

G_BEGIN_DECLS

/* The building and all that it is upgraded to, in that order, and then NULL. g_free the list alone.
 */
ERA_API const EraRecord **era_building_stages(const EraData *data, const EraRecord *building);

/* What the command does, in a player's words: "Train a squad", "Recycle the building". */
ERA_API const char *era_command_label(const EraCommand *command);

/* For `position`: the slot of `replace`, or else the first that is free. */
#define ERA_SLOT_ANY G_MAXUINT

typedef struct {
    const char *building;
    guint position;
    EraSlotAction action;
    const char *target; /* NULL to clear */
    /* With neither of these, the slot's other commands go. */
    gboolean add;        /* they all stay */
    const char *replace; /* only this one goes: what it names, or else its type */
    gboolean this_stage; /* leave the building's later stages alone */
    gboolean force;      /* add a button even if no leader could ever use it */
    gpointer reserved[4];
} EraSlotEdit;

/* Puts a button into a slot, or takes some out, on the building and on its later stages. It is made
 * to show: a faction of the building that lacks the squad or object gets it enabled, and an effect
 * that hides it from everybody is overruled. If no leader could use it even so, the call fails with
 * the kind "unusable-button". To ask before something becomes unreachable, look at the result and
 * free the change set without a commit. */
ERA_API EraSlotChange *era_changes_set_slot(EraChanges *changes, const EraSlotEdit *edit,
                                            EraTask *task, GError **error);

/* Moves the command `name` (as `replace` above) from one slot into another, beside what that has.
 * Without a name, the two slots swap all their commands. */
ERA_API gboolean era_changes_move_command(EraChanges *changes, const char *building,
                                          const char *name, guint from, guint to,
                                          gboolean this_stage, EraTask *task, GError **error);

G_END_DECLS
