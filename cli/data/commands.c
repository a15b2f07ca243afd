#include "commands.h"
#include "data/data.h"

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

const CliCommand *const data_commands[] = {&check, &refs, NULL};
