/* Playing mods together: the player's list of mods, profiles, and getting ready to play.
 *
 * The game takes each file from one folder only. So while two or more mods are on, these calls keep
 * them merged in one folder, and `ModManifest.txt` enables that folder alone. The list shows the
 * mods themselves. Each change is one step: after a kill the game loads the old set or the new. */
#pragma once

#include <era/data.h>
#include <era/merge.h>
#include <era/workspace.h>

G_BEGIN_DECLS

/* The list of mods */

typedef struct {
    char *folder;       /* the mod's top folder */
    EraMod *mod;        /* NULL if the folder is gone or holds no mod */
    gboolean enabled;   /* by a line of its own, or as a part of the merge */
    EraLineState state; /* of its lines, the worst */
    char *problem;      /* unless the state is ERA_LINE_OK */
} EraListedMod;

/* It never changes, so threads may share it. */
typedef struct {
    char *manifest;
    EraListedMod **mods; /* lowest first, and then NULL */
    guint n_mods;
    EraChoice *choices; /* as era_merge_plan takes them */
    char *merged;       /* the merged folder that stands for the enabled mods, or NULL */
    gboolean paused;    /* the game loads none of the enabled mods, until ERA_LIST_RESUME */
} EraModList;

/* `manifest` is the path of that file, which need not exist. */
ERA_API EraModList *era_mod_list_load(const char *manifest, GError **error);
ERA_API void era_mod_list_free(EraModList *list);
/* The one with this top folder, or NULL. */
ERA_API const EraListedMod *era_mod_list_find(const EraModList *list, const char *folder);
/* Where `folder` is a merged folder of the manifest, the mods whose changes are in its version of
 * the game's file `name`, lowest first and then NULL; g_free the list alone. Otherwise NULL. */
ERA_API const EraMod **era_mod_list_sources(const EraModList *list, const char *folder,
                                            const char *name);

typedef enum {
    /* Merges the enabled mods if they are not merged, or have changed since. All the others do so
     * too, and all but this one and ERA_LIST_PAUSE end a pause. */
    ERA_LIST_UPDATE,
    /* Turns `mod` on with its bases, and lists it last if it is new. It takes the place and the
     * choices of another version of it. */
    ERA_LIST_ENABLE,
    ERA_LIST_DISABLE, /* with the mods that are based on it */
    ERA_LIST_REMOVE,  /* likewise; its files stay */
    ERA_LIST_MOVE,    /* to `mods[index]` */
    /* Lets `mod` win the conflicts of `pattern`, in place of the earlier choices within that. The
     * pattern `*` leaves the narrower choices as they are. */
    ERA_LIST_CHOOSE,
    ERA_LIST_FORGET, /* the choices with this `pattern` */
    ERA_LIST_PAUSE,  /* the game loads no mod, but the list remembers which are on */
    ERA_LIST_RESUME,
} EraListAction;

typedef struct {
    EraListAction action;
    const char *mod; /* its folder */
    const char *pattern;
    guint index;
    gboolean force; /* also replace files of the merged folder that were changed by hand */
    /* For enabling a new mod: the folder of one that stays the last if it is; or NULL. */
    const char *last;
    gpointer reserved[3];
} EraListChange;

/* If the mods cannot be merged it fails, and the game loads what it did before; a new mod is listed
 * as off then. Turning a mod off and ending a pause always work: there such a failure is noted as
 * an error, and the game loads the mods unmerged. */
ERA_API gboolean era_mod_list_change(EraWorkspace *workspace, const EraListChange *change,
                                     EraTask *task, GError **error);
/* Whether ERA_LIST_UPDATE has nothing to do. It reads the mods' documents, but merges nothing. */
ERA_API gboolean era_mod_list_is_current(EraWorkspace *workspace, const EraModList *list);
/* The merge of the enabled mods, for its conflicts. Fails with ERA_ERROR_INVALID if none is on. */
ERA_API EraMerge *era_mod_list_plan(EraWorkspace *workspace, const EraModList *list, EraTask *task,
                                    GError **error);

/* What the other mods do, for whoever edits one */

/* The enabled mods but the workspace's own and its bases. Threads may share it. */
typedef struct EraOtherMods EraOtherMods;

