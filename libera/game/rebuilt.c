#include "game/rebuilt.h"

#include "archive/build.h"
#include "archive/reader.h"
#include "archive/source.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/game.h"
#include "game/order.h"
#include "game/path.h"

/* A rebuilt archive beside the game's original. */
typedef struct {
    const EraGame *game;
    const Slot *slot;
    const char *name; /* of the rebuilt one, for messages */
    EraGame *rebuilt;
    EraGame *original; /* or NULL */
    gboolean force;
    EraTask *task;
} Comparison;

static void comparison_clear(Comparison *comparison)
{
    era_game_free(comparison->rebuilt);
    era_game_free(comparison->original);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)

static gboolean comparison_open(Comparison *comparison, const char *path, GError **error)
{
    const char *original = slot_original(comparison->slot);
    comparison->original = original ? era_game_open_archive(original, NULL) : NULL;
    comparison->rebuilt = era_game_open_archive(path, error);
    return comparison->rebuilt != NULL;
}

void rebuilt_find_slot(Slot *slot, const char *game, const char *name)
{
    g_autofree char *own = archive_own_name(name);
    g_autofree char *stem = order_stem(own);
    g_autofree char *file = g_strconcat(stem, ".era", NULL);
    g_autofree char *path = g_build_filename(game, file, NULL);
    slot_load(slot, path);
}

/* Takes over `fault`, which may be NULL. Returns whether to go on. */
static gboolean settle(const Comparison *comparison, gboolean force, GError *fault, GError **error)
{
    if (fault && !force) {
        g_propagate_error(error, fault);
        return FALSE;
    }
    g_autoptr(GError) noted = fault;
    if (noted)
        task_note(comparison->task, ERA_SEVERITY_WARNING, "%s: %s", comparison->name,
                  xmb_error_cause(noted));
    return TRUE;
}

/* An extraction that was cut short, or a mod's folder, builds into a sound archive too. */
static GError *find_losses(const Comparison *comparison)
{
    const EraGame *original = comparison->original;
    const EraFile *first = NULL;
    guint lost = 0;
    for (guint i = 0; original && i < era_game_count(original); i++) {
        const EraFile *file = era_game_file(original, i);
        if (!game_file_is_stamp(file) && !era_game_find(comparison->rebuilt, file->name, NULL) &&
            lost++ == 0)
            first = file;
    }
    GError *fault = NULL;
    if (first)
        fail_set_kind(&fault, ERA_ERROR, ERA_ERROR_CONFLICT, "lacks-files",
                      "%s: it lacks %u of the files in the game's %s, such as %s. The game may "
                      "crash without them; build from a whole extraction",
                      comparison->name, lost, name_last_part(comparison->slot->path), first->key);
    return fault;
}

static gboolean is_installed(const EraLayer *layer)
{
    g_auto(Slot) slot = {0};
    slot_load(&slot, layer->path);
    return slot_is_replaced(&slot);
}

/* Warns of each file that differs from the original's, and that a later layer hides; `hidden`
 * counts them. Only files that such a layer has are compared, which are few. Whoever has replaced
 * the later archive too has their changes there, so that is no fault. */
static GError *find_hidden(const Comparison *comparison, guint *hidden)
{
    int rank = order_rank(comparison->slot->path);
    guint lost = 0;
    for (guint i = 0; i < era_game_count(comparison->rebuilt); i++) {
        const EraFile *file = era_game_file(comparison->rebuilt, i);
        const EraFile *winner = era_game_find(comparison->game, file->name, NULL);
        if (!winner || (winner->entry && order_rank(winner->layer->name) <= rank) ||
            game_file_is_stamp(file))
            continue;
        const EraFile *old =
            comparison->original ? era_game_find(comparison->original, file->name, NULL) : NULL;
        if ((old && game_file_same(file, old)) || game_file_same(file, winner))
            continue;
        g_autofree char *shown = name_without_ending(file->name, ".xmb");
        task_note(comparison->task, ERA_SEVERITY_WARNING, "%s hides your change to %s",
                  winner->layer->name, shown);
        ++*hidden;
        lost += winner->entry && !is_installed(winner->layer);
    }
    GError *fault = NULL;
    if (lost > 0 && !comparison->force)
        fail_set_kind(&fault, ERA_ERROR, ERA_ERROR_CONFLICT, "hidden-change",
                      "%s: the game would not see the changes to %u of its files. Make a mod of "
                      "them instead, which carries them over to the versions that the game loads",
                      comparison->name, lost);
    return fault;
}

static GError *undoes_update(const Comparison *comparison, const char *detail)
{
    GError *fault = NULL;
    fail_set_kind(&fault, ERA_ERROR, ERA_ERROR_CONFLICT, "undoes-update",
                  "%s: it was made from another version of the game's %s, and would undo an "
                  "update%s. Extract the game's archive again, or make a mod of this one",
                  comparison->name, name_last_part(comparison->slot->path), detail);
    return fault;
}

