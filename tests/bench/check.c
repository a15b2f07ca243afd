/* Checking a large mod, and checking it again in a workspace after one value has changed. */
#include "bench.h"
#include "system/os.h"

#include <era/era.h>
#include <glib/gstdio.h>
#include <string.h>
#include <utime.h>

#define SAMPLES SOURCE_ROOT "/../shared/samples"
#define RUNS 5
#define MOST_SECONDS 0.5
#define MOST_MEMORY 128
#define MOST_SHARE 0.25

static const char GAME[] = SAMPLES "/game";
static const char MOD[] = SAMPLES "/mods/vanillaplus";

/* With an old time, as the files of a mod have that nobody is writing at this moment. */
static void copy_mod(void)
{
    g_autoptr(GError) error = NULL;
    EraGameOptions options = {.folder = GAME, .mods = (const char *const[]){MOD, NULL}};
    g_autoptr(EraGame) game = era_game_open(&options, NULL, &error);
    must(error);
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        g_autoptr(GBytes) bytes = file->path ? era_file_read(file, &error) : NULL;
        must(error);
        if (!bytes)
            continue;
        g_autofree char *path = g_strdelimit(g_strconcat("mod/", file->key, NULL), "\\", '/');
        g_autoptr(GString) text =
            g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
        save_text(path, text);
        g_utime(path, &(struct utimbuf){1000000000, 1000000000});
    }
}

static double time_check(EraWorkspace *workspace)
{
    g_autoptr(GError) error = NULL;
    double start = cpu_now();
    g_autoptr(EraGame) game = era_workspace_game(workspace, ERA_VIEW_MOD, NULL, &error);
    must(error);
    era_check_free(era_check_game(game, NULL, NULL, &error));
    must(error);
    return cpu_now() - start;
}

/* Changes the digit after the first `before`. */
static void edit(const char *path, const char *before)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *old = NULL;
    g_file_get_contents(path, &old, NULL, &error);
    must(error);
    g_autoptr(GString) text = g_string_new(old);
    char *digit = strstr(text->str, before) + strlen(before);
    *digit = *digit == '7' ? '8' : '7';
    save_text(path, text);
}

static void time_again(const char *name, const char *before, gboolean *met)
{
    g_autofree char *path = g_strconcat("mod/data/", name, NULL);
    double first[RUNS];
    double again[RUNS];
    for (guint i = 0; i < RUNS; i++) {
        g_autoptr(EraWorkspace) workspace =
            era_workspace_new(&(EraWorkspaceOptions){.game = GAME, .mod = "mod"});
        first[i] = time_check(workspace);
        edit(path, before);
        again[i] = time_check(workspace);
    }
    double share = median(again, RUNS) / median(first, RUNS);
    g_print("%-34s %8.0f %8.0f %7.0f%%%s\n", name, median(first, RUNS) * 1e3,
            median(again, RUNS) * 1e3, share * 100, verdict(share <= MOST_SHARE, met));
}

gboolean bench_check(void)
{
    g_print("\n== Checking a large mod\n");
    if (os_kind(GAME) != OS_FOLDER) {
        g_print("Skipped: the samples of the real game are absent.\n");
        return TRUE;
    }
    gboolean met = TRUE;
    Measure run = measure(RUNS, "check", MOD, "--game", GAME);
    g_print("\n%-34s %8s %8s %8s %8s\n", "Job", "ms", "cpu ms", "bound", "MiB");
    g_print("%-34s %8.0f %8.0f %8.0f %8.0f%s\n", "check", run.wall * 1e3, run.cpu * 1e3,
            MOST_SECONDS * 1e3, run.peak,
            verdict(run.wall < MOST_SECONDS && run.peak < MOST_MEMORY, &met));
    copy_mod();
    g_print("\n%-34s %8s %8s %8s\n", "One value changed in (cpu ms)", "first", "again", "share");
    time_again("objects.xml", "<Hitpoints>", &met);
    time_again("techs.xml", "<ResearchPoints>", &met);
    time_again("tactics/unsc_veh_warthog_01.tactics", "<DamagePerSecond>", &met);
    return met;
}
