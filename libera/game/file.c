/* Reading one version of a file, be it an archive's entry or a loose file. */
#include "game/game.h"

#include "archive/file.h"
#include "base/name.h"
#include "core/documents.h"
#include "system/input.h"

#define FILE_WHOLE_SIZE ((guint64)4 * 1024 * 1024)

const EraFile *era_file_original(const EraFile *file)
{
    while (file && !file->entry)
        file = file->below;
    return file;
}

const EraFile *game_file_twin(const EraFile *file)
{
    return file->below && file->below->layer == file->layer ? file->below : NULL;
}

char *game_file_label(const EraFile *file)
{
    return file->path ? g_strdup(file->path)
                      : g_strdup_printf("%s: %s", file->layer->name, file->name);
}

GBytes *era_file_read(const EraFile *file, GError **error)
{
    return file->entry ? era_archive_read(file->layer->archive, file->entry, error)
                       : input_read(file->path, XMB_MAX_DOCUMENT_SIZE, error);
}

XmbDocument *era_file_read_document(const EraFile *file, GError **error)
{
    return file->entry ? era_archive_read_document(file->layer->archive, file->entry, error)
                       : xmb_document_load(file->path, error);
}

GBytes *era_file_read_xml(const EraFile *file, GError **error)
{
    if (file->entry)
        return era_archive_read_xml(file->layer->archive, file->entry, error);
    if (!document_file_is_xmb(file->path))
        return era_file_read(file, error);

    g_autoptr(XmbDocument) document = xmb_document_load(file->path, error);
    return document ? document_write_named(document, XMB_FORMAT_XML, file->path, error) : NULL;
}

static gboolean stream_loose(const char *path, EraSinkFunc sink, gpointer data, GError **error)
{
    g_auto(OpenFile) file = {0};
    return open_file(&file, path, error) && open_file_send(&file, sink, data, NULL, error);
}

gboolean era_file_stream(const EraFile *file, gboolean as_xml, EraSinkFunc sink, gpointer data,
                         GError **error)
{
    if (file->entry)
        return era_archive_stream(file->layer->archive, file->entry, as_xml, sink, data, error);
    if (!as_xml || !document_file_is_xmb(file->path))
        return stream_loose(file->path, sink, data, error);
    g_autoptr(GBytes) xml = era_file_read_xml(file, error);
    return xml && sink(g_bytes_get_data(xml, NULL), g_bytes_get_size(xml), data, error);
}

gboolean game_file_is_stamp(const EraFile *file)
{
    return g_str_equal(file->key, "version.txt");
}

gboolean game_file_is_held_whole(const EraFile *file)
{
    return file->size <= FILE_WHOLE_SIZE ||
           (file->size <= XMB_MAX_DOCUMENT_SIZE &&
            (name_is_document(file->name) || name_has_ending(file->name, ".xmb")));
}

static gboolean add_to_digest(const guint8 *bytes, gsize size, gpointer checksum, GError **error)
{
    g_checksum_update(checksum, bytes, (gssize)size);
    return TRUE;
}

char *game_file_digest(const EraFile *file, GError **error)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    return era_file_stream(file, FALSE, add_to_digest, checksum, error)
               ? g_strdup(g_checksum_get_string(checksum))
               : NULL;
}

gboolean game_file_same(const EraFile *a, const EraFile *b)
{
    if (game_file_is_held_whole(a) && game_file_is_held_whole(b)) {
        g_autoptr(GBytes) left = era_file_read(a, NULL);
        g_autoptr(GBytes) right = era_file_read(b, NULL);
        return left && right && xmb_bytes_same(left, right);
    }
    if (a->size != b->size)
        return FALSE;
    g_autofree char *left = game_file_digest(a, NULL);
    g_autofree char *right = game_file_digest(b, NULL);
    return left && right && g_str_equal(left, right);
}
