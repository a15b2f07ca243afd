/* The inside of an EraModList. list.c reads it, change.c edits it in memory, and store.c makes the
 * game load it. */
#pragma once

#include "game/lines.h"
#include "game/merge-record.h"
#include "play/stored.h"
#include "system/os.h"

#include <era/play.h>

/* The choices while no merge holds them, and the mods that are paused. */
#define LIST_STATE_FILE "current.state"

typedef struct {
    EraListedMod shown; /* first, so that one is the other */
    char *identity;
    GPtrArray *lines; /* its own among the list's; there may be none */
} ListedMod;

typedef struct {
    const Line *line;
    MergeRecord *record;
    GPtrArray *tops;     /* of the record's sources */
    GHashTable *sources; /* for a file's key, a GPtrArray of those of `tops` that change it */
} ListedMerge;

typedef struct {
    EraModList shown; /* first, likewise */
    GPtrArray *mods;
    GArray *choices;
    Lines *lines;
    GPtrArray *merges;
    const ListedMerge *loaded; /* the last of them that is enabled, or NULL */
    char *target;              /* the folder to merge into */
    OsLock *lock;              /* while it is being changed */
} ModList;

#define list_mod(list, index) ((ListedMod *)(list)->mods->pdata[index])

/* Takes the lock of the workspace's manifest, and reads the list. */
ModList *list_begin(EraWorkspace *workspace, GError **error);
void list_free(ModList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ModList, list_free)

/* The mod that `folder` is the top or a level of. The first gives NULL if it is not listed; the
 * second then lists it last, as off. */
ListedMod *list_find(const ModList *list, const char *folder);
ListedMod *list_add(ModList *list, const char *folder);
guint list_index(const ModList *list, const ListedMod *mod);
void list_move(ModList *list, ListedMod *mod, guint index);
/* Turns on just the mods `wanted`, and puts them in that order into the places that they have. */
void list_enable_only(ModList *list, const GPtrArray *wanted);
/* The top folders of the enabled mods that are there, and then NULL. The list owns the text. */
GPtrArray *list_enabled(const ModList *list);
/* The enabled mods and the choices. */
StoredSet *list_to_stored(const ModList *list);
/* Adds the record's choices, each for a mod's top folder. */
void list_read_choices(const MergeRecord *record, GArray *choices);

/* store.c */

typedef enum {
    STORE_FORCE = 1 << 0,
    STORE_UNMERGED_IF_NEED_BE = 1 << 1, /* notes a merge that fails, and goes on */
} StoreFlags;

/* Makes the game load the enabled mods. */
gboolean list_store(ModList *list, EraWorkspace *workspace, StoreFlags flags, EraTask *task,
                    GError **error);
/* Makes it load them without a merge; or none of them, for `paused`. */
gboolean list_store_unmerged(ModList *list, gboolean paused, GError **error);
/* Adds the disabled lines of a mod that the manifest lacks, and changes no other. */
gboolean list_store_new(const ModList *list, const ListedMod *mod, GError **error);

/* change.c */

/* Leaves one version of each mod on, turns on their bases, stores the list and frees it. */
gboolean list_finish(ModList *taken, EraWorkspace *workspace, StoreFlags flags, EraTask *task,
                     GError **error);
