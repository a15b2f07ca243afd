/* What was read of archives and files, for the games of one workspace to share. */
#pragma once

#include "system/os.h"

#include <era/game.h>

/* The part of an EraFile that stays valid for as long as the file does not change. */
struct EraFileCache {
    gint references; /* 0 for an archive's entry, which its CachedArchive owns */
    guint serial;
    GBytes *bytes; /* the content of a file that is only in memory */
    OsInfo info;   /* of a file on disk, when it was listed */

    GMutex mutex; /* for all below */
    XmbDocument *document;
    GError *malformed;
    guint64 hash;     /* of the bytes behind one of those two */
    gint64 hash_time; /* when they were last known to be the file's */
    GArray *kept;
};

/* `bytes` is NULL for a file on disk. */
EraFileCache *file_cache_new(GBytes *bytes);
EraFileCache *file_cache_ref(EraFileCache *cache);
void file_cache_unref(gpointer data);
guint64 file_cache_hash(GBytes *bytes);
gpointer file_cache_kept(EraFileCache *cache, gconstpointer key);
gpointer file_cache_keep(EraFileCache *cache, gconstpointer key, gpointer value,
                         GDestroyNotify destroy);

typedef struct {
    gint references;
    OsInfo info;
    EraArchive *archive;
    EraFileCache *files; /* one for each entry */
} CachedArchive;

void cached_archive_unref(gpointer data);

typedef struct GameCache GameCache;

GameCache *game_cache_new(void);
GameCache *game_cache_ref(GameCache *cache);
void game_cache_unref(GameCache *cache);
/* Forgets what no game uses. */
void game_cache_sweep(GameCache *cache);

/* These two return a reference: to what `cache` has for the path if that is still true, else to
 * something new. `cache` may be NULL. */
CachedArchive *game_cache_archive(GameCache *cache, const char *path, GError **error);
EraFileCache *game_cache_file(GameCache *cache, const char *path, const OsInfo *info);
/* Takes what was parsed in memory for the file at `path`, which has just got those bytes. */
void game_cache_adopt(GameCache *cache, const char *path, EraFileCache *file);
