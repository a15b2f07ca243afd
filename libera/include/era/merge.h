/* What differs between two versions of the game's files, and merging mods into one folder.
 *
 * Both go by meaning: records are matched by their keys and lists are aligned as sequences.
 * Formatting, the spelling of numbers and XML against XMB make no difference. */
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
 * archives. A file that they lack is one addition. Fails if a document is malformed. */
ERA_API EraDiff *era_diff_content(const EraGame *game, const char *name, GBytes *content,
                                  EraTask *task, GError **error);
/* What the mod in `folder` changes in the game's archives. Files that it lacks are no changes. */
ERA_API EraDiff *era_diff_mod(const EraGame *game, const char *folder, const char *const *only,
                              EraTask *task, GError **error);
ERA_API void era_diff_free(EraDiff *diff);

ERA_API guint era_diff_count(const EraDiff *diff);
/* NULL past the last. */
ERA_API const EraDifference *era_diff_get(const EraDiff *diff, guint index);

/* Merging. */

typedef enum {
    ERA_CONFLICT_VALUE,   /* one field was given different values */
    ERA_CONFLICT_ADDED,   /* different records were added under one key */
    ERA_CONFLICT_REMOVED, /* one mod changes what another removes */
    ERA_CONFLICT_ORDER,   /* the same elements were put in different orders */
    ERA_CONFLICT_FILE,    /* a file that cannot be merged; the later mod's goes in whole */
    ERA_CONFLICT_REPEAT,  /* the result defines an object twice; the values are the files */
    ERA_CONFLICT_SLOT,    /* two mods put different commands into one slot of a menu; both stay */
} EraConflictKind;

/* Two mods disagree, and the later one wins; a repeat and a shared slot are only reported. Values
 * are as in EraDifference; NULL means "not there". */
typedef struct {
    EraConflictKind kind;
    const char *file;
    const char *path;
    const char *game_value;
    const char *loser; /* the earlier mod, as era_merge_source gives it; NULL for the game */
    const char *loser_value;
    const char *winner;
    const char *winner_value;
    /* One line to show, without the file: `Object[x]/Hitpoints: 6000 (a) loses to 7000 (b)`. */
    const char *summary;
} EraConflict;

/* A merge that is worked out but not written. It owns its conflicts and their text. */
typedef struct EraMerge EraMerge;

/* Merges the mods in `folders`, a list that ends with NULL, over the game's archives; enabled mods
 * play no part. Writes nothing, so it also serves to list the conflicts between mods. A malformed
 * document is noted as a warning and counts as a file that cannot be merged. The result does not
 * need `game` afterwards. */
ERA_API EraMerge *era_merge_new(const EraGame *game, const char *const *folders, EraTask *task,
                                GError **error);
ERA_API void era_merge_free(EraMerge *merge);

/* Each of these three gives NULL past the last. */

/* The absolute path of one of `folders`. */
ERA_API const char *era_merge_source(const EraMerge *merge, guint index);
/* The name of a file of the result. Files that mean the same as the game's are not among them. */
ERA_API const char *era_merge_file(const EraMerge *merge, guint index);
/* Sorted by file. */
ERA_API const EraConflict *era_merge_conflict(const EraMerge *merge, guint index);

typedef struct {
    gboolean strict; /* with any conflict, write nothing and fail with ERA_ERROR_CONFLICT */
    gboolean force;  /* also replace files that a merge did not write, or that were changed since */
    gpointer reserved[4];
} EraMergeOptions;

/* Writes the game's tree directly under `folder`, with a record of the sources. Where an earlier
 * merge is there, it replaces or removes the files that that one wrote. If a file in the way was
 * changed since, or is somebody else's, it is noted, nothing is written, and the call fails with
 * G_FILE_ERROR_EXIST. */
ERA_API gboolean era_merge_write(const EraMerge *merge, const char *folder,
                                 const EraMergeOptions *options, EraTask *task, GError **error);

/* The absolute paths of the mods that `folder` was merged from, in order, to be freed with
 * g_strfreev. Merging them again refreshes the folder. Fails with ERA_ERROR_NOT_FOUND if no merge
 * wrote it. */
ERA_API char **era_merge_read_sources(const char *folder, GError **error);

/* In the manifest file at `manifest`, in one step: disables the mods that `folder` was merged from,
 * and enables `folder`. */
ERA_API gboolean era_merge_swap_in(const char *folder, const char *manifest, EraTask *task,
                                   GError **error);
/* The reverse: takes `folder` off the manifest and enables its sources; one that is gone is noted.
 * No mod's file is touched.
 */
ERA_API gboolean era_merge_swap_back(const char *folder, const char *manifest, EraTask *task,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraDiff, era_diff_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraMerge, era_merge_free)

G_END_DECLS
