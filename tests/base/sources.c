/* The sources keep to the architecture: includes point down and make no circles, and no library
 * speaks of the command line. */
#include "support.h"

#include <string.h>

/* A folder may include those before it in its list. */
static const char *const XMB[] = {"base", "system",  "container", "document",
                                  "edit", "compare", "datatree",  NULL};
static const char *const ERA[] = {"core",      "archive", "game",  "formats", "schema",
                                  "workspace", "data",    "merge", "edit",    "mod",
                                  "play",      "report",  NULL};
static const char *const GUI[] = {"core", "jobs", "widgets", "pages", "window", NULL};

static const struct {
    const char *name;
    const char *const *folders;
    const char *uses; /* matches what it may include of the other parts */
} PARTS[] = {
    {"libxmb", XMB, "^$"},
    {"libera", ERA, "^libxmb/(include|base|system|container)/"},
    {"patcher", NULL, "^libxmb/(base|system)/"},
    {"cli", NULL, "^(lib(xmb|era)/include/|libxmb/(base|system)/|patcher/patcher.h)"},
    {"gui", GUI, "^(lib(xmb|era)/include/|libxmb/(base|system)/|patcher/patcher.h)"},
};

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

/* The project's headers that a file includes, by their paths in the checkout. */
static GPtrArray *includes_of(const char *path)
{
    GPtrArray *paths = test_keep(g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    const char *places[] = {
        test_keep(g_path_get_dirname(path), g_free),
        test_format("%.*s", (int)strcspn(path, "/"), path),
        "libxmb",
        "libxmb/include",
        "libera/include",
        "patcher",
    };
    const char *text = test_read(test_source(path));
    for (const char *const *name = find_all("^#include [<\"](.*)[>\"]", text); *name; name++) {
        g_assert_null(strstr(*name, "../"));
        for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
            const char *header = test_format("%s/%s", places[i], *name);
            if (test_exists(test_source(header))) {
                g_ptr_array_add(paths, (gpointer)header);
                break;
            }
        }
    }
    return paths;
}

static gsize part_of(const char *path)
{
    gsize part = 0;
    while (!g_str_has_prefix(path, PARTS[part].name))
        part++;
    return part;
}

static gboolean installs(const char *folder, const char *header)
{
    static GHashTable *texts; /* of all build files below a folder */
    texts = texts ? texts : g_hash_table_new(NULL, NULL);
    folder = g_intern_string(test_source(folder));
    if (!g_hash_table_contains(texts, folder)) {
        GString *text = g_string_new(NULL);
        for (const char *const *name = find_all("^(.*meson.build)$", test_list(folder)); *name;
             name++)
            g_string_append(text, test_read(test_format("%s/%s", folder, *name)));
        g_hash_table_insert(texts, (gpointer)folder, g_string_free(text, FALSE));
    }
    return strstr(g_hash_table_lookup(texts, folder), header) != NULL;
}

/* A public header belongs to the folder that installs it. What lies in no folder is above all. */
static guint level_of(const char *path)
{
    const char *part = PARTS[part_of(path)].name;
    const char *const *folders = PARTS[part_of(path)].folders;
    const char *rest = path + strlen(part) + 1;
    gboolean is_public = g_str_has_prefix(rest, "include/");
    guint level = 0;
    for (; folders && folders[level]; level++) {
        if (is_public ? installs(test_format("%s/%s", part, folders[level]), rest)
                      : g_str_has_prefix(rest, test_format("%s/", folders[level])))
            return level;
    }
    if (folders && !is_public && strchr(rest, '/'))
        g_error("%s lies in a folder that has no place in the order", path);
    return level;
}

static gboolean may_include(const char *path, const char *header)
{
    return part_of(path) == part_of(header)
               ? level_of(header) <= level_of(path)
               : g_regex_match_simple(PARTS[part_of(path)].uses, header, 0, 0);
}

static void check_direction(const char *path, gpointer faults)
{
    const GPtrArray *headers = includes_of(path);
    for (guint i = 0; i < headers->len; i++)
        if (!may_include(path, headers->pdata[i]))
            g_string_append_printf(faults, "%s includes %s\n", path, (char *)headers->pdata[i]);
}

static void test_includes_point_down(void)
{
    g_assert_false(may_include("libera/game/open.c", "libera/include/era/mod.h"));
    g_assert_false(may_include("libxmb/base/text.c", "libxmb/system/os.h"));
    g_assert_false(may_include("cli/main.c", "libera/core/task.h"));
    g_autoptr(GString) faults = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
        each_file(PARTS[i].name, check_direction, faults);
    report(faults->str);
}

/* A source and its header count as one. */
static const char *module_of(const char *path)
{
    return g_intern_string(test_format("%.*s", (int)strlen(path) - 2, path));
}

static void add_edges(const char *path, gpointer graph)
{
    /* Such a header only holds the insides of a widget whose code is in several files. */
    if (g_str_has_suffix(path, "-private.h"))
        return;
    const char *module = module_of(path);
    const GPtrArray *headers = includes_of(path);
    GSList *used = g_hash_table_lookup(graph, module);
    g_hash_table_steal(graph, module);
    for (guint i = 0; i < headers->len; i++)
        if (module_of(headers->pdata[i]) != module)
            used = g_slist_prepend(used, (gpointer)module_of(headers->pdata[i]));
    g_hash_table_insert(graph, (gpointer)module, used);
}

/* Takes each module out of the graph once all that it uses has been followed. */
static void find_circles(GHashTable *graph, const char *module, GPtrArray *trail, GString *faults)
{
    guint start;
    if (g_ptr_array_find(trail, module, &start)) {
        for (guint i = start; i < trail->len; i++)
            g_string_append_printf(faults, "%s -> ", (char *)trail->pdata[i]);
        g_string_append_printf(faults, "%s\n", module);
        return;
    }
    g_ptr_array_add(trail, (gpointer)module);
    for (const GSList *used = g_hash_table_lookup(graph, module); used; used = used->next)
        find_circles(graph, used->data, trail, faults);
    g_ptr_array_remove_index(trail, trail->len - 1);
    g_hash_table_remove(graph, module);
}

static const char *circles_in(GHashTable *graph)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autoptr(GPtrArray) trail = g_ptr_array_new();
    g_autoptr(GList) modules = g_hash_table_get_keys(graph);
    for (const GList *module = modules; module; module = module->next)
        find_circles(graph, module->data, trail, faults);
    return test_format("%s", faults->str);
}

static void test_no_circles(void)
{
    g_autoptr(GHashTable) graph =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free);
    g_hash_table_insert(graph, (gpointer)module_of("a.c"),
                        g_slist_prepend(NULL, (gpointer)module_of("b.h")));
    g_hash_table_insert(graph, (gpointer)module_of("b.c"),
                        g_slist_prepend(NULL, (gpointer)module_of("a.h")));
    assert_contains(circles_in(graph), "a -> b");
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
        each_file(PARTS[i].name, add_edges, graph);
    report(circles_in(graph));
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
    test_add("/sources/includes-point-down", test_includes_point_down);
    test_add("/sources/no-circles", test_no_circles);
    test_add("/sources/libraries-name-no-option", test_libraries_name_no_option);
    return g_test_run();
}
