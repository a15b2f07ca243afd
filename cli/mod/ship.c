/* The commands for packages: pack and install. */
#include "mod/table.h"

static int run_pack(Cli *cli)
{
    const char *output = cli_text(cli, "output");
    if (g_str_equal(output, "-"))
        return cli_usage(cli, "a package is written to a file: name one, such as my-mod.zip");
    guint files = 0;
    g_autoptr(GError) error = NULL;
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
    g_autoptr(EraMod) mod = parent ? era_mod_install(cli_argument(cli, 0), parent,
                                                     cli_flag(cli, "force"), cli_task(cli), &error)
                                   : NULL;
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
    .details = "With --force, another version that is installed moves aside to NAME.old.",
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
