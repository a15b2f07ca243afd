/* The sources keep to the architecture: no library speaks of the command line. */
#include "support.h"

#include <string.h>

/* One fault a line. */
static void report(const char *faults)
{
    g_printerr("%s", faults);
    g_assert_cmpint(*faults, ==, '\0');
}

/* The first group of each match, as a list that ends with NULL and lives until the test ends. */
static const char *const *find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        g_strv_builder_add(found, group);
    }
    return test_keep(g_strv_builder_end(found), (GDestroyNotify)g_strfreev);
}

/* Calls `func` for each source and header of a part, by its path in the checkout. */
static void each_file(const char *part, void (*func)(const char *path, gpointer), gpointer data)
{
    const char *const *names = find_all("^(.*\\.[ch])$", test_list(test_source(part)));
    g_assert_cmpuint(g_strv_length((char **)names), >, 5);
    for (; *names; names++)
        func(test_format("%s/%s", part, *names), data);
}

/* Steps over comments and characters, and gives each run of string literals. */
#define LITERALS "/\\*[\\s\\S]*?\\*/|'(?:\\\\.|[^'\\n])+'|((?:\"(?:\\\\.|[^\"\\\\])*+\"\\s*)+)"
#define COMMAND_LINE                                                                               \
    "(?<![-!\\w])--[a-z]| -o |[`:] ?erakit |\\berakit (mod|game|manifest|patch|check|build|"       \
    "extract|convert|profile|diff|show|table)\\b|`(mod|game|manifest|patch|profile|check) "

static void check_literals(const char *path, const char *text, GString *faults)
{
    g_autoptr(GRegex) joint = g_regex_new("\"\\s+\"", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) advice = g_regex_new(COMMAND_LINE, G_REGEX_RAW, 0, NULL);
    for (const char *const *run = find_all(LITERALS, text); *run; run++) {
        g_autofree char *whole = g_regex_replace_literal(joint, *run, -1, 0, "", 0, NULL);
        if (g_regex_match(advice, whole, 0, NULL))
            g_string_append_printf(faults, "%s: %s\n", path, whole);
    }
}

static void check_messages(const char *path, gpointer faults)
{
    check_literals(path, test_read(test_source(path)), faults);
}

static void test_libraries_name_no_option(void)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    check_literals("a.c", "f('\"', \"add \"\n\"--force\", \"run erakit \" \"mod add\");", faults);
    assert_contains(faults->str, "add --force");
    assert_contains(faults->str, "erakit mod add");
    g_string_truncate(faults, 0);
    each_file("libxmb", check_messages, faults);
    each_file("libera", check_messages, faults);
    each_file("patcher", check_messages, faults);
    report(faults->str);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/sources/libraries-name-no-option", test_libraries_name_no_option);
    return g_test_run();
}
