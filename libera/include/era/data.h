/* What the game's tables mean: records and who uses them, and buildings' menus.
 *
 * Names of records are matched without case. Whatever takes an EraGame sees all its layers, so open
 * it with the mods that should count, and keep it open while a result is in use. */
#pragma once

#include <era/check.h>

G_BEGIN_DECLS

/* Records */

/* The tables as they were when it was loaded. It owns its records. All calls on one may come from
 * several threads at once. */
typedef struct EraData EraData;

typedef struct EraRecord EraRecord;
struct EraRecord {
    /* "object", "squad", "tech", "power", "ability", "leader", "civ", "weapon_type", "damage_type",
     * "object_type", "resource", "pop", "hp_bar" or "string" */
    const char *kind;
    const char *name;
    const char *display_name; /* in the language that was loaded, else English; or NULL */
    const char *description;  /* likewise */
    /* The civs that can come to have it, and then NULL. See also era/rules.h. */
    const EraRecord *const *factions;
    const EraFile *file;
    guint line;
};

/* Fails if one of the tables is malformed or cannot be read. */
ERA_API EraData *era_data_load(const EraGame *game, EraTask *task, GError **error);
/* The same with display names in `language`, such as "de", or for NULL in English. Fails with
 * ERA_ERROR_NOT_FOUND if the game lacks that language. */
ERA_API EraData *era_data_load_in(const EraGame *game, const char *language, EraTask *task,
                                  GError **error);
/* The first of the user's languages that the game has, or NULL. Do not free it. Use it only for
 * what people read, so that the locale changes no file and no output for programs. */
ERA_API const char *era_game_language(const EraGame *game);
ERA_API void era_data_free(EraData *data);

/* The records of a kind, or for the kind "building" the objects with a menu to edit. They are
 * sorted by display name, and those without one come last. Unless `search` is NULL, each of its
 * words must occur in the name, the display name or a faction's. The list ends with NULL; g_free it
 * alone. */
ERA_API const EraRecord **era_data_list(const EraData *data, const char *kind, const char *search);
/* Fails with ERA_ERROR_NOT_FOUND, and suggests a name. */
ERA_API const EraRecord *era_data_find(const EraData *data, const char *kind, const char *name,
                                       GError **error);

/* References */

typedef enum {
    ERA_USE_DEFINITION,
    ERA_USE_REFERENCE,
    ERA_USE_MENTION, /* a value equal to the name, in a place whose meaning is not known */
} EraUseRole;

typedef struct {
    EraUseRole role;
    const char *kind; /* what the name stands for there, such as "squad"; NULL for a mention */
    const EraFile *file;
    guint line;
    const char *record;       /* the one that holds the place, or "" */
    const char *display_name; /* that record's, or NULL */
    const char *path;         /* such as `Object[league_bldg_barracks_01]/Command` */
} EraUse;

typedef struct {
    EraUse *uses; /* by role, then by file, then by line */
    guint n_uses;
} EraUses;

/* Where `name`, of a record or of a file, is defined and used in all the game's documents. One that
 * cannot be read is noted. Fails with ERA_ERROR_NOT_FOUND, and suggests a name, if it is nowhere.
 */
ERA_API EraUses *era_data_uses(const EraData *data, const char *name, EraTask *task,
                               GError **error);
ERA_API void era_uses_free(EraUses *uses);

/* A building's menu */

#define ERA_MENU_SLOTS 8

typedef struct {
    const char *type;        /* "TrainSquad", "Research", "Kill", ... */
    const char *target;      /* "" if it has none */
    const EraRecord *record; /* the one that `target` names, or NULL */
    const char *label;       /* to show: its display name, else `target`, else `type` */
    gboolean missing;        /* `target` should name a record, and there is none */
    gboolean untrainable;    /* a squad that no faction of the building can train */
    guint line;
} EraCommand;

typedef struct {
    EraCommand *commands; /* several for a chain of upgrades, or for a leader's own unit */
    guint n_commands;
} EraSlot;

typedef struct {
    const EraRecord *building;
    EraSlot slots[ERA_MENU_SLOTS]; /* by `Position` */
} EraMenu;

/* Takes any object, and fails as era_data_find does. The result needs `data` to stay loaded. */
ERA_API EraMenu *era_data_menu(const EraData *data, const char *building, GError **error);
ERA_API void era_menu_free(EraMenu *menu);

typedef enum {
    ERA_SLOT_CLEAR,
    ERA_SLOT_TRAIN,    /* a squad */
    ERA_SLOT_RESEARCH, /* a tech */
    ERA_SLOT_BUILD,    /* an object */
} EraSlotAction;

/* Each list ends with NULL. */
typedef struct {
    char **paths;       /* of the files that were written; none if all was as asked already */
    char **replaced;    /* the target, or else the type, of each command that left the slot */
    char **enabled_in;  /* the techs that were given an effect to enable the squad */
    char **messages;    /* what was done, a sentence each, to show */
    char **unreachable; /* the records that no leader can get any more */
} EraSlotChange;

/* Makes `target` (NULL to clear) the only command in one slot of a building, in the mod at `mod`.
 * `game` is the game's folder, as era_game_locate takes it; other mods play no part. A table that
 * the mod lacks is copied in, and only the lines concerned change. It is era_changes_set_slot (see
 * era/menus.h) in a change set of its own. Open the game and load its data again to see the change.
 */
ERA_API EraSlotChange *era_slot_set(const char *game, const char *mod, const char *building,
                                    guint position, EraSlotAction action, const char *target,
                                    EraTask *task, GError **error);
ERA_API void era_slot_change_free(EraSlotChange *change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraData, era_data_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraUses, era_uses_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraMenu, era_menu_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraSlotChange, era_slot_change_free)

G_END_DECLS
