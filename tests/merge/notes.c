/* Patch notes. */
#include "scene.h"

#include <era/fields.h>
#include <era/patch-notes.h>
#include <string.h>

#define STRINGS(tank)                                                                              \
    "<StringTable><Language><String _locID='1'>" tank                                              \
    "</String><String _locID='2'>Plating</String>"                                                 \
    "<String _locID='3'>Kite</String></Language></StringTable>"
#define UNIT(name, content)                                                                        \
    "<Object name='" name "'>" content "<Tactics>gun.tactics</Tactics></Object>"
#define KITE_UNIT "<Object name='kite'><DisplayNameID>3</DisplayNameID><LOS>1</LOS></Object>"
#define SQUADS(content)                                                                            \
    "<Squads><Squad name='tank'><DisplayNameID>1</DisplayNameID><Units><Unit "                     \
    "count='1'>tank</Unit>"                                                                        \
    "</Units>" content "</Squad></Squads>"
#define GUN(range)                                                                                 \
    "<TacticData><Weapon><Name>Gun</Name><MaxRange>" #range "</MaxRange></Weapon></TacticData>"
#define ON(unit) "<Target type='ProtoUnit'>" unit "</Target>"
#define EFFECT(what, amount, targets)                                                              \
    "<Effect type='Data' subtype='" what "' amount='" #amount "' relativity='Percent'>" targets    \
    "</Effect>"
#define TECHS(effects)                                                                             \
    "<TechTree><Tech name='plating'><DisplayNameID>2</DisplayNameID><Effects>" effects             \
    "</Effects></Tech></TechTree>"

static void make_game(void)
{
    test_write("root/data/stringtable-en.xml", STRINGS("Tank"));
    test_write("root/data/objects.xml",
               OBJECTS(UNIT("tank", "<Hitpoints>2369</Hitpoints><Flag>Beam</Flag>") KITE_UNIT));
    test_write("root/data/objects_update.xml", OBJECTS(""));
    test_write("root/data/squads.xml", SQUADS("<Cost resourcetype='Supplies'>100</Cost>"));
    test_write("root/data/tactics/gun.tactics", GUN(30));
    test_write("root/data/techs.xml", TECHS(EFFECT("Hitpoints", 1.25, ON("kite"))));
    test_write("root/art/tank.ddx", "paint");
    scene_build("root", "game");
    g_setenv("ERAKIT_GAME", "game", TRUE);
}

static void make_mod(void)
{
    test_write("mod/data/objects.xml", OBJECTS(KITE_UNIT));
    test_write("mod/data/objects_update.xml",
               OBJECTS(UNIT("tank", "<Hitpoints>4738</Hitpoints><Flag>Neutral</Flag>")));
    test_write("mod/data/squads.xml", SQUADS("<Cost resourcetype='Supplies'>120</Cost>"));
    test_write("mod/data/tactics/gun.tactics", GUN(35));
    test_write("mod/data/techs.xml",
               TECHS(EFFECT("Hitpoints", 1.5, ON("kite")) EFFECT("LOS", 2, ON("kite") ON("tank"))));
}

static void test_markdown(void)
{
    make_game();
    make_mod();
    test_write("mod/art/tank.ddx", "rust");
    g_assert_cmpstr(
        erakit(1, "diff", "--mod", "mod", "--notes")->out, ==,
        "# mod\n\n## Units\n\n"
        "- Tank:\n"
        "  - hit points 2369 → 4738\n"
        "  - removes flag Beam\n"
        "  - adds flag Neutral\n"
        "  - cost Supplies 100 → 120\n"
        "  - weapon Gun: range 30 → 35\n"
        "\n## Techs\n\n"
        "- Plating: effect Kite: hit points +25% → hit points +50%; adds effect (Kite and "
        "tank: sight +100%)\n"
        "\n## Files\n\n"
        "- art\\\\tank.ddx: changed\n");
    assert_contains(erakit(0, "diff", "--mod", "root", "--notes")->out, "No changes.");
    erakit(2, "diff", "root", "mod", "--notes");
}

static void test_records_and_texts(void)
{
    make_game();
    test_write("mod/data/stringtable-en.xml", STRINGS("*Big* &lt;Tank&gt;"));
    test_write(
        "mod/data/objects.xml",
        OBJECTS(
            "<Object name='tank' dbid='5'><Hitpoints>2369</Hitpoints><Flag>Beam</Flag>"
            "<Tactics>own.tactics</Tactics></Object><Object name='boat'><LOS>9</LOS></Object>"));
    test_write("mod/data/tactics/own.tactics", GUN(40));
    g_assert_cmpstr(
        erakit(1, "diff", "--mod", "mod", "--notes")->out, ==,
        "# mod\n\n## Units\n\n"
        "- \\*Big\\* \\<Tank\\>: weapon Gun: range 30 → 40; name Tank → \\*Big\\* \\<Tank\\>\n"
        "\n## Other objects\n\n"
        "- boat: new (Sight 9)\n"
        "- Kite: removed\n");
}

