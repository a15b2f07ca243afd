/* to-xml, to-xmb, get and set. */
#include "commands.h"
#include "edit/changes.h"

#include <era/documents.h>
#include <xmb/edit.h>

#include "base/fail.h"

static gboolean is_stream(const char *path)
{
    return path && g_str_equal(path, "-");
}

static const char *name_of(const char *path)
{
    return is_stream(path) ? "standard input" : path;
}

static XmbDocument *read_document(Cli *cli, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = cli_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    XmbDocument *document = bytes ? xmb_document_parse(bytes, name_of(path), error) : NULL;
    if (document)
        era_task_note_document(cli_task(cli), name_of(path), document);
    return document;
}

static gboolean write_bytes(Cli *cli, GBytes *bytes, GError **error)
{
    return cli_write(cli, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static gboolean convert_stream(Cli *cli, const EraConvertOptions *options, GError **error)
{
    const char *path = cli_argument(cli, 0);
    g_autoptr(XmbDocument) document = read_document(cli, path, error);
    if (!document)
        return FALSE;
    if (options->output && !is_stream(options->output))
        return era_document_save(document, options, error);
    g_autoptr(GBytes) bytes = xmb_document_write(document, options->format, error);
    if (!bytes)
        fail_prefix(error, "%s: ", name_of(path));
    return bytes && write_bytes(cli, bytes, error);
}

static int convert(Cli *cli, XmbFormat format)
{
    const EraConvertOptions options = {format, cli_text(cli, "output"), cli_flag(cli, "force")};
    g_autoptr(GError) error = NULL;
    if (g_strv_contains(cli_arguments(cli), "-") || is_stream(options.output)) {
        if (cli_argument(cli, 1))
            return cli_usage(cli, "- stands for one file, so it takes no other beside it");
        if (!convert_stream(cli, &options, &error))
            return cli_fail(cli, error);
        cli_json_number(cli, "converted", 1);
        return CLI_OK;
    }

    guint count = 0;
    gboolean done =
        era_documents_convert(cli_arguments(cli), &options, &count, cli_task(cli), &error);
    cli_json_number(cli, "converted", count);
    if (done || count)
        cli_say(cli, "Converted %u file%s to %s.", count, cli_plural(count),
                format == XMB_FORMAT_XML ? "XML" : "XMB");
    return done ? CLI_OK : cli_fail(cli, error);
}

static int run_to_xml(Cli *cli)
{
    return convert(cli, XMB_FORMAT_XML);
}

static int run_to_xmb(Cli *cli)
{
    return convert(cli, cli_flag(cli, "x360") ? XMB_FORMAT_XMB_X360 : XMB_FORMAT_XMB);
}

static int run_get(Cli *cli)
{
    const char *path = cli_argument(cli, 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = read_document(cli, path, &error);
    if (!document)
        return cli_fail(cli, error);
    g_auto(GStrv) values = xmb_document_get(document, cli_argument(cli, 1), &error);
    if (!values) {
        fail_prefix(&error, "%s: ", name_of(path));
        return cli_fail(cli, error);
    }
    cli_json_texts(cli, "values", (const char *const *)values);
    for (char **value = values; *value; value++)
        cli_print_lines(cli, *value);
    return CLI_OK;
}

static guint set_in_stream(Cli *cli, const char *xpath, const char *value, GError **error)
{
    g_autoptr(GBytes) before = cli_read("-", XMB_MAX_DOCUMENT_SIZE, error);
    g_autoptr(XmbEditor) editor = before ? xmb_editor_new(before, name_of("-"), error) : NULL;
    if (!editor)
        return 0;
    era_task_note_document(cli_task(cli), name_of("-"), xmb_editor_document(editor));
    guint count = xmb_editor_set(editor, xpath, value, error);
    g_autoptr(GBytes) after = count ? xmb_editor_finish(editor, error) : NULL;
    return after && write_bytes(cli, after, error) ? count : 0;
}

static guint set_in_file(Cli *cli, const char *xpath, const char *value, GError **error)
{
    const char *path = cli_argument(cli, 0);
    g_autoptr(EraWorkspace) workspace = cli_workspace(cli, NULL);
    g_autoptr(EraChanges) changes = era_changes_begin_for_file(workspace, path, error);
    guint count =
        changes ? era_changes_set_xpath(changes, path, xpath, value, cli_task(cli), error) : 0;
    return count && cli_changes_commit(cli, changes, error) ? count : 0;
}

static int run_set(Cli *cli)
{
    const char *path = cli_argument(cli, 0);
    const char *xpath = cli_argument(cli, 1);
    const char *value = cli_argument(cli, 2);
    g_autoptr(GError) error = NULL;
    guint count = is_stream(path) ? set_in_stream(cli, xpath, value, &error)
                                  : set_in_file(cli, xpath, value, &error);
    if (count == 0)
        return cli_fail(cli, error);
    cli_json_number(cli, "matches", count);
    if (!cli_flag(cli, "dry-run"))
        cli_say(cli, "Set %u value%s in %s.", count, cli_plural(count), name_of(path));
    return CLI_OK;
}

#define OUTPUT_OPTION                                                                              \
    {                                                                                              \
        "output", 'o', CLI_TEXT, "PATH",                                                           \
            "The file or folder to write (default: beside each input)"                             \
    }

static const CliCommand TO_XML = {
    .name = "to-xml",
    .arguments = "FILE|DIR...",
    .least = 1,
    .most = CLI_ANY,
    .summary = "Convert XMB files to XML",
    .details = "objects.xml.xmb becomes objects.xml. A folder stands for every XMB in it.",
    .example = "erakit to-xml data/objects.xml.xmb\n"
               "erakit to-xml root -o root-xml",
    .options = (const CliOption[]){OUTPUT_OPTION, {0}},
    .run = run_to_xml,
};

static const CliCommand TO_XMB = {
    .name = "to-xmb",
    .arguments = "FILE|DIR...",
    .least = 1,
    .most = CLI_ANY,
    .summary = "Compile XML files to XMB",
    .details = "objects.xml becomes objects.xml.xmb, which is replaced if it is there. A folder\n"
               "stands for every file in it of a kind that the game compiles.",
    .example = "erakit to-xmb data/objects.xml",
    .options =
        (const CliOption[]){
            OUTPUT_OPTION,
            {"x360", 0, CLI_FLAG, NULL, "Write the Xbox 360's layout"},
            {0},
        },
    .run = run_to_xmb,
};

static const CliCommand GET = {
    .name = "get",
    .arguments = "FILE XPATH",
    .least = 2,
    .most = 2,
    .summary = "Print values from an XML or XMB file",
    .details = "XPATH is XPath 1.0, in which upper and lower case count. Each match is printed:\n"
               "its value, or its XML if it has no single value. No match is a failure.",
    .example = "erakit get data/objects.xml \"//Object[@name='unsc_veh_warthog_01']/Hitpoints\"",
    .run = run_get,
};

static const CliCommand SET = {
    .name = "set",
    .arguments = "FILE XPATH VALUE",
    .least = 3,
    .most = 3,
    .summary = "Change values in an XML or XMB file",
    .details = "Sets the text of every element, and the value of every attribute, that XPATH\n"
               "selects. All else in an XML file stays as it is. No match is a failure.",
    .example =
        "erakit set data/objects.xml \"//Object[@name='unsc_veh_warthog_01']/Hitpoints\" 6000",
    .options = (const CliOption[]){CLI_DRY_RUN, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_set,
};

const CliCommand *const documents_commands[] = {&TO_XML, &TO_XMB, &GET, &SET, NULL};
