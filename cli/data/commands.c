#include "commands.h"
#include "data/data.h"
#include "edit/changes.h"

static const CliOption check_options[] = {
    {.name = "strict", .kind = CLI_FLAG, .help = "Fail for warnings, too"},
    {.name = "all", .kind = CLI_FLAG, .help = "Also report what is wrong in the game itself"},
    {"rule", 0, CLI_TEXTS, "RULE", "List all findings of this rule, and no others"},
    {"only", 0, CLI_TEXTS, "GLOB", "Report only these names, folders or patterns"},
    {.name = "fix", .kind = CLI_FLAG, .help = "Make the corrections that have one sure answer"},
    CLI_DRY_RUN,
    {0},
};

static const CliCommand check = {
    .name = "check",
    .arguments = "[DIR...]",
    .most = CLI_ANY,
    .summary = "Find mistakes in mods before the game crashes on them",
    .details = "Checks the game with these mods on top, or with the enabled ones, and reports\n"
               "what they bring in. An error is a file that cannot be read, or what crashes the\n"
               "game. Warnings are misspelt names, wrong values, names that do not exist, techs\n"
               "and squads that nobody can get, and files that the game will not load. Info is\n"
               "what merely has no effect. --fix takes one mod, and can be undone.",
    .example = "erakit check my-mod\n"
               "erakit check my-mod --fix",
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

const CliCommand *const data_commands[] = {&check, &refs, NULL};
