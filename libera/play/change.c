/* What a player does to the list of mods. */
#include "play/list.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/base.h"
#include "game/manifest.h"
#include "game/path.h"
#include "game/versions.h"

#include <era/changes.h>
#include <string.h>

static gboolean is_on(const ListedMod *mod)
{
    return mod->shown.enabled && mod->shown.mod;
}

static gboolean is_other_version(const ListedMod *a, const ListedMod *b)
{
    return a->shown.mod && b->shown.mod && versions_differ(a->shown.mod, b->shown.mod);
}

/* Turns off the other versions of `mod`, which takes their place and their choices. */
static void retire_versions(ModList *list, ListedMod *mod, EraTask *task)
{
    g_autoptr(GPtrArray) mods = g_ptr_array_new();
    g_ptr_array_extend(mods, list->mods, NULL, NULL);
    for (guint i = 0; i < mods->len; i++) {
        ListedMod *other = mods->pdata[i];
        if (!is_other_version(mod, other))
            continue;
        choices_give(list->choices, other->shown.folder, mod->shown.folder);
        if (!other->shown.enabled)
            continue;
        other->shown.enabled = FALSE;
        list_move(list, mod, list_index(list, other));
        task_note_kind(
            task, ERA_SEVERITY_INFO, "version-replaced",
            "%s: this is another version of \"%s\", so it was turned off. Its files stay",
            other->shown.folder, mod->shown.mod->title);
    }
}

/* The base as the manifest tells it now, which is listed if need be; NULL if there is none. */
static gboolean find_base(ModList *list, const ListedMod *mod, ListedMod **base, GError **error)
{
    g_autofree char *folder = NULL;
    gboolean found = era_mod_base(mod->shown.folder, list->lines->path, &folder, error);
    *base = folder ? list_add(list, folder) : NULL;
    return found;
}

static ListedMod *find_enabled_version(const ModList *list, const ListedMod *mod)
{
    for (guint i = 0; i < list->mods->len; i++)
        if (is_on(list_mod(list, i)) && is_other_version(mod, list_mod(list, i)))
            return list_mod(list, i);
    return NULL;
}

/* Puts the base of each enabled mod before it, and turns it on. Where another version of a base is
 * on, the one that the manifest tells leaves the list, and `replaced` is set. A base that cannot be
 * found is for the merge and the check to report. */
static void enable_bases(ModList *list, gboolean *replaced, EraTask *task)
{
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < list->mods->len; i++) {
        ListedMod *mod = list_mod(list, i);
        ListedMod *base = NULL;
        if (!is_on(mod) || !g_hash_table_add(done, mod) || !find_base(list, mod, &base, NULL) ||
            !base || base == mod)
            continue;
        ListedMod *version = base->shown.enabled ? NULL : find_enabled_version(list, base);
        if (version) {
            g_ptr_array_remove(list->mods, base);
            *replaced = TRUE;
            base = version;
        }
        if (!base->shown.enabled)
            task_note(task, ERA_SEVERITY_INFO, "%s: was turned on, since \"%s\" is based on it",
                      base->shown.folder, mod->shown.mod->title);
        base->shown.enabled = TRUE;
        if (list_index(list, base) > list_index(list, mod))
            list_move(list, base, list_index(list, mod));
        i = G_MAXUINT;
    }
}

gboolean list_finish(ModList *taken, EraWorkspace *workspace, StoreFlags flags, EraTask *task,
                     GError **error)
{
    g_autoptr(ModList) list = taken;
    for (guint i = list->mods->len; i-- > 0;)
        if (is_on(list_mod(list, i)))
            retire_versions(list, list_mod(list, i), task);
    /* The merge looks for bases in the manifest, so that must tell of a new version first. */
    gboolean replaced = FALSE;
    enable_bases(list, &replaced, task);
    if ((replaced && !list_store_unmerged(list, FALSE, error)) ||
        !list_store(list, workspace, flags, task, error))
        return FALSE;
    g_clear_pointer(&list, list_free);
    g_autoptr(EraWorkspace) all = era_workspace_with_mod(workspace, NULL);
    era_workspace_follow_bases(all, task);
    return TRUE;
}

static void disable(ModList *list, ListedMod *mod, EraTask *task)
{
    mod->shown.enabled = FALSE;
    for (guint i = 0; i < list->mods->len; i++) {
        ListedMod *other = list_mod(list, i);
        g_auto(GStrv) bases =
            is_on(other) ? base_chain(other->shown.folder, list->lines->path, NULL, NULL) : NULL;
        for (char **base = bases; base && *base; base++) {
            if (list_find(list, *base) != mod)
                continue;
            other->shown.enabled = FALSE;
            task_note(task, ERA_SEVERITY_WARNING,
                      "\"%s\" was turned off too, since it is based on that mod",
                      other->shown.mod->title);
        }
    }
}

