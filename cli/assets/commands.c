/* convert, ecf unpack and ecf pack. */
#include "commands.h"
#include "assets/replace.h"
#include "game/open.h"
#include "spool.h"

#include <era/assets.h>

/* A conversion does without the game, unless the user has named one. */
static gboolean open_game(Cli *cli, EraGame **game, GError **error)
{
    g_autoptr(GError) failure = NULL;
    *game = cli_open_game(cli, cli_texts(cli, "mod"), &failure);
    if (*game || (g_error_matches(failure, ERA_ERROR, ERA_ERROR_NO_GAME) &&
                  !cli_text(cli, "game") && !cli_texts(cli, "mod")))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
}

static gboolean convert(Cli *cli, GBytes *bytes, const char *name, GError **error)
{
    const char *output = g_str_equal(cli_text(cli, "output"), "-") ? NULL : cli_text(cli, "output");
    EraAssetOptions options = {
        .force = cli_flag(cli, "force"),
        .like = cli_text(cli, "like"),
        .format = cli_text(cli, "format"),
        .animations = cli_texts(cli, "anim"),
    };
    g_autoptr(EraGame) game = NULL;
    if (era_asset_uses_game(bytes, name, output, &options) && !open_game(cli, &game, error))
        return FALSE;
    options.game = game;
    if (!output) {
        g_autoptr(GBytes) result =
            era_asset_convert_with(bytes, name, NULL, &options, cli_task(cli), error);
        return result &&
               cli_write(cli, g_bytes_get_data(result, NULL), g_bytes_get_size(result), error);
    }
    if (!era_asset_save(bytes, name, output, &options, cli_task(cli), error))
        return FALSE;
    cli_json_text(cli, "path", output);
    cli_say(cli, "Converted %s into %s.", name, output);
    return TRUE;
}

static int run_convert(Cli *cli)
{
    const char *input = cli_argument(cli, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = cli_read(input, ERA_MAX_ASSET_SIZE, &error);
    if (bytes && convert(cli, bytes, g_str_equal(input, "-") ? "standard input" : input, &error))
        return CLI_OK;
    return cli_fail(cli, error);
}

static int run_unpack(Cli *cli)
{
    if (g_str_equal(cli_argument(cli, 0), "-") || g_strcmp0(cli_text(cli, "output"), "-") == 0)
        return cli_usage(cli, "the chunks are files that are named after FILE, so - will not do");
    const EraAssetOptions options = {.force = cli_flag(cli, "force")};
    g_autoptr(GError) error = NULL;
    g_autofree char *listing = era_ecf_unpack(cli_argument(cli, 0), cli_text(cli, "output"),
                                              &options, cli_task(cli), &error);
    if (!listing)
        return cli_fail(cli, error);
    cli_json_text(cli, "listing", listing);
    cli_say(cli, "Unpacked %s. Its listing is %s.", cli_argument(cli, 0), listing);
    return CLI_OK;
}

static gboolean pack_to_pipe(Cli *cli, GError **error)
{
    g_auto(Spool) spool = {0};
    g_autofree char *packed =
        spool_open(&spool, "output.ecf", error)
            ? era_ecf_pack(cli_argument(cli, 0), spool.path, NULL, cli_task(cli), error)
            : NULL;
    return packed && spool_drain(&spool, cli, error);
}

static int run_pack(Cli *cli)
{
    if (g_str_equal(cli_argument(cli, 0), "-"))
        return cli_usage(cli, "the chunks are found beside the listing, so - will not do");
    const EraAssetOptions options = {.force = cli_flag(cli, "force")};
    g_autoptr(GError) error = NULL;
    if (g_strcmp0(cli_text(cli, "output"), "-") == 0)
        return pack_to_pipe(cli, &error) ? CLI_OK : cli_fail(cli, error);
    g_autofree char *output = era_ecf_pack(cli_argument(cli, 0), cli_text(cli, "output"), &options,
                                           cli_task(cli), &error);
    if (!output)
        return cli_fail(cli, error);
    cli_json_text(cli, "path", output);
    cli_say(cli, "Packed %s.", output);
    return CLI_OK;
}

static const CliCommand CONVERT = {
    .name = "convert",
    .arguments = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Convert a picture, a texture, a model, a map or a menu",
    .details = "The content of FILE and the ending of the output choose the conversion:\n"
               "  a texture (.ddx, .dds)      .png, .dds or .ddx\n"
               "  a PNG, TGA, JPEG or BMP     .ddx, in the format of --like or --format, or\n"
               "                              else the usual one for an ending such as _df\n"
               "  a map (.scn, .sc2)          .png\n"
               "  a menu (.gfx, .swf)         .swf or .gfx\n"
               "  a model or its data tree    .xml, the materials\n"
               "  a model, or a unit's .vis   .glb or .gltf for Blender, or .png\n"
               "  glTF (.glb, .gltf)          .ugx; with a skeleton it needs --like\n"
               "  materials as XML            .binary_data_tree, or an existing model, in which\n"
               "                              they replace the old ones\n"
               "-o - prints the first of these that is another form.",
    .example = "erakit convert tank_df.ddx -o tank_df.png\n"
               "erakit convert red.png -o red_df.ddx --like tank_df.ddx\n"
               "erakit convert tank.ugx -o tank.glb --anim walk.uax\n"
               "erakit convert tank.glb -o new.ugx --like tank.ugx\n"
               "erakit convert tank.ugx -o materials.xml\n"
               "erakit convert materials.xml -o tank.ugx",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "FILE", "The file to write", .required = TRUE},
            {"like", 0, CLI_TEXT, "FILE", "The texture or model that the result takes after"},
            {"format", 0, CLI_TEXT, "FORMAT", "Of a texture: bc1, bc3, bc5, bc7 or bgra"},
            {"anim", 0, CLI_TEXTS, "FILE", "An animation to go with a model"},
            {"mod", 0, CLI_TEXTS, "DIR", "Look for the game's files in this mod first"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_convert,
};

static const CliCommand UNPACK = {
    .name = "ecf unpack",
    .arguments = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Take a model or another ECF file apart into its chunks",
    .details = "Writes FILE_ID.ecf_chunk for each chunk and the listing FILE.ecfdef, as PhxGui\n"
               "does. \"erakit info FILE\" only lists the chunks.",
    .example = "erakit ecf unpack tank.ugx -o tank",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "DIR", "The folder to write into (default: beside FILE)"},
            {0},
        },
    .run = run_unpack,
};

static const CliCommand PACK = {
    .name = "ecf pack",
    .arguments = "FILE.ecfdef",
    .least = 1,
    .most = 1,
    .summary = "Put an ECF file together from its chunks",
    .details = "Reads the chunks that the listing names from the listing's folder.",
    .example = "erakit ecf pack tank/tank.ugx.ecfdef -o tank.ugx --force",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "FILE", "The file to write (default: the listing names it)"},
            {0},
        },
    .run = run_pack,
};

const CliCommand *const assets_commands[] = {&CONVERT, &UNPACK, &PACK, &mod_replace_command, NULL};
