/* Mods: folders of loose files that override the archives, and the packages they travel in.
 *
 * A mod's level is the folder that directly holds `data`, `art` and so on. Every call takes the
 * mod's folder at any level, and finds the right one itself. */
#pragma once

#include <era/changes.h>

G_BEGIN_DECLS

/* Making */

typedef struct {
    const char *title;   /* NULL means the folder's name */
    const char *author;  /* NULL means "Unknown" */
    const char *version; /* NULL means "1.0" */
    const char *description;
    gboolean force; /* replace a `.hwmod` that says something else */
    gpointer reserved[4];
} EraModOptions;

/* Makes `folder` with `ModData` and a `.hwmod` in it. */
ERA_API EraMod *era_mod_create(const char *folder, const EraModOptions *options, GError **error);

/* A name for the folder of a mod with this title, which every system and the manifest can hold.
 * Free with g_free. */
ERA_API char *era_mod_folder_name(const char *title);

/* Where new and installed mods go unless the user says otherwise: `Mods` beside the manifest, which
 * every edition can read. It need not exist yet. Free with g_free. */
ERA_API char *era_mod_default_parent(const char *manifest);

/* What a call put into a mod. A file that fails is noted and the rest go on, so look at `failed`
 * and `conflicts`. */
typedef struct {
    char **paths;    /* of the files that the mod now has as asked, and then NULL */
    guint files;     /* how many those are */
    guint untouched; /* left out because they mean the same as the game's */
    guint conflicts; /* left alone because the mod has other content there; see `force` */
    guint failed;
    guint removed; /* because their source no longer changes them */
} EraModResult;

/* Copies the version that wins among the game's archives into the mod, an XMB as XML. `names` are
 * names or patterns, as era_game_match takes them. */
ERA_API EraModResult *era_mod_add(const EraGame *game, const char *mod, const char *const *names,
                                  gboolean force, EraTask *task, GError **error);
/* The same into a change set, which needs `game` to stay open until its commit. A mod that has a
 * base gets the base's version. */
ERA_API EraModResult *era_changes_add(EraChanges *changes, const EraGame *game,
                                      const char *const *names, gboolean force, EraTask *task,
                                      GError **error);
/* Puts the changes of `source` (an extraction, a mod or an archive) to the game's original archives
 * into the mod `output`. An edit of an older or hidden version of a file is carried over to the one
 * that the game loads. What an earlier call wrote from this source, and nobody has edited since, is
 * replaced or removed to match it. */
ERA_API EraModResult *era_mod_from(const EraGame *game, const char *source, const char *output,
                                   gboolean force, EraTask *task, GError **error);
/* The same into a change set, with the game of its workspace. */
ERA_API EraModResult *era_changes_from(EraChanges *changes, const char *source, gboolean force,
                                       EraTask *task, GError **error);
ERA_API void era_mod_result_free(EraModResult *result);

/* Status */

typedef enum {
    ERA_CHANGE_OVERRIDE,
    ERA_CHANGE_NEW,
    ERA_CHANGE_UNTOUCHED, /* means the same as the version that it hides */
    ERA_CHANGE_OUTDATED,  /* means the same as an older version, and so undoes the game's update */
} EraChange;

typedef struct {
    const EraFile *file;
    EraChange change;
    const EraFile *original; /* the archive's version that it hides, or NULL if it is new */
    const EraFile *twin;     /* the XMB beside this XML, or NULL */
} EraModFile;

/* A file that several mods hold. */
typedef struct {
    const EraFile **files; /* one of each mod, lowest first, and then NULL */
    gboolean same;         /* they all mean the same, so the order does not matter */
} EraOverlap;

typedef struct {
    EraModFile *files; /* by layer, then by key */
    guint n_files;
    EraOverlap *overlaps; /* by key */
    guint n_overlaps;
    /* Equal for two players whose mods make the game load the same, however the folders are named,
     * split or formatted. Its form is `1-XXXX-XXXX-XXXX-XXXX`; the first number is the method's. */
    char *fingerprint;
    EraGame *originals; /* owns each `original` where an archive was replaced; else NULL */
} EraModStatus;

/* Compares the folders that `game` was opened with to its original archives, and to each other. A
 * file that cannot be read is noted. The result needs the game to stay open. */
ERA_API EraModStatus *era_mod_status(const EraGame *game, EraTask *task, GError **error);
ERA_API void era_mod_status_free(EraModStatus *status);
/* A word for programs, such as "override". */
ERA_API const char *era_change_name(EraChange change);

/* Packages */

/* Writes the zip `output`, with one folder that holds the mod's files under `ModData`, a valid
 * `.hwmod`, and what lies beside that. The same mod gives the same bytes. `files`, which may be
 * NULL, counts the game's files in it. */
ERA_API gboolean era_mod_pack(const char *mod, const char *output, gboolean force, guint *files,
                              EraTask *task, GError **error);

/* Unpacks a zip, 7z or rar into a folder below `parent` that is named after the mod or the package.
 * A package that is damaged, unsafe or no mod leaves nothing behind, and so does one whose files
 * differ from those already there, unless `force`. A version with another number goes beside the
 * one that is there. Enable the result with era_manifest_add. */
ERA_API EraMod *era_mod_install(const char *package, const char *parent, gboolean force,
                                EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraModResult, era_mod_result_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraModStatus, era_mod_status_free)

G_END_DECLS
