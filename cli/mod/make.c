/* The commands that make a mod: new, add and from. */
#include "mod/table.h"

#include "edit/changes.h"
#include "spool.h"

static gboolean set_base(Cli *cli, const EraMod *mod, const char *base, GError **error)
{
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, mod->folder, error);
    return changes && era_changes_set_base(changes, base, cli_task(cli), error) &&
           era_changes_commit(changes, cli_task(cli), error);
}

static int run_new(Cli *cli)
{
    EraModOptions options = {.title = cli_text(cli, "title"),
                             .author = cli_text(cli, "author"),
                             .version = cli_text(cli, "version"),
                             .description = cli_text(cli, "description"),
                             .force = cli_flag(cli, "force")};
    const char *folder = cli_argument(cli, 0);
    g_autoptr(GError) error = NULL;
    gboolean existed = era_mod_detect(folder);
    const char *base = cli_text(cli, "base");
    /* A base that is not there leaves no folder behind. */
    g_auto(GStrv) base_levels = base ? era_mod_levels(base, &error) : NULL;
    g_autoptr(EraMod) mod = !base || base_levels ? era_mod_create(folder, &options, &error) : NULL;
    if (!mod || (base && !set_base(cli, mod, base, &error)))
        return cli_fail(cli, error);

    mod_add_fields(cli, mod);
    if (existed)
        cli_say(cli, "%s was a mod already. Its .hwmod calls it \"%s\".", folder, mod->title);
    else
        cli_say(cli, "Made the mod \"%s\" in %s. Copy files into it with `erakit mod add`.",
                mod->title, folder);
    if (cli_flag(cli, "enable"))
        return mod_enable(cli, mod);
    cli_json_flag(cli, "enabled", FALSE);
    return CLI_OK;
}

const CliCommand mod_new_command = {
    .name = "mod new",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Start a mod: a folder with ModData and a .hwmod",
    .details = "With --force it also changes the title, author or version of a mod that exists.\n"
               "A mod with a base is edited, checked, compared and merged against that, so only\n"
               "its own changes count, and they are carried over to a new version of the base.",
    .example = "erakit mod new my-mod --title \"More Spartans\" --author Me --enable",
    .options =
        (const CliOption[]){
            {"title", 0, CLI_TEXT, "T", "The mod's title (default: the folder's name)"},
            {"author", 0, CLI_TEXT, "A", "Who made it (default: Unknown)"},
            {"version", 0, CLI_TEXT, "V", "Its version (default: 1.0)"},
            {"description", 0, CLI_TEXT, "TEXT", "What it does"},
            {"base", 0, CLI_TEXT, "MOD", "Change this mod, in place of the bare game"},
            {"enable", 0, CLI_FLAG, NULL, "Also add it to the manifest"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_new,
};

static int report_files(Cli *cli, const EraModResult *result)
{
    for (char **path = result->paths; *path; path++)
        cli_print(cli, "%s", *path);
    cli_json_number(cli, "files", result->files);
    cli_json_texts(cli, "paths", (const char *const *)result->paths);
    cli_json_number(cli, "left_alone", result->conflicts);
    cli_json_number(cli, "failed", result->failed);
    return result->conflicts + result->failed > 0 ? CLI_FAILED : CLI_OK;
}

static int run_add(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_archives(cli, &error);
    g_autoptr(EraChanges) changes =
        game ? cli_changes_begin(cli, cli_argument(cli, 0), &error) : NULL;
    g_autoptr(EraModResult) result =
        changes ? era_changes_add(changes, game, cli_arguments(cli) + 1, cli_flag(cli, "force"),
                                  cli_task(cli), &error)
                : NULL;
    return result && cli_changes_commit(cli, changes, &error) ? report_files(cli, result)
                                                              : cli_fail(cli, error);
}

const CliCommand mod_add_command = {
    .name = "mod add",
    .arguments = "DIR NAME...",
    .least = 2,
    .most = CLI_ANY,
    .summary = "Copy files of the game into a mod, as XML, to edit them there",
    .details = "Takes the version that wins among the archives, and prints where each file is.\n"
               "A NAME may hold * and ?, or be a folder. A file that you edited stays as it is.",
    .example = "erakit mod add my-mod data/leaders.xml \"data/tactics/unsc_veh_*\"",
    .options = (const CliOption[]){CLI_DRY_RUN, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_add,
};

static int run_from(Cli *cli)
{
    const char *output = cli_text(cli, "output");
    g_autoptr(GError) error = NULL;
    const char *source = cli_argument(cli, 0);
    g_auto(Spool) spool = {0};
    if (g_str_equal(source, "-") && !spool_fill(&spool, "standard input", &error))
        return cli_fail(cli, error);
    g_autoptr(EraChanges) changes = cli_changes_begin(cli, output, &error);
    g_autoptr(EraModResult) result =
        changes ? era_changes_from(changes, spool.path ? spool.path : source,
                                   cli_flag(cli, "force"), cli_task(cli), &error)
                : NULL;
    if (!result || !cli_changes_commit(cli, changes, &error))
        return cli_fail(cli, error);
    cli_json_text(cli, "folder", output);
    int status = report_files(cli, result);
    cli_json_number(cli, "untouched", result->untouched);
    cli_json_number(cli, "removed", result->removed);
    if (!cli_flag(cli, "dry-run"))
        cli_say(cli, "Kept %u changed file%s in %s, and left out %u untouched.", result->files,
                cli_plural(result->files), output, result->untouched);
    return status;
}

const CliCommand mod_from_command = {
    .name = "mod from",
    .arguments = "SOURCE",
    .least = 1,
    .most = 1,
    .summary = "Make a mod of what an edited folder or a rebuilt archive changes",
    .details = "SOURCE is the folder, its listing (.eradef) or the archive.\n"
               "A file that means the same as the game's is left out, however it is formatted.\n"
               "An edit of an older version is carried over to the one that the game loads.\n"
               "A second run brings the mod in line with the source. The mod needs no patched\n"
               "executable.",
    .example = "erakit mod from root -o my-mod",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "DIR", "The mod to write into", .required = TRUE},
            CLI_DRY_RUN,
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_from,
};
