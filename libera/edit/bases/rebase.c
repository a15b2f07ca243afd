#include "edit/bases/rebase.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "data/tables.h"
#include "edit/bases/origins.h"
#include "edit/changes-private.h"
#include "game/base.h"
#include "game/file.h"
#include "game/levels.h"
#include "game/path.h"
#include "merge/carry.h"
#include "merge/table.h"
#include "workspace/workspace.h"
#include <era/file-names.h>

typedef struct {
    EraChanges *changes;
    const EraGame *game; /* with the mod, on the base that it has had */
    const EraGame *base; /* without the mod, the base that it is to have; NULL for the same */
    guint carried;
} Rebase;

/* The base's version of a file, before and after. Either may be NULL. */
typedef struct {
    const EraFile *old;
    const EraFile *current;
} Below;

static const EraFile *tactics_in(const Tables *tables, const Record *object)
{
    const Record *same = tables ? tables_find(tables, SCHEMA_OBJECT, object->shown.name) : NULL;
    return same ? tables_tactics(tables, same->node) : NULL;
}

/* An object's copy of a tactics file is a version of the one that the base gives that object. */
static Below find_copied_tactics(const Rebase *rebase, const EraFile *copy)
{
    g_autoptr(Tables) own = tables_load(rebase->game, NULL, NULL, NULL);
    g_autoptr(Tables) old = tables_load(rebase->game, &(TablesOptions){.base = TRUE}, NULL, NULL);
    g_autoptr(Tables) next = rebase->base ? tables_load(rebase->base, NULL, NULL, NULL) : NULL;
    for (guint i = 0; own && i < own->in_order[SCHEMA_OBJECT]->len; i++) {
        const Record *object = own->in_order[SCHEMA_OBJECT]->pdata[i];
        if (tables_tactics(own, object->node) == copy && tactics_in(next ? next : old, object))
            return (Below){tactics_in(old, object), tactics_in(next ? next : old, object)};
    }
    return (Below){0};
}

static Below find_below(const Rebase *rebase, const char *key)
{
    const EraFile *file = era_game_find(rebase->game, key, NULL);
    const EraFile *old = era_file_base(file);
    const Below below = {old, rebase->base ? era_game_find(rebase->base, key, NULL) : old};
    if (below.current || !file || !file_is_tactics(file))
        return below;
    g_autoptr(EraFile) kept = base_origin(rebase->changes->folder, key);
    return kept || rebase->base ? find_copied_tactics(rebase, file) : below;
}

static const EraFile *own_file(const Rebase *rebase, const char *key)
{
    const EraFile *file = key ? era_game_find(rebase->game, key, NULL) : NULL;
    return file && changes_is_own(file) ? file : NULL;
}

/* What is NULL stays so. */
static gboolean read_versions(const Rebase *rebase, const char *key, CarriedFile *carried,
                              GError **error)
{
    const EraFile *own = own_file(rebase, key);
    const Below below = find_below(rebase, key);
    g_autoptr(EraFile) kept = own ? base_origin(rebase->changes->folder, key) : NULL;
    const EraFile *old = kept ? kept : own ? below.old : NULL;
    *carried = (CarriedFile){.name = key, .label = own ? own->path : key};
    return (!own || (carried->edited = era_file_read(own, error))) &&
           (!old || (carried->old = era_file_read(old, error))) &&
           (!below.current || (carried->current = era_file_read(below.current, error)));
}

static gboolean is_stale(const CarriedFile *file)
{
    return file->edited && file->current && !(file->old && g_bytes_equal(file->old, file->current));
}

static gboolean put_file(Rebase *rebase, const CarriedFile *file, GError **error)
{
    EraChanges *changes = rebase->changes;
    if (!file->result)
        return TRUE;
    rebase->carried++;
    return era_changes_put(changes, file->name, file->result, error) &&
           origins_put(changes, file->name, file->current, error);
}

/* A table and its `_update` file go together, since a record can move between them. */
static gboolean rebase_file(Rebase *rebase, const char *key, EraTask *task, GError **error)
{
    const char *partner = table_partner(key, NULL);
    g_auto(CarriedFile) first = {0};
    g_auto(CarriedFile) second = {0};
    if (!read_versions(rebase, key, &first, error) ||
        (partner && !read_versions(rebase, partner, &second, error)))
        return FALSE;
    if (!is_stale(&first) && !is_stale(&second))
        return TRUE;
    return merge_carry_files(&first, partner ? &second : NULL, task, error) &&
           put_file(rebase, &first, error) && put_file(rebase, &second, error);
}

static gboolean rebase_all(Rebase *rebase, EraTask *task, GError **error)
{
    g_autoptr(GHashTable) done = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < era_game_count(rebase->game); i++) {
        const EraFile *file = era_game_file(rebase->game, i);
        const char *folder = rebase->changes->folder;
        if (!changes_is_own(file) || g_hash_table_contains(done, file->key) ||
            !(rebase->base ? era_name_is_document(file->name)
                           : base_is_ahead(folder, file, find_below(rebase, file->key).current)))
            continue;
        if (table_partner(file->key, NULL))
            g_hash_table_add(done, (gpointer)table_partner(file->key, NULL));
        if (!rebase_file(rebase, file->key, task, error)) {
            fail_prefix(error, "the mod cannot follow its base: ");
            return FALSE;
        }
    }
    if (rebase->carried > 0)
        changes_say(rebase->changes, "Carried the mod's changes over to what its base has now.");
    return TRUE;
}

gboolean rebase_files(EraChanges *changes, const EraGame *game, EraTask *task, GError **error)
{
    g_autofree char *marker = path_child(changes->folder, BASE_FILE, OS_FILE);
    return !marker || rebase_all(&(Rebase){changes, game}, task, error);
}

static gboolean check_base(const EraChanges *changes, const EraGame *base, GError **error)
{
    if (g_str_equal(changes->levels[0], changes->folder))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: a mod with a base keeps its files in a folder " LEVELS_MOD_DATA
                    ". Move them into one first",
                    changes->folder);
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(base, i)); i++)
        if (layer->mod && os_same_file(layer->path, changes->levels[0]))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "%s: a mod cannot be based on itself, nor on one that is based on it",
                        changes->folder);
    return TRUE;
}

gboolean era_changes_set_base(EraChanges *changes, const char *base, EraTask *task, GError **error)
{
    g_autoptr(EraMod) mod = era_mod_load(base, task, error);
    g_autoptr(EraWorkspace) other = era_workspace_with_mod(changes->workspace, base);
    g_autoptr(EraGame) theirs = mod ? era_workspace_game(other, ERA_VIEW_MOD, task, error) : NULL;
    if (!theirs || !check_base(changes, theirs, error))
        return FALSE;
    /* Each file keeps its origin, so a base that is gone need not be found to be replaced. */
    g_autoptr(EraGame) own = workspace_game_alone(changes->workspace, task, error);
    g_autoptr(GBytes) marker = own ? base_format(changes->folder, mod, error) : NULL;
    g_autofree char *path = g_build_filename(changes->folder, BASE_FILE, NULL);
    changes_suggest_title(changes, "Base the mod on %s", mod->title);
    return marker && era_changes_write(changes, path, marker, NULL, error) &&
           rebase_all(&(Rebase){changes, own, theirs}, task, error);
}
