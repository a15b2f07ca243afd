/* Ten times the input should take about ten times as long, whichever way it grows. */
#include "bench.h"
#include "system/folder.h"

/* Caches and sorting add something; quadratic time would give 100. */
#define MOST_RATIO 25
#define N_COMMANDS 6

/* Version 0 is the game's. Each of the two mods changes every tenth value, and not the same. */
static int value_of(int index, int version)
{
    return version && index % 10 == version ? -index : index;
}

static void save_objects(const char *folder, GString *objects)
{
    g_autofree char *path = g_build_filename(folder, "data", "objects.xml", NULL);
    g_string_prepend(objects, "<Objects>");
    save_text(path, g_string_append(objects, "</Objects>"));
}

static void make_entries(const char *folder, int count, int version)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("%s/data/tactics/unit_%d.tactics", folder, i);
        g_string_printf(xml, "<TacticData><Range>%d</Range></TacticData>", value_of(i, version));
        save_text(path, xml);
    }
    save_objects(folder, g_string_assign(xml, "<Object name='one' />"));
}

/* A changed value is also a reference to nothing, for which `check` looks for a near name. */
static void make_records(const char *folder, int count, int version)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml,
                               "<Object name='unit_%d'><Hitpoints>%d</Hitpoints>"
                               "<DeathReplacement>unit_%d</DeathReplacement></Object>\n",
                               i, value_of(i, version), value_of(i, version));
    save_objects(folder, xml);
}

static void make_attributes(const char *folder, int count, int version)
{
    g_autoptr(GString) xml = g_string_new("<Object name='one'");
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml, " a%d='%d'", i, value_of(i, version));
    save_objects(folder, g_string_append(xml, " />"));
}

static void make_strings(const char *folder, int count, int version)
{
    g_autoptr(GString) xml = g_string_new("<Object name='one'>");
    for (int i = 0; i < count; i++)
        g_string_append_printf(xml, "<Flag>flag_%d</Flag>\n", value_of(i, version));
    save_objects(folder, g_string_append(xml, "</Object>"));
}

static const struct {
    const char *name;
    void (*make)(const char *folder, int count, int version);
    int count;
} SHAPES[] = {
    {"entries", make_entries, 3000},
    {"records", make_records, 10000},
    {"attributes", make_attributes, 30000},
    {"strings", make_strings, 30000},
};

static const char *const COMMANDS[N_COMMANDS] = {"build", "extract", "convert",
                                                 "diff",  "merge",   "check"};

static void run_commands(gsize shape, int count, double *seconds)
{
    static const char *const FOLDERS[] = {"sources", "a", "b"};
    for (int version = 0; version < 3; version++) {
        folder_remove_all(FOLDERS[version]);
        SHAPES[shape].make(FOLDERS[version], count, version);
    }
    seconds[0] = measure(3, "build", "sources", "-o", "game/root.era").cpu;
    seconds[1] = measure(3, "extract", "game/root.era", "-o", "out").cpu;
    seconds[2] = measure(3, "to-xmb", "sources", "-o", "out").cpu;
    seconds[3] = measure(3, "diff", "game/root.era", "a").cpu;
    seconds[4] = measure(3, "mod", "merge", "a", "b", "-o", "out", "--game", "game").cpu;
    seconds[5] = measure(3, "check", "a", "--game", "game").cpu;
}

gboolean bench_scaling(void)
{
    double start = measure(9, "--version").cpu;
    g_print("\n== Ten times the input: cpu ms, less the %.0f that starting takes\n", start * 1e3);
    gboolean met = TRUE;
    for (gsize shape = 0; shape < G_N_ELEMENTS(SHAPES); shape++) {
        int count = SHAPES[shape].count;
        double small[N_COMMANDS];
        double large[N_COMMANDS];
        run_commands(shape, count, small);
        run_commands(shape, 10 * count, large);
        g_print("\n%-30s %8d %8d %8s\n", SHAPES[shape].name, count, 10 * count, "ratio");
        for (int i = 0; i < N_COMMANDS; i++) {
            double ratio = (large[i] - start) / (small[i] - start);
            g_print("%-30s %8.0f %8.0f %8.1f%s\n", COMMANDS[i], (small[i] - start) * 1e3,
                    (large[i] - start) * 1e3, ratio, verdict(ratio < MOST_RATIO, &met));
        }
    }
    return met;
}
