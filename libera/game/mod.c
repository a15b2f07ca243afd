/* What a mod says of itself. */
#include "core/task.h"
#include "game/hwmod.h"
#include "game/levels.h"
#include "system/folder.h"

static char *find_picture(const EraMod *mod, const char *name)
{
    if (!name)
        return NULL;
    g_autoptr(Folder) folder = folder_new(mod->folder);
    gboolean dotted = g_str_has_prefix(name, "./") || g_str_has_prefix(name, ".\\");
    return folder_find(folder, name + (dotted ? 2 : 0), NULL);
}

static void read_hwmod(EraMod *mod, EraTask *task)
{
    Hwmod hwmod;
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = hwmod_load(mod->hwmod, &hwmod, &error);
    if (!document) {
        task_note_error(task, ERA_SEVERITY_WARNING, error);
        return;
    }
    if (hwmod.id && !hwmod_is_valid(&hwmod))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: its ModID does not fit its title, author and version, so the Firebase mod "
                  "manager refuses it. Packing the mod puts the right one into the package",
                  mod->hwmod);
    mod->title = g_strdup(hwmod.title);
    mod->author = g_strdup(hwmod.author);
    mod->version = g_strdup(hwmod.version);
    mod->description = g_strdup(hwmod.description);
    mod->banner = find_picture(mod, hwmod.banner);
    mod->icon = find_picture(mod, hwmod.icon);
}

EraMod *era_mod_load(const char *mod, EraTask *task, GError **error)
{
    char **levels = era_mod_levels(mod, error);
    if (!levels)
        return NULL;
    EraMod *loaded = g_new0(EraMod, 1);
    loaded->levels = levels;
    loaded->folder = levels_top(levels[0]);
    loaded->hwmod = hwmod_find(loaded->folder);
    if (loaded->hwmod)
        read_hwmod(loaded, task);
    if (!loaded->title)
        loaded->title = g_path_get_basename(loaded->folder);
    return loaded;
}

gboolean era_mod_detect(const char *folder)
{
    g_autoptr(EraMod) mod = era_mod_load(folder, NULL, NULL);
    return mod && (mod->hwmod || levels_is_mod_data(mod->levels[0]) ||
                   levels_holds_content(mod->levels[0]));
}

void era_mod_free(EraMod *mod)
{
    if (!mod)
        return;
    g_free(mod->folder);
    g_strfreev(mod->levels);
    g_free(mod->hwmod);
    g_free(mod->title);
    g_free(mod->author);
    g_free(mod->version);
    g_free(mod->description);
    g_free(mod->banner);
    g_free(mod->icon);
    g_free(mod);
}
