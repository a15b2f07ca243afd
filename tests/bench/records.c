/* The rules, and showing and changing records, on the real game's data and a large mod. */
#include "bench.h"
#include "system/os.h"

#include <era/rules.h>
#include <era/workspace.h>

#define RUNS 5

static const char GAME[] = SAMPLES "/game";
static const char MOD[] = SAMPLES "/mods/vanillaplus";

static void print_row(const char *name, double seconds, double cpu, double bound, gboolean *met)
{
    g_print("%-44s %8.1f %8.1f %8.0f%s\n", name, seconds * 1e3, cpu * 1e3, bound * 1e3,
            verdict(seconds < bound, met));
}

/* The first load parses the files. Those that are timed find their trees in the workspace. */
static void measure_rules(gboolean *met)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraWorkspace) workspace =
        era_workspace_new(&(EraWorkspaceOptions){.game = GAME, .mod = MOD});
    g_autoptr(EraGame) game = era_workspace_game(workspace, ERA_VIEW_MOD, NULL, &error);
    g_autoptr(EraData) first = game ? era_data_load(game, NULL, &error) : NULL;
    must(error);
    double loads[RUNS];
    double starts[RUNS];
    for (int i = 0; i < RUNS; i++) {
        double before = cpu_now();
        g_autoptr(EraData) data = era_data_load(game, NULL, &error);
        must(error);
        loads[i] = cpu_now() - before;
        g_autoptr(EraPlayer) player =
            era_player_new(data, era_data_find(data, "leader", "Anders", NULL));
        g_autoptr(EraTechTree) tree = era_player_tech_tree(player);
        g_autoptr(EraStats) stats = era_player_stats(
            player, era_data_find(data, "squad", "unsc_veh_scorpion_01", NULL), &error);
        must(error);
        starts[i] = cpu_now() - before - loads[i];
    }
    double load = median(loads, RUNS);
    double start = median(starts, RUNS);
    print_row("load again, and follow every leader", load, load, 0.05, met);
    print_row("start a leader, with tech tree and a squad", start, start, 0.02, met);
}

static void print_command(const char *name, Measure run, double bound, gboolean *met)
{
    print_row(name, run.wall, run.cpu, bound, met);
}

gboolean bench_records(void)
{
    g_print("\n== Rules and records\n");
    if (os_kind(GAME) != OS_FOLDER) {
        g_print("Skipped: the samples of the real game are absent.\n");
        return TRUE;
    }
    gboolean met = TRUE;
    g_print("\n%-44s %8s %8s %8s\n", "Job", "ms", "cpu ms", "bound");
    measure_rules(&met);
    print_command("show a squad", measure(RUNS, "show", "unsc_veh_scorpion_01", "--game", GAME),
                  0.2, &met);
    print_command("show it in a large mod",
                  measure(RUNS, "show", "unsc_veh_scorpion_01", "--game", GAME, "--mod", MOD), 0.2,
                  &met);
    /* Each run adds to the mod that the one before has changed. */
    measure(1, "mod", "new", "all", "--game", GAME);
    print_command("change all objects",
                  measure(RUNS, "mod", "set", "all", "object", "*", "LOS+=1", "--game", GAME), 0.5,
                  &met);
    return met;
}
