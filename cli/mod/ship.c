/* The commands for packages: pack and install. */
#include "mod/table.h"

#include "spool.h"

static gboolean pack_to_pipe(Cli *cli, GError **error)
{
    g_auto(Spool) spool = {0};
    return spool_open(&spool, "mod.zip", error) &&
           era_mod_pack(cli_argument(cli, 0), spool.path, FALSE, NULL, cli_task(cli), error) &&
           spool_drain(&spool, cli, error);
}

static int run_pack(Cli *cli)
{
    const char *output = cli_text(cli, "output");
    guint files = 0;
    g_autoptr(GError) error = NULL;
    if (g_str_equal(output, "-"))
        return pack_to_pipe(cli, &error) ? CLI_OK : cli_fail(cli, error);
    if (!era_mod_pack(cli_argument(cli, 0), output, cli_flag(cli, "force"), &files, cli_task(cli),
                      &error))
        return cli_fail(cli, error);
    cli_json_text(cli, "path", output);
    cli_json_number(cli, "files", files);
    cli_say(cli, "Packed %u file%s into %s.", files, cli_plural(files), output);
    return CLI_OK;
}

const CliCommand mod_pack_command = {
    .name = "mod pack",
    .arguments = "DIR",
    .least = 1,
    .most = 1,
    .summary = "Make a zip of a mod, with a valid .hwmod, to share it",
    .example = "erakit mod pack my-mod -o my-mod.zip",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "FILE", "The zip to write", .required = TRUE},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_pack,
};

static char *choose_parent(Cli *cli, GError **error)
{
    if (cli_text(cli, "parent"))
        return g_strdup(cli_text(cli, "parent"));
    g_autofree char *manifest = cli_manifest_path(cli, error);
    return manifest ? era_mod_default_parent(manifest) : NULL;
}

static int run_install(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *parent = choose_parent(cli, &error);
    const char *package = cli_argument(cli, 0);
    g_auto(Spool) spool = {0};
    /* A package without a folder of its own is installed under the file's name. */
    if (!parent || (g_str_equal(package, "-") && !spool_fill(&spool, "Mod", &error)))
        return cli_fail(cli, error);
    g_autoptr(EraMod) mod = era_mod_install(spool.path ? spool.path : package, parent,
                                            cli_flag(cli, "force"), cli_task(cli), &error);
    if (!mod)
        return cli_fail(cli, error);
    mod_add_fields(cli, mod);
    cli_say(cli, "Installed \"%s\" in %s.", mod->title, mod->folder);
    return mod_enable(cli, mod);
}

const CliCommand mod_install_command = {
    .name = "mod install",
    .arguments = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Unpack a mod from a zip, 7z or rar, and enable it",
    .details = "A new version takes the place of the old one in the manifest, whose files stay.\n"
               "With --force it replaces a mod of the same folder name, which is kept as\n"
               "NAME.old.",
    .example = "erakit mod install better-warthogs.zip",
    .options =
        (const CliOption[]){
            {"parent", 'C', CLI_TEXT, "PARENT",
             "Unpack below this folder (default: Mods, beside the manifest)"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_install,
};