static EraPatchNotes *read_notes(void)
{
    g_autoptr(EraGame) game = era_game_open(NULL, NULL, NULL);
    EraPatchNotes *notes = era_patch_notes_new(game, "mod", NULL, NULL, NULL);
    g_assert_nonnull(notes);
    return test_keep(notes, (GDestroyNotify)era_patch_notes_free);
}

static void test_each_line_can_be_taken_back(void)
{
    make_game();
    make_mod();
    test_write("mod/data/stringtable-en.xml", STRINGS("Big Tank"));
    guint steps = 0;
    for (const EraPatchNotes *notes = read_notes(); notes->n_entries > 0; notes = read_notes()) {
        const EraPatchLine *line = &notes->entries[0]->lines[0];
        erakit(0, "mod", "set", "mod", line->record_kind, line->record, "--reset", line->path);
        g_assert_cmpuint(++steps, <=, 8);
    }
    g_assert_cmpuint(steps, ==, 8);
}

#define N_EFFECTS 6

/* An amount of 0 stands for no effect. */
static const char *techs_with(const int *amounts)
{
    static const char *const subtypes[N_EFFECTS] = {"Hitpoints", "LOS",    "MaximumVelocity",
                                                    "Bounty",    "Damage", "BuildPoints"};
    g_autoptr(GString) effects = g_string_new(NULL);
    for (int i = 0; i < N_EFFECTS; i++)
        if (amounts[i])
            g_string_append_printf(effects,
                                   "<Effect type='Data' subtype='%s' amount='%d' "
                                   "relativity='Percent'>" ON("unit%d") "</Effect>",
                                   subtypes[i], amounts[i], i);
    return test_format(TECHS("%s"), effects->str);
}

/* Effects have no keys, and their positions shift. */
static void test_one_effect_is_taken_back(void)
{
    static const int original[N_EFFECTS] = {2, 2, 0, 2, 2, 2};
    test_write("root/data/techs.xml", techs_with(original));
    test_write("root/data/objects.xml", OBJECTS(KITE_UNIT));
    scene_build("root", "game");
    g_setenv("ERAKIT_GAME", "game", TRUE);
    GRand *rand = test_rand();
    for (int round = 0; round < 6; round++) {
        int amounts[N_EFFECTS];
        for (int i = 0; i < N_EFFECTS; i++)
            amounts[i] = (const int[]){0, 2, 2, 3}[g_rand_int_range(rand, 0, 4)];
        /* One that is added is not taken for another that is removed beside it. */
        amounts[1] = amounts[3] = 2;
        test_write("mod/data/techs.xml", techs_with(amounts));
        for (int i = 0; i < N_EFFECTS; i++) {
            if (amounts[i] == original[i])
                continue;
            const EraPatchEntry *entry = read_notes()->entries[0];
            const EraPatchLine *line = entry->lines;
            while (!strstr(line->text, test_format("unit%d", i)))
                g_assert_true(++line < entry->lines + entry->n_lines);
            erakit(0, "mod", "set", "mod", "tech", "plating", "--reset", line->path);
            amounts[i] = original[i];
            test_write("expected.xml", techs_with(amounts));
            test_write("loaded.xml", test_exists("mod/data/techs.xml")
                                         ? test_read("mod/data/techs.xml")
                                         : techs_with(original));
            erakit(0, "diff", "expected.xml", "loaded.xml");
        }
    }
}

static void test_against_a_base(void)
{
    make_game();
    make_mod();
    erakit(0, "mod", "new", "tweak", "--base", "mod");
    erakit(0, "mod", "set", "tweak", "object", "tank", "Hitpoints=5000");
    test_replace("mod/data/objects_update.xml", "Neutral", "Build");
    assert_contains(erakit(1, "diff", "--mod", "tweak", "--notes")->out,
                    "\n\n- Tank: hit points 4738 → 5000\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/notes/markdown", test_markdown);
    test_add("/notes/records-and-texts", test_records_and_texts);
    test_add("/notes/each-line-can-be-taken-back", test_each_line_can_be_taken_back);
    test_add("/notes/one-effect-is-taken-back", test_one_effect_is_taken_back);
    test_add("/notes/against-a-base", test_against_a_base);
    return g_test_run();
}
