/* The game: where it is, its files as layers, and the list of mods that it loads. */
#pragma once

#include <era/archive.h>

G_BEGIN_DECLS

/* Settings, shared by the command line and the app */

/* A folder or file that is not set is NULL. To change one, g_free it and store a g_strdup. */
typedef struct {
    char *game;
    char *manifest;
    char *extract_folder;
    char *build_folder;
    char *mod; /* the one last worked on */
    gboolean x360;
    gboolean raw;
    gboolean data_only;
    gboolean skip_verify;
} EraSettings;

/* `erakit/settings.ini` in the user's folder for settings. Free with g_free. */
ERA_API char *era_settings_path(void);
/* The defaults. */
ERA_API EraSettings *era_settings_new(void);
/* Gives the defaults where there is no file. Fails for a damaged one, or one of a later format. */
ERA_API EraSettings *era_settings_load(GError **error);
/* Keeps the file's comments, and keys that it does not know. Paths are stored absolute. */
ERA_API gboolean era_settings_save(const EraSettings *settings, GError **error);
ERA_API void era_settings_free(EraSettings *settings);

/* Finding the game. Paths that these return are absolute; free them with g_free. */

typedef enum {
    ERA_EDITION_UNKNOWN, /* some folder with a `root.era` */
    ERA_EDITION_STEAM,
    ERA_EDITION_STORE,
} EraEdition;

/* The game's folder: `given` unless that is NULL, else ERAKIT_GAME, else the settings, else the
 * first install found. Fails with ERA_ERROR_NO_GAME, and says where it looked. */
ERA_API char *era_game_locate(const char *given, GError **error);
/* The same for ModManifest.txt, with ERAKIT_MANIFEST. The file need not exist yet. `game` is the
 * game's folder, which tells the edition, or NULL. */
ERA_API char *era_manifest_locate(const char *given, const char *game, EraTask *task,
                                  GError **error);

/* Each of these takes the game's folder. */
ERA_API EraEdition era_game_edition(const char *game);
/* Fails with ERA_ERROR_NOT_FOUND if the folder has no `xgameFinal.exe`. */
ERA_API char *era_game_executable(const char *game, GError **error);
/* The address that makes Steam start the game, or NULL for another edition. Do not free it. */
ERA_API const char *era_game_play_uri(const char *game);

/* A mod's folders. Its level is the folder that directly holds `data`, `art` and so on. */

/* The mod's levels as absolute paths, lowest first: one, or one for each archive if it is split
 * into `root`, `root_update` and so on. A mod without files yet has its `ModData`, or else `mod`
 * itself. Fails if `mod` is no folder, or holds several mods. Free with g_strfreev. */
ERA_API char **era_mod_levels(const char *mod, GError **error);

/* The path of the mod's version of the game's file `name`, whether that is XML or XMB. If it has
 * none, the path at which to write one, as XML: the folders above it are made then. `exists`, which
 * may be NULL, tells which. Free with g_free. */
ERA_API char *era_mod_path(const char *mod, const char *name, gboolean *exists, GError **error);

/* Whether `folder` looks like one mod, and is not just any folder: it has a `.hwmod`, a `ModData`,
 * or a level that holds one of the game's folders. */
ERA_API gboolean era_mod_detect(const char *folder);

typedef struct {
    char *folder; /* the top of the mod, where its `.hwmod` belongs */
    char **levels;
    char *hwmod; /* the path of that file, or NULL */
    char *title; /* the folder's name, unless the `.hwmod` has one */
    /* Each of these is NULL if it is not known. */
    char *author;
    char *version;
    char *description;
    char *banner; /* the paths of pictures that exist inside the mod */
    char *icon;
} EraMod;

/* Fails as era_mod_levels does. A `.hwmod` that cannot be read, or has a wrong id, is noted. */
ERA_API EraMod *era_mod_load(const char *mod, EraTask *task, GError **error);
ERA_API void era_mod_free(EraMod *mod);

