#include "commands.h"
#include "edit/changes.h"
#include "records/records.h"

#define WHERE                                                                                      \
    {                                                                                              \
        "where", 0, CLI_TEXTS, "FIELD=VALUE", "Only records that meet this; also != < <= > >="     \
    }

#define MOD                                                                                        \
    {                                                                                              \
        "mod", 0, CLI_TEXT, "DIR", "See this mod alone, in place of the enabled ones"              \
    }
#define LEADER                                                                                     \
    {                                                                                              \
        "leader", 0, CLI_TEXT, "LEADER", "Give the figures after this leader's start"              \
    }
#define LANGUAGE                                                                                   \
    {                                                                                              \
        "language", 0, CLI_TEXT, "CODE", "Show names in this language, such as en or de"           \
    }

static const CliOption show_options[] = {
    {"kind", 0, CLI_TEXT, "KIND", "The record's kind, where several have the name"},
    LEADER,
    {"tech", 0, CLI_TEXTS, "TECH", "Research this tech first, with those that it needs"},
    {"fields", 0, CLI_FLAG, NULL, "Also list every field, as `mod set` names them"},
    MOD,
    LANGUAGE,
    {0},
};

static const CliCommand show = {
    .name = "show",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Show a unit, a tech or another record as a player knows it",
    .details = "NAME is a record's name or its display name. A squad comes with its cost,\n"
               "members, weapons, damage against each armour, buildings and upgrades; a tech\n"
               "with what it needs, does and unlocks. What a mod has changed is marked, with\n"
               "the game's value beside it.",
    .example = "erakit show unsc_veh_scorpion_01\n"
               "erakit show unsc_inf_marine_01 --leader Cutter --tech unsc_odst_upgrade1",
    .options = show_options,
    .flags = CLI_NEEDS_GAME,
    .run = run_show,
};

static const CliOption table_options[] = {
    WHERE,    {"columns", 0, CLI_TEXTS, "FIELD,...", "The columns, in place of the usual ones"},
    LEADER,   MOD,
    LANGUAGE, {"output", 'o', CLI_TEXT, "FILE", "Write it as CSV, for a spreadsheet"},
    {0},
};

static const CliCommand table = {
    .name = "table",
    .arguments = "KIND [NAME]",
    .least = 1,
    .most = 2,
    .summary = "List records with their fields and figures, or write them as CSV",
    .details = "KIND, NAME and the fields are those of `erakit mod set`. A column with [*]\n"
               "becomes one for each key. These columns are computed, with the techs of the\n"
               "start: faction, members, seconds, speed, range, dps, dps_against[ARMOUR],\n"
               "stats.cost[RESOURCE], stats.pop, stats.hitpoints and stats.shieldpoints.",
    .example = "erakit table squad 'unsc_*' --columns 'DisplayName,Cost[*],dps_against[Heavy]'\n"
               "erakit table object --where ObjectType=Infantry --mod my-mod -o infantry.csv",
    .options = table_options,
    .flags = CLI_NEEDS_GAME,
    .run = run_table,
};

static const CliOption set_options[] = {
    WHERE,
    {"reset", 0, CLI_TEXTS, "FIELD", "Give this field the game's value again; * for all"},
    CLI_DRY_RUN,
    {0},
};

static const CliCommand mod_set = {
    .name = "mod set",
    .arguments = "DIR KIND NAME [CHANGE...]",
    .least = 3,
    .most = CLI_ANY,
    .summary = "Change fields of one record, or of many",
    .details = "KIND is object, squad, tech, leader, power and so on. NAME is a record's name,\n"
               "its display name, or a pattern with *. A CHANGE is one of these:\n"
               "  Hitpoints=500            set a field, or add it; an empty value removes it\n"
               "  Cost[Supplies]*=0.5      scale a number\n"
               "  Veterancy[1]/@XP+=2      add to a number, or with -= subtract\n"
               "  Flag+=HasHPBar           add to a list, or with -= take away\n"
               "  Weapon[*]/MaxRange=40    every item; weapons are in the object's tactics\n"
               "  DisplayName=Puma         the text itself, in every language\n"
               "A squad also has its members' fields. A tactics file or a string that other\n"
               "records share is copied first. Only the lines concerned change.",
    .example = "erakit mod set my-mod squad unsc_veh_warthog_01 'Hitpoints*=2'\n"
               "erakit mod set my-mod object '*' --where ObjectType=Infantry 'Velocity+=2'",
    .options = set_options,
    .flags = CLI_NEEDS_GAME,
    .run = run_mod_set,
};

static const CliOption import_options[] = {CLI_DRY_RUN, {0}};

static const CliCommand mod_import = {
    .name = "mod import",
    .arguments = "DIR FILE",
    .least = 2,
    .most = 2,
    .summary = "Apply the changed cells of a spreadsheet",
    .details = "FILE is CSV as `erakit table` writes it and a spreadsheet saves it. Only cells\n"
               "that differ from the mod count, and an empty one removes the field. If one cell\n"
               "is wrong, it is named and nothing is written.",
    .example = "erakit mod import my-mod infantry.csv",
    .options = import_options,
    .flags = CLI_NEEDS_GAME,
    .run = run_mod_import,
};

const CliCommand *const records_commands[] = {&show, &table, &mod_set, &mod_import, NULL};
