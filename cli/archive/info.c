/* info: what a file is, and the facts that its kind has. */
#include "archive/archive.h"

#include "base/fail.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

static void fact_text(Cli *cli, const char *label, const char *field, const char *value)
{
    cli_print(cli, "%-11s%s", label, value);
    cli_json_text(cli, field, value);
}

static void fact_number(Cli *cli, const char *label, const char *field, guint64 value,
                        const char *unit)
{
    cli_print(cli, "%-11s%" G_GUINT64_FORMAT "%s", label, value, unit);
    cli_json_number(cli, field, (gint64)value);
}

static void fact_flag(Cli *cli, const char *label, const char *field, gboolean value,
                      const char *remark)
{
    cli_print(cli, "%-11s%s%s", label, value ? "yes" : "no", remark);
    cli_json_flag(cli, field, value);
}

static void describe_file(Cli *cli, const char *path, EraKind kind, guint64 size)
{
    fact_text(cli, "File:", "path", path);
    cli_print(cli, "%-11s%s", "Kind:", era_kind_describe(kind));
    cli_json_text(cli, "kind", era_kind_name(kind));
    if (kind != ERA_KIND_FOLDER)
        fact_number(cli, "Size:", "size", size, " bytes");
}

static void describe_archive(Cli *cli, const char *name, const EraArchive *archive)
{
    const EraArchiveInfo *info = era_archive_info(archive);
    guint64 unpacked = 0;
    for (guint i = 0; i < era_archive_count(archive); i++)
        unpacked += era_archive_entry(archive, i)->size;
    describe_file(cli, name, ERA_KIND_ARCHIVE, info->size);
    fact_number(cli, "Files:", "files", era_archive_count(archive), "");
    fact_number(cli, "Unpacked:", "unpacked_size", unpacked, " bytes");
    fact_flag(cli, "Encrypted:", "encrypted", info->encrypted, "");
    fact_flag(cli, "Signed:", "signed", info->has_signature,
              info->has_signature ? "" : " (an unsigned archive needs the patched executable)");
    if (info->size < info->stated_size)
        cli_warn(cli, "%s: it is cut off; `erakit verify` names the files that are hit", name);
}

static gboolean describe_document(Cli *cli, const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, path, error);
    if (!document)
        return FALSE;
    XmbFormat format = xmb_document_format(document);
    if (format != XMB_FORMAT_XML) {
        gboolean x360 = format == XMB_FORMAT_XMB_X360;
        cli_print(cli, "%-11s%s",
                  "Layout:", x360 ? "Xbox 360 (big-endian)" : "Definitive Edition (little-endian)");
        cli_json_text(cli, "layout", x360 ? "x360" : "pc");
    }
    const XmbNode *root = xmb_document_root(document);
    fact_text(cli, "Root:", "root", root->name);
    guint64 elements = 0;
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root))
        elements++;
    fact_number(cli, "Elements:", "elements", elements, "");
    guint line = 0;
    const char *warning = xmb_document_warning(document, &line);
    if (warning)
        cli_warn(cli, "%s:%u: %s", path, line, warning);
    return TRUE;
}

static void describe_chunk(Cli *cli, const XmbChunk *chunk, gboolean intact)
{
    char id[17];
    g_snprintf(id, sizeof id, "%08" G_GINT64_MODIFIER "X", chunk->id);
    const char *method = cli_method_name(
        chunk->flags & XMB_CHUNK_DEFLATE_STREAM ? XMB_METHOD_DEFLATE_STREAM : chunk->method);
    cli_print(cli, "  %-8s  %10u bytes at %-10u %s%s", id, chunk->size, chunk->offset, method,
              intact ? "" : ", wrong checksum");
    cli_json_object(cli, NULL);
    cli_json_text(cli, "id", id);
    cli_json_number(cli, "offset", chunk->offset);
    cli_json_number(cli, "stored_size", chunk->size);
    cli_json_text(cli, "method", method);
    cli_json_number(cli, "align", chunk->align);
    cli_json_number(cli, "flags", chunk->flags);
    cli_json_flag(cli, "intact", intact);
    cli_json_end(cli);
}

static gboolean describe_ecf(Cli *cli, const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(bytes, error);
    if (!ecf) {
        g_prefix_error(error, "%s: ", path);
        return FALSE;
    }
    char kind[9];
    g_snprintf(kind, sizeof kind, "%08X", xmb_ecf_kind(ecf));
    fact_text(cli, "ECF kind:", "ecf_kind", kind);
    cli_print(cli, "%-11s%u", "Chunks:", xmb_ecf_count(ecf));
    cli_json_array(cli, "chunks");
    guint stale = 0;
    for (guint i = 0; i < xmb_ecf_count(ecf); i++) {
        gboolean intact = xmb_ecf_chunk_intact(ecf, xmb_ecf_chunk(ecf, i));
        describe_chunk(cli, xmb_ecf_chunk(ecf, i), intact);
        stale += !intact;
    }
    cli_json_end(cli);
    if (stale)
        cli_warn(cli, "%s: the checksum of %u chunk%s is wrong", path, stale, cli_plural(stale));
    return TRUE;
}

static gboolean is_ecf(EraKind kind)
{
    return kind == ERA_KIND_XMB || kind == ERA_KIND_MODEL || kind == ERA_KIND_ECF;
}

static gboolean is_document(EraKind kind)
{
    return kind == ERA_KIND_XMB || kind == ERA_KIND_XML || kind == ERA_KIND_LISTING ||
           kind == ERA_KIND_ECFDEF || kind == ERA_KIND_DATA_TREE_XML || kind == ERA_KIND_HWMOD;
}

static gboolean describe_bytes(Cli *cli, const char *path, EraKind kind, GBytes *bytes,
                               GError **error)
{
    describe_file(cli, path, kind, g_bytes_get_size(bytes));
    return (!is_document(kind) || describe_document(cli, path, bytes, error)) &&
           (!is_ecf(kind) || describe_ecf(cli, path, bytes, error));
}

static gboolean describe_path(Cli *cli, const char *path, const char *name, GError **error)
{
    OsInfo info;
    if (!os_stat(path, &info))
        return os_fail(error, name, "read it");
    EraKind kind = era_file_kind(path);
    if (is_document(kind) || is_ecf(kind)) {
        g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
        return bytes && describe_bytes(cli, name, kind, bytes, error);
    }
    if (kind == ERA_KIND_UNKNOWN) {
        g_autoptr(GBytes) head = input_read_head(path, 1, error);
        return head && fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED, "%s: it is %s", name,
                            info.size ? "no kind of file that erakit knows, or its start is damaged"
                                      : "empty");
    }
    if (kind != ERA_KIND_ARCHIVE) {
        describe_file(cli, name, kind, info.size);
        return TRUE;
    }
    g_autoptr(EraArchive) archive = era_archive_open(path, error);
    if (archive)
        describe_archive(cli, name, archive);
    return archive != NULL;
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
               "layout, and for any other ECF file its chunks.",
    .example = "erakit info root.era",
    .run = run_info,
};
