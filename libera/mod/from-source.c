#include "mod/from.h"

#include "archive/reader.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "game/content.h"
#include "game/levels.h"
#include "game/order.h"
#include "game/path.h"
#include "game/rebuilt.h"

static gboolean mount_folder(const FromSource *source, const char *path, const char *output,
                             EraTask *task, GError **error)
{
    Stack *stack = &source->files->stack;
    g_auto(GStrv) levels = era_mod_levels(path, error);
    if (!levels)
        return FALSE;
    g_autoptr(GPtrArray) strays = g_ptr_array_new_with_free_func(g_free);
    for (char **level = levels; *level; level++) {
        g_autofree char *top = levels_top(*level);
        if (os_same_file(*level, output) || os_same_file(top, output))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "%s: this is the source itself. Name another folder for the mod", output);
        stack_push_folder(stack, path, *level, path);
        if (!content_check_whole(*level, error) ||
            !stack_fill_folder(stack, source->game, strays, task, error))
            return FALSE;
    }
    if (!levels_holds_content(levels[0]) && g_hash_table_size(stack->winners) == 0)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: holds none of the game's folders, such as data or art. Name an extracted "
                    "archive, a mod, or an archive",
                    path);
    for (guint i = 0; i < strays->len; i++) {
        if (!name_has_ending(strays->pdata[i], ".hwmod"))
            task_note(task, ERA_SEVERITY_INFO, "%s: left out %s, which is no file of the game's",
                      path, (const char *)strays->pdata[i]);
    }
    return TRUE;
}

static void push_version(Stack *versions, const char *path, const EraLayer *layer)
{
    if (stack_push_archive(versions, path, NULL))
        ((EraLayer *)versions->layers->pdata[versions->layers->len - 1])->name = layer->name;
}

static void stack_versions(FromSource *source)
{
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(source->game, i)) && layer->archive; i++) {
        g_auto(Slot) slot = {0};
        slot_load(&slot, layer->path);
        for (guint j = 0; j < slot.originals->len; j++) {
            const char *kept = slot.originals->pdata[j];
            g_autoptr(EraArchive) earlier = archive_open_if_file(kept);
            if (earlier && slot_is_publishers(&slot, earlier) &&
                !fingerprint_equal(earlier->fingerprint, layer->archive->fingerprint))
                push_version(&source->versions, kept, layer);
        }
        push_version(&source->versions, layer->path, layer);
    }
}

static void index_lines(FromSource *source)
{
    source->lines = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (guint i = source->listing->lines->len; i-- > 0;) {
        ListingLine *line = listing_line(source->listing, i);
        char *key = name_key(line->name);
        if (!listing_line_is_added(line) && !g_hash_table_contains(source->lines, key))
            g_hash_table_insert(source->lines, g_steal_pointer(&key), line);
        if (!listing_line_is_added(line))
            g_hash_table_insert(source->lines, name_fold(line->name), line);
        g_free(key);
    }
}

/* The listing of somebody's rebuilt archive says nothing of what that changes. */
static gboolean read_listing(FromSource *source, const char *folder, const char *name,
                             GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(Listing) listing = listing_load(path, error);
    if (!listing)
        return FALSE;
    g_free(source->name);
    source->name = archive_own_name(listing->source ? name_last_part(listing->source) : name);
    if (!source->game->info.path)
        return TRUE;
    g_auto(Slot) slot = {0};
    rebuilt_find_slot(&slot, source->game->info.path, source->name);
    if (!source_was_original(listing, folder, &slot, &source->updated))
        return TRUE;
    source->base = source_open_base(listing, folder);
    source->listing = g_steal_pointer(&listing);
    index_lines(source);
    return TRUE;
}

static gboolean find_listing(FromSource *source, GError **error)
{
    const EraLayer *layer = era_game_layer(source->files, 0);
    g_autoptr(GPtrArray) names = path_children(layer->path, OS_FILE);
    const char *found = NULL;
    for (guint i = 0; i < names->len; i++) {
        if (!name_has_ending(names->pdata[i], LISTING_ENDING))
            continue;
        /* Several archives were extracted into one folder. */
        if (found)
            return TRUE;
        found = names->pdata[i];
    }
    return !found || era_game_layer(source->files, 1) ||
           read_listing(source, layer->path, found, error);
}

gboolean from_source_open(FromSource *source, const EraGame *game, const char *path,
                          const char *output, EraTask *task, GError **error)
{
    source->game = game;
    source->files = game_new(NULL);
    stack_init(&source->versions, FALSE, game->stack.cache);
    gboolean is_archive = os_kind(path) == OS_FILE && !name_has_ending(path, ".hwmod");
    if (is_archive ? !stack_push_archive(&source->files->stack, path, error)
                   : !mount_folder(source, path, output, task, error))
        return FALSE;
    game_finish(source->files);
    stack_versions(source);
    return is_archive || find_listing(source, error);
}

void from_source_clear(FromSource *source)
{
    era_archive_free(source->base);
    g_clear_pointer(&source->lines, g_hash_table_unref);
    listing_free(source->listing);
    g_free(source->name);
    stack_clear(&source->versions);
    era_game_free(source->files);
}
