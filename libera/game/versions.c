#include "game/versions.h"

#include "base/name.h"

#include <string.h>

/* Where the version at the end of `title` starts, or its end. A bare number is none, since `Map 1`
 * and `Map 2` are two mods. */
static const char *find_version(const char *title)
{
    const char *end = title + strlen(title);
    const char *start = end - (end > title && g_ascii_isalpha(end[-1]));
    while (start > title && (g_ascii_isdigit(start[-1]) || start[-1] == '.'))
        start--;
    if (start == title || !g_ascii_isdigit(*start))
        return end;
    if (start - title > 1 && g_ascii_tolower(start[-1]) == 'v' && !g_ascii_isalpha(start[-2]))
        return start - 1;
    return strchr(start, '.') ? start : end;
}

static char *bare_title(const char *title)
{
    const char *end = find_version(title);
    while (end > title && strchr(" _-.", end[-1]))
        end--;
    g_autofree char *bare = g_strndup(title, (gsize)(end - title));
    return name_fold(bare);
}

/* Packing a mod that names no author gives it this one. */
static const char *author_of(const EraMod *mod)
{
    return mod->author ? mod->author : "Unknown";
}

gboolean versions_are_of_one_mod(const EraMod *a, const EraMod *b)
{
    g_autofree char *first = bare_title(a->title);
    g_autofree char *second = bare_title(b->title);
    return g_str_equal(first, second) && g_str_equal(author_of(a), author_of(b));
}

gboolean versions_differ(const EraMod *a, const EraMod *b)
{
    return versions_are_of_one_mod(a, b) &&
           (g_strcmp0(a->version, b->version) != 0 ||
            !g_str_equal(find_version(a->title), find_version(b->title)));
}
