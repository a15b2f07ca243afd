#include "base/name.h"

#include <string.h>

typedef struct {
    char *text;
    GPatternSpec *whole;
    GPatternSpec *below;
    gboolean has_slash;
    gint used;
} Glob;

struct NameGlobs {
    gsize count;
    Glob globs[];
};

static Glob compile(const char *text)
{
    g_autofree char *folded = name_fold(text);
    const char *start = folded + (g_str_has_prefix(folded, ".\\") ? 2 : 0);
    g_autofree char *below = g_strconcat(start, g_str_has_suffix(start, "\\") ? "*" : "\\*", NULL);
    return (Glob){
        .text = g_strdup(text),
        .whole = g_pattern_spec_new(start),
        .below = g_pattern_spec_new(below),
        .has_slash = strchr(folded, '\\') != NULL,
    };
}

NameGlobs *name_globs_new(const char *const *patterns)
{
    gsize count = patterns ? g_strv_length((char **)patterns) : 0;
    NameGlobs *globs = g_malloc(sizeof *globs + count * sizeof(Glob));
    globs->count = count;
    for (gsize i = 0; i < count; i++) {
        g_autofree char *valid = g_utf8_make_valid(patterns[i], -1);
        globs->globs[i] = compile(valid);
    }
    return globs;
}

static gboolean matches(const Glob *glob, const char *name)
{
    return g_pattern_spec_match_string(glob->whole, name) ||
           g_pattern_spec_match_string(glob->below, name) ||
           (!glob->has_slash && g_pattern_spec_match_string(glob->whole, name_last_part(name)));
}

gboolean name_globs_match(NameGlobs *globs, const char *name)
{
    if (globs->count == 0)
        return TRUE;
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = name_fold(valid);
    g_autofree char *key = name_without_ending(folded, ".xmb");
    gboolean found = FALSE;
    for (gsize i = 0; i < globs->count; i++) {
        Glob *glob = &globs->globs[i];
        if (matches(glob, folded) || matches(glob, key)) {
            g_atomic_int_set(&glob->used, TRUE);
            found = TRUE;
        }
    }
    return found;
}

const char *name_globs_unused(const NameGlobs *globs)
{
    for (gsize i = 0; i < globs->count; i++)
        if (!globs->globs[i].used)
            return globs->globs[i].text;
    return NULL;
}

void name_globs_free(NameGlobs *globs)
{
    for (gsize i = 0; globs && i < globs->count; i++) {
        g_free(globs->globs[i].text);
        g_pattern_spec_free(globs->globs[i].whole);
        g_pattern_spec_free(globs->globs[i].below);
    }
    g_free(globs);
}
