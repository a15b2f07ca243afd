/* A file's preview: what its format shows, or else its first bytes. */
#include "formats/format.h"

#include "base/fail.h"

#define MAX_WHOLE_SIZE ((gsize)96 * 1024 * 1024)
#define HEX_SIZE 16384
#define HEX_COLUMNS 16

static void append_hex(GString *text, GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    size = MIN(size, HEX_SIZE);
    for (gsize row = 0; row < size; row += HEX_COLUMNS) {
        g_string_append_printf(text, "%08X ", (guint)row);
        for (gsize at = row; at < row + HEX_COLUMNS; at++) {
            g_string_append(text, at % 8 == 0 ? " " : "");
            if (at < size)
                g_string_append_printf(text, "%02X ", data[at]);
            else
                g_string_append(text, "   ");
        }
        g_string_append_c(text, ' ');
        for (gsize at = row; at < MIN(size, row + HEX_COLUMNS); at++)
            g_string_append_c(text, g_ascii_isprint(data[at]) ? (char)data[at] : '.');
        g_string_append_c(text, '\n');
    }
}

static void append_chunks(GString *text, GBytes *bytes)
{
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(bytes, NULL);
    for (guint i = 0; ecf && i < xmb_ecf_count(ecf); i++) {
        const XmbChunk *chunk = xmb_ecf_chunk(ecf, i);
        g_string_append_printf(text, "Chunk %08" G_GINT64_MODIFIER "X: %u bytes at %08X%s\n",
                               chunk->id, chunk->size, chunk->offset,
                               xmb_ecf_chunk_intact(ecf, chunk) ? "" : ", wrong checksum");
    }
    g_string_append(text, ecf ? "\n" : "");
}

static GBytes *bytes_as_text(GBytes *bytes, guint64 file_size)
{
    GString *text = g_string_new(NULL);
    append_chunks(text, bytes);
    append_hex(text, bytes);
    if (file_size > HEX_SIZE)
        g_string_append(text, "…");
    return g_string_free_to_bytes(text);
}

static gboolean take_head(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    GByteArray *head = data;
    g_byte_array_append(head, bytes, (guint)MIN(size, HEX_SIZE - head->len));
    return head->len < HEX_SIZE || fail(error, ERA_ERROR, ERA_ERROR_CANCELLED, "enough");
}

static GBytes *read_head(const EraFile *file, GError **error)
{
    g_autoptr(GByteArray) head = g_byte_array_new();
    g_autoptr(GError) failure = NULL;
    if (era_file_stream(file, FALSE, take_head, head, &failure) || head->len == HEX_SIZE)
        return g_byte_array_free_to_bytes(g_steal_pointer(&head));
    g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
}

EraPreview *era_preview_new(const EraFile *file, const EraGame *game, EraTask *task, GError **error)
{
    gboolean whole = file->size <= MAX_WHOLE_SIZE;
    g_autoptr(GBytes) bytes = whole ? era_file_read(file, error) : read_head(file, error);
    if (!bytes)
        return NULL;
    const EraAssetOptions options = {.game = game};
    FormatInput input = format_input(bytes, file->name, &options, task);
    input.path = file->path;
    const Format *format = format_find(&input);

    EraPreview *preview = g_new0(EraPreview, 1);
    preview->format = format_is_known(format) ? format_name(format) : NULL;
    preview->bytes = whole ? g_bytes_ref(bytes) : NULL;
    if (whole && format->preview)
        format->preview(&input, preview, &preview->problem);
    if (!preview->text && !preview->picture)
        preview->text = bytes_as_text(bytes, file->size);
    return preview;
}

void era_preview_free(EraPreview *preview)
{
    if (!preview)
        return;
    g_bytes_unref(preview->bytes);
    g_bytes_unref(preview->text);
    era_texture_free(preview->picture);
    g_free(preview->summary);
    g_clear_error(&preview->problem);
    g_free(preview);
}
