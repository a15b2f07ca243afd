/* The settings file: a GKeyFile with a version. */
#include <era/game.h>

#include "base/fail.h"
#include "base/text.h"
#include "game/path.h"
#include "system/input.h"
#include "system/output.h"

#define SETTINGS_GROUP "erakit"
#define SETTINGS_VERSION 1
#define SETTINGS_MAX_SIZE ((gsize)1024 * 1024)

static const struct {
    const char *key;
    gboolean is_path; /* else a flag */
    glong offset;
} fields[] = {
    {"game", TRUE, offsetof(EraSettings, game)},
    {"manifest", TRUE, offsetof(EraSettings, manifest)},
    {"extract_folder", TRUE, offsetof(EraSettings, extract_folder)},
    {"build_folder", TRUE, offsetof(EraSettings, build_folder)},
    {"mod", TRUE, offsetof(EraSettings, mod)},
    {"x360", FALSE, offsetof(EraSettings, x360)},
    {"raw", FALSE, offsetof(EraSettings, raw)},
    {"data_only", FALSE, offsetof(EraSettings, data_only)},
    {"skip_verify", FALSE, offsetof(EraSettings, skip_verify)},
};

char *era_settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "erakit", "settings.ini", NULL);
}

EraSettings *era_settings_new(void)
{
    return g_new0(EraSettings, 1);
}

void era_settings_free(EraSettings *settings)
{
    for (gsize i = 0; settings && i < G_N_ELEMENTS(fields); i++) {
        if (fields[i].is_path)
            g_free(G_STRUCT_MEMBER(char *, settings, fields[i].offset));
    }
    g_free(settings);
}

static GKeyFile *read_keys(const char *path, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (os_kind(path) == OS_MISSING)
        return g_steal_pointer(&keys);
    g_autoptr(GBytes) bytes = input_read(path, SETTINGS_MAX_SIZE, error);
    if (!bytes)
        return NULL;

    TextForm form;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GString) text =
        text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &form, &cause);
    if (!text ||
        !g_key_file_load_from_data(keys, text->str, text->len, G_KEY_FILE_KEEP_COMMENTS, &cause))
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s: the settings are damaged (%s). Mend the file or delete it", path,
                         cause->message);
    if (g_key_file_get_integer(keys, SETTINGS_GROUP, "version", NULL) > SETTINGS_VERSION)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: a newer erakit wrote these settings. Update, or delete the file",
                         path);
    return g_steal_pointer(&keys);
}

/* Paths are stored without a key file's escapes, so that `C:\new` can be typed as it is. */
static char *get_path(GKeyFile *keys, const char *key)
{
    g_autofree char *value = g_key_file_get_value(keys, SETTINGS_GROUP, key, NULL);
    if (!value)
        return NULL;
    g_autofree char *path = path_unquote(value);
    return *path ? g_steal_pointer(&path) : NULL;
}

static gboolean set_path(GKeyFile *keys, const char *key, const char *path, GError **error)
{
    if (!path || !*path) {
        g_key_file_remove_key(keys, SETTINGS_GROUP, key, NULL);
        return TRUE;
    }
    g_autofree char *absolute = path_absolute(path);
    g_autofree char *shown = text_printable(absolute, FALSE);
    if (!g_str_equal(shown, absolute))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: the settings cannot hold a path with such a character. Rename it", shown);
    g_autofree char *value = g_strdup_printf("\"%s\"", absolute);
    g_key_file_set_value(keys, SETTINGS_GROUP, key, value);
    return TRUE;
}

EraSettings *era_settings_load(GError **error)
{
    g_autofree char *path = era_settings_path();
    g_autoptr(GKeyFile) keys = read_keys(path, error);
    if (!keys)
        return NULL;

    EraSettings *settings = era_settings_new();
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (fields[i].is_path)
            G_STRUCT_MEMBER(char *, settings, fields[i].offset) = get_path(keys, fields[i].key);
        else
            G_STRUCT_MEMBER(gboolean, settings, fields[i].offset) =
                g_key_file_get_boolean(keys, SETTINGS_GROUP, fields[i].key, NULL);
    }
    return settings;
}

gboolean era_settings_save(const EraSettings *settings, GError **error)
{
    g_autofree char *path = era_settings_path();
    g_autoptr(GKeyFile) keys = read_keys(path, error);
    if (!keys)
        return FALSE;

    EraSettings values = *settings;
    g_key_file_set_integer(keys, SETTINGS_GROUP, "version", SETTINGS_VERSION);
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (!fields[i].is_path)
            g_key_file_set_boolean(keys, SETTINGS_GROUP, fields[i].key,
                                   G_STRUCT_MEMBER(gboolean, &values, fields[i].offset));
        else if (!set_path(keys, fields[i].key, G_STRUCT_MEMBER(char *, &values, fields[i].offset),
                           error))
            return FALSE;
    }
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(keys, &size, NULL);
    return output_save(path, text, size, OUTPUT_REPLACE | OUTPUT_FLUSH | OUTPUT_PARENTS, error);
}
