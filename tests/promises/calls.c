/* The other tests run the command line. The app keeps the same promises because it reaches files,
 * numbers and other programs only through the same code, and this shows that it does. */
#include "support.h"

#include <string.h>

static const struct {
    const char *pattern;
    const char *example;
    const char *instead;
} FORBIDDEN[] = {
    {"\\b(g_)?(fopen|creat|rename|unlink|remove|mkdir\\w*)\\(|"
     "\\bg_file_(set_contents|replace|create|append_to|copy|move|delete|make_directory)\\w*\\(|"
     "\\bgtk_source_file_saver_new|_save_to_png\\(",
     "g_file_set_contents(path, text, -1, NULL);", "system/output.h"},
    {"\\b(system|popen|exec[lv]\\w*|g_spawn_command_line\\w*|"
     "g_app_info_create_from_commandline)\\(",
     "system(line);", "a call that takes no command line"},
    {"\\b(strtod|strtof|atof|sscanf|g_strtod)\\(|\"[^\"\\n]*%[-+0-9.*]*l?[efg][^\"\\n]*\"",
     "g_print(\"%.1f s\", time);", "base/number.h"},
    {"\\bg_ascii_string_to_\\w+\\(", "g_ascii_string_to_signed(text, 10, 0, 9, &digit, NULL)",
     "base/number.h"},
    {"\\b(strn?casecmp|to(lower|upper)|strcoll|g_utf8_str(down|up))\\(", "tolower(c)",
     "g_ascii_strcasecmp or name_fold"},
    {"\\bg_(str|bytes)_hash\\b", "g_hash_table_new(g_str_hash, g_str_equal)", "base/hash.h"},
};

static void check_file(const char *path, GRegex *const *patterns)
{
    const char *text = test_read(test_source(path));
    for (gsize i = 0; i < G_N_ELEMENTS(FORBIDDEN); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(patterns[i], text, 0, &match))
            g_error("%s has %s; use %s", path, g_match_info_fetch(match, 0), FORBIDDEN[i].instead);
    }
}

static void test_no_call_goes_around(void)
{
    static const char *const FOLDERS[] = {"libxmb", "libera", "patcher", "cli", "gui"};
    GRegex *patterns[G_N_ELEMENTS(FORBIDDEN)];
    for (gsize i = 0; i < G_N_ELEMENTS(FORBIDDEN); i++) {
        patterns[i] = test_keep(g_regex_new(FORBIDDEN[i].pattern, G_REGEX_RAW, 0, NULL),
                                (GDestroyNotify)g_regex_unref);
        g_assert_true(g_regex_match(patterns[i], FORBIDDEN[i].example, 0, NULL));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(FOLDERS); i++) {
        g_auto(GStrv) names = g_strsplit(test_list(test_source(FOLDERS[i])), "\n", -1);
        g_assert_cmpuint(g_strv_length(names), >, 5);
        for (char **name = names; *name; name++)
            if (g_str_has_suffix(*name, ".c") && !g_str_has_prefix(*name, "system/os-"))
                check_file(test_format("%s/%s", FOLDERS[i], *name), patterns);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/calls/none-goes-around", test_no_call_goes_around);
    return g_test_run();
}
