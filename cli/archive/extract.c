#include "archive/archive.h"

#include "system/os.h"

static void report(Cli *cli, const char *path, const EraExtractResult *result)
{
    cli_json_object(cli, NULL);
    cli_json_text(cli, "path", path);
    cli_json_text(cli, "folder", result->folder);
    cli_json_text(cli, "listing", result->listing);
    cli_json_number(cli, "files", result->files);
    cli_json_number(cli, "converted", result->converted);
    cli_json_number(cli, "left_out", result->left_out);
    cli_json_number(cli, "kept", result->kept);
    cli_json_number(cli, "left_alone", result->conflicts);
    cli_json_number(cli, "failed", result->failed);
    cli_json_number(cli, "bytes", (gint64)result->bytes);
    cli_json_end(cli);

    const struct {
        guint count;
        const char *what;
    } parts[] = {
        {result->converted, "converted to XML"},
        {result->kept, "kept as they were"},
        {result->conflicts, "left alone"},
        {result->failed, "failed"},
    };
    g_autoptr(GString) remarks = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].count)
            g_string_append_printf(remarks, "%s%u %s", remarks->len ? ", " : " (", parts[i].count,
                                   parts[i].what);
    cli_say(cli, "Extracted %u file%s to %s%s%s.", result->files, cli_plural(result->files),
            result->folder, remarks->str, remarks->len ? ")" : "");
}

static gboolean extract_one(Cli *cli, const char *path, EraExtractOptions options, GError **error)
{
    g_autoptr(EraArchive) archive = cli_open_archive(path, error);
    if (g_str_equal(path, "-"))
        options.listing_name = "archive";
    g_autoptr(EraExtractResult) result =
        archive ? era_archive_extract(archive, &options, cli_task(cli), error) : NULL;
    if (result)
        report(cli, path, result);
    return result != NULL;
}

static int extract_all(Cli *cli, const EraExtractOptions *options)
{
    int status = CLI_OK;
    gboolean matched = FALSE;
    g_autoptr(GError) no_match = NULL;
    cli_json_array(cli, "archives");
    for (const char *const *path = cli_arguments(cli); *path && !os_interrupted(); path++) {
        g_autoptr(GError) error = NULL;
        if (extract_one(cli, *path, *options, &error))
            matched = TRUE;
        else if (!g_error_matches(error, ERA_ERROR, ERA_ERROR_NOT_FOUND))
            status = cli_fail(cli, error);
        else if (!no_match)
            no_match = g_steal_pointer(&error);
    }
    /* Among several archives, a pattern need not match in each. */
    return no_match && !matched ? cli_fail(cli, no_match) : status;
}

static int run_extract(Cli *cli)
{
    gboolean force = cli_flag(cli, "force");
    gboolean keep = cli_flag(cli, "keep-existing");
    const EraExtractOptions options = {
        .output = cli_text(cli, "output"),
        .parent = cli_text(cli, "parent"),
        .only = cli_texts(cli, "only"),
        .data_only = cli_flag(cli, "data-only"),
        .raw = cli_flag(cli, "raw"),
        .skip_verify = cli_flag(cli, "skip-verify"),
        .existing = force  ? ERA_EXISTING_REPLACE
                    : keep ? ERA_EXISTING_KEEP
                           : ERA_EXISTING_REFUSE,
    };
    if (force && keep)
        return cli_usage(cli, "choose one of --keep-existing and --force");
    if (options.output && options.parent)
        return cli_usage(cli, "choose one of -o and -C");
    if (g_strcmp0(options.output, "-") == 0)
        return cli_usage(cli, "-o takes a folder; `erakit cat` prints one file");
    if (!options.output && g_strv_contains(cli_arguments(cli), "-"))
        return cli_usage(cli, "standard input has no name for a folder, so it needs -o DIR");
    return extract_all(cli, &options);
}

static const CliOption OPTIONS[] = {
    {"output", 'o', CLI_TEXT, "DIR", "Extract into exactly this folder"},
    {"parent", 'C', CLI_TEXT, "PARENT", "Make each archive's folder in this one"},
    {"raw", 0, CLI_FLAG, NULL, "Leave each XMB as it is"},
    {"only", 0, CLI_TEXTS, "GLOB", "Extract only these names, folders or patterns"},
    {"data-only", 0, CLI_FLAG, NULL, "Extract only XMB, XML, .cfg and .txt files"},
    {"keep-existing", 0, CLI_FLAG, NULL, "Keep files that are there already, without an error"},
    {"skip-verify", 0, CLI_FLAG, NULL, "Do not check the entries' checksums and hashes"},
    {0},
};

const CliCommand extract_command = {
    .name = "extract",
    .arguments = "ARCHIVE...",
    .least = 1,
    .most = CLI_ANY,
    .summary = "Extract archives, with each XMB as XML",
    .details = "root.era goes to the folder root, with the listing root.eradef inside. Edit the\n"
               "files there, and `erakit build` makes the archive again. A file that is there\n"
               "with other content is left alone, unless you add --force. After an update of\n"
               "the game, extracting again renews the files and carries your edits over.",
    .example = "erakit extract root.era\n"
               "erakit extract root.era --only data/objects.xml -o work",
    .options = OPTIONS,
    .run = run_extract,
};
