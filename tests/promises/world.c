#include "world.h"

#include "invented.h"
#include "patcher/pe-builder.h"

#include <string.h>

#define LEADERS "A/ModData/data/leaders.xml"
#define MANIFEST "ModManifest.txt"
#define EXE "game/xgameFinal.exe"

const Job JOBS[] = {
    {JOB_READS, "list small.era", "small.era"},
    {JOB_READS, "info small.era", "small.era"},
    {JOB_READS, "info tank.ugx", "tank.ugx"},
    {JOB_READS, "info menu.gfx", "menu.gfx"},
    {JOB_READS, "verify small.era", "small.era"},
    {JOB_READS, "cat small.era DATA/ITEMS.XML", "small.era"},
    {JOB_READS, "get items.xml 'sum(//Speed) * 1.5'", "items.xml"},
    {JOB_READS, "diff small.era edited", "edited/data/items.xml", .status = 1},
    {JOB_READS, "diff --mod A --notes --language en", LEADERS, .status = 1},
    {JOB_READS, "game info", MANIFEST},
    {JOB_READS, "game info --report"},
    {JOB_READS, "game list 'DATA/*CIVS*'", "game/root.era"},
    {JOB_READS, "game cat data/gamedata.xml", "game/root_update.era"},
    {JOB_READS, "game which DATA/CIVS.XML", MANIFEST},
    {JOB_READS, "game search LEAGUE_INF_MEDIC_01", "game/root.era"},
    {JOB_READS, "manifest list", MANIFEST},
    {JOB_READS, "profile list", MANIFEST},
    {JOB_READS, "mod status", "A/A.hwmod"},
    {JOB_READS, "mod history U", "U/.erakit-history/1.undo"},
    {JOB_READS, "check", LEADERS},
    {JOB_READS, "refs LEAGUE_INF_MEDIC_01", "game/root.era"},
    {JOB_READS, "show LEAGUE_INF_MEDIC_01 --tech league_medic_upgrade1 --language en",
     "game/root.era"},
    {JOB_READS, "table squad --json", "game/root.era"},
    {JOB_READS, "patch status", EXE},

    {JOB_CREATES, "extract small.era -o out", "small.era"},
    {JOB_CREATES, "decrypt small.era -o out.bin", "small.era", "out.bin"},
    {JOB_CREATES, "encrypt plain.bin -o out.era", "plain.bin", "out.era"},
    {JOB_CREATES, "to-xml compiled.xml.xmb", "compiled.xml.xmb"},
    {JOB_CREATES, "to-xmb items.xml", "items.xml"},
    {JOB_CREATES, "game extract 'data/g*' startup -o out", "game/root_update.era"},
    {JOB_CREATES, "table object '*INF*' --columns DisplayName,Bounty,dps -o out.csv",
     "game/root.era"},
    {JOB_CREATES, "mod new N --title 'Istanbul 1.5'"},
    {JOB_CREATES, "mod add C data/civs.xml data/gamedata.xml", "game/root_update.era"},
    {JOB_CREATES, "mod from rebuilt/root_update.era -o out", "rebuilt/root_update.era"},
    {JOB_CREATES, "mod merge A B -o out", LEADERS},
    {JOB_CREATES, "mod pack A -o out.zip", "A/A.hwmod"},
    {JOB_CREATES, "mod install A.zip -C mods", "A.zip", MANIFEST},
    {JOB_CREATES, "ecf unpack tank.ugx -o out", "tank.ugx"},
    {JOB_CREATES, "ecf pack chunks/tank.ugx.ecfdef -o out.ugx", "chunks/tank.ugx.ecfdef"},
    {JOB_CREATES, "convert hull.ddx -o out.png", "hull.ddx"},
    {JOB_CREATES, "convert hull.png -o out.ddx", "hull.png"},
    {JOB_CREATES, "convert menu.gfx -o out.swf", "menu.gfx"},
    {JOB_CREATES, "convert tank.ugx -o out.xml", "tank.ugx"},

    {JOB_REPLACES, "extract small.era -o edited --force", "small.era"},
    {JOB_REPLACES, "build sources -o out.era", "sources/data/items.xml", "out.era"},
    {JOB_REPLACES, "build edited/small.eradef -o out.era", "edited/small.eradef", "out.era"},
    {JOB_REPLACES, "build edited -o small.era", "edited/data/items.xml", "small.era"},
    {JOB_REPLACES, "set items.xml //Speed 2.5", "items.xml", "items.xml"},
    {JOB_REPLACES, "set compiled.xml.xmb //Speed 2.5", "compiled.xml.xmb", "compiled.xml.xmb"},
    {JOB_REPLACES, "game install rebuilt/root_update.era", "rebuilt/root_update.era",
     "game/root_update.era"},
    {JOB_REPLACES, "game restore root_update.era --game changed", NULL, "changed/root_update.era"},
    {JOB_REPLACES, "manifest add D", MANIFEST, MANIFEST},
    {JOB_REPLACES, "manifest remove B", MANIFEST, MANIFEST},
    {JOB_REPLACES, "manifest enable C", MANIFEST, MANIFEST},
    {JOB_REPLACES, "manifest disable B", MANIFEST, MANIFEST},
    {JOB_REPLACES, "manifest move B 1", MANIFEST, MANIFEST},
    {JOB_REPLACES, "check --fix X", "X/data/civs.xml", "X/data/civs.xml"},
    {JOB_REPLACES, "mod command C league_bldg_barracks_01 --position 1 --train thorn_veh_giant_01",
     "game/root.era", "C/ModData/data/objects.xml"},
    {JOB_REPLACES, "set U/ModData/data/objects.xml //Hitpoints 9", "U/ModData/data/objects.xml",
     "U/ModData/data/objects.xml"},
    {JOB_REPLACES, "mod clone K tech league_kite_upgrade1 glide", "game/root.era",
     "K/ModData/data/techs_update.xml", .once = TRUE},
    {JOB_REPLACES, "mod delete K tech bore", "game/root.era", .once = TRUE},
    {JOB_REPLACES, "mod set C object LEAGUE_INF_MEDIC_01 Bounty=2.5", "game/root.era",
     "C/ModData/data/objects.xml"},
    {JOB_REPLACES, "mod import C sheet.csv", "sheet.csv", "C/ModData/data/objects.xml"},
    {JOB_REPLACES, "mod undo U", "U/.erakit-history/2.undo", "U/ModData/data/objects.xml",
     .once = TRUE},
    {JOB_REPLACES, "mod redo U", "U/.erakit-history/3.redo", "U/ModData/data/objects.xml",
     .once = TRUE},
    {JOB_REPLACES, "mod merge A B -o merged --swap", "merged/.erakit-merge", MANIFEST},
    {JOB_REPLACES, "profile save All --force", MANIFEST},
    {JOB_REPLACES, "profile use All", MANIFEST, MANIFEST},
    {JOB_REPLACES, "profile remove All", .once = TRUE},
    {JOB_REPLACES, "play --no-start", LEADERS, MANIFEST},
    {JOB_REPLACES, "play --without-mods", MANIFEST, MANIFEST},
    {JOB_REPLACES, "patch apply", EXE, EXE},
    {JOB_REPLACES, "patch restore changed/xgameFinal.exe", "changed/xgameFinal.exe",
     "changed/xgameFinal.exe"},
    {JOB_REPLACES, "mod replace C art/league/league_df.ddx hull.png", "hull.png",
     "C/ModData/art/league/league_df.ddx"},
    {JOB_REPLACES, "convert materials.xml -o tank.ugx", "materials.xml", "tank.ugx"},
    {JOB_REPLACES, "phxtool --mode=expand --path=small --name=x --out=out --switches=00000001",
     "small.era"},
    {JOB_REPLACES, "phxtool --mode=build --path=edited --name=small --out=. --switches=001",
     "edited/small.eradef", "small.era"},
    {0},
};

