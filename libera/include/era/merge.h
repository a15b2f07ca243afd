/* What differs between two versions of the game's files, and merging mods into one folder.
 *
 * Both go by meaning: records and the items of lists are matched by their keys, and lists without
 * keys are aligned as sequences. Formatting, the spelling of numbers, the case of names and XML
 * against XMB make no difference. "The game" is its original archives, whatever is installed. */
#pragma once

#include <era/game.h>

G_BEGIN_DECLS

/* Differences. */

typedef enum {
    ERA_DIFFERENCE_ADDED,
    ERA_DIFFERENCE_REMOVED,
    ERA_DIFFERENCE_CHANGED,
    ERA_DIFFERENCE_MOVED, /* among its siblings; `before` and `after` are positions, from 1 */
} EraDifferenceKind;

typedef struct {
    EraDifferenceKind kind;
    const char *file; /* the name inside the game, without `.xmb`; "" for two single files */
    const char *path; /* `Object[unsc_veh_warthog_01]/Hitpoints`; "" for the file as a whole */
    /* A value, an element as one line of XML, or a whole file's size. NULL where there is none. */
    const char *before;
    const char *after;
    guint line_before; /* 0 where there is none */
    guint line_after;
    /* The change as one line to show, without the file, and with long elements cut short:
     * `Object[unsc_veh_warthog_01]/Hitpoints: 5000 -> 6000`. Plain text, not markup. */
    const char *summary;
} EraDifference;

/* Changes, sorted by file and then in document order. It owns them and their text. */
typedef struct EraDiff EraDiff;

/* Compares two documents or other files, two folders or archives in any mix, or one file with the
 * file of its name in a folder or archive. A mod's folder stands for the level that holds the
 * game's tree. Among many files, one that cannot be read or parsed is noted as an error and the
 * rest go on. `only` is NULL, or ends with NULL and holds patterns such as `*.tactics`. */
ERA_API EraDiff *era_diff_paths(const char *before, const char *after, const char *const *only,
                                EraTask *task, GError **error);
/* The same for two files in memory. The names are for messages, and tell the kind of table. */
ERA_API EraDiff *era_diff_bytes(GBytes *before, const char *before_name, GBytes *after,
                                const char *after_name, EraTask *task, GError **error);
/* What `content`, such as an editor's unsaved text, changes in the file `name` of the game's
 * archives, or of a base that `game` has. A file that they lack is one addition. Fails if a
 * document is malformed. */
ERA_API EraDiff *era_diff_content(const EraGame *game, const char *name, GBytes *content,
                                  EraTask *task, GError **error);
/* What the mod in `folder` changes in the game, or in its base if it has one. Files that it lacks
 * are no changes. */
ERA_API EraDiff *era_diff_mod(const EraGame *game, const char *folder, const char *const *only,
                              EraTask *task, GError **error);
ERA_API void era_diff_free(EraDiff *diff);

ERA_API guint era_diff_count(const EraDiff *diff);
/* NULL past the last. */
ERA_API const EraDifference *era_diff_get(const EraDiff *diff, guint index);

/* Conflicts. */

typedef enum {
    ERA_CONFLICT_VALUE,   /* one field was given different values */
    ERA_CONFLICT_ADDED,   /* different records were added under one key */
    ERA_CONFLICT_REMOVED, /* one mod changes what another removes */
    ERA_CONFLICT_ORDER,   /* the same elements were put in different orders */
    ERA_CONFLICT_FILE,    /* a file that cannot be merged; one mod's goes in whole */
    /* With the rest, nobody loses. They say what is broken in the result. */
    ERA_CONFLICT_REPEAT, /* the result defines an object twice; the values are the files */
    /* Two mods put different commands into one slot of a menu. Both stay, unless a choice has the
     * very pattern of the slot. */
    ERA_CONFLICT_SLOT,
    ERA_CONFLICT_MISSING, /* the earlier side removes a record that the later one uses */
} EraConflictKind;

/* A word for programs, such as "value". */
ERA_API const char *era_conflict_kind_name(EraConflictKind kind);

