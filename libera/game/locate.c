/* Finding the game and its manifest. */
#include "game/locate.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/path.h"
#include "game/steam.h"

#include <era/game.h>
#include <string.h>

#define MANIFEST_NAME "ModManifest.txt"

/* A path that the user chose, and how they did: a phrase to end a message with. */
typedef struct {
    char *path;
    char *origin;
} Choice;

static void choice_clear(Choice *choice)
{
    g_free(choice->path);
    g_free(choice->origin);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choice, choice_clear)

/* Leaves `choice->path` NULL where the user chose nothing. */
static gboolean read_choice(Choice *choice, const char *given, const char *variable, glong setting,
                            GError **error)
{
    const char *value = g_getenv(variable);
    if (given) {
        *choice = (Choice){path_absolute(given), g_strdup("")};
        return TRUE;
    }
    if (value && *value) {
        g_autofree char *bare = path_unquote(value);
        *choice = (Choice){path_absolute(bare), g_strdup_printf(" (set by %s)", variable)};
        return TRUE;
    }
    g_autoptr(EraSettings) settings = era_settings_load(error);
    if (!settings)
        return FALSE;
    value = G_STRUCT_MEMBER(char *, settings, setting);
    g_autofree char *file = era_settings_path();
    if (value)
        *choice = (Choice){path_absolute(value), g_strdup_printf(" (set in %s)", file)};
    return TRUE;
}

static gboolean has_file(const char *folder, const char *name)
{
    g_autofree char *path = path_child(folder, name, OS_FILE);
    return path != NULL;
}

static char *fail_not_found(GError **error, const char *kind, const char *what, GPtrArray *places)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < places->len; i++)
        g_string_append_printf(list, "\n  %s", (const char *)places->pdata[i]);
    return fail_kind_null(error, ERA_ERROR, ERA_ERROR_NO_GAME, kind, "cannot find %s. Looked in:%s",
                          what, list->str);
}

/* Adds `below` of each folder of `parent` whose name starts with `prefix`. */
static void add_store_places(GPtrArray *places, const char *base, const char *parent,
                             const char *prefix, const char *below)
{
    if (!base)
        return;
    g_autofree char *folder = g_build_filename(base, parent, NULL);
    g_autoptr(GPtrArray) names = path_children(folder, OS_FOLDER);
    for (guint i = 0; i < names->len; i++) {
        if (g_ascii_strncasecmp(names->pdata[i], prefix, strlen(prefix)) == 0)
            g_ptr_array_add(places, g_build_filename(folder, names->pdata[i], below, NULL));
    }
}

static GPtrArray *game_places(GPtrArray *missed)
{
    GPtrArray *places = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) libraries = steam_libraries(missed);
    for (guint i = 0; i < libraries->len; i++)
        g_ptr_array_add(places, steam_game_folder(libraries->pdata[i]));

    char *package = os_package_path(STORE_FAMILY);
    if (package)
        g_ptr_array_add(places, package);
    const char *programs = g_getenv("ProgramFiles");
    const char *drive = g_getenv("SystemDrive");
    g_autofree char *root = drive ? g_strconcat(drive, G_DIR_SEPARATOR_S, NULL) : NULL;
    add_store_places(places, programs, "WindowsApps", STORE_NAME, NULL);
    add_store_places(places, programs, "ModifiableWindowsApps", "Halo", NULL);
    add_store_places(places, root, "XboxGames", "Halo Wars", "Content");
    if (programs)
        g_ptr_array_add(missed, g_build_filename(programs, "WindowsApps", NULL));
    if (root)
        g_ptr_array_add(missed, g_build_filename(root, "XboxGames", NULL));
    return places;
}

static char *search_game(GError **error)
{
    GPtrArray *missed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) places = game_places(missed);
    char *found = NULL;
    for (guint i = 0; !found && i < places->len; i++) {
        if (has_file(places->pdata[i], "root.era"))
            found = path_absolute(places->pdata[i]);
    }
    g_ptr_array_extend_and_steal(places, missed);
    return found ? found : fail_not_found(error, "no-game", "Halo Wars", places);
}

char *era_game_locate(const char *given, GError **error)
{
    g_auto(Choice) choice = {0};
    if (!read_choice(&choice, given, "ERAKIT_GAME", offsetof(EraSettings, game), error))
        return NULL;
    if (!choice.path)
        return search_game(error);

    /* People also point at the executable or at an archive. */
    OsKind kind = os_kind(choice.path);
    g_autofree char *folder =
        kind == OS_FILE ? g_path_get_dirname(choice.path) : g_strdup(choice.path);
    if (has_file(folder, "root.era"))
        return g_steal_pointer(&folder);
    return fail_null(error, ERA_ERROR, ERA_ERROR_NO_GAME,
                     "%s: %s%s. Name the game's folder, the one that holds root.era", choice.path,
                     kind == OS_MISSING ? "no such folder" : "the game is not here", choice.origin);
}

EraEdition era_game_edition(const char *game)
{
    g_autofree char *path = path_absolute(game);
    if (path_has_part(path, "steamapps") || has_file(path, "steam_api64.dll"))
        return ERA_EDITION_STEAM;
    if (path_has_part(path, "WindowsApps") || path_has_part(path, "ModifiableWindowsApps") ||
        path_has_part(path, "XboxGames") || has_file(path, "AppxManifest.xml"))
        return ERA_EDITION_STORE;
    return ERA_EDITION_UNKNOWN;
}