/* Sets `base` to the top folder of the mod that `mod` is based on, or to NULL if it is based on the
 * bare game. A version of the base that `manifest` (which may be NULL) lists in place of the first
 * one counts instead. Fails with ERA_ERROR_NOT_FOUND if the base is nowhere. Free with g_free. */
ERA_API gboolean era_mod_base(const char *mod, const char *manifest, char **base, GError **error);

/* The game as layers of files */

/* What was there when it was opened: open it again to see new files or a changed manifest.
 * All calls on one game may come from several threads at once. It owns its layers and files. */
typedef struct EraGame EraGame;

typedef struct {
    const char *folder; /* as era_game_locate takes it */
    const char *map;    /* the map whose archive to mount, with or without `.era` */
    /* Puts the manifest's enabled folders on top, exactly as listed. Where there is no manifest
     * there are none, and a folder that the game will not load from is noted. */
    gboolean enabled_mods;
    const char *manifest; /* as era_manifest_locate takes it */
    /* Mod folders to put on top of all that, lowest first, and then NULL. Each is mounted at its
     * levels (see era_mod_levels), above its base if it has one, and leaves its place in the
     * manifest if it has one. */
    const char *const *mods;
    /* If not 0, an archive that was replaced counts as its original. */
    gintptr originals;
    gpointer reserved[3];
} EraGameOptions;

typedef struct {
    const char *path;        /* as era_game_locate gives it; NULL for era_game_open_archive */
    const char *manifest;    /* NULL unless `enabled_mods` was asked for and its place is known */
    const char *const *maps; /* the maps that have an archive, sorted, and then NULL */
} EraGameInfo;

typedef struct {
    const char *name; /* for people: "root_update.era", or a mod's folder as it was given */
    const char *path; /* of the archive, or of the folder that holds `data` */
    const EraArchive *archive; /* NULL for a folder */
    const char *mod;           /* for a folder, the mod that it is a level of; else NULL */
    guint index;               /* for era_game_layer; G_MAXUINT for a map that is not mounted */
    guint files;
    gboolean is_base; /* it is there only as the base of one of `mods` */
} EraLayer;

/* One layer's version of a file. `x.xml` and `x.xml.xmb` are versions of one file; within one layer
 * the XML is the upper one. */
typedef struct EraFile EraFile;
typedef struct EraFileCache EraFileCache;
struct EraFile {
    const char *name; /* as its layer spells it, with backslashes; may end in `.xmb` */
    const char *key;  /* in lower case and without `.xmb`: the same for all versions */
    const EraLayer *layer;
    const EraEntry *entry; /* NULL for a loose file */
    const char *path;      /* on disk; NULL for an archive's entry */
    guint64 size;          /* unpacked */
    const EraFile *below;  /* the version that this one hides, or NULL */
    EraFileCache *cache;   /* the library's own */
};

/* Reads the archives' tables and lists the folders. With NULL options it is the archives alone.
 * An archive other than `root.era` that cannot be read is noted as an error and left out. */
ERA_API EraGame *era_game_open(const EraGameOptions *options, EraTask *task, GError **error);
/* One archive, anywhere, as a game of one layer. */
ERA_API EraGame *era_game_open_archive(const char *path, GError **error);
/* Each reference needs its era_game_free. */
ERA_API EraGame *era_game_ref(EraGame *game);
ERA_API void era_game_free(EraGame *game);

ERA_API const EraGameInfo *era_game_info(const EraGame *game);
/* Lowest first. NULL past the last. */
ERA_API const EraLayer *era_game_layer(const EraGame *game, guint index);
/* The winning version of each file, sorted by key. NULL past the last. */
ERA_API guint era_game_count(const EraGame *game);
ERA_API const EraFile *era_game_file(const EraGame *game, guint index);
/* The winning version of `name`: in any case, with either slash, with or without `.xmb`. Fails with
 * ERA_ERROR_NOT_FOUND, and suggests a name or a map if `error` is not NULL, which takes time. */
