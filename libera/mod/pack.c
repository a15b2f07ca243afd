/* Choosing what goes into a mod's package, and under which names. */
#include <era/file-names.h>
#include <era/mod.h>

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "game/content.h"
#include "game/hwmod.h"
#include "game/levels.h"
#include "game/path.h"
#include "game/stack.h"
#include "mod/zip.h"
#include "system/folder.h"
#include "system/input.h"

#include <string.h>

typedef struct {
    char *name; /* below the package's one folder */
    char *path;
} Packed;

typedef struct {
    const EraMod *mod;
    const char *output;
    GPtrArray *files;   /* Packed */
    GHashTable *claims; /* the key of each of the game's files, to the level that it comes from */
    guint64 bytes;
    EraTask *task;
} Plan;

static void packed_free(gpointer data)
{
    Packed *packed = data;
    g_free(packed->name);
    g_free(packed->path);
    g_free(packed);
}

static void plan_file(Plan *plan, const char *folder, const char *name, const char *path)
{
    OsInfo info;
    plan->bytes += os_stat(path, &info) ? info.size : 0;
    Packed *packed = g_new(Packed, 1);
    *packed = (Packed){g_strconcat(folder, *folder ? "/" : "", name, NULL), g_strdup(path)};
    g_strdelimit(packed->name, "\\", '/');
    g_ptr_array_add(plan->files, packed);
}

static gboolean is_package(const char *name)
{
    return name_has_ending(name, ".zip") || name_has_ending(name, ".7z") ||
           name_has_ending(name, ".rar");
}

/* Where the level is the top too, whether a file is for people rather than for the game. */
static gboolean belongs_beside(const EraMod *mod, const char *name, const char *path)
{
    return (!strchr(name, '\\') && !content_is_preload_list(name)) ||
           g_strcmp0(path, mod->banner) == 0 || g_strcmp0(path, mod->icon) == 0;
}

static gboolean is_in_level(const EraMod *mod, const char *path)
{
    for (char **level = mod->levels; *level; level++) {
        if (path_is_within(path, *level))
            return TRUE;
    }
    return FALSE;
}

static void plan_level_file(Plan *plan, const char *level, const char *name, const char *path)
{
    if (g_str_equal(level, plan->mod->folder) && belongs_beside(plan->mod, name, path)) {
        plan_file(plan, "", name, path);
        return;
    }
    g_autofree char *key = name_key(name);
    const char *owner = g_hash_table_lookup(plan->claims, key);
    if (owner && owner != level)
        return;
    g_hash_table_insert(plan->claims, g_steal_pointer(&key), (gpointer)level);
    plan_file(plan, levels_is_mod_data(level) ? name_last_part(level) : LEVELS_MOD_DATA, name,
              path);
}

/* `root` is one of the mod's levels, or else its top. */
static gboolean plan_folder(Plan *plan, const char *root, gboolean is_level, GError **error)
{
    g_autoptr(Folder) folder = folder_new(root);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) names = folder_list(folder, skipped, error);
    if (!names)
        return FALSE;
    if (is_level)
        stack_note_skipped(root, skipped, plan->task);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (era_name_is_clutter(name) || is_package(name) || name_has_ending(name, ".hwmod"))
            continue;
        g_autofree char *path = folder_find(folder, name, error);
        if (!path)
            return FALSE;
        if (!g_utf8_validate(name, -1, NULL))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s: its name is not UTF-8. Rename it",
                        path);
        if (os_same_file(path, plan->output))
            continue;
        if (is_level)
            plan_level_file(plan, root, name, path);
        else if (!is_in_level(plan->mod, path))
            plan_file(plan, "", name, path);
    }
    return TRUE;
}