/* A file that the rebuilt archive has as `earlier` had it, though the game's has changed since. */
static const EraFile *first_undone(const Comparison *comparison, const EraGame *earlier)
{
    for (guint i = 0; i < era_game_count(earlier); i++) {
        const EraFile *old = era_game_file(earlier, i);
        const EraFile *now = era_game_find(comparison->original, old->name, NULL);
        const EraFile *file = era_game_find(comparison->rebuilt, old->name, NULL);
        if (now && file && archive_entry_id(old->entry) != archive_entry_id(now->entry) &&
            !game_file_is_stamp(file) && game_file_same(file, old) && !game_file_same(file, now))
            return file;
    }
    return NULL;
}

static GError *find_undone(const Comparison *comparison)
{
    const GPtrArray *kept = comparison->slot->originals;
    for (guint i = 0; comparison->original && i < kept->len; i++) {
        g_autoptr(EraGame) earlier = era_game_open_archive(kept->pdata[i], NULL);
        gboolean release =
            earlier && slot_is_publishers(comparison->slot, era_game_layer(earlier, 0)->archive);
        const EraFile *file = release ? first_undone(comparison, earlier) : NULL;
        g_autofree char *detail = file ? g_strconcat(" of ", file->key, NULL) : NULL;
        if (file)
            return undoes_update(comparison, detail);
    }
    return NULL;
}

/* A build lies beside its listing, unless it was put elsewhere. */
static GError *find_outdated_listing(const Comparison *comparison, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *stem = order_stem(path);
    g_autofree char *name = g_strconcat(stem, LISTING_ENDING, NULL);
    g_autofree char *beside = path_child(folder, name, OS_FILE);
    g_autoptr(Listing) listing = beside ? listing_load(beside, NULL) : NULL;
    g_autoptr(EraArchive) update = listing ? source_open_update(listing, folder) : NULL;
    return update && slot_has_original(comparison->slot, update) ? undoes_update(comparison, "")
                                                                 : NULL;
}

gboolean rebuilt_check_install(const EraGame *game, const Slot *slot, const char *path,
                               gboolean force, EraTask *task, GError **error)
{
    g_auto(Comparison) comparison = {game, slot, path, .force = force, .task = task};
    if (!comparison_open(&comparison, path, error))
        return FALSE;
    GError *undone = find_undone(&comparison);
    guint hidden = 0;
    return settle(&comparison, force, undone ? undone : find_outdated_listing(&comparison, path),
                  error) &&
           settle(&comparison, force, find_losses(&comparison), error) &&
           settle(&comparison, force, find_hidden(&comparison, &hidden), error);
}

/* Building */

typedef struct {
    const EraGame *game;
    gboolean force;
    EraTask *task;
    guint hidden;
} BuildCheck;

static gboolean check_build(const EraBuildResult *result, const char *path,
                            const EraArchive *source, gpointer data, GError **error)
{
    BuildCheck *check = data;
    if (!result->changed[0])
        return TRUE;
    /* The source's name tells what was rebuilt, unless it is a copy under some other name. */
    g_autofree char *own = result->source ? archive_own_name(result->source) : NULL;
    g_auto(Slot) slot = {0};
    rebuilt_find_slot(&slot, check->game->info.path,
                      own && order_rank(own) != ORDER_MAP ? own : result->path);
    g_auto(Comparison) comparison = {check->game, &slot, result->path, .force = check->force,
                                     .task = check->task};
    if (!comparison_open(&comparison, path, error))
        return FALSE;

    GError *outdated = NULL;
    if (source_is_other_release(source, &slot))
        fail_set_kind(&outdated, ERA_ERROR, ERA_ERROR_CONFLICT, "undoes-update",
                      "%s: it comes from %s, which is another version than the game has now, and "
                      "would undo an update. Copy %s over that, and extract it again",
                      result->path, result->source, slot_original(&slot));
    /* An archive of a few files does harm only once it is in the game. */
    gboolean harmless = !os_same_file(result->path, slot.path);
    return settle(&comparison, check->force, outdated, error) &&
           settle(&comparison, check->force || harmless, find_losses(&comparison), error) &&
           settle(&comparison, check->force, find_hidden(&comparison, &check->hidden), error);
}

EraBuildResult *era_game_build(const EraGame *game, const char *input,
                               const EraBuildOptions *options, EraTask *task, GError **error)
{
    BuildCheck check = {game, options && options->force, task};
    return archive_build(input, options, game && game->info.path ? check_build : NULL, &check, task,
                         error);
}

guint era_game_warn_built(const EraGame *game, const EraBuildResult *built, EraTask *task)
{
    BuildCheck check = {game, TRUE, task};
    if (game->info.path)
        check_build(built, built->path, NULL, &check, NULL);
    return check.hidden;
}