static const char ITEMS[] = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
                            "<Items>\n"
                            "\t<Item name=\"Caf\xC3\xA9\" at=\"1.5,0.25,-3\">\n"
                            "\t\t<Speed>1.15</Speed>\n"
                            "\t\t<Fine>0.123456789012</Fine>\n"
                            "\t</Item>\n"
                            "</Items>\n";

char **world_argv(const char *line)
{
    char **words = NULL;
    g_assert_true(g_shell_parse_argv(test_format("erakit %s", line), NULL, &words, NULL));
    g_free(words[0]);
    words[0] = g_strdup(test_erakit_path());
    return test_keep(words, (GDestroyNotify)g_strfreev);
}

const TestRun *world_run(int status, const char *line)
{
    return test_erakit(status, NULL, (const char *const *)world_argv(line) + 1);
}

gboolean world_reports_bug(const char *err)
{
    return g_regex_match_simple("Sanitizer|runtime error:|-(CRITICAL|WARNING) \\*\\*", err,
                                G_REGEX_RAW, 0);
}

const TestRun *world_try(const char *line)
{
    const TestRun *run = test_spawn((const char *const *)world_argv(line), NULL);
    if (run->status < 0 || run->status > 2 || world_reports_bug(run->err))
        g_error("`erakit %s` exited with %d:\n%.4000s", line, run->status, run->err);
    return run;
}