ERA_API const EraFile *era_game_find(const EraGame *game, const char *name, GError **error);
/* A version of `name` in the maps that are not mounted, with the others `below` it; or NULL.
 * The first call reads the tables of those archives. */
ERA_API const EraFile *era_game_find_in_maps(const EraGame *game, const char *name);
/* The winners that match one of `globs` (`*`, `?`, or a folder), which ends with NULL; all of them
 * for NULL or an empty list. The result ends with NULL; g_free the list alone. Fails with
 * ERA_ERROR_NOT_FOUND if a pattern matches nothing. */
ERA_API const EraFile **era_game_match(const EraGame *game, const char *const *globs,
                                       GError **error);

/* The first version from `file` down that lies in an archive: what the game loads without mods.
 * NULL if there is none, or if `file` is NULL. */
ERA_API const EraFile *era_file_original(const EraFile *file);
/* The same, but a base counts too: the version that a mod's change is measured against. */
ERA_API const EraFile *era_file_base(const EraFile *file);
/* The file's tree. It is parsed once, and belongs to the game. */
ERA_API const XmbDocument *era_file_document(const EraFile *file, GError **error);
/* These four are like era_archive_read and its kin. Messages start with a loose file's path. */
ERA_API GBytes *era_file_read(const EraFile *file, GError **error);
ERA_API GBytes *era_file_read_xml(const EraFile *file, GError **error);
ERA_API XmbDocument *era_file_read_document(const EraFile *file, GError **error);
ERA_API gboolean era_file_stream(const EraFile *file, gboolean as_xml, EraSinkFunc sink,
                                 gpointer data, GError **error);

/* era_archive_build, for an archive that is meant for `game`, which may be NULL. Unless `force` is
 * set, it fails with ERA_ERROR_CONFLICT and writes nothing if a later archive hides one of the
 * changes, or if the source is a copy of another version of the game's archive. */
ERA_API EraBuildResult *era_game_build(const EraGame *game, const char *input,
                                       const EraBuildOptions *options, EraTask *task,
                                       GError **error);
/* Notes a warning for each file of a newly built archive that differs from the game's original,
 * and that a later layer hides. Returns how many. */
ERA_API guint era_game_warn_built(const EraGame *game, const EraBuildResult *built, EraTask *task);

/* Searching and extracting */

typedef struct {
    const char *const *only; /* as era_game_match takes them */
    gboolean match_case;
    guint limit; /* the most hits to give; 0 means all */
    gpointer reserved[4];
} EraSearchOptions;

typedef struct {
    const EraFile *file;
    guint line;       /* from 1, in what era_file_read_xml gives */
    const char *text; /* that line, trimmed; only the part around the match if it is very long */
} EraHit;

typedef struct {
    EraHit *hits; /* by file, then by line */
    guint n_hits;
    gboolean truncated; /* there were more than `limit` */
} EraSearchResult;

/* Finds the lines that hold `text` in the winning XML, XMB, `.cfg` and `.txt` files. A file that
 * cannot be read is noted and the rest go on. The result needs the game to stay open. */
ERA_API EraSearchResult *era_game_search(const EraGame *game, const char *text,
                                         const EraSearchOptions *options, EraTask *task,
                                         GError **error);
ERA_API void era_search_result_free(EraSearchResult *result);

/* Writes winning files below `options->output`, as era_archive_extract does but with no listing.
 * Of the options it heeds `output` (needed), `only`, `names`, `data_only`, `raw`, `dry_run` and
 * `existing`. Existing XML that means the same counts as the same. */
ERA_API EraExtractResult *era_game_extract(const EraGame *game, const EraExtractOptions *options,
                                           EraTask *task, GError **error);

/* Replacing the game's archives. `game` is the game's folder. */

typedef struct {
    char *path;   /* of the archive in the game's folder */
    char *backup; /* its latest original, such as `NAME.era.orig`; NULL if the game had no such
                     archive */
    gboolean has_signature; /* the publisher's; without that, only a patched game loads it */
} EraInstalled;

