/* The inside of an EraGame, and what the library's other parts ask of its files. */
#pragma once

#include "game/file.h"
#include "game/stack.h"

/* The maps that are not mounted. Few calls need them, so their tables are read on first use. */
typedef struct {
    GMutex mutex;
    GPtrArray *paths; /* NULL once they are read */
    Stack stack;
} GameMaps;

struct EraGame {
    gint references;
    EraGameInfo info;
    Stack stack;
    GPtrArray *files; /* the winners, sorted on first use */
    GPtrArray *map_names;
    GameMaps *maps;
};

/* What a workspace adds to EraGameOptions. */
typedef struct {
    GameCache *cache;
    GHashTable *unsaved; /* as Stack has it */
    gboolean bases_only; /* leaves out `mods` themselves */
    gboolean without_bases;
} GameExtras;

/* For a game of other layers: push them onto its stack, and then finish it. */
EraGame *game_new(GameCache *cache);
EraGame *game_finish(EraGame *game);

EraGame *game_open(const EraGameOptions *options, GameExtras extras, EraTask *task, GError **error);
/* The archives of the game in `folder` as they were before any was replaced, without a map. */
EraGame *game_open_originals(const char *folder, EraTask *task, GError **error);
/* The path of what era_game_restore would leave as the archive `name`; NULL if it would remove it.
 */
char *game_original_archive(const char *game, const char *name);

/* The files, sorted, that match `globs` (as era_game_match takes them). */
GPtrArray *game_match(const EraGame *game, const char *const *globs, GError **error);
/* The uppermost version in an archive, mounted or not, that means the same as `file`; or NULL.
 * Fails if `file` itself cannot be read. */
gboolean game_find_same_file(const EraGame *game, const EraFile *file, const EraFile **same,
                             GError **error);