/* Loads the tables of each. A mod that cannot be read is left out. */
ERA_API EraOtherMods *era_other_mods_load(EraWorkspace *workspace, EraTask *task, GError **error);
ERA_API void era_other_mods_free(EraOtherMods *others);
/* Lowest first; NULL past the last. `data`, which may be NULL, gets the game with that mod. */
ERA_API const EraMod *era_other_mods_get(const EraOtherMods *others, guint index,
                                         const EraData **data);
/* The last of them that changes the field at `path` of a record, or NULL. `value`, which may be
 * NULL, gets its value as era_record_get gives it; free that with g_free. */
ERA_API const EraMod *era_other_mods_find_change(const EraOtherMods *others, const char *kind,
                                                 const char *name, const char *path, char **value);
/* The last of them that puts a command into this slot of the building's menu, or NULL. `label`,
 * which may be NULL, gets that command's; free it with g_free. */
ERA_API const EraMod *era_other_mods_find_command(const EraOtherMods *others, const char *building,
                                                  guint position, char **label);
/* The last of them that adds this record, or NULL. */
ERA_API const EraMod *era_other_mods_find_owner(const EraOtherMods *others, const char *kind,
                                                const char *name);

/* Profiles: named sets of mods, with their order and choices. They lie beside the manifest. */

/* Switching keeps the mods that were on under this name, unless another profile has them. */
#define ERA_PROFILE_PREVIOUS "Previous"

typedef struct {
    char *name;
    char **folders; /* of its mods, lowest first, and then NULL */
    char **titles;  /* the same mods, each with its version */
    guint n_choices;
    gboolean is_in_use; /* the list has just these mods on, in this order, with these choices */
} EraProfile;

/* Sorted by name, and then NULL. One that cannot be read is noted and left out. */
ERA_API EraProfile **era_profiles_load(const EraModList *list, EraTask *task);
ERA_API void era_profiles_free(EraProfile **profiles);
/* Case does not count in a name. Fails with G_FILE_ERROR_EXIST if a profile of this name has other
 * mods or choices, unless `force`. */
ERA_API gboolean era_profile_save(const EraModList *list, const char *name, gboolean force,
                                  GError **error);
/* Turns its mods on and all others off. For a mod whose folder is gone it takes a listed one of
 * that title, and else fails with ERA_ERROR_NOT_FOUND. `force` is as in EraListChange. */
ERA_API gboolean era_profile_use(EraWorkspace *workspace, const char *name, gboolean force,
                                 EraTask *task, GError **error);
ERA_API gboolean era_profile_remove(const EraModList *list, const char *name, GError **error);

/* Playing */

/* A reason not to start the game. */
typedef struct {
    char *cause;
    char *fix;            /* what the player can do, as a sentence */
    char *mod;            /* the top folder of the mod that has it, or NULL if that is not known */
    char *title;          /* of that mod, or NULL */
    char *path;           /* the mod's own file, or NULL */
    guint line;           /* in that; 0 if it is not known */
    gboolean is_fixable;  /* era_changes_fix corrects it */
    gboolean needs_patch; /* it is no mod's, but the executable's */
} EraPlayProblem;

typedef struct {
    EraPlayProblem **problems; /* and then NULL */
    guint n_problems;
    guint n_mods;    /* that the game will load */
    guint warnings;  /* how many the check has besides */
    const char *uri; /* as era_game_play_uri gives it */
} EraPlay;

/* Whether the game's executable at `path` is known to lack the patch for rebuilt archives. */
typedef gboolean (*EraUnpatchedFunc)(const char *path);

/* Ends a pause, brings the merge up to date, and checks what the game will load. With
 * `without_mods` it pauses the mods instead. `is_unpatched`, which may be NULL, is asked if a
 * rebuilt archive is installed. The caller then opens `uri`. */
ERA_API EraPlay *era_play_prepare(EraWorkspace *workspace, gboolean without_mods,
                                  EraUnpatchedFunc is_unpatched, EraTask *task, GError **error);
ERA_API void era_play_free(EraPlay *play);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraModList, era_mod_list_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraOtherMods, era_other_mods_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraPlay, era_play_free)

G_END_DECLS
