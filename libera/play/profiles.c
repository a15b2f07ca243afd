/* Profiles: one file each, named after the profile. */
#include "play/list.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/path.h"

#include <era/mod.h>
#include <string.h>

#define ENDING ".profile"
#define LONGEST_NAME 80

/* The digest keeps names apart that no file name can spell. */
static char *profile_path(const char *manifest, const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_autofree char *stem = era_mod_folder_name(g_strstrip(folded));
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, folded, -1);
    g_autofree char *file = g_strdup_printf("%s-%.8s" ENDING, stem, digest);
    return stored_path(manifest, file);
}

static gboolean check_name(const char *name, GError **error)
{
    gboolean valid = g_utf8_validate(name, -1, NULL) && name[strspn(name, " ")] &&
                     g_utf8_strlen(name, -1) <= LONGEST_NAME;
    for (const char *at = name; valid && *at; at++)
        valid = !g_ascii_iscntrl(*at);
    return valid || fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "a profile's name is one line of 1 to %d characters", LONGEST_NAME);
}

static char *find_profile(const char *manifest, const char *name, GError **error)
{
    g_autofree char *path = check_name(name, error) ? profile_path(manifest, name) : NULL;
    if (path && os_kind(path) == OS_MISSING)
        return fail_kind_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "no-such-profile",
                              "there is no profile \"%s\"", name);
    return g_steal_pointer(&path);
}

static gboolean sets_equal(const StoredSet *a, const StoredSet *b)
{
    gboolean equal = a->mods->len == b->mods->len;
    for (guint i = 0; equal && i < a->mods->len; i++)
        equal = g_str_equal(stored_mod(a, i)->folder, stored_mod(b, i)->folder);
    return equal && choices_equal(a->choices, b->choices);
}

static EraProfile *profile_new(const StoredSet *set, const StoredSet *current)
{
    EraProfile *profile = g_new(EraProfile, 1);
    *profile = (EraProfile){g_strdup(set->name), g_new0(char *, set->mods->len + 1),
                            g_new0(char *, set->mods->len + 1), set->choices->len,
                            sets_equal(set, current)};
    for (guint i = 0; i < set->mods->len; i++) {
        const StoredMod *mod = stored_mod(set, i);
        profile->folders[i] = g_strdup(mod->folder);
        profile->titles[i] = g_strjoin(" ", mod->title, mod->version, NULL);
    }
    return profile;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp((*(EraProfile *const *)a)->name, (*(EraProfile *const *)b)->name);
}

EraProfile **era_profiles_load(const EraModList *list, EraTask *task)
{
    g_autoptr(StoredSet) current = list_to_stored((const ModList *)list);
    g_autofree char *folder = stored_path(list->manifest, NULL);
    g_autoptr(GPtrArray) files = path_children(folder, OS_FILE);
    GPtrArray *profiles = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < files->len; i++) {
        if (!name_has_ending(files->pdata[i], ENDING))
            continue;
        g_autofree char *path = stored_path(list->manifest, files->pdata[i]);
        g_autoptr(GError) error = NULL;
        g_autoptr(StoredSet) set = stored_load(path, &error);
        g_autofree char *own = set && set->name ? profile_path(list->manifest, set->name) : NULL;
        if (!set)
            task_note_error(task, ERA_SEVERITY_WARNING, error);
        else if (g_strcmp0(own, path) != 0)
            task_note(task, ERA_SEVERITY_WARNING,
                      "%s: the file is not named after its profile, so it is left out", path);
        else
            g_ptr_array_add(profiles, profile_new(set, current));
    }
    g_ptr_array_sort(profiles, compare_names);
    return (EraProfile **)g_ptr_array_free(profiles, FALSE);
}

void era_profiles_free(EraProfile **profiles)
{
    for (EraProfile **profile = profiles; profile && *profile; profile++) {
        g_free((*profile)->name);
        g_strfreev((*profile)->folders);
        g_strfreev((*profile)->titles);
        g_free(*profile);
    }
    g_free(profiles);
}

