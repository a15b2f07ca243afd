/* The commands for packages: pack and install. */
#include "mod/table.h"

#include "base/fail.h"
#include "base/folder.h"
#include "base/os.h"
#include "base/output.h"

#define PIPE_PIECE_SIZE ((gsize)64 * 1024)

/* A zip is neither read nor written from front to back, so a pipe's passes through a file. One
 * without a folder of its own is installed under that file's name. */
typedef struct {
    char *folder;
    char *path;
} Spool;

static gboolean spool_open(Spool *spool, GError **error)
{
    spool->folder = g_dir_make_tmp("erakit-XXXXXX", error);
    spool->path = spool->folder ? g_build_filename(spool->folder, "Mod", NULL) : NULL;
    return spool->path != NULL;
}

static void spool_clear(Spool *spool)
{
    if (spool->folder)
        folder_remove_all(spool->folder);
    g_free(spool->folder);
    g_free(spool->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spool, spool_clear)

static gboolean spool_fill(Spool *spool, GError **error)
{
    g_autoptr(Output) output =
        spool_open(spool, error) ? output_open(spool->path, OUTPUT_DEFAULT, error) : NULL;
    g_autofree guint8 *piece = g_malloc(PIPE_PIECE_SIZE);
    if (!output)
        return FALSE;
    gssize size;
    while ((size = os_read(0, piece, PIPE_PIECE_SIZE)) > 0) {
        if (!output_write(output, piece, (gsize)size, error))
            return FALSE;
    }
    return size < 0 ? os_fail(error, "standard input", "read it") : output_commit(output, error);
}

static gboolean spool_drain(const Spool *spool, Cli *cli, GError **error)
{
    int fd = os_open_read(spool->path);
    if (fd < 0)
        return os_fail(error, spool->path, "read it");
    g_autofree guint8 *piece = g_malloc(PIPE_PIECE_SIZE);
    gssize size;
    do
        size = os_read(fd, piece, PIPE_PIECE_SIZE);
    while (size > 0 && cli_write(cli, piece, (gsize)size, error));
    if (size < 0)
        os_set_error(error, spool->path, "read it");
    os_close(fd);
    return size == 0;
}

static gboolean pack_to_pipe(Cli *cli, GError **error)
{
    g_auto(Spool) spool = {0};
    return spool_open(&spool, error) &&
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
    if (!parent || (g_str_equal(package, "-") && !spool_fill(&spool, &error)))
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
