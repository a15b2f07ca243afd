#include "pages/browse/glimpse.h"

#include "base/fail.h"
#include "base/text.h"
#include "core/picture.h"
#include "core/words.h"
#include "widgets/code-view.h"

#include <era/assets.h>
#include <string.h>

#define MAX_WHOLE_SIZE ((gsize)96 * 1024 * 1024)
#define MAX_TEXT_SIZE ((gsize)16 * 1024 * 1024)
#define HEX_SIZE 16384
#define HEX_COLUMNS 16
#define MAX_PICTURE_WIDTH 4096

Glimpse *glimpse_new(GameState *state, const EraFile *file)
{
    Glimpse *glimpse = g_new(Glimpse, 1);
    *glimpse = (Glimpse){.state = game_state_ref(state), .file = file};
    return glimpse;
}

void glimpse_free(gpointer data)
{
    Glimpse *glimpse = data;
    game_state_unref(glimpse->state);
    g_bytes_unref(glimpse->text);
    g_clear_object(&glimpse->picture);
    g_free(glimpse->facts);
    g_free(glimpse->problem);
    g_free(glimpse);
}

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

static void show_bytes(Glimpse *glimpse, GBytes *bytes)
{
    GString *text = g_string_new(NULL);
    append_chunks(text, bytes);
    append_hex(text, bytes);
    if (glimpse->file->size > HEX_SIZE)
        g_string_append(text, "…");
    glimpse->text = g_string_free_to_bytes(text);
}

static gboolean show_text(Glimpse *glimpse, GBytes *bytes, gboolean xml)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    TextForm form;
    g_autoptr(GString) text = text_decode(size ? data : "", size, &form, NULL);
    if (!text || !g_utf8_validate_len(text->str, text->len, NULL))
        return FALSE;
    gsize length = code_find_long_line(text->str, MIN(text->len, MAX_TEXT_SIZE));
    if (length < text->len) {
        g_string_truncate(text, g_utf8_find_prev_char(text->str, text->str + length) - text->str);
        g_string_append(text, "…");
        glimpse->problem = g_strdup("Only the start is shown. Extract the file to see it all.");
    }
    glimpse->text = g_string_free_to_bytes(g_steal_pointer(&text));
    glimpse->xml = xml;
    return TRUE;
}

static gboolean show_texture(Glimpse *glimpse, GBytes *bytes, EraTask *task, GError **error)
{
    g_autoptr(EraTexture) texture = era_texture_decode(bytes, glimpse->file->name, task, error);
    if (!texture)
        return FALSE;
    glimpse->picture =
        gdk_memory_texture_new((int)texture->width, (int)texture->height, GDK_MEMORY_R8G8B8A8,
                               texture->pixels, (gsize)texture->width * 4);
    glimpse->facts =
        g_strdup_printf("%u × %u, %s%s", texture->width, texture->height, texture->format,
                        texture->has_alpha ? ", with transparency" : "");
    glimpse->export_ending = ".png";
    return TRUE;
}

static gboolean show_picture(Glimpse *glimpse, GBytes *bytes)
{
    glimpse->picture = picture_decode(bytes, MAX_PICTURE_WIDTH);
    return glimpse->picture != NULL;
}

static gboolean show_materials(Glimpse *glimpse, GBytes *bytes, EraTask *task, GError **error)
{
    g_autoptr(GBytes) xml =
        era_asset_convert_bytes(bytes, glimpse->file->name, ".xml", task, error);
    if (!xml)
        return FALSE;
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(bytes, NULL);
    g_autofree char *chunks = ecf ? words_count(xmb_ecf_count(ecf), "chunk") : NULL;
    glimpse->facts = ecf ? g_strdup_printf("The materials of a model of %s", chunks)
                         : g_strdup("A data tree, as XML");
    glimpse->export_ending = ".xml";
    return show_text(glimpse, xml, TRUE);
}

static void describe_menu(Glimpse *glimpse, GBytes *bytes, GError **error)
{
    g_autoptr(EraScaleform) menu = era_scaleform_read(bytes, glimpse->file->name, error);
    if (!menu)
        return;
    g_autofree char *frames = words_count(menu->frames, "frame");
    glimpse->facts = g_strdup_printf("A menu of %u × %u with %s, SWF version %u", menu->width,
                                     menu->height, frames, menu->version);
    glimpse->export_ending = ".swf";
}

static gboolean is_x360_texture(GBytes *bytes)
{
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(bytes, NULL);
    return ecf && xmb_ecf_kind(ecf) == XMB_ECF_KIND_X360_TEXTURE;
}

static gboolean show_document(Glimpse *glimpse, GError **error)
{
    g_autoptr(GBytes) xml = era_file_read_xml(glimpse->file, error);
    glimpse->editable = xml && show_text(glimpse, xml, TRUE);
    return glimpse->editable;
}

/* Returns FALSE, with or without an error, to have the bytes shown. */
static gboolean show_by_kind(Glimpse *glimpse, GBytes *bytes, EraTask *task, GError **error)
{
    EraKind kind = era_bytes_kind(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    switch (kind) {
    case ERA_KIND_XMB:
        return show_document(glimpse, error);
    case ERA_KIND_DDS:
        return show_texture(glimpse, bytes, task, error);
    case ERA_KIND_ECF:
        return is_x360_texture(bytes) && show_texture(glimpse, bytes, task, error);
    case ERA_KIND_MODEL:
    case ERA_KIND_DATA_TREE:
        return show_materials(glimpse, bytes, task, error);
    case ERA_KIND_GFX:
    case ERA_KIND_SWF:
        describe_menu(glimpse, bytes, error);
        return FALSE;
    case ERA_KIND_PNG:
        return show_picture(glimpse, bytes);
    default:
        glimpse->editable = show_text(glimpse, bytes, kind != ERA_KIND_UNKNOWN);
        return glimpse->editable || show_picture(glimpse, bytes);
    }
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

gboolean glimpse_run(gpointer data, EraTask *task, GError **error)
{
    Glimpse *glimpse = data;
    gboolean whole = glimpse->file->size <= MAX_WHOLE_SIZE;
    g_autoptr(GBytes) bytes =
        whole ? era_file_read(glimpse->file, error) : read_head(glimpse->file, error);
    if (!bytes)
        return FALSE;
    g_autoptr(GError) problem = NULL;
    if (!whole || !show_by_kind(glimpse, bytes, task, &problem))
        show_bytes(glimpse, bytes);
    if (problem)
        glimpse->problem = g_utf8_make_valid(problem->message, -1);
    return TRUE;
}
