/* A change set while it is filled. */
#include "edit/changes-private.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "edit/bases/rebase.h"
#include "edit/owner.h"
#include "game/base.h"
#include "game/file.h"
#include "game/levels.h"
#include "game/path.h"
#include "game/stack.h"
#include "system/input.h"
#include "workspace/workspace.h"

#include <string.h>

static void forget_result(Change *change)
{
    g_clear_pointer(&change->after, g_bytes_unref);
    g_clear_pointer(&change->result, file_free);
    g_clear_pointer(&change->diff, era_diff_free);
    g_clear_error(&change->diff_error);
    change->source = NULL;
}

static void change_free(gpointer data)
{
    Change *change = data;
    g_free((char *)change->shown.path);
    g_free((char *)change->shown.name);
    g_bytes_unref(change->before);
    forget_result(change);
    g_free(change);
}

/* Takes over `workspace`, `folder` and `levels`. */
static EraChanges *changes_new(EraWorkspace *workspace, char *folder, char **levels, GError **error)
{
    g_autoptr(EraChanges) changes = g_new(EraChanges, 1);
    *changes = (EraChanges){
        .workspace = workspace,
        .folder = folder,
        .levels = levels,
        .listings = g_ptr_array_new_with_free_func((GDestroyNotify)folder_free),
        .folders = g_hash_table_new_full(hash_string, g_str_equal, g_free, g_free),
        .journal = journal_begin(folder, error),
        .touched = g_ptr_array_new_with_free_func(change_free),
        .by_path = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL),
        .changed = g_ptr_array_new(),
        .unsaved = unsaved_table_new(),
        .games = g_ptr_array_new_with_free_func((GDestroyNotify)era_game_free),
        .messages = g_ptr_array_new_null_terminated(1, g_free, TRUE),
        .remarks = g_ptr_array_new_null_terminated(1, NULL, TRUE),
        .step = *levels ? STEP_NEW : STEP_UNRECORDED,
    };
    for (; *levels; levels++)
        g_ptr_array_add(changes->listings, folder_new(*levels));
    return changes->journal ? g_steal_pointer(&changes) : NULL;
}

EraChanges *era_changes_begin(EraWorkspace *workspace, GError **error)
{
    const char *mod = era_workspace_options(workspace)->mod;
    if (!mod)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "choose a mod to change first");
    char **levels = levels_to_write(mod, error);
    return levels ? changes_new(era_workspace_ref(workspace), levels_top(levels[0]), levels, error)
                  : NULL;
}

EraChanges *era_changes_begin_for_file(EraWorkspace *workspace, const char *path, GError **error)
{
    g_autofree char *file = owner_resolve(path);
    g_autofree char *level = owner_level(file);
    g_autofree char *top = level ? levels_top(level) : NULL;
    g_autoptr(EraWorkspace) own = era_workspace_with_mod(workspace, top);
    return top ? era_changes_begin(own, error)
               : changes_new(g_steal_pointer(&own), g_path_get_dirname(file), g_new0(char *, 1),
                             error);
}

void era_changes_free(EraChanges *changes)
{
    if (!changes)
        return;
    journal_free(changes->journal);
    g_clear_pointer(&changes->edits, g_ptr_array_unref);
    g_clear_error(&changes->edit_error);
    g_ptr_array_unref(changes->messages);
    g_ptr_array_unref(changes->remarks);
    g_ptr_array_unref(changes->games);
    g_hash_table_unref(changes->unsaved);
    g_ptr_array_unref(changes->changed);
    g_hash_table_unref(changes->by_path);
    g_ptr_array_unref(changes->touched);
    g_hash_table_unref(changes->folders);
    g_ptr_array_unref(changes->listings);
    g_strfreev(changes->levels);
    g_free(changes->folder);
    g_free(changes->title);
    g_free(changes->plain_title);
    era_workspace_unref(changes->workspace);
    g_free(changes);
}

const EraGame *era_changes_game(EraChanges *changes, EraTask *task, GError **error)
{
    GPtrArray *games = changes->games;
    if (!changes->game_is_current) {
        gboolean first = games->len == 0;
        /* What is odd about the folders was noted the first time. */
        EraGame *game =
            workspace_game_with(changes->workspace, changes->unsaved, first ? task : NULL, error);
        if (!game)
            return NULL;
        g_ptr_array_add(games, game);
        changes->game_is_current = TRUE;
        if (first && changes->step == STEP_NEW && changes->touched->len == 0)
            return rebase_files(changes, game, task, error) ? era_changes_game(changes, task, error)
                                                            : NULL;
    }
    return games->pdata[games->len - 1];
}

EraWorkspace *changes_workspace(const EraChanges *changes)
{
    return changes->workspace;
}