/* What the game or one mod has. */
typedef struct {
    const char *mod;   /* as era_merge_source gives it; NULL for the game */
    const char *title; /* the mod's, or "the game" */
    const char *value; /* as in EraDifference; NULL means "not there" */
    const char *text;  /* the same for players: "6000", "Marines: damage +25%", "removed" */
    gboolean wins;     /* the result has this value; several sides may agree on it */
} EraConflictSide;

/* One thing on which mods disagree, with all that have a say in it. */
typedef struct {
    EraConflictKind kind;
    const char *file;
    const char *path;  /* as in EraDifference */
    const char *label; /* "Hit points", "Weapon Cannon: Range"; "" for the whole record or file */
    /* For an EraChoice that settles just this one; NULL if there is nothing to choose. */
    const char *pattern;
    gboolean chosen; /* a choice settled it, and not the order of the mods */
    EraConflictSide game;
    const EraConflictSide *sides; /* in the order of the mods */
    guint n_sides;
} EraFieldConflict;

/* The conflicts of one record, or of a file that has no records of the main tables. */
typedef struct {
    const char *kind; /* as EraRecord has it; NULL for a file */
    const char *name; /* the record's, or the file's */
    /* Its display name, or else `name`. A tactics file and a text are called after their user. */
    const char *title;
    const char *pattern; /* for an EraChoice that settles them all */
    const EraFieldConflict *const *conflicts;
    guint n_conflicts;
} EraConflictGroup;

/* An EraFieldConflict as it looks to one mod that loses it. */
typedef struct {
    EraConflictKind kind;
    const char *file;
    const char *path;
    const char *game_value;
    const char *loser; /* as era_merge_source gives it; NULL for the game */
    const char *loser_value;
    const char *winner;
    const char *winner_value;
    /* One line to show, without the file:
     * `Tank (tank_01): Hit points: 6000 (a) loses to 7000 (b); the game has 5000`. */
    const char *summary;
    const EraFieldConflict *field;
    const EraConflictGroup *group;
} EraConflict;

/* Lets `mod` win the conflicts that match `pattern`, where it has a say in them. A pattern names a
 * file, a record or a field, and may hold `*`; case does not count:
 *
 *     *                                     every conflict
 *     data\tactics                          files
 *     Object[tank_01], tank_01              a record
 *     Object[tank_01]/Hitpoints             a field, with all below it
 *     tank_01.tactics:Weapon[Cannon]        the same, in one file only
 *
 * The choice that names the smallest thing counts, and among equals the last. A list of choices
 * ends with one whose `mod` is NULL. */
typedef struct {
    const char *mod; /* its folder; or else the name of that, or its title */
    const char *pattern;
} EraChoice;

/* Merging. */

/* A merge that is worked out but not written. It owns its conflicts and their text. */
typedef struct EraMerge EraMerge;

typedef struct {
    /* One whose mod is not among those merged does nothing now, but is recorded with the rest. One
     * that names a record by its display name is replaced by ones that name it by its key. */
    const EraChoice *choices;
    const char *manifest; /* where bases are looked for, as era_manifest_locate takes it */
    const char *language; /* of display names, such as "de"; NULL means English */
    gpointer reserved[4];
} EraMergePlanOptions;

/* Merges the mods in `folders`, a list that ends with NULL, over the game; enabled mods play no
 * part. Without a choice the later mod wins. A mod that has a base brings that along, and only its
 * own changes count. Ids of strings, variables and triggers that mods take for different things are
 * moved. Writes nothing, so it also serves to list the conflicts between mods. Fails, with the file
 * and line, if several mods change a document and one's version cannot be read. The result does not
 * need `game` afterwards. */
ERA_API EraMerge *era_merge_plan(const EraGame *game, const char *const *folders,
                                 const EraMergePlanOptions *options, EraTask *task, GError **error);
/* The same with the default options. */
ERA_API EraMerge *era_merge_new(const EraGame *game, const char *const *folders, EraTask *task,
                                GError **error);