/* Verifies `archive` and copies it, encrypted, over the game's archive of that name, whose first
 * original is kept. It needs `force` if it would undo an update, lacks files of the original, has a
 * change that a later archive hides, or has a name that the game would not load. */
ERA_API EraInstalled *era_game_install(const char *game, const char *archive, gboolean force,
                                       EraTask *task, GError **error);
ERA_API void era_installed_free(EraInstalled *installed);
/* Puts back the original of `name`, such as "root" or "root.era", and returns the archive's path.
 * The original stays kept. After an update of the game that is the latest one, and a signed archive
 * that erakit did not install is never replaced. */
ERA_API char *era_game_restore(const char *game, const char *name, EraTask *task, GError **error);
/* The archives that stand in for a kept original, such as "root.era". Free with
 * g_strfreev. */
ERA_API char **era_game_replaced(const char *game);

/* ModManifest.txt */

typedef enum {
    ERA_LINE_OK,
    ERA_LINE_MISSING,     /* no such folder */
    ERA_LINE_WRONG_LEVEL, /* the mod's files lie further down, or further up */
    ERA_LINE_EMPTY,       /* nothing there that the game would load */
    ERA_LINE_UNREADABLE,  /* out of the reach of the Store edition, or of Flatpak's Steam */
    ERA_LINE_BAD_PATH,    /* not an absolute Windows path */
    ERA_LINE_REPEATED,    /* another line names the same folder */
} EraLineState;

/* A line that names a folder. Comments and blank lines are not among them. */
typedef struct {
    char *text;   /* the path as the game reads it, without `;`, quotes and trailing slashes */
    char *folder; /* the same on this system */
    guint line;   /* in the file, from 1 */
    gboolean enabled;
    EraLineState state;
    char *problem; /* unless the state is ERA_LINE_OK: what is wrong and what to do */
} EraManifestEntry;

typedef struct {
    char *path;
    gboolean exists;
    EraManifestEntry *entries; /* lowest first */
    guint n_entries;
} EraManifest;

/* A file that is not there has no entries. A form that the game may not take is noted. */
ERA_API EraManifest *era_manifest_load(const char *path, EraTask *task, GError **error);
ERA_API void era_manifest_free(EraManifest *manifest);
/* A word for programs, such as "wrong_level". */
ERA_API const char *era_line_state_name(EraLineState state);

/* Each of these reads, changes and saves the manifest at `path` under a lock, and leaves other
 * lines as they are. `mod` is an entry's `folder` or `text`, or a mod's folder, which stands for
 * the lines of all its levels. All but the first fail with ERA_ERROR_NOT_FOUND if it is not listed.
 */

/* Lists the mod's levels last, and makes the file if need be. A level that is listed already is
 * enabled where it stands, and a line that names the mod at a wrong level is put right. Another
 * version of the mod is disabled, and gives up its place. A folder that the game cannot read is
 * refused. Enabling a mod does the last two as well. */
ERA_API gboolean era_manifest_add(const char *path, const char *mod, EraTask *task, GError **error);
ERA_API gboolean era_manifest_remove(const char *path, const char *mod, EraTask *task,
                                     GError **error);
ERA_API gboolean era_manifest_enable(const char *path, const char *mod, gboolean enabled,
                                     EraTask *task, GError **error);
/* Afterwards the mod's first line is `entries[index]`, or as near to that as can be. */
ERA_API gboolean era_manifest_move(const char *path, const char *mod, guint index, EraTask *task,
                                   GError **error);
/* In one step, disables the mods `off` and adds the mods `on`. Both lists end with NULL; one of
 * `off` that is not listed is passed over. */
ERA_API gboolean era_manifest_swap(const char *path, const char *const *off, const char *const *on,
                                   EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraSettings, era_settings_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraMod, era_mod_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraGame, era_game_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraSearchResult, era_search_result_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraInstalled, era_installed_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraManifest, era_manifest_free)

G_END_DECLS
