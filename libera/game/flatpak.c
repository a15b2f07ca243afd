#include "game/flatpak.h"

#include "base/hash.h"
#include "game/path.h"
#include "game/steam.h"

#include <string.h>

/* The absolute folder that one item of a `filesystems` list names, or NULL. */
static char *granted_folder(const char *name)
{
    static const struct {
        const char *word;
        GUserDirectory folder;
    } SPECIAL[] = {
        {"xdg-desktop", G_USER_DIRECTORY_DESKTOP},
        {"xdg-documents", G_USER_DIRECTORY_DOCUMENTS},
        {"xdg-download", G_USER_DIRECTORY_DOWNLOAD},
        {"xdg-music", G_USER_DIRECTORY_MUSIC},
        {"xdg-pictures", G_USER_DIRECTORY_PICTURES},
        {"xdg-public-share", G_USER_DIRECTORY_PUBLIC_SHARE},
        {"xdg-templates", G_USER_DIRECTORY_TEMPLATES},
        {"xdg-videos", G_USER_DIRECTORY_VIDEOS},
    };
    const char *below = name + strcspn(name, "/");
    g_autofree char *word = g_strndup(name, (gsize)(below - name));
    const char *base = !*word || g_str_equal(word, "host")                   ? "/"
                       : g_str_equal(word, "~") || g_str_equal(word, "home") ? g_get_home_dir()
                       : g_str_equal(word, "xdg-data")                       ? g_get_user_data_dir()
                       : g_str_equal(word, "xdg-config") ? g_get_user_config_dir()
                       : g_str_equal(word, "xdg-cache")  ? g_get_user_cache_dir()
                                                         : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(SPECIAL); i++)
        if (g_str_equal(word, SPECIAL[i].word))
            base = g_get_user_special_dir(SPECIAL[i].folder);
    g_autofree char *path = base && *name ? g_build_filename(base, below, NULL) : NULL;
    return path ? os_real_path(path) : NULL;
}

/* Adds a file's items to `granted`. A later `!NAME` takes an earlier NAME back. */
static void read_grants(GHashTable *granted, const char *installation, const char *below)
{
    g_autofree char *path = g_build_filename(installation, below, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_auto(GStrv) items =
        g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL)
            ? g_key_file_get_string_list(file, "Context", "filesystems", NULL, NULL)
            : NULL;
    for (char **item = items; item && *item; item++) {
        (*item)[strcspn(*item, ":")] = '\0';
        if (**item == '!')
            g_hash_table_remove(granted, *item + 1);
        else
            g_hash_table_add(granted, g_strdup(*item));
    }
}

static gboolean is_granted(const char *folder)
{
    const char *system = g_getenv("FLATPAK_SYSTEM_DIR");
    g_autofree char *user = g_build_filename(g_get_user_data_dir(), "flatpak", NULL);
    const char *const installations[] = {system ? system : "/var/lib/flatpak", user};
    g_autoptr(GHashTable) granted = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(installations); i++)
        read_grants(granted, installations[i], "app/" FLATPAK_STEAM "/current/active/metadata");
    for (gsize i = 0; i < G_N_ELEMENTS(installations); i++) {
        read_grants(granted, installations[i], "overrides/global");
        read_grants(granted, installations[i], "overrides/" FLATPAK_STEAM);
    }

    GHashTableIter iter;
    gpointer name;
    g_hash_table_iter_init(&iter, granted);
    while (g_hash_table_iter_next(&iter, &name, NULL)) {
        g_autofree char *root = granted_folder(name);
        if (root && path_is_within(folder, root))
            return TRUE;
    }
    return FALSE;
}

gboolean flatpak_hides(const char *manifest, const char *folder)
{
    g_autofree char *place = g_build_filename(g_get_home_dir(), ".var", "app", FLATPAK_STEAM, NULL);
    g_autofree char *own = os_real_path(place);
    const char *apps = own ? g_strrstr(manifest, "/steamapps/compatdata/") : NULL;
    g_autofree char *named = apps ? g_strndup(manifest, (gsize)(apps - manifest)) : NULL;
    g_autofree char *library = named ? os_real_path(named) : NULL;
    if (!library || (!path_is_within(library, own) && !steam_library_is_only_of(library, own)))
        return FALSE;
    /* A link out of a folder that it can read leads nowhere for it. */
    g_autofree char *real = os_real_path(folder);
    return real && !path_is_within(real, own) && !path_is_within(real, library) &&
           !is_granted(real);
}