gboolean world_is_temporary(const char *path)
{
    return g_regex_match_simple("(^|/)\\.erakit-[^/]*\\.tmp(/|$)", path, G_REGEX_RAW, 0);
}

static void write_bytes(const char *path, GBytes *bytes)
{
    test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void make_files(void)
{
    test_write("items.xml", ITEMS);
    test_write("sheet.csv", "object;Bounty\nleague_inf_medic_01;2,5\n");
    test_write("sources/data/items.xml", ITEMS);
    test_copy(test_data("game/root/art/effects/dust.pfx"), "sources/art/DUST_I.PFX");
    test_write("sources/readme.txt", "Plain text.\n");
    world_run(0, "to-xmb items.xml -o compiled.xml.xmb");
    world_run(0, "build sources -o small.era");
    world_run(0, "decrypt small.era -o plain.bin");
    world_run(0, "extract small.era -o edited");
    test_replace("edited/data/items.xml", "1.15", "7.5");

    write_bytes("tank.ugx", invented_model());
    write_bytes("hull.ddx", invented_texture("DX10"));
    world_run(0, "convert hull.ddx -o hull.png");
    write_bytes("menu.gfx", invented_menu());
    test_write("materials.xml", INVENTED_MATERIALS);
    test_replace("materials.xml", "1.15", "7.5");
    world_run(0, "ecf unpack tank.ugx -o chunks");
}

static void make_games(void)
{
    test_make_game("game");
    fake_exe_write(EXE, 1);
    test_copy(test_data("game/root_update"), "rebuilt/root_update");
    test_write("rebuilt/root_update/startup/game.cfg", "changed\n");
    world_run(0, "build rebuilt/root_update");
    test_copy("game", "changed");
    world_run(0, "game install rebuilt/root_update.era --game changed");
    world_run(0, "patch apply changed/xgameFinal.exe");
}

static void make_mods(void)
{
    world_run(0, "mod new A --title 'Caf\xC3\xA9' --author Me --enable");
    world_run(0, "mod new B --enable");
    world_run(0, "mod new C --enable");
    world_run(0, "profile save All");
    world_run(0, "manifest disable C");
    test_write("C/ModData/art/notes.txt", "C\n");
    world_run(0, "mod add A data/leaders.xml");
    test_copy(LEADERS, "B/ModData/data/leaders.xml");
    test_replace(LEADERS, "Max=\"", "Max=\"1");
    test_replace("B/ModData/data/leaders.xml", "<Leaders", "<Leaders Scale=\"0.5\"");
    world_run(0, "mod pack A -o A.zip");
    test_write("D/data/notes.txt", "D\n");
    test_copy(test_data("game/root/data/civs.xml"), "X/data/civs.xml");
    test_replace("X/data/civs.xml", "</Civ>", "<ExpandHull>0,5</ExpandHull></Civ>");

    /* There is a step to undo and one to redo, of two files each. */
    world_run(0, "mod new U");
    world_run(0, "mod add U data/objects.xml");
    world_run(0, "mod command U league_bldg_barracks_01 --position 2 --train thorn_inf_sprout_01");
    world_run(0, "mod command U league_bldg_barracks_01 --position 2 --train thorn_air_moth_01");
    world_run(0, "mod undo U");

    world_run(0, "mod new K");
    world_run(0, "mod clone K tech league_tank_upgrade1 bore");

    /* The next merge replaces one file, adds one and removes one. */
    world_run(0, "mod merge A D -o merged");
    test_write("B/ModData/art/notes.txt", "B\n");
}

Snapshot *world_make(void)
{
    g_assert_true(g_setenv("ERAKIT_GAME", "game", TRUE));
    g_assert_true(g_setenv("ERAKIT_MANIFEST", MANIFEST, TRUE));
    make_files();
    make_games();
    make_mods();
    return snapshot_take();
}

const char *const *world_new_files(const Job *job)
{
    Snapshot *before = world_get();
    world_run(job->status, job->line);
    GPtrArray *paths = g_ptr_array_new();
    for (const char *const *path = snapshot_changes(before, snapshot_take()); *path; path++)
        if (!g_hash_table_contains(before, *path) && !strstr(*path, "/.erakit-history/"))
            g_ptr_array_add(paths, (gpointer)*path);
    g_ptr_array_add(paths, NULL);
    return test_keep(g_ptr_array_free(paths, FALSE), g_free);
}

const char *world_line_with(const Job *job, const char *options)
{
    return g_str_has_prefix(job->line, "phxtool") ? job->line
                                                  : test_format("%s %s", job->line, options);
}

Snapshot *world_get(void)
{
    static Snapshot *world;
    if (world)
        snapshot_restore(world);
    else
        world = g_hash_table_ref(world_make());
    return world;
}
