/* Making a new mod. */
#include <era/mod.h>

#include "base/fail.h"
#include "base/name.h"
#include "game/hwmod.h"
#include "game/levels.h"
#include "game/path.h"
#include "system/output.h"

#include <string.h>

/* Short enough to leave room for the game's own paths within Windows' 260 characters. */
#define FOLDER_NAME_LENGTH 48

/* Returns whether that changes `field`. */
static gboolean overlay(const char **field, const char *value)
{
    if (!value || !*value || g_strcmp0(*field, value) == 0)
        return FALSE;
    *field = value;
    return TRUE;
}

/* In a mod that exists, it is a step of its history. */
static gboolean change_hwmod(const char *top, const char *path, GBytes *bytes, gboolean force,
                             GError **error)
{
    g_autoptr(EraWorkspace) workspace = era_workspace_new(&(EraWorkspaceOptions){.mod = top});
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    if (!changes)
        return FALSE;
    /* This fails if the file has other content. */
    if (!force && os_kind(path) != OS_MISSING)
        return output_save_bytes(path, bytes, OUTPUT_DEFAULT, error);
    era_changes_set_title(changes, "Describe the mod");
    return era_changes_write(changes, path, bytes, NULL, error) &&
           era_changes_commit(changes, NULL, error);
}

/* What an existing file says stays, unless `options` say something else. */
static gboolean write_hwmod(const char *top, const EraModOptions *options, GError **error)
{
    Hwmod hwmod = {0};
    g_autofree char *path = hwmod_find(top);
    g_autoptr(XmbDocument) old = path ? hwmod_load(path, &hwmod, NULL) : NULL;
    gboolean changed = overlay(&hwmod.title, options->title);
    changed |= overlay(&hwmod.author, options->author);
    changed |= overlay(&hwmod.version, options->version);
    changed |= overlay(&hwmod.description, options->description);
    if (old && !changed && (hwmod_is_valid(&hwmod) || !options->force))
        return TRUE;

    g_autofree char *name = g_path_get_basename(top);
    g_autofree char *file = path ? g_path_get_basename(path) : g_strconcat(name, ".hwmod", NULL);
    g_autofree char *target = g_build_filename(top, file, NULL);
    OsInfo info;
    if (os_lstat(target, &info) && info.kind != OS_FILE)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: this is a link or a folder, so it is not written. Remove it", target);
    g_autoptr(GBytes) bytes = hwmod_format(hwmod, name, error);
    if (bytes && levels_is_top(top))
        return change_hwmod(top, target, bytes, options->force, error);
    OutputFlags flags = OUTPUT_PARENTS | OUTPUT_FLUSH | (options->force ? OUTPUT_REPLACE : 0);
    return bytes && output_save_bytes(target, bytes, flags, error);
}

EraMod *era_mod_create(const char *folder, const EraModOptions *options, GError **error)
{
    static const EraModOptions defaults = {0};
    g_autofree char *given = path_absolute(folder);
    g_autofree char *top = levels_is_mod_data(given) ? g_path_get_dirname(given) : g_strdup(given);
    if (!write_hwmod(top, options ? options : &defaults, error))
        return NULL;

    /* A folder that is a mod already gains only its description. */
    g_autofree char *existing = path_child(top, LEVELS_MOD_DATA, OS_FOLDER);
    g_autofree char *level = g_build_filename(top, LEVELS_MOD_DATA, NULL);
    if (!existing && !levels_is_top(top) && !os_make_folders(level)) {
        os_set_error(error, level, "make the folder");
        return NULL;
    }
    return era_mod_load(top, NULL, error);
}

char *era_mod_folder_name(const char *title)
{
    /* The game may not take letters beyond ASCII in a path. */
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_autofree char *plain = g_str_to_ascii(valid, "C");
    g_autoptr(GString) name = g_string_new(NULL);
    for (const char *at = plain; *at && name->len < FOLDER_NAME_LENGTH; at++) {
        if (g_ascii_isalnum(*at) || (name->len > 0 && strchr("-_.'&+()", *at)))
            g_string_append_c(name, *at);
        else if (name->len > 0 && name->str[name->len - 1] != ' ')
            g_string_append_c(name, ' ');
    }
    while (name->len > 0 && strchr(". ", name->str[name->len - 1]))
        g_string_truncate(name, name->len - 1);
    if (name->len == 0)
        return g_strdup("Mod");
    gboolean usable = name_check(name->str, NULL) && !levels_is_reserved(name->str);
    return g_strconcat(usable ? "" : "Mod ", name->str, NULL);
}

char *era_mod_default_parent(const char *manifest)
{
    g_autofree char *path = path_absolute(manifest);
    g_autofree char *folder = g_path_get_dirname(path);
    return g_build_filename(folder, "Mods", NULL);
}
