/* erakit mod replace */
#include "assets/replace.h"

#include "edit/changes.h"

#include <era/art.h>
#include <era/assets.h>

static int run_replace(Cli *cli)
{
    const char *file = cli_argument(cli, 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = cli_read(file, ERA_MAX_ASSET_SIZE, &error);
    g_autoptr(EraChanges) changes =
        bytes ? cli_changes_begin(cli, cli_argument(cli, 0), &error) : NULL;
    if (!changes ||
        !era_mod_replace(changes, cli_argument(cli, 1), bytes,
                         g_str_equal(file, "-") ? "standard input" : file, cli_task(cli), &error))
        return cli_fail(cli, error);
    return cli_changes_finish(cli, changes);
}

const CliCommand mod_replace_command = {
    .name = "mod replace",
    .arguments = "DIR NAME FILE",
    .least = 3,
    .most = 3,
    .summary = "Put a picture or a glTF file into a mod as a texture or a model",
    .details = "FILE is a PNG, TGA, JPEG, BMP or DDS picture, and gets the format of the game's\n"
               "texture NAME. \"erakit show\" lists the textures of a unit.\n"
               "For a model (.ugx), FILE is a .glb or .gltf. It keeps the model's skeleton, and\n"
               "its new or changed pictures become textures of that model alone.",
    .example = "erakit mod replace my-mod art/league/league_df.ddx red.png\n"
               "erakit mod replace my-mod art/league/vehicle/hull.ugx hull.glb",
    .options = (const CliOption[]){CLI_DRY_RUN, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_replace,
};