void changes_keep_game(EraChanges *changes, EraGame *game)
{
    g_ptr_array_insert(changes->games, 0, game);
}

const char *changes_folder(const EraChanges *changes)
{
    return changes->folder;
}

void era_changes_set_title(EraChanges *changes, const char *title)
{
    char *valid = g_utf8_make_valid(title, -1);
    g_free(changes->title);
    changes->title = valid;
}

void changes_suggest_title(EraChanges *changes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *title = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!changes->title)
        era_changes_set_title(changes, title);
}

const char *era_changes_title(const EraChanges *changes)
{
    const EraChangedFile *first = era_changes_file(changes, 0);
    return changes->title ? changes->title : first ? changes->plain_title : "Change nothing";
}

void changes_log(EraChanges *changes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(changes->messages, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void changes_say(EraChanges *changes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(changes->messages, message);
    g_ptr_array_add(changes->remarks, message);
}

const char *const *era_changes_remarks(const EraChanges *changes)
{
    return (const char *const *)changes->remarks->pdata;
}

const char *const *era_changes_messages(const EraChanges *changes)
{
    return (const char *const *)changes->messages->pdata;
}

const EraChangedFile *era_changes_file(const EraChanges *changes, guint index)
{
    return index < changes->changed->len - changes->n_hidden ? changes->changed->pdata[index]
                                                             : NULL;
}

gboolean changes_fail_changed(const char *path, GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                "%s: another program has changed it meanwhile, so nothing was written", path);
}

static Change *find_change(const EraChanges *changes, const char *path)
{
    g_autofree char *key = name_fold(path);
    return g_hash_table_lookup(changes->by_path, key);
}

gboolean changes_has(const EraChanges *changes, const char *path)
{
    return find_change(changes, path) != NULL;
}

/* Old content is kept for the history, which could not hold more. */
static gboolean read_before(EraChanges *changes, Change *change, const char *path, GError **error)
{
    os_stat(path, &change->found);
    guint64 size = change->found.size;
    if (change->found.kind != OS_FILE || changes->kept_size + size > ERA_HISTORY_SIZE)
        return TRUE;
    changes->kept_size += size;
    change->before = input_read(path, ERA_HISTORY_SIZE, error);
    return change->before != NULL;
}

Change *changes_touch(EraChanges *changes, const char *path, GError **error)
{
    g_return_val_if_fail(changes->journal, NULL);
    Change *change = find_change(changes, path);
    if (change)
        return change;
    char *name = NULL;
    for (char **level = changes->levels; *level && !name; level++)
        name = file_name_below(*level, path);
    Change first = {.in_level = name != NULL};
    g_autofree char *shown = name ? name : file_name_below(changes->folder, path);
    if (!shown)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: it is not a file of the mod %s",
                         path, changes->folder);
    if (!read_before(changes, &first, path, error))
        return NULL;
    first.shown = (EraChangedFile){g_strdup(path), g_steal_pointer(&shown)};
    change = g_memdup2(&first, sizeof first);
    g_ptr_array_add(changes->touched, change);
    g_hash_table_insert(changes->by_path, name_fold(path), change);
    return change;
}

/* Keeps `changed` true for a Change whose result has just been set. */
static void update(EraChanges *changes, Change *change)
{
    gboolean existed = change->found.kind != OS_MISSING;
    gboolean same = change_writes(change) ? change->before && change->after &&
                                                g_bytes_equal(change->before, change->after)
                                          : !existed;
    change->shown.kind = !change_writes(change) ? ERA_DIFFERENCE_REMOVED
                         : existed              ? ERA_DIFFERENCE_CHANGED
                                                : ERA_DIFFERENCE_ADDED;
    gboolean hidden = base_is_origin(changes->folder, change->shown.path) ||
                      g_str_has_prefix(change->shown.name, ".erakit-");
    if (same && change->is_listed) {
        g_ptr_array_remove(changes->changed, change);
        changes->n_hidden -= hidden;
    } else if (!same && !change->is_listed) {
        g_ptr_array_insert(changes->changed,
                           hidden ? -1 : (gint)(changes->changed->len - changes->n_hidden), change);
        changes->n_hidden += hidden;
    }
    change->is_listed = !same;
    if (!same && !hidden) {
        g_free(changes->plain_title);
        changes->plain_title = g_strdup_printf("%s %s", change_writes(change) ? "Edit" : "Remove",
                                               name_last_part(change->shown.name));
    }
}

void changes_set(EraChanges *changes, Change *change, GBytes *after)
{
    GBytes *kept = after ? g_bytes_ref(after) : NULL;
    forget_result(change);
    change->after = kept;
    change->result = after ? file_new_bytes(change->shown.name, after) : NULL;
    update(changes, change);
    unsaved_table_set(changes->unsaved, change->shown.path, change->result);
    changes->game_is_current = FALSE;
}

