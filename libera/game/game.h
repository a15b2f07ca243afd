/* The inside of an EraGame, and what the library's other parts ask of its files. */
#pragma once

#include "game/stack.h"

/* The maps that are not mounted. Few calls need them, so their tables are read on first use. */
typedef struct {
    GMutex mutex;
    GPtrArray *paths; /* NULL once they are read */
    Stack stack;
} GameMaps;

struct EraGame {
    EraGameInfo info;
    Stack stack;
    GPtrArray *files; /* the winners, sorted */
    GPtrArray *map_names;
    GameMaps *maps;
};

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

/* The XMB that lies beside this XML in its layer, or NULL. */
const EraFile *game_file_twin(const EraFile *file);
/* What messages call it: its path, or `ARCHIVE: NAME`. */
char *game_file_label(const EraFile *file);
/* Whether it is the `version.txt` that PhxTool adds to every archive, which is nobody's change. */
gboolean game_file_is_stamp(const EraFile *file);
/* Whether it is small enough to hold in memory, or may be a document and so has to be. */
gboolean game_file_is_held_whole(const EraFile *file);
/* The SHA-256 of its bytes, in hexadecimal. It takes little memory. */
char *game_file_digest(const EraFile *file, GError **error);
/* Whether both can be read and mean the same. */
gboolean game_file_same(const EraFile *a, const EraFile *b);
