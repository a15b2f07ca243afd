/* Making a mod of what an edited folder or a rebuilt archive changes:
 *
 *   from-source.c   the source's files, and the versions that they may have started from
 *   from-judge.c    for one file: whether it is a change, and what it becomes
 *   from-record.c   what an earlier run wrote
 *   from.c          the whole */
#pragma once

#include "archive/source.h"
#include "game/game.h"

typedef struct {
    const EraGame *game; /* its original archives */
    EraGame *files;      /* the source */
    Stack versions;      /* the game's layers, each above the earlier originals that are kept */
    char *name;          /* of the archive that the source probably came from */
    /* For an extraction of one of the game's originals; else `listing` is NULL. */
    Listing *listing;
    GHashTable *lines; /* by folded name, and by key */
    EraArchive *base;  /* or NULL */
    gboolean updated;  /* the game has a later version of that archive */
} FromSource;

/* `output` is the mod's folder, which must not be the source. */
gboolean from_source_open(FromSource *source, const EraGame *game, const char *path,
                          const char *output, EraTask *task, GError **error);
void from_source_clear(FromSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FromSource, from_source_clear)

typedef enum {
    VERDICT_NONE, /* it failed, or is none of the game's business */
    VERDICT_UNTOUCHED,
    VERDICT_CHANGED,
} Verdict;

typedef struct {
    const EraFile *file;
    Verdict verdict;
    EraFile *carried; /* what goes into the mod in its place, or NULL */
} FromFile;

/* Fills in the rest of `judged`, which has its file. */
gboolean from_judge(const FromSource *source, FromFile *judged, EraTask *task, GError **error);

/* The file `.erakit-from` in a mod's top folder. */
#define FROM_RECORD_NAME ".erakit-from"
#define FROM_RECORD_MAX_SIZE ((gsize)16 * 1024 * 1024)

typedef struct {
    char *source; /* a hash of its path */
    char *hash;   /* of the file as it was written */
} FromEntry;

/* FromEntry by the key of the file. NULL for `bytes` gives an empty one. */
GTree *from_record_parse(GBytes *bytes, const char *path, GError **error);
void from_record_set(GTree *record, const char *key, const char *source, const char *hash);
GBytes *from_record_format(GTree *record, GError **error);
