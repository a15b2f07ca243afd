#include "game/steam.h"

#include "base/text.h"
#include "game/path.h"
#include "system/input.h"

#include <string.h>

#define STEAM_MAX_FILE_SIZE ((gsize)1024 * 1024)
#define STEAM_MAX_LIBRARIES 64

/* Reads a word, with or without quotes, and returns the text after it. */
static const char *read_word(const char *at, GString *word)
{
    g_string_truncate(word, 0);
    if (*at != '"') {
        for (; *at && !g_ascii_isspace(*at) && !strchr("{}\"", *at); at++)
            g_string_append_c(word, *at);
        return at;
    }
    for (at++; *at && *at != '"'; at++) {
        if (*at == '\\' && (at[1] == '\\' || at[1] == '"'))
            at++;
        g_string_append_c(word, *at);
    }
    return *at ? at + 1 : at;
}

GPtrArray *steam_values(const char *text, const char *key, gboolean numbered)
{
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) word = g_string_new(NULL);
    gboolean after_key = FALSE;
    gboolean wanted = FALSE;
    gssize depth = 0;
    for (const char *at = text; *at;) {
        if (g_ascii_isspace(*at)) {
            at++;
        } else if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (*at == '{' || *at == '}') {
            depth += *at++ == '{' ? 1 : -1;
            after_key = FALSE;
        } else {
            at = read_word(at, word);
            if (after_key && wanted)
                g_ptr_array_add(values, g_strdup(word->str));
            wanted = g_ascii_strcasecmp(word->str, key) == 0 ||
                     (numbered && depth == 1 && g_ascii_isdigit(word->str[0]));
            after_key = !after_key;
        }
    }
    return values;
}

static GPtrArray *file_values(const char *path, const char *key, gboolean numbered)
{
    TextForm form;
    g_autoptr(GBytes) bytes = input_read(path, STEAM_MAX_FILE_SIZE, NULL);
    g_autoptr(GString) text =
        bytes ? text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &form, NULL)
              : NULL;
    return steam_values(text ? text->str : "", key, numbered);
}

/* Returns whether `path` is a library. */
static gboolean add_library(GPtrArray *libraries, const char *path)
{
    g_autofree char *apps = g_build_filename(path, "steamapps", NULL);
    if (!g_path_is_absolute(path) || os_kind(apps) != OS_FOLDER)
        return FALSE;
    g_autofree char *real = os_real_path(path);
    if (real && libraries->len < STEAM_MAX_LIBRARIES &&
        !g_ptr_array_find_with_equal_func(libraries, real, g_str_equal, NULL))
        g_ptr_array_add(libraries, g_steal_pointer(&real));
    return TRUE;
}

static void add_listed_libraries(GPtrArray *libraries, const char *steam, const char *folder)
{
    g_autofree char *path = g_build_filename(steam, folder, "libraryfolders.vdf", NULL);
    g_autoptr(GPtrArray) listed = file_values(path, "path", TRUE);
    for (guint i = 0; i < listed->len; i++)
        add_library(libraries, listed->pdata[i]);
}

/* Cards are mounted at /run/media/CARD or /run/media/USER/CARD, and Steam lists a newly inserted
 * one only once it has run with it. */
static void add_cards(GPtrArray *libraries, const char *media)
{
    g_autoptr(GPtrArray) names = path_children(media, OS_FOLDER);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *card = g_build_filename(media, names->pdata[i], NULL);
        add_library(libraries, card);
    }
}

static void add_place(GPtrArray *places, const char *base, const char *below)
{
    if (!base || !*base)
        return;
    g_autofree char *joined = g_build_filename(base, below, NULL);
    g_autofree char *place = path_absolute(joined);
    if (!g_ptr_array_find_with_equal_func(places, place, g_str_equal, NULL))
        g_ptr_array_add(places, g_steal_pointer(&place));
}

static GPtrArray *steam_places(void)
{
    static const char *const keys[][2] = {
        {"HKCU\\Software\\Valve\\Steam", "SteamPath"},
        {"HKLM\\Software\\WOW6432Node\\Valve\\Steam", "InstallPath"},
        {"HKLM\\Software\\Valve\\Steam", "InstallPath"},
    };
    GPtrArray *places = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *value = os_registry_text(keys[i][0], keys[i][1]);
        add_place(places, value, NULL);
    }
    add_place(places, g_getenv("ProgramFiles(x86)"), "Steam");
#ifndef G_OS_WIN32
    static const char *const in_home[] = {
        ".steam/steam",
        ".steam/root",
        ".local/share/Steam",
        ".var/app/com.valvesoftware.Steam/.local/share/Steam",
        ".var/app/com.valvesoftware.Steam/data/Steam",
        "snap/steam/common/.local/share/Steam",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(in_home); i++)
        add_place(places, g_get_home_dir(), in_home[i]);
    add_place(places, g_get_user_data_dir(), "Steam");
#endif
    return places;
}

/* Returns whether Steam is at `place`. */
static gboolean add_libraries_of(GPtrArray *libraries, const char *place)
{
    gboolean found = add_library(libraries, place);
    add_listed_libraries(libraries, place, "steamapps");
    add_listed_libraries(libraries, place, "config");
    return found;
}

gboolean steam_library_is_only_of(const char *library, const char *folder)
{
    g_autoptr(GPtrArray) places = steam_places();
    gboolean listed = FALSE;
    for (guint i = 0; i < places->len; i++) {
        g_autoptr(GPtrArray) libraries = g_ptr_array_new_with_free_func(g_free);
        add_libraries_of(libraries, places->pdata[i]);
        if (!g_ptr_array_find_with_equal_func(libraries, library, g_str_equal, NULL))
            continue;
        g_autofree char *real = os_real_path(places->pdata[i]);
        if (!real || !path_is_within(real, folder))
            return FALSE;
        listed = TRUE;
    }
    return listed;
}

GPtrArray *steam_libraries(GPtrArray *missed)
{
    GPtrArray *libraries = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) places = steam_places();
    for (guint i = 0; i < places->len; i++) {
        if (!add_libraries_of(libraries, places->pdata[i]) && missed)
            g_ptr_array_add(missed, g_strdup(places->pdata[i]));
    }
    if (libraries->len > 0) {
        g_autofree char *own = g_build_filename(STEAM_CARDS, g_get_user_name(), NULL);
        add_cards(libraries, STEAM_CARDS);
        add_cards(libraries, own);
    }
    return libraries;
}

char *steam_game_folder(const char *library)
{
    g_autofree char *record =
        g_build_filename(library, "steamapps", "appmanifest_" STEAM_APP_ID ".acf", NULL);
    g_autoptr(GPtrArray) names = file_values(record, "installdir", FALSE);
    return g_build_filename(library, "steamapps", "common",
                            names->len > 0 ? names->pdata[0] : "HaloWarsDE", NULL);
}
