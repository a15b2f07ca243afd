/* PhxTool's default paths and switches, as options of the library's calls. Like PhxTool, these
 * replace the files that are there. */
#include "phxtool/modes.h"

#include "base/name.h"
#include "system/folder.h"
#include "system/os.h"

#include <era/archive.h>
#include <era/assets.h>
#include <string.h>

#define ENCRYPTED ".era"
#define PLAIN ".era.bin"

/* The places in --switches. Those left out need nothing: an XMB shows its own layout, and archives
 * are always streamed. */
enum {
    EXPAND_LISTING_ONLY = 0,
    EXPAND_KEEP_EXISTING = 1,
    EXPAND_RAW = 2,
    EXPAND_MENU_BODIES = 3,
    EXPAND_MENUS_AS_SWF = 4,
    EXPAND_SKIP_VERIFY = 6,
    EXPAND_ENCRYPTED = 7,
    EXPAND_DEBUG = 9,
    EXPAND_KEEP_TWINS = 10,
};

enum {
    BUILD_DEBUG = 0,
    BUILD_X360 = 1,
    BUILD_ENCRYPT = 2,
};

static gboolean is_on(const PhxArguments *arguments, guint place)
{
    return place < strlen(arguments->switches) && arguments->switches[place] == '1';
}

static void warn_of_debug(Cli *cli, const PhxArguments *arguments, guint place)
{
    if (is_on(arguments, place))
        cli_warn(cli, "no debug dump is written; \"erakit list --json\" shows an archive's table");
}

static char *path_in(const char *folder, const PhxArguments *arguments, const char *ending)
{
    g_autofree char *file = g_strconcat(arguments->name, ending, NULL);
    return g_build_filename(folder, file, NULL);
}

/* The output's path, with its folder made. */
static char *place_output(const PhxArguments *arguments, const char *ending, GError **error)
{
    const char *folder = *arguments->out ? arguments->out : arguments->path;
    if (os_make_folders(folder))
        return path_in(folder, arguments, ending);
    os_set_error(error, folder, "make the folder");
    return NULL;
}

/* Writes FILE.gfx`ending` beside each extracted menu. */
static int convert_menus(Cli *cli, const EraArchive *archive, const char *path, const char *ending,
                         gboolean keep_existing)
{
    const EraAssetOptions options = {.force = !keep_existing};
    g_autoptr(Folder) folder = folder_new(path);
    int status = CLI_OK;
    const EraEntry *entry;
    for (guint i = 0; (entry = era_archive_entry(archive, i)) && !os_interrupted(); i++) {
        /* One that is not there has been reported by the extraction. */
        g_autofree char *menu =
            name_has_ending(entry->name, ".gfx") ? folder_find(folder, entry->name, NULL) : NULL;
        if (!menu)
            continue;
        g_autoptr(GError) error = NULL;
        g_autofree char *name = g_strconcat(entry->name, ending, NULL);
        g_autofree char *output = folder_place(folder, name, NULL, &error);
        if ((!output || !era_asset_convert(menu, output, &options, cli_task(cli), &error)) &&
            !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_EXIST))
            status = cli_fail(cli, error);
    }
    return entry ? CLI_FAILED : status;
}

static EraExtractOptions extract_options(const PhxArguments *arguments, const char *folder)
{
    gboolean raw = is_on(arguments, EXPAND_RAW);
    EraTwins twin = raw ? ERA_TWINS_XMB : ERA_TWINS_XML;
    return (EraExtractOptions){
        .output = folder,
        .listing_name = arguments->name,
        .raw = raw,
        .keep_xmb = !raw,
        .listing_only = is_on(arguments, EXPAND_LISTING_ONLY),
        .skip_verify = is_on(arguments, EXPAND_SKIP_VERIFY),
        .existing =
            is_on(arguments, EXPAND_KEEP_EXISTING) ? ERA_EXISTING_KEEP : ERA_EXISTING_REPLACE,
        .twins = is_on(arguments, EXPAND_KEEP_TWINS) ? ERA_TWINS_BOTH : twin,
    };
}

int phx_expand(Cli *cli, const PhxArguments *arguments)
{
    warn_of_debug(cli, arguments, EXPAND_DEBUG);
    g_autofree char *input =
        g_strconcat(arguments->path, is_on(arguments, EXPAND_ENCRYPTED) ? ENCRYPTED : PLAIN, NULL);
    g_autofree char *beside = g_path_get_dirname(input);
    const EraExtractOptions options =
        extract_options(arguments, *arguments->out ? arguments->out : beside);

    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = era_archive_open(input, &error);
    g_autoptr(EraExtractResult) result =
        archive ? era_archive_extract(archive, &options, cli_task(cli), &error) : NULL;
    if (!result)
        return cli_fail(cli, error);
    if (options.listing_only) {
        cli_say(cli, "Wrote %s.", result->listing);
        return result->failed || result->conflicts ? CLI_FAILED : CLI_OK;
    }

    int status = result->failed || result->conflicts ? CLI_FAILED : CLI_OK;
    gboolean keep = options.existing == ERA_EXISTING_KEEP;
    if (is_on(arguments, EXPAND_MENU_BODIES))
        status |= convert_menus(cli, archive, result->folder, ".bin", keep);
    if (is_on(arguments, EXPAND_MENUS_AS_SWF))
        status |= convert_menus(cli, archive, result->folder, ".swf", keep);
    cli_say(cli, "Extracted %u file%s to %s.", result->files, cli_plural(result->files),
            result->folder);
    return status;
}

int phx_build(Cli *cli, const PhxArguments *arguments)
{
    warn_of_debug(cli, arguments, BUILD_DEBUG);
    g_autoptr(GError) error = NULL;
    g_autofree char *listing = path_in(arguments->path, arguments, ".eradef");
    OsInfo info;
    if (!os_stat(listing, &info)) {
        os_set_error(&error, listing, "read it");
        return cli_fail(cli, error);
    }
    gboolean encrypt = is_on(arguments, BUILD_ENCRYPT);
    g_autofree char *output = place_output(arguments, encrypt ? ENCRYPTED : PLAIN, &error);
    const EraBuildOptions options = {
        .output = output, .plain = !encrypt, .x360 = is_on(arguments, BUILD_X360), .force = TRUE};
    g_autoptr(EraBuildResult) result =
        output ? era_archive_build(listing, &options, cli_task(cli), &error) : NULL;
    if (!result)
        return cli_fail(cli, error);
    if (result->backup)
        cli_say(cli, "Kept the archive that was there as %s.", result->backup);
    cli_say(cli, "Built %s from %u file%s.", result->path, result->files,
            cli_plural(result->files));
    return CLI_OK;
}

static int save_as(Cli *cli, const PhxArguments *arguments, gboolean encrypt)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *input = path_in(arguments->path, arguments, encrypt ? PLAIN : ENCRYPTED);
    g_autoptr(EraArchive) archive = era_archive_open(input, &error);
    g_autofree char *output =
        archive ? place_output(arguments, encrypt ? ENCRYPTED : PLAIN, &error) : NULL;
    if (!output || !era_archive_save(archive, output, encrypt, TRUE, cli_task(cli), &error))
        return cli_fail(cli, error);
    cli_say(cli, "Wrote %s.", output);
    return CLI_OK;
}

int phx_decrypt(Cli *cli, const PhxArguments *arguments)
{
    return save_as(cli, arguments, FALSE);
}

int phx_encrypt(Cli *cli, const PhxArguments *arguments)
{
    return save_as(cli, arguments, TRUE);
}