static OsLock *lock_profiles(const EraModList *list)
{
    g_autofree char *home = g_path_get_dirname(list->manifest);
    return os_lock_folder(home);
}

gboolean era_profile_save(const EraModList *list, const char *name, gboolean force, GError **error)
{
    if (!check_name(name, error))
        return FALSE;
    G_GNUC_UNUSED g_autoptr(OsLock) lock = lock_profiles(list);
    g_autofree char *path = profile_path(list->manifest, name);
    g_autoptr(StoredSet) set = list_to_stored((const ModList *)list);
    set->name = g_strstrip(g_strdup(name));
    g_autoptr(StoredSet) old = stored_load(path, NULL);
    if (!force && os_kind(path) != OS_MISSING && !(old && sets_equal(old, set)))
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                    "%s: the profile \"%s\" has other mods or choices, so it was left alone", path,
                    set->name);
    return stored_save(set, path, error);
}

gboolean era_profile_remove(const EraModList *list, const char *name, GError **error)
{
    G_GNUC_UNUSED g_autoptr(OsLock) lock = lock_profiles(list);
    g_autofree char *path = find_profile(list->manifest, name, error);
    return path && (os_remove(path) || os_fail(error, path, "remove it"));
}

/* For a mod that was moved, or deleted in favour of a new version. */
static ListedMod *find_by_title(const ModList *list, const char *title)
{
    ListedMod *found = NULL;
    for (guint i = 0; i < list->mods->len; i++) {
        ListedMod *mod = list_mod(list, i);
        if (mod->shown.mod && g_str_equal(mod->shown.mod->title, title) &&
            (!found || mod->shown.enabled))
            found = mod;
    }
    return found;
}

static gboolean take_set(ModList *list, const StoredSet *set, GError **error)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    choices_copy(list->choices, set->choices);
    for (guint i = 0; i < set->mods->len; i++) {
        const StoredMod *stored = stored_mod(set, i);
        ListedMod *mod = list_add(list, stored->folder);
        mod = mod->shown.mod ? mod : find_by_title(list, stored->title);
        if (!mod)
            return fail(
                error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                "%s: the profile needs the mod \"%s\", which is no longer there. Install it "
                "again",
                stored->folder, stored->title);
        choices_give(list->choices, stored->folder, mod->shown.folder);
        g_ptr_array_add(wanted, mod);
    }
    list_enable_only(list, wanted);
    return TRUE;
}

/* The enabled mods as the profile ERA_PROFILE_PREVIOUS; NULL if nothing would be lost. */
static StoredSet *find_unsaved(const ModList *list)
{
    g_autoptr(StoredSet) set = list_to_stored(list);
    set->name = g_strdup(ERA_PROFILE_PREVIOUS);
    EraProfile **profiles = era_profiles_load(&list->shown, NULL);
    gboolean is_kept = set->mods->len == 0;
    for (EraProfile **profile = profiles; *profile; profile++)
        is_kept = is_kept || (*profile)->is_in_use;
    era_profiles_free(profiles);
    return is_kept ? NULL : g_steal_pointer(&set);
}

gboolean era_profile_use(EraWorkspace *workspace, const char *name, gboolean force, EraTask *task,
                         GError **error)
{
    g_autoptr(ModList) list = list_begin(workspace, error);
    g_autofree char *path = list ? find_profile(list->shown.manifest, name, error) : NULL;
    g_autoptr(StoredSet) set = path ? stored_load(path, error) : NULL;
    if (!set)
        return FALSE;
    g_autoptr(StoredSet) unsaved = find_unsaved(list);
    g_autofree char *previous = profile_path(list->shown.manifest, ERA_PROFILE_PREVIOUS);
    /* That profile is replaced only once its own mods are on. */
    gboolean keep_first = !g_str_equal(previous, path);
    return take_set(list, set, error) &&
           (!unsaved || !keep_first || stored_save(unsaved, previous, error)) &&
           list_finish(g_steal_pointer(&list), workspace, force ? STORE_FORCE : 0, task, error) &&
           (!unsaved || keep_first || stored_save(unsaved, previous, error));
}
