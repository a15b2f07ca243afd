#include "merge/choices.h"

#include <string.h>

/* For each step of a path an address has this many names, which rise in rank. */
enum {
    BY_KEY,
    BY_PATH,
    IN_FILE,
    IN_FOLDER,
    NAMES_A_STEP,
};

static char *fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return name_fold(valid);
}

Choice *choice_new(const char *mod_path, guint mod, const char *pattern)
{
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){{g_strdup(mod_path), g_strdup(pattern)}, mod, fold(pattern)};
    choice->spec = g_pattern_spec_new(choice->folded);
    choice->files = name_globs_new((const char *const[]){pattern, NULL});
    return choice;
}

void choice_free(gpointer data)
{
    Choice *choice = data;
    g_free((char *)choice->shown.mod);
    g_free((char *)choice->shown.pattern);
    g_free(choice->folded);
    g_pattern_spec_free(choice->spec);
    name_globs_free(choice->files);
    g_free(choice);
}

/* A key may hold a slash, so only one outside brackets ends a step. */
static gsize step_end(const char *path, gsize at)
{
    for (gboolean in_key = FALSE; path[at] && (in_key || path[at] != '/'); at++)
        in_key = path[at] == '[' || (in_key && path[at] != ']');
    return at;
}

gsize path_steps_length(const char *path, guint steps)
{
    gsize end = 0;
    for (guint i = 0; i < steps && path[end]; i++)
        end = step_end(path, end + (i > 0));
    return end;
}

guint path_count_steps(const char *path)
{
    guint steps = 0;
    for (gsize end = 0; path[end]; steps++)
        end = step_end(path, end + (steps > 0));
    return steps;
}

Address address_new(const char *file, const char *path, guint record_steps, const char *key)
{
    Address address = {file, g_ptr_array_new_with_free_func(g_free)};
    gsize record_end = path_steps_length(path, record_steps);
    guint count = path_count_steps(path);
    for (guint steps = 1; steps <= count; steps++) {
        g_autofree char *start = g_strndup(path, path_steps_length(path, steps));
        gboolean in_record = record_steps > 0 && steps >= record_steps;
        char *names[] = {
            [BY_KEY] = in_record ? g_strconcat(key, start + record_end, NULL) : g_strdup(start),
            [BY_PATH] = g_strdup(start),
            [IN_FILE] = g_strconcat(name_last_part(file), ":", start, NULL),
            [IN_FOLDER] = g_strconcat(file, ":", start, NULL),
        };
        address.n_inexact = address.names->len;
        for (guint i = 0; i < NAMES_A_STEP; i++) {
            g_ptr_array_add(address.names, fold(names[i]));
            g_free(names[i]);
        }
    }
    return address;
}

void address_clear(Address *address)
{
    g_ptr_array_unref(address->names);
}

guint choice_rank(const Choice *choice, const Address *address)
{
    if (name_globs_match(choice->files, address->file))
        return strchr(choice->folded, '*') ? 1 + (strcmp(choice->folded, "*") != 0) : 3;
    for (guint i = 0; i < address->names->len; i++)
        if (g_pattern_spec_match_string(choice->spec, address->names->pdata[i]))
            return 4 + 2 * (i / IN_FILE) + !strchr(choice->folded, '*');
    return 0;
}

gboolean choice_is_exact(const Choice *choice, const Address *address)
{
    for (guint i = address->n_inexact; i < address->names->len; i++)
        if (g_str_equal(choice->folded, address->names->pdata[i]))
            return TRUE;
    return FALSE;
}
