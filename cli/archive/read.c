/* list, cat, verify, decrypt and encrypt. */
#include "archive/archive.h"

#include "base/fail.h"
#include "base/name.h"
#include "system/os.h"

static void report_entry(Cli *cli, const EraEntry *entry)
{
    char id[17];
    g_snprintf(id, sizeof id, "%016" G_GINT64_MODIFIER "X", entry->id);
    const char *method = era_method_name(entry->method);
    if (cli_flag(cli, "long"))
        cli_print(cli, "%u\t%u\t%s\t%s\t%s", entry->size, entry->stored_size, method, id,
                  entry->name);
    else
        cli_print(cli, "%s", entry->name);
    cli_json_object(cli, NULL);
    cli_json_text(cli, "name", entry->name);
    cli_json_number(cli, "size", entry->size);
    cli_json_number(cli, "stored_size", entry->stored_size);
    cli_json_text(cli, "method", method);
    cli_json_text(cli, "id", id);
    cli_json_end(cli);
}

static int run_list(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = cli_open_archive(cli_argument(cli, 0), &error);
    if (!archive)
        return cli_fail(cli, error);
    g_autoptr(NameGlobs) globs = name_globs_new(cli_arguments(cli) + 1);
    cli_json_array(cli, "entries");
    const EraEntry *entry = NULL;
    for (guint i = 0; (entry = era_archive_entry(archive, i)); i++)
        if (name_globs_match(globs, entry->name))
            report_entry(cli, entry);
    cli_json_end(cli);

    const EraArchiveInfo *info = era_archive_info(archive);
    if (info->size < info->stated_size)
        cli_warn(cli, "%s: it is cut off; `erakit verify` names the files that are hit",
                 info->path);
    const char *unused = name_globs_unused(globs);
    if (!unused)
        return CLI_OK;
    fail_set(&error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: no file in it matches %s", info->path,
             unused);
    return cli_fail(cli, error);
}

static int run_cat(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = cli_open_archive(cli_argument(cli, 0), &error);
    const EraEntry *entry =
        archive ? era_archive_find(archive, cli_argument(cli, 1), &error) : NULL;
    if (!entry || !era_archive_stream(archive, entry, !cli_flag(cli, "raw"), cli_sink, cli, &error))
        return cli_fail(cli, error);
    return CLI_OK;
}

static int verify_one(Cli *cli, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = cli_open_archive(path, &error);
    guint damaged = 0;
    gboolean intact = archive && era_archive_verify(archive, &damaged, cli_task(cli), &error);
    guint count = archive ? era_archive_count(archive) : 0;
    cli_json_object(cli, NULL);
    cli_json_text(cli, "path", path);
    cli_json_flag(cli, "intact", intact);
    cli_json_number(cli, "files", count);
    cli_json_number(cli, "damaged", damaged);
    cli_json_end(cli);
    if (!intact)
        return cli_fail(cli, error);
    if (!cli_flag(cli, "quiet"))
        cli_print(cli, "%s: OK, %u file%s", era_archive_info(archive)->path, count,
                  cli_plural(count));
    return CLI_OK;
}

static int run_verify(Cli *cli)
{
    int status = CLI_OK;
    cli_json_array(cli, "archives");
    for (const char *const *path = cli_arguments(cli); *path && !os_interrupted(); path++)
        status |= verify_one(cli, *path);
    return status;
}

static int recode(Cli *cli, gboolean encrypted)
{
    const char *output = cli_text(cli, "output");
    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = cli_open_archive(cli_argument(cli, 0), &error);
    if (!archive)
        return cli_fail(cli, error);
    const EraArchiveInfo *info = era_archive_info(archive);
    if (info->encrypted == encrypted)
        cli_warn(cli, "%s: it is %s, so it is only copied", info->path,
                 encrypted ? "encrypted already" : "not encrypted");

    gboolean piped = g_str_equal(output, "-");
    if (piped ? !era_archive_send(archive, encrypted, cli_sink, cli, cli_task(cli), &error)
              : !era_archive_save(archive, output, encrypted, cli_flag(cli, "force"), cli_task(cli),
                                  &error))
        return cli_fail(cli, error);
    cli_json_text(cli, "path", output);
    if (!piped)
        cli_say(cli, "Wrote %s.", output);
    return CLI_OK;
}

static int run_decrypt(Cli *cli)
{
    return recode(cli, FALSE);
}

static int run_encrypt(Cli *cli)
{
    return recode(cli, TRUE);
}

const CliCommand list_command = {
    .name = "list",
    .arguments = "ARCHIVE [GLOB...]",
    .least = 1,
    .most = CLI_ANY,
    .summary = "List the files in an archive",
    .details = "A GLOB is a name, a folder, or a pattern with * and ?. It ignores case, takes\n"
               "either slash, and may leave out .xmb.",
    .example = "erakit list root.era\nerakit list root.era \"data/tactics/unsc_*\"",
    .options = (const CliOption[]){{"long", 'l', CLI_FLAG, NULL,
                                    "Put size, stored size, method and id before each name"},
                                   {0}},
    .run = run_list,
};

const CliCommand cat_command = {
    .name = "cat",
    .arguments = "ARCHIVE NAME",
    .least = 2,
    .most = 2,
    .summary = "Print one file of an archive, an XMB as XML",
    .example = "erakit cat root.era data/objects.xml",
    .options = (const CliOption[]){{"raw", 0, CLI_FLAG, NULL, "Leave an XMB as it is"}, {0}},
    .run = run_cat,
};

const CliCommand verify_command = {
    .name = "verify",
    .arguments = "ARCHIVE...",
    .least = 1,
    .most = CLI_ANY,
    .summary = "Check every checksum and hash of archives",
    .details = "Each damaged file is named. `erakit extract` still saves all the others.",
    .example = "erakit verify root.era root_update.era",
    .run = run_verify,
};

static const CliOption RECODE_OPTIONS[] = {
    {"output", 'o', CLI_TEXT, "FILE", "The file to write", .required = TRUE},
    {0},
};

const CliCommand decrypt_command = {
    .name = "decrypt",
    .arguments = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Take the encryption off an archive",
    .details = "Only other tools need this: erakit reads archives in either form.",
    .example = "erakit decrypt root.era -o root.era.bin",
    .options = RECODE_OPTIONS,
    .run = run_decrypt,
};

const CliCommand encrypt_command = {
    .name = "encrypt",
    .arguments = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Encrypt an archive, as the game expects it",
    .example = "erakit encrypt root.era.bin -o root.era",
    .options = RECODE_OPTIONS,
    .run = run_encrypt,
};
