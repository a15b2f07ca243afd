/* info: what a file is, and the facts that its kind has. */
#include "archive/archive.h"

#include "system/os.h"
#include "system/output.h"

#include <era/formats.h>

static void print_facts(Cli *cli, const GPtrArray *facts)
{
    for (guint i = 0; i < facts->len; i++) {
        const EraFact *fact = facts->pdata[i];
        g_autofree char *label = fact->label ? g_strconcat(fact->label, ":", NULL) : NULL;
        if (fact->text)
            cli_print(cli, "%-*s %s", label ? 10 : 1, label ? label : "", fact->text);
        if (fact->type == ERA_FACT_TEXT) {
            cli_json_text(cli, fact->field, fact->string);
        } else if (fact->type == ERA_FACT_NUMBER) {
            cli_json_number(cli, fact->field, fact->number);
        } else if (fact->type == ERA_FACT_FLAG) {
            cli_json_flag(cli, fact->field, fact->number != 0);
        } else {
            (fact->type == ERA_FACT_LIST ? cli_json_array : cli_json_object)(cli, fact->field);
            print_facts(cli, fact->items);
            cli_json_end(cli);
        }
    }
}

static gboolean describe_path(Cli *cli, const char *path, const char *name, GError **error)
{
    g_autoptr(EraDescription) description = era_description_new(path, name, cli_task(cli), error);
    if (!description)
        return FALSE;
    print_facts(cli, description->facts);
    if (!description->problem)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&description->problem));
    return FALSE;
}

static gboolean describe(Cli *cli, const char *path, GError **error)
{
    gboolean standard = g_str_equal(path, "-");
    if (!standard && os_kind(path) != OS_OTHER)
        return describe_path(cli, path, path, error);
    const char *name = standard ? "standard input" : path;
    g_autoptr(GBytes) bytes = cli_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    g_autofree char *place = g_build_filename(g_get_tmp_dir(), "erakit-input", NULL);
    g_autoptr(Output) copy = bytes ? output_open(place, OUTPUT_DEFAULT, error) : NULL;
    return copy &&
           output_write(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) &&
           describe_path(cli, output_temporary_path(copy), name, error);
}

static int run_info(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    return describe(cli, cli_argument(cli, 0), &error) ? CLI_OK : cli_fail(cli, error);
}

const CliCommand info_command = {
    .name = "info",
    .arguments = "FILE",
    .least = 1,
    .most = 1,
    .summary = "Say what a file is: an archive, a document, a model",
    .details = "For an archive it tells whether it is encrypted and signed, for an XMB its\n"
               "layout, for a texture its size and format, and for an ECF file its chunks.",
    .example = "erakit info root.era",
    .run = run_info,
};