ERA_API void era_merge_free(EraMerge *merge);

/* Each of these five gives NULL past the last. */

/* The absolute paths of `folders`, with each base that they lack just before its first mod. */
ERA_API const char *era_merge_source(const EraMerge *merge, guint index);
/* The name of a file of the result. Files that mean the same as the game's are not among them. */
ERA_API const char *era_merge_file(const EraMerge *merge, guint index);
/* Sorted by file. */
ERA_API const EraConflict *era_merge_conflict(const EraMerge *merge, guint index);
/* The same conflicts by record: squads, objects, techs and so on, each sorted by title, and then
 * files. */
ERA_API const EraConflictGroup *era_merge_conflict_group(const EraMerge *merge, guint index);
/* The choices as they will be recorded. `used`, which may be NULL, tells whether this one matched a
 * conflict. */
ERA_API const EraChoice *era_merge_choice(const EraMerge *merge, guint index, gboolean *used);
/* How many of the EraFieldConflicts no choice has settled. */
ERA_API guint era_merge_count_open(const EraMerge *merge);

typedef struct {
    /* With any conflict that no choice settles, write nothing and fail with ERA_ERROR_CONFLICT. */
    gboolean strict;
    gboolean force; /* also replace files that a merge did not write, or that were changed since */
    gpointer reserved[4];
} EraMergeOptions;

/* Writes the game's tree directly under `folder`, with a record of the sources and the choices, as
 * one step. Where an earlier merge is there, it replaces or removes the files that that one wrote.
 * If a file in the way was changed since, or is somebody else's, it is noted, nothing is written,
 * and the call fails with G_FILE_ERROR_EXIST. A folder whose files the game would look for further
 * down, as in `ModData`, is refused. */
ERA_API gboolean era_merge_write(const EraMerge *merge, const char *folder,
                                 const EraMergeOptions *options, EraTask *task, GError **error);

/* The merged folder. Each of these calls fails with ERA_ERROR_NOT_FOUND if no merge wrote it. */

/* The absolute paths of the mods that `folder` was merged from, in order, to be freed with
 * g_strfreev. */
ERA_API char **era_merge_read_sources(const char *folder, GError **error);
/* Those of them whose changes are in the game's file `name`; perhaps none. */
ERA_API char **era_merge_read_file_sources(const char *folder, const char *name, GError **error);
/* The choices that it was merged with. To change them, plan and write it again with other ones. */
ERA_API EraChoice *era_merge_read_choices(const char *folder, GError **error);
ERA_API void era_choices_free(EraChoice *choices);

/* Sets `reason` to NULL if `folder` is what merging again would make it, and otherwise to a phrase
 * such as `the mod "Balance" has changed`, to be freed with g_free. It reads the sources' documents
 * but merges nothing. */
ERA_API gboolean era_merge_find_stale(const EraGame *game, const char *folder, char **reason,
                                      GError **error);
/* Merges the sources again, with the recorded choices, if `folder` is stale. `manifest` is as
 * era_manifest_locate takes it. */
ERA_API gboolean era_merge_refresh(const EraGame *game, const char *folder, const char *manifest,
                                   EraTask *task, GError **error);

/* The list of mods. `manifest` is the path of that file. */

/* The top folders of the enabled mods, lowest first, with a merged folder's sources in its place.
 * Free with g_strfreev. */
ERA_API char **era_merge_enabled_mods(const char *manifest, EraTask *task, GError **error);
/* In one step, disables the mods that `folder` was merged from, and enables `folder` in the place
 * of the last of them. Another merged folder that holds only those mods is disabled too. */
ERA_API gboolean era_merge_swap_in(const char *folder, const char *manifest, EraTask *task,
                                   GError **error);
/* The reverse: takes `folder` off the list and enables what the calls above have disabled for it; a
 * mod that is gone is noted. No mod's file is touched. */
ERA_API gboolean era_merge_swap_back(const char *folder, const char *manifest, EraTask *task,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraChoice, era_choices_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraDiff, era_diff_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraMerge, era_merge_free)

G_END_DECLS
