#include "core/words.h"

#include "base/name.h"

#include <string.h>

char *words_count(guint count, const char *noun)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u", count);
    for (gssize at = (gssize)text->len - 3; at > 0; at -= 3)
        g_string_insert_c(text, at, ',');
    g_string_append_printf(text, " %s%s", noun, count == 1 ? "" : "s");
    return g_string_free(text, FALSE);
}

char *words_paths(const char *const *paths, const char *noun)
{
    guint count = g_strv_length((char **)paths);
    return count == 1 ? g_filename_display_basename(paths[0]) : words_count(count, noun);
}

char *words_path(const char *path)
{
#ifndef G_OS_WIN32
    const char *home = g_get_home_dir();
    if (g_str_has_prefix(path, home) && path[strlen(home)] == '/') {
        g_autofree char *rest = g_filename_display_name(path + strlen(home));
        return g_strconcat("~", rest, NULL);
    }
#endif
    return g_filename_display_name(path);
}

char *words_markup(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    return g_markup_escape_text(valid, -1);
}

char *words_label(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) parts = g_strsplit(valid, "_", -1);
    return g_strjoinv("__", parts);
}

char **words_split(const char *text)
{
    g_autofree char *folded = name_fold(text);
    return g_strsplit(g_strstrip(folded), " ", -1);
}

gboolean words_match(char *const *words, const char *folded)
{
    for (; *words; words++) {
        if (!strstr(folded, *words))
            return FALSE;
    }
    return TRUE;
}
