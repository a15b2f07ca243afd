/* Putting a rebuilt archive into the game's folder, and the original back. archive/slot.h tells
 * which is which. */
#include "game/game.h"

#include "archive/reader.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/order.h"
#include "game/path.h"
#include "game/rebuilt.h"
#include "system/input.h"
#include "system/original.h"

/* Whatever changes the slot must know what its record says. */
static OsLock *take_slot(Slot *slot, const char *game, const char *name, GError **error)
{
    g_autofree char *folder = path_absolute(game);
    OsLock *lock = os_lock_folder(folder);
    rebuilt_find_slot(slot, folder, name);
    if (slot->fault)
        g_propagate_error(error, g_error_copy(slot->fault));
    return lock;
}

/* What came with an update of the game nobody could make again, so it is kept too, and is the
 * original from now on. */
static gboolean keep_original(Slot *slot, EraTask *task, GError **error)
{
    const char *kept = slot_kept_original(slot);
    if (!kept && !slot->added && os_kind(slot->path) == OS_MISSING) {
        slot->added = g_strconcat(slot->path, SLOT_ADDED_ENDING, NULL);
        return output_save(slot->added, "", 0, OUTPUT_FLUSH, error);
    }
    if (os_kind(slot->path) == OS_MISSING || slot_is_replaced(slot) ||
        (kept && input_files_equal(slot->path, kept)))
        return TRUE;
    char *copy = original_keep(slot->path, error);
    if (copy && (kept || slot->added))
        task_note(task, ERA_SEVERITY_INFO,
                  "%s: an update of the game has changed it, so there is a new original",
                  slot->path);
    if (copy)
        g_ptr_array_add(slot->originals, copy);
    return copy != NULL;
}

static gboolean check_archive(const Slot *slot, const char *game, const EraArchive *source,
                              gboolean force, EraTask *task, GError **error)
{
    const char *archive = source->info.path;
    if (os_same_file(archive, slot->path))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: this is the game's own archive. Name the one that you built", archive);
    if (!force && !slot_kept_original(slot) && os_kind(slot->path) == OS_MISSING &&
        order_rank(slot->path) == ORDER_MAP)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "unknown-archive",
                         "%s: the game has no archive of this name, and would load it only as a "
                         "new map's. Name it after the one that it replaces, such as root.era",
                         archive);
    if (!era_archive_verify(source, NULL, task, error))
        return FALSE;
    if (slot_has_original(slot, source) || os_kind(archive) != OS_FILE)
        return TRUE;
    g_autoptr(EraGame) layers = era_game_open(&(EraGameOptions){.folder = game}, NULL, NULL);
    return !layers || rebuilt_check_install(layers, slot, archive, force, task, error);
}

/* The record comes before the archive, which must never pass for an update. */
static gboolean put_in(Slot *slot, const EraArchive *source, EraTask *task, GError **error)
{
    g_autoptr(Output) output = output_open(slot->path, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
    return output && era_archive_send(source, TRUE, archive_write_piece, output, task, error) &&
           keep_original(slot, task, error) &&
           slot_record(slot, output_temporary_path(output), error) && output_commit(output, error);
}

EraInstalled *era_game_install(const char *game, const char *archive, gboolean force, EraTask *task,
                               GError **error)
{
    g_autoptr(EraArchive) source = era_archive_open(archive, error);
    if (!source)
        return NULL;
    g_auto(Slot) slot = {0};
    g_autoptr(OsLock) lock = take_slot(&slot, game, archive, error);
    if (slot.fault || !check_archive(&slot, game, source, force, task, error) ||
        !put_in(&slot, source, task, error))
        return NULL;

    EraInstalled *installed = g_new0(EraInstalled, 1);
    installed->path = g_strdup(slot.path);
    installed->backup = g_strdup(slot_kept_original(&slot));
    installed->has_signature = source->info.has_signature && !slot_is_replaced(&slot);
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
    g_autoptr(EraArchive) original = era_archive_open(slot_kept_original(slot), error);
    return original &&
           era_archive_save(original, slot->path, original->info.encrypted, TRUE, task, error);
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
    g_autoptr(OsLock) lock = take_slot(&slot, game, name, error);
    const char *original = slot_kept_original(&slot);
    if (slot.fault)
        return NULL;
    if (!original && !slot.added)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: no original of this archive is kept. If it was replaced some other "
                         "way, let Steam verify the game's files",
                         slot.path);
    if (original && input_files_equal(slot.path, original))
        return g_strdup(slot.path);
    /* An older original would undo an update of the game. */
    g_autoptr(EraArchive) now = archive_open_if_file(slot.path);
    g_autoptr(EraArchive) kept = archive_open_if_file(original);
    if (now && slot_is_publishers(&slot, now) &&
        !(kept && fingerprint_equal(now->fingerprint, kept->fingerprint))) {
        task_note(task, ERA_SEVERITY_INFO,
                  "%s: it is signed and erakit did not install it, so it came with an update of "
                  "the game, and stays",
                  slot.path);
        return g_strdup(slot.path);
    }
    g_clear_pointer(&now, era_archive_free);
    gboolean done = original ? put_back(&slot, task, error) : take_away(&slot, task, error);
    return done ? g_strdup(slot.path) : NULL;
}

char *game_original_archive(const char *game, const char *name)
{
    g_auto(Slot) slot = {0};
    rebuilt_find_slot(&slot, game, name);
    return g_strdup(slot_original(&slot));
}

char **era_game_replaced(const char *game)
{
    g_autoptr(GStrvBuilder) replaced = g_strv_builder_new();
    g_autoptr(GPtrArray) names = path_children(game, OS_FILE);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        gboolean added = name_has_ending(name, ".era" SLOT_ADDED_ENDING);
        if (!added && !name_has_ending(name, ".era.orig"))
            continue;
        g_autofree char *archive = name_without_ending(name, added ? SLOT_ADDED_ENDING : ".orig");
        g_auto(Slot) slot = {0};
        rebuilt_find_slot(&slot, game, archive);
        if (slot_is_replaced(&slot) && !(added && slot_kept_original(&slot)))
            g_strv_builder_add(replaced, archive);
    }
    return g_strv_builder_end(replaced);
}