static gboolean check_readable(const ModList *list, const ListedMod *mod, GError **error)
{
    g_autofree char *text = path_to_game(mod->shown.mod->levels[0], list->lines->path, error);
    g_autoptr(Line) line = text ? line_new(list->lines, text) : NULL;
    g_autofree char *problem = NULL;
    if (line && manifest_judge(list->lines, line, &problem) == ERA_LINE_UNREADABLE)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "unreadable-folder", "%s: %s",
                         line->folder, problem);
    return line != NULL;
}

static gboolean enable(ModList *list, const EraListChange *change, EraTask *task, GError **error)
{
    g_autofree char *kept = change->last ? path_absolute(change->last) : NULL;
    ListedMod *last = kept ? list_find(list, kept) : NULL;
    gboolean keeps_last = last && list_index(list, last) + 1 == list->mods->len;
    g_autoptr(EraMod) found = era_mod_load(change->mod, NULL, error);
    gboolean is_new = found && !list_find(list, found->folder);
    ListedMod *mod = found ? list_add(list, found->folder) : NULL;
    ListedMod *base = NULL;
    if (!mod || !mod->shown.mod || !check_readable(list, mod, error) ||
        !find_base(list, mod, &base, error))
        return FALSE;
    /* It is listed before the merge, which may fail. */
    if (is_new && !list_store_new(list, mod, error))
        return FALSE;
    mod->shown.enabled = TRUE;
    if (is_new && keeps_last)
        list_move(list, mod, list_index(list, last));
    retire_versions(list, mod, task);
    return TRUE;
}

static void forget(ModList *list, const char *pattern, gboolean narrower_too)
{
    g_autofree char *wide = name_fold(pattern);
    for (guint i = list->choices->len; i-- > 0;) {
        g_autofree char *own = name_fold(choices_at(list->choices, i)->pattern);
        const char *rest = g_str_has_prefix(own, wide) ? own + strlen(wide) : NULL;
        if (rest && (!*rest || (narrower_too && strchr("\\:", *rest))))
            g_array_remove_index(list->choices, i);
    }
}

static gboolean change_listed(ModList *list, const EraListChange *change, EraTask *task,
                              GError **error)
{
    g_autofree char *absolute = path_absolute(change->mod);
    ListedMod *mod = list_find(list, change->mod);
    mod = mod ? mod : list_find(list, absolute);
    if (!mod)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "not-listed",
                         "%s: not listed in %s", change->mod, list->lines->path);
    if (change->action == ERA_LIST_MOVE) {
        list_move(list, mod, change->index);
    } else if (change->action == ERA_LIST_CHOOSE) {
        forget(list, change->pattern, TRUE);
        choices_add(list->choices, mod->shown.folder, change->pattern);
    } else {
        disable(list, mod, task);
        if (change->action == ERA_LIST_REMOVE)
            g_ptr_array_remove(list->mods, mod);
    }
    return TRUE;
}

gboolean era_mod_list_change(EraWorkspace *workspace, const EraListChange *change, EraTask *task,
                             GError **error)
{
    g_autoptr(ModList) list = list_begin(workspace, error);
    if (!list)
        return FALSE;
    StoreFlags flags = change->force ? STORE_FORCE : 0;
    switch (change->action) {
    case ERA_LIST_PAUSE:
        return list_store_unmerged(list, TRUE, error);
    case ERA_LIST_UPDATE:
        if (era_mod_list_is_current(workspace, &list->shown))
            return TRUE;
        break;
    case ERA_LIST_RESUME:
        flags |= list->shown.paused ? STORE_UNMERGED_IF_NEED_BE : 0;
        break;
    case ERA_LIST_ENABLE:
        if (!enable(list, change, task, error))
            return FALSE;
        break;
    case ERA_LIST_FORGET:
        forget(list, change->pattern, FALSE);
        break;
    default:
        if (!change_listed(list, change, task, error))
            return FALSE;
    }
    if (change->action == ERA_LIST_DISABLE || change->action == ERA_LIST_REMOVE)
        flags |= STORE_UNMERGED_IF_NEED_BE;
    return list_finish(g_steal_pointer(&list), workspace, flags, task, error);
}
