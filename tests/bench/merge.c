/* Merging the large published mods, and many mods at once. */
#include "bench.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/os.h"

#include <string.h>

#define MANY 50
#define MOST_SECONDS 1.0
#define MOST_MEMORY 256

static const char GAME[] = SAMPLES "/game";
static const char *const MODS[] = {
    SAMPLES "/mods/vanillaplus", SAMPLES "/mods/sarcophagus",    SAMPLES "/mods/balance",
    SAMPLES "/mods/qol/Moddata", SAMPLES "/mods/tweaks/ModData",
};

/* Puts a digit before the hit points of some units, and other units in each mod. */
static void edit_table(GString *text, guint mod)
{
    static const char TAG[] = "<Hitpoints>";
    guint count = 0;
    for (const char *at = text->str; (at = strstr(at, TAG)); count++) {
        gsize offset = (gsize)(at - text->str) + strlen(TAG);
        if (count % 40 == mod % 40)
            g_string_insert_c(text, (gssize)offset, (char)('1' + mod % 9));
        at = text->str + offset;
    }
}

/* A copy of one of the published mods, with changes of its own. */
static void generate_mod(const char *name, guint mod)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Folder) source = folder_new(MODS[mod % G_N_ELEMENTS(MODS)]);
    g_autoptr(GPtrArray) files = folder_list(source, NULL, &error);
    must(error);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *from = folder_find(source, files->pdata[i], &error);
        g_autoptr(GBytes) bytes = from ? input_read(from, 16 * MIB, &error) : NULL;
        must(error);
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        edit_table(text, mod);
        g_autofree char *path = g_build_filename(name, files->pdata[i], NULL);
        save_text(g_strdelimit(path, "\\", '/'), text);
    }
}

static Measure merge_many(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "mod", "merge", "-o", "out", "--game", GAME, NULL);
    for (guint mod = 0; mod < MANY; mod++) {
        g_autofree char *name = g_strdup_printf("mod%02u", mod);
        generate_mod(name, mod);
        g_strv_builder_add(builder, name);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return measure_list(1, (const char *const *)arguments);
}

static void print_run(const char *name, Measure run, const char *remark)
{
    g_print("%-30s %8.0f %8.0f %8.0f%s\n", name, run.wall * 1e3, run.cpu * 1e3, run.peak, remark);
}

gboolean bench_merge(void)
{
    g_print("\n== Merging\n");
    if (os_kind(GAME) != OS_FOLDER) {
        g_print("Skipped: the samples of the real game are absent.\n");
        return TRUE;
    }
    gboolean met = TRUE;
    g_print("\n%-30s %8s %8s %8s\n", "Job", "ms", "cpu ms", "MiB");
    Measure two = measure(5, "mod", "merge", MODS[0], MODS[1], "-o", "out", "--game", GAME);
    print_run("the two large mods", two, verdict(two.wall < MOST_SECONDS, &met));
    Measure many = merge_many();
    print_run("50 mods, 20 of them large", many, verdict(many.peak * MIB < MOST_MEMORY * MB, &met));
    return met;
}
