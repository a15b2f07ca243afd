/* What must not grow with the size of an archive or of a game. */
#include "bench.h"
#include "system/folder.h"
#include "system/os.h"

#include <era/game.h>

#define MOST_MEMORY 128
#define N_ARCHIVES 46
#define N_FILES 50000
#define MOST_OPEN_SECONDS 0.1

static void print_run(const char *name, Measure run, gboolean *met)
{
    g_print("%-30s %8.0f %8.0f %8.0f%s\n", name, run.wall * 1e3, run.cpu * 1e3, run.peak,
            verdict(run.peak < MOST_MEMORY, met));
}

/* The others are as large as an entry that is handled in one piece gets. */
static void generate_large(const char *folder, gsize divisor)
{
    for (int i = 0; i < 96; i++) {
        g_autofree char *path = g_strdup_printf("%s/%02d.bin", folder, i);
        generate_art(path,
                     (i == 40   ? ERA_MAX_ENTRY_SIZE
                      : i == 95 ? 1000 * divisor
                                : 16 * MIB) /
                         divisor,
                     i != 40 && i % 8 != 0);
    }
}

gboolean bench_large(void)
{
    gboolean met = TRUE;
    generate_large("large", 1);
    generate_large("small", MIB);
    measure(1, "build", "small");
    Measure build = measure(1, "build", "large");
    OsInfo info;
    os_stat("large.era", &info);
    g_print("\n== An archive of %.2f GB with an entry of 1 GiB\n", (double)info.size / 1e9);
    g_print("\n%-30s %8s %8s %8s\n", "Job", "ms", "cpu ms", "MiB");
    print_run("build", build, &met);
    print_run("build, 16 threads", measure(1, "build", "large", "-o", "out", "--jobs", "16"), &met);
    folder_remove_all("large");
    print_run("verify", measure(1, "verify", "large.era"), &met);
    print_run("extract, 16 threads",
              measure(1, "extract", "large.era", "-o", "out", "--jobs", "16"), &met);
    folder_remove_all("out");
    print_run("extract", measure(1, "extract", "large.era"), &met);
    generate_art("large/new.bin", 1000, FALSE);
    print_run("rebuild with one new file", measure(1, "build", "large", "-o", "out"), &met);
    print_run("list", measure(9, "list", "large.era"), &met);
    print_run("  of a tiny one, as many names", measure(9, "list", "small.era"), &met);
    print_run("cat 1,000 bytes", measure(9, "cat", "large.era", "95.bin"), &met);
    print_run("  of the tiny one", measure(9, "cat", "small.era", "95.bin"), &met);
    return met;
}

/* As in the real game, a few archives that are always mounted hold most files; the rest are maps.
 */
static void generate_game(void)
{
    static const char *const MOUNTED[] = {"root", "root_update", "scenarioshared"};
    const int in_a_map = 500;
    const int mounted = (int)G_N_ELEMENTS(MOUNTED);
    g_autoptr(GString) text = g_string_new("text");
    for (int i = 0; i < N_ARCHIVES; i++) {
        int count =
            i < mounted ? (N_FILES - (N_ARCHIVES - mounted) * in_a_map) / mounted : in_a_map;
        for (int k = 0; k < count; k++) {
            g_autofree char *path = g_strdup_printf(
                "files/art/environment/set_%d/prop_%d/prop_%d_diffuse.ddx", i, k / 4, k);
            save_text(path, text);
        }
        g_autofree char *archive = i < mounted ? g_strdup_printf("game/%s.era", MOUNTED[i])
                                               : g_strdup_printf("game/map_%d.era", i);
        measure(1, "build", "files", "-o", archive);
        folder_remove_all("files");
    }
}

gboolean bench_open(void)
{
    generate_game();
    double opened[9];
    double with_maps[9];
    for (guint i = 0; i < G_N_ELEMENTS(opened); i++) {
        g_autoptr(GError) error = NULL;
        gint64 start = g_get_monotonic_time();
        g_autoptr(EraGame) game = era_game_open(&(EraGameOptions){.folder = "game"}, NULL, &error);
        must(error);
        opened[i] = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        g_assert_nonnull(
            era_game_find_in_maps(game, "art/environment/set_45/prop_0/prop_1_diffuse.ddx"));
        with_maps[i] = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    }
    gboolean met = TRUE;
    double all = median(with_maps, G_N_ELEMENTS(with_maps));
    double command = measure(9, "game", "which", "art/environment/set_0/prop_0/prop_1_diffuse.ddx",
                             "--game", "game")
                         .wall;
    g_print("\n== A game of 46 archives and 50,000 files\n\n%-30s %8s\n", "Job", "ms");
    g_print("%-30s %8.0f\n", "open it", median(opened, G_N_ELEMENTS(opened)) * 1e3);
    g_print("%-30s %8.0f%s\n", "open it and every map", all * 1e3,
            verdict(all < MOST_OPEN_SECONDS, &met));
    g_print("%-30s %8.0f%s\n", "erakit game which", command * 1e3,
            verdict(command < MOST_OPEN_SECONDS, &met));
    return met;
}
