/* Putting a rebuilt archive into the game's folder, and the original back.
 *
 * `NAME.era.orig` is the first original, and `.orig.2` and so on came with updates of the game. An
 * empty `NAME.era.added` says that there was none. */
#include "game/game.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/order.h"
#include "game/path.h"
#include "system/input.h"
#include "system/original.h"
#include "system/output.h"

#define ORIGINAL_ENDING ".orig"
#define ADDED_ENDING ".added"

/* One archive's place in the game's folder. The two others are NULL unless they exist, and
 * `original` is the latest one. */
typedef struct {
    OsLock *lock;
    char *path;
    char *original;
    char *added;
} Slot;

static void slot_clear(Slot *slot)
{
    g_free(slot->path);
    g_free(slot->original);
    g_free(slot->added);
    g_clear_pointer(&slot->lock, os_unlock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slot, slot_clear)

static char *find_beside(const char *game, const char *stem, const char *ending)
{
    g_autofree char *name = g_strconcat(stem, ".era", ending, NULL);
    return path_child(game, name, OS_FILE);
}

/* Only the publisher can sign an archive. */
static gboolean is_signed(const char *path)
{
    g_autoptr(EraArchive) archive = era_archive_open(path, NULL);
    return archive && era_archive_info(archive)->has_signature;
}

static void slot_find(Slot *slot, const char *game, const char *name)
{
    g_autofree char *stem = order_stem(name);
    slot->path = find_beside(game, stem, "");
    slot->original = find_beside(game, stem, ORIGINAL_ENDING);
    slot->added = find_beside(game, stem, ADDED_ENDING);
    g_autofree char *file = g_strconcat(stem, ".era", NULL);
    if (!slot->path)
        slot->path = g_build_filename(game, file, NULL);

    /* `build` also keeps unsigned sources under these names, and those are nobody's original. */
    for (guint number = 2; slot->original; number++) {
        g_autofree char *later = original_path(slot->path, number);
        if (os_kind(later) == OS_MISSING)
            break;
        if (is_signed(later)) {
            g_free(slot->original);
            slot->original = g_steal_pointer(&later);
        }
    }
}

static void slot_take(Slot *slot, const char *game, const char *name)
{
    g_autofree char *folder = path_absolute(game);
    slot->lock = os_lock_folder(folder);
    slot_find(slot, folder, name);
}

/* A signed archive that is not the kept original came with an update of the game. Nobody could make
 * it again, so it is kept too, and is the original from now on. */
static gboolean keep_update(Slot *slot, EraTask *task, GError **error)
{
    if (!is_signed(slot->path) || (slot->original && input_files_equal(slot->path, slot->original)))
        return TRUE;
    g_autofree char *kept = original_keep(slot->path, error);
    if (!kept)
        return FALSE;
    task_note(task, ERA_SEVERITY_INFO,
              "%s: an update of the game has changed it, so there is a new original", slot->path);
    g_free(slot->original);
    slot->original = g_steal_pointer(&kept);
    return TRUE;
}

static gboolean keep_original(Slot *slot, EraTask *task, GError **error)
{
    if (slot->original || slot->added)
        return keep_update(slot, task, error);
    if (os_kind(slot->path) == OS_MISSING) {
        slot->added = g_strconcat(slot->path, ADDED_ENDING, NULL);
        return output_save(slot->added, "", 0, OUTPUT_FLUSH, error);
    }
    if (!os_can_replace(slot->path))
        return os_fail(error, slot->path, "replace it");
    slot->original = original_keep(slot->path, error);
    return slot->original != NULL;
}

/* An extraction that was cut short, or a mod's folder, builds into a sound archive too. */
static void warn_of_losses(const EraGame *now, const EraGame *before, const char *name,
                           EraTask *task)
{
    const EraFile *first = NULL;
    guint lost = 0;
    for (guint i = 0; i < era_game_count(before); i++) {
        const EraFile *file = era_game_file(before, i);
        if (!game_file_is_stamp(file) && !era_game_find(now, file->name, NULL) && lost++ == 0)
            first = file;
    }
    if (first)
        task_note(task, ERA_SEVERITY_WARNING,
                  "the new archive lacks %u of the files in the game's %s, such as %s. The game "
                  "may crash without them; build from a whole extraction",
                  lost, name_last_part(name), first->key);
}

/* Warns of each file of the archive `built` that differs from the one in `original` (which may be
 * NULL), and that a layer hides which comes after the game's archive called `name`. Only files that
 * such a layer has are compared, which are few. */
static guint warn_of_changes(const EraGame *game, const char *name, const char *built,
                             const char *original, EraTask *task)
{
    g_autoptr(EraGame) now = era_game_open_archive(built, NULL);
    g_autoptr(EraGame) before = original ? era_game_open_archive(original, NULL) : NULL;
    if (now && before)
        warn_of_losses(now, before, name, task);
    int rank = order_rank(name);
    guint hidden = 0;
    for (guint i = 0; now && i < era_game_count(now); i++) {
        const EraFile *file = era_game_file(now, i);
        const EraFile *winner = era_game_find(game, file->name, NULL);
        if (!winner || (winner->entry && order_rank(winner->layer->name) <= rank) ||
            game_file_is_stamp(file))
            continue;
        const EraFile *old = before ? era_game_find(before, file->name, NULL) : NULL;
        if ((old && game_file_same(file, old)) || game_file_same(file, winner))
            continue;
        g_autofree char *shown = name_without_ending(file->name, ".xmb");
        task_note(task, ERA_SEVERITY_WARNING, "%s hides your change to %s", winner->layer->name,
                  shown);
        hidden++;
    }
    return hidden;
}

guint era_game_warn_built(const EraGame *game, const EraBuildResult *built, EraTask *task)
{
    if (!game->info.path)
        return 0;
    /* The source's name tells what was rebuilt, unless it is a copy under some other name. */
    gboolean by_source = built->source && order_rank(built->source) != ORDER_MAP;
    const char *name = by_source ? built->source : built->path;
    g_auto(Slot) slot = {0};
    slot_find(&slot, game->info.path, name);
    return warn_of_changes(game, name, built->path, slot.original ? slot.original : slot.path,
                           task);
}

static gboolean check_slot(const Slot *slot, const char *archive, gboolean force, GError **error)
{
    if (os_same_file(archive, slot->path))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: this is the game's own archive. Name the one that you built", archive);
    if (!force && !slot->original && os_kind(slot->path) == OS_MISSING &&
        order_rank(archive) == ORDER_MAP)
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                    "%s: the game has no archive of this name, and would load it only as a new "
                    "map's. Name it after the one that it replaces, such as root.era, or add "
                    "--force",
                    archive);
    return TRUE;
}