char *era_game_executable(const char *game, GError **error)
{
    g_autofree char *folder = path_absolute(game);
    char *path = path_child(folder, "xgameFinal.exe", OS_FILE);
    return path ? path
                : fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                            "%s: there is no xgameFinal.exe in the game's folder", folder);
}

const char *era_game_play_uri(const char *game)
{
    return era_game_edition(game) == ERA_EDITION_STEAM ? "steam://rungameid/" STEAM_APP_ID : NULL;
}

/* The search for the folder in which the game keeps its own data. */
typedef struct {
    GPtrArray *missed;
    char *best;
    gint64 best_time;
    guint found;
} DataSearch;

static gint64 modified(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    OsInfo info;
    return os_stat(path, &info) ? info.modified : 0;
}

/* `below` leads from `base` to the game's data. If `base` is there, it counts even without that. */
static void consider(DataSearch *search, const char *base, const char *below)
{
    g_autofree char *folder = g_build_filename(base, below, NULL);
    if (os_kind(base) != OS_FOLDER) {
        g_ptr_array_add(search->missed, g_steal_pointer(&folder));
        return;
    }
    if (search->best && os_same_file(search->best, folder))
        return;
    /* The game saves its configuration, and Wine its registry, whenever they run. */
    gint64 configured = modified(folder, "gameconfig.dat");
    gint64 booted = modified(base, "user.reg");
    gint64 listed = modified(folder, MANIFEST_NAME);
    gint64 time = configured || booted ? MAX(configured, booted) : listed;
    search->found++;
    if (!search->best || time > search->best_time) {
        g_free(search->best);
        search->best = g_steal_pointer(&folder);
        search->best_time = time;
    }
}

static void consider_windows(DataSearch *search, const char *local, EraEdition edition)
{
    g_autofree char *steam = g_build_filename(local, "Halo Wars", NULL);
    g_autofree char *store = g_build_filename(local, "Packages", STORE_FAMILY, "LocalState", NULL);
    if (edition != ERA_EDITION_STORE)
        consider(search, steam, NULL);
    if (edition != ERA_EDITION_STEAM)
        consider(search, store, NULL);
#ifdef G_OS_WIN32
    /* The folder appears at the game's first start, but a mod may come before that. */
    if (!search->best && edition != ERA_EDITION_UNKNOWN)
        search->best = g_strdup(edition == ERA_EDITION_STEAM ? steam : store);
#endif
}

#ifndef G_OS_WIN32
static void consider_proton(DataSearch *search, const char *game)
{
    g_autoptr(GPtrArray) libraries = steam_libraries(search->missed);
    /* A game that was named may lie in a library that no Steam here lists. */
    const char *apps = game ? g_strrstr(game, "/steamapps/common/") : NULL;
    g_autofree char *own = apps ? g_strndup(game, (gsize)(apps - game)) : NULL;
    g_autofree char *real = own ? os_real_path(own) : NULL;
    if (real && !g_ptr_array_find_with_equal_func(libraries, real, g_str_equal, NULL))
        g_ptr_array_add(libraries, g_steal_pointer(&real));

    for (guint i = 0; i < libraries->len; i++) {
        g_autofree char *prefix = g_build_filename(libraries->pdata[i], "steamapps", "compatdata",
                                                   STEAM_APP_ID, "pfx", NULL);
        consider(search, prefix, "drive_c/users/steamuser/AppData/Local/Halo Wars");
    }
}
#endif

static char *manifest_in(const char *folder)
{
    char *existing = path_child(folder, MANIFEST_NAME, OS_FILE);
    return existing ? existing : g_build_filename(folder, MANIFEST_NAME, NULL);
}

static char *search_manifest(const char *game, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) missed = g_ptr_array_new_with_free_func(g_free);
    DataSearch search = {.missed = missed};
    const char *local = g_getenv("LOCALAPPDATA");
    if (local && *local)
        consider_windows(&search, local, game ? era_game_edition(game) : ERA_EDITION_UNKNOWN);
#ifndef G_OS_WIN32
    consider_proton(&search, game);
#endif
    g_autofree char *folder = search.best ? path_absolute(search.best) : NULL;
    g_free(search.best);
    if (!folder)
        return fail_not_found(
            error, "no-manifest",
            "the place of " MANIFEST_NAME ", which the game makes at its first start", missed);

    if (search.found > 1)
        task_note(task, ERA_SEVERITY_INFO,
                  "the game has its data in %u places; taking the one used last, %s", search.found,
                  folder);
    if (game && path_is_within(game, STEAM_CARDS))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: players report that mods do not load while the game is on an SD card. If "
                  "yours do not, move the game to the internal drive in Steam",
                  game);
    return manifest_in(folder);
}

char *era_manifest_locate(const char *given, const char *game, EraTask *task, GError **error)
{
    g_auto(Choice) choice = {0};
    if (!read_choice(&choice, given, "ERAKIT_MANIFEST", offsetof(EraSettings, manifest), error))
        return NULL;
    if (choice.path)
        return os_kind(choice.path) == OS_FOLDER ? manifest_in(choice.path)
                                                 : g_steal_pointer(&choice.path);
    g_autofree char *folder = game ? path_absolute(game) : NULL;
    return search_manifest(folder, task, error);
}
