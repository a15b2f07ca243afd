/* Making a new unit in the real game, and in a mod that is based on a large one. */
#include "bench.h"
#include "system/folder.h"
#include "system/os.h"

#define RUNS 5
#define MOST_SECONDS 0.5

static const char GAME[] = SAMPLES "/game";

/* Each run starts with a new mod, into which every table and language has to be copied. */
static void time_clone(const char *title, const char *squad, const char *base, gboolean *met)
{
    double wall[RUNS];
    double cpu[RUNS];
    for (guint i = 0; i < RUNS; i++) {
        folder_remove_all("mod");
        measure(1, "mod", "new", "mod", "--game", GAME, base ? "--base" : NULL, base);
        Measure run = measure(1, "mod", "clone", "mod", "squad", squad, "copy", "--at",
                              "unsc_bldg_barracks_01", "--position", "0", "--game", GAME);
        wall[i] = run.wall;
        cpu[i] = run.cpu;
    }
    double seconds = median(wall, RUNS);
    g_print("%-34s %8.0f %8.0f %8.0f%s\n", title, seconds * 1e3, median(cpu, RUNS) * 1e3,
            MOST_SECONDS * 1e3, verdict(seconds < MOST_SECONDS, met));
}

gboolean bench_clone(void)
{
    g_print("\n== Cloning\n");
    if (os_kind(GAME) != OS_FOLDER) {
        g_print("Skipped: the samples of the real game are absent.\n");
        return TRUE;
    }
    gboolean met = TRUE;
    g_print("\n%-34s %8s %8s %8s\n", "Job", "ms", "cpu ms", "bound");
    time_clone("the Scorpion", "unsc_veh_scorpion_01", NULL, &met);
    time_clone("the Marines, with their upgrades", "unsc_inf_marine_01", NULL, &met);
    time_clone("the Scorpion, based on a large mod", "unsc_veh_scorpion_01",
               SAMPLES "/mods/vanillaplus", &met);
    return met;
}