EraInstalled *era_game_install(const char *game, const char *archive, gboolean force, EraTask *task,
                               GError **error)
{
    g_autoptr(EraArchive) source = era_archive_open(archive, error);
    if (!source)
        return NULL;
    g_auto(Slot) slot = {0};
    slot_take(&slot, game, archive);
    if (!check_slot(&slot, archive, force, error) ||
        !era_archive_verify(source, NULL, task, error) || !keep_original(&slot, task, error) ||
        !era_archive_save(source, slot.path, TRUE, TRUE, task, error))
        return NULL;
    g_autoptr(EraGame) layers = era_game_open(&(EraGameOptions){.folder = game}, NULL, NULL);
    if (layers)
        warn_of_changes(layers, slot.path, slot.path, slot.original, task);

    EraInstalled *installed = g_new0(EraInstalled, 1);
    installed->path = g_strdup(slot.path);
    installed->backup = g_strdup(slot.original);
    installed->has_signature = era_archive_info(source)->has_signature;
    return installed;
}

void era_installed_free(EraInstalled *installed)
{
    if (!installed)
        return;
    g_free(installed->path);
    g_free(installed->backup);
    g_free(installed);
}

static gboolean put_back(const Slot *slot, EraTask *task, GError **error)
{
    if (input_files_equal(slot->path, slot->original))
        return TRUE;
    g_autoptr(EraArchive) original = era_archive_open(slot->original, error);
    return original && era_archive_save(original, slot->path, era_archive_info(original)->encrypted,
                                        TRUE, task, error);
}

static gboolean take_away(const Slot *slot, EraTask *task, GError **error)
{
    if (os_kind(slot->path) != OS_MISSING && !os_remove(slot->path))
        return os_fail(error, slot->path, "remove it");
    task_note(task, ERA_SEVERITY_INFO, "%s: removed, since the game had no such archive",
              slot->path);
    return os_remove(slot->added) || os_fail(error, slot->added, "remove it");
}

char *era_game_restore(const char *game, const char *name, EraTask *task, GError **error)
{
    g_auto(Slot) slot = {0};
    slot_take(&slot, game, name);
    if (!slot.original && !slot.added)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: no original of this archive is kept. If it was replaced some other "
                         "way, let Steam verify the game's files",
                         slot.path);
    /* An older original would undo an update of the game. */
    if (is_signed(slot.path)) {
        if (!slot.original || !input_files_equal(slot.path, slot.original))
            task_note(task, ERA_SEVERITY_INFO,
                      "%s: it is signed, so it came with an update of the game, and stays",
                      slot.path);
        return g_strdup(slot.path);
    }
    gboolean done = slot.original ? put_back(&slot, task, error) : take_away(&slot, task, error);
    return done ? g_strdup(slot.path) : NULL;
}

/* Archives can be hundreds of megabytes. Their first part has the table with each entry's hash. */
static gboolean same_table(const char *a, const char *b)
{
    const gsize table_size = (gsize)(ERA_MAX_ENTRIES + 1024) * 56;
    OsInfo left;
    OsInfo right;
    if (!os_stat(a, &left) || !os_stat(b, &right) || left.size != right.size)
        return FALSE;
    g_autoptr(GBytes) first = input_read_head(a, table_size, NULL);
    g_autoptr(GBytes) second = input_read_head(b, table_size, NULL);
    return first && second && g_bytes_equal(first, second);
}

static gboolean slot_is_replaced(const Slot *slot)
{
    gboolean differs = slot->original ? !same_table(slot->path, slot->original)
                                      : slot->added && os_kind(slot->path) == OS_FILE;
    return differs && !is_signed(slot->path);
}

char *game_original_archive(const char *game, const char *name)
{
    g_auto(Slot) slot = {0};
    slot_find(&slot, game, name);
    return g_strdup(slot_is_replaced(&slot) ? slot.original : slot.path);
}

char **era_game_replaced(const char *game)
{
    g_autoptr(GStrvBuilder) replaced = g_strv_builder_new();
    g_autoptr(GPtrArray) names = path_children(game, OS_FILE);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        gboolean added = name_has_ending(name, ".era" ADDED_ENDING);
        if (!added && !name_has_ending(name, ".era" ORIGINAL_ENDING))
            continue;
        g_autofree char *archive =
            name_without_ending(name, added ? ADDED_ENDING : ORIGINAL_ENDING);
        g_auto(Slot) slot = {0};
        slot_find(&slot, game, archive);
        if (slot_is_replaced(&slot) && !(added && slot.original))
            g_strv_builder_add(replaced, archive);
    }
    return g_strv_builder_end(replaced);
}
