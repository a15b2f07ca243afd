#include "commands.h"
#include "data/data.h"

static const CliOption menu_options[] = {
    {.name = "position",
     .kind = CLI_NUMBER,
     .value = "N",
     .help = "The slot to change, from 0 to 7",
     .least = 0,
     .most = ERA_MENU_SLOTS - 1},
    {.name = "train", .kind = CLI_TEXT, .value = "SQUAD", .help = "Make it train this squad"},
    {.name = "research", .kind = CLI_TEXT, .value = "TECH", .help = "Make it research this tech"},
    {.name = "clear", .kind = CLI_FLAG, .help = "Make it empty"},
    {0},
};

static const CliCommand mod_command = {
    .name = "mod command",
    .arguments = "DIR BUILDING",
    .least = 2,
    .most = 2,
    .summary = "Show a building's menu, or set one of its eight slots",
    .details = "Setting a slot replaces all that it held. objects.xml is copied into the mod if\n"
               "need be. If the building's faction cannot train the squad yet, its tech in\n"
               "techs.xml gets an effect that enables it. No other line changes.",
    .example = "erakit mod command my-mod unsc_bldg_barracks_01\n"
               "erakit mod command my-mod unsc_bldg_barracks_01 --position 1 --train "
               "cov_veh_scarab_01",
    .options = menu_options,
    .flags = CLI_NEEDS_GAME,
    .run = run_mod_command,
};

static const CliOption check_options[] = {
    {.name = "strict", .kind = CLI_FLAG, .help = "Fail for warnings, too"},
    {.name = "all", .kind = CLI_FLAG, .help = "Also report what is wrong in the game itself"},
    {0},
};

static const CliCommand check = {
    .name = "check",
    .arguments = "[DIR...]",
    .most = CLI_ANY,
    .summary = "Find mistakes in mods before the game crashes on them",
    .details = "Checks the game with these mods on top, or with the enabled ones, and reports\n"
               "what they bring in. Errors: malformed XML, a repeated object, a model cycle.\n"
               "Warnings: names that do not exist, repeated squads and techs, squads that a\n"
               "faction cannot train, two texts for one string id, and a wrong encoding.",
    .example = "erakit check my-mod",
    .options = check_options,
    .flags = CLI_NEEDS_GAME,
    .run = run_check,
};

static const CliCommand refs = {
    .name = "refs",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Show where a name is defined, and all that uses it",
    .details = "NAME is an object, squad, tech or other record, a string's id, or a file.\n"
               "The enabled mods count, too.",
    .example = "erakit refs unsc_veh_scorpion_01",
    .flags = CLI_NEEDS_GAME,
    .run = run_refs,
};

const CliCommand *const data_commands[] = {&mod_command, &check, &refs, NULL};