static gboolean plan_mod(Plan *plan, const char *given, GError **error)
{
    const EraMod *mod = plan->mod;
    guint count = g_strv_length(mod->levels);
    for (guint i = count; i-- > 0;) {
        if (!content_check_whole(mod->levels[i], error) ||
            !plan_folder(plan, mod->levels[i], TRUE, error))
            return FALSE;
    }
    if (!levels_holds_content(mod->levels[0]) || g_hash_table_size(plan->claims) == 0)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "empty-mod",
                         "%s: the mod has no files yet", given);
    if (count > 1)
        task_note(plan->task, ERA_SEVERITY_INFO,
                  "%s: its %u parts become one in the package, with each file's winning version",
                  given, count);

    /* A lone `ModData` may lie in somebody's home folder, which is not for sharing. */
    g_autofree char *named = path_absolute(given);
    gboolean owns_top = mod->hwmod || path_is_within(mod->folder, named);
    return !owns_top || g_str_equal(mod->folder, mod->levels[0]) ||
           plan_folder(plan, mod->folder, FALSE, error);
}

/* Firebase's reader is stricter than ours. */
static gboolean is_plain_xml(GBytes *bytes)
{
    const char *text = g_bytes_get_data(bytes, NULL);
    return g_utf8_validate_len(text, g_bytes_get_size(bytes), NULL) &&
           (text[0] == '<' || g_str_has_prefix(text, "\xEF\xBB\xBF<"));
}

static GBytes *valid_hwmod(const EraMod *mod, EraTask *task, GError **error)
{
    Hwmod hwmod = {0};
    if (!mod->hwmod)
        return hwmod_format(hwmod, mod->title, error);
    g_autoptr(GBytes) bytes = input_read(mod->hwmod, HWMOD_MAX_SIZE, error);
    g_autoptr(XmbDocument) document = bytes ? hwmod_parse(bytes, mod->hwmod, &hwmod, error) : NULL;
    if (!document)
        return NULL;
    if (hwmod_is_valid(&hwmod) && is_plain_xml(bytes))
        return g_steal_pointer(&bytes);
    task_note(task, ERA_SEVERITY_INFO,
              "%s: the package has this file written anew, with the ModID that fits it",
              mod->hwmod);
    return hwmod_format(hwmod, mod->title, error);
}

static gboolean write_plan(const Plan *plan, GBytes *hwmod, gboolean force, GError **error)
{
    g_autofree char *own_name = g_path_get_basename(plan->mod->folder);
    const char *top = name_check(own_name, NULL) && own_name[0] != '.' ? own_name : "Mod";
    g_autofree char *hwmod_name =
        plan->mod->hwmod ? g_strconcat(top, "/", name_last_part(plan->mod->hwmod), NULL)
                         : g_strconcat(top, "/", top, ".hwmod", NULL);
    OutputFlags flags = OUTPUT_PARENTS | OUTPUT_FLUSH | (force ? OUTPUT_REPLACE : 0);
    g_autoptr(Zip) zip = zip_open(plan->output, flags, plan->task, error);
    if (!zip || !task_begin(plan->task, "packing", plan->bytes + g_bytes_get_size(hwmod), error) ||
        !zip_add_bytes(zip, hwmod_name, hwmod, error))
        return FALSE;
    for (guint i = 0; i < plan->files->len; i++) {
        const Packed *packed = plan->files->pdata[i];
        g_autofree char *name = g_strconcat(top, "/", packed->name, NULL);
        if (!zip_add_file(zip, name, packed->path, error))
            return FALSE;
    }
    return zip_commit(zip, error);
}

gboolean era_mod_pack(const char *mod, const char *output, gboolean force, guint *files,
                      EraTask *task, GError **error)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(EraMod) loaded = era_mod_load(mod, NULL, error);
    g_autoptr(GBytes) hwmod = loaded ? valid_hwmod(loaded, task, error) : NULL;
    g_autoptr(GPtrArray) packed = g_ptr_array_new_with_free_func(packed_free);
    g_autoptr(GHashTable) claims = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    Plan plan = {.mod = loaded, .output = output, .files = packed, .claims = claims, .task = task};
    if (!hwmod || !plan_mod(&plan, mod, error) || !write_plan(&plan, hwmod, force, error))
        return FALSE;
    if (files)
        *files = g_hash_table_size(claims);
    task_time(task, "pack", start);
    return TRUE;
}