void changes_keep_tree(EraChanges *changes, GBytes *content, XmbDocument *document)
{
    for (guint i = 0; document && i < changes->touched->len; i++) {
        Change *change = changes->touched->pdata[i];
        if (change->after != content)
            continue;
        file_free(change->result);
        change->result = file_new_document(change->shown.name, content, g_steal_pointer(&document));
        unsaved_table_set(changes->unsaved, change->shown.path, change->result);
    }
    xmb_document_free(document);
}

gboolean changes_copy(EraChanges *changes, const char *path, const EraFile *file, gboolean as_xml,
                      GError **error)
{
    Change *change = changes_touch(changes, path, error);
    if (!change)
        return FALSE;
    forget_result(change);
    change->source = file;
    change->as_xml = as_xml;
    update(changes, change);
    return TRUE;
}

char *changes_spell(EraChanges *changes, const char *folder, const char *name)
{
    g_auto(GStrv) parts = g_strsplit_set(name, "/\\", -1);
    char **part = parts;
    for (; part[1]; part++) {
        g_autofree char *given = g_build_filename(folder, *part, NULL);
        g_autofree char *key = name_fold(given);
        char *spelled = g_hash_table_lookup(changes->folders, key);
        if (!spelled) {
            spelled = path_child(folder, *part, OS_FOLDER);
            spelled = spelled ? spelled : g_steal_pointer(&given);
            g_hash_table_insert(changes->folders, g_steal_pointer(&key), spelled);
        }
        folder = spelled;
    }
    return g_build_filename(folder, *part, NULL);
}

/* The path of `name` in one level, if it is there once the changes so far are made. */
static char *find_in_level(EraChanges *changes, guint level, const char *name)
{
    g_autofree char *path = g_build_filename(changes->levels[level], name, NULL);
    const Change *change = find_change(changes, path);
    if (change && change->is_listed)
        return change_writes(change) ? g_strdup(change->shown.path) : NULL;
    return folder_find(changes->listings->pdata[level], name, NULL);
}

char *changes_path(EraChanges *changes, const char *name, gboolean *exists, GError **error)
{
    guint count = changes->listings->len;
    if (count == 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: it is no mod", changes->folder);
    if (!name_check(name, error))
        return NULL;
    g_autofree char *plain = name_without_ending(name, ".xmb");
    g_autofree char *compiled = g_strconcat(plain, ".xmb", NULL);
    char *path = NULL;
    for (guint i = count; !path && i-- > 0;) {
        path = find_in_level(changes, i, plain);
        path = path ? path : find_in_level(changes, i, compiled);
    }
    if (exists)
        *exists = path != NULL;
    return path ? path : changes_spell(changes, changes->levels[count - 1], plain);
}

static gboolean set_path(EraChanges *changes, const char *path, GBytes *content, GError **error)
{
    Change *change = changes_touch(changes, path, error);
    if (change)
        changes_set(changes, change, content);
    return change != NULL;
}

gboolean era_changes_put(EraChanges *changes, const char *name, GBytes *content, GError **error)
{
    gboolean exists = FALSE;
    g_autofree char *path = changes_path(changes, name, &exists, error);
    if (!path)
        return FALSE;
    /* An XMB beside the XML, or a version in a lower level, would take its place. */
    if (!content)
        return !exists || (set_path(changes, path, NULL, error) &&
                           era_changes_put(changes, name, NULL, error));

    gboolean binary = xmb_is_binary(g_bytes_get_data(content, NULL), g_bytes_get_size(content));
    g_autofree char *plain = name_without_ending(path, ".xmb");
    g_autofree char *fitting = g_strconcat(plain, binary ? ".xmb" : "", NULL);
    if (exists && name_has_ending(path, ".xmb") == binary)
        return set_path(changes, path, content, error);
    return set_path(changes, fitting, content, error) &&
           (!exists || set_path(changes, path, NULL, error));
}

gboolean era_changes_write(EraChanges *changes, const char *path, GBytes *content, GBytes *expected,
                           GError **error)
{
    g_autofree char *file = owner_resolve(path);
    Change *change = changes_touch(changes, file, error);
    if (!change)
        return FALSE;
    g_autoptr(GBytes) now = NULL;
    if (expected)
        now = change->is_listed ? change->after ? g_bytes_ref(change->after) : NULL
                                : input_read(file, XMB_MAX_DOCUMENT_SIZE, NULL);
    if (expected && !(now && g_bytes_equal(now, expected)))
        return changes_fail_changed(path, error);
    changes_set(changes, change, content);
    return TRUE;
}
