/* Writing a whole archive again, encrypted or not. */
#include "archive/cipher.h"
#include "archive/footer.h"
#include "archive/reader.h"
#include "base/cursor.h"
#include "base/fail.h"
#include "core/task.h"

static gboolean needs_padding(const EraArchive *archive, gboolean encrypted)
{
    return encrypted && !archive->info.encrypted &&
           archive->info.size % (archive->footer ? CIPHER_BLOCK : ARCHIVE_PADDING) != 0;
}

/* `piece` is the first one, which holds the header of any archive that the game reads. */
static void restate_size(guint8 *piece, gsize count, guint64 size)
{
    EcfHeader header;
    if (!ecf_header_read(piece, size, &header, NULL) || header.header_size > count)
        return;
    header.file_size = (guint32)size;
    ecf_header_write(piece, &header);
}

gboolean era_archive_send(const EraArchive *archive, gboolean encrypted, EraSinkFunc sink,
                          gpointer data, EraTask *task, GError **error)
{
    const EraArchiveInfo *info = &archive->info;
    gboolean pad = needs_padding(archive, encrypted);
    guint64 size = pad ? align_up(info->size, ARCHIVE_PADDING) : archive->readable;
    if (size > ERA_MAX_ARCHIVE_SIZE)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: it is larger than 4 GiB, the limit for an archive", info->path);
    archive_note_frame(archive, ERA_SEVERITY_WARNING, task);
    if (!task_begin(task, encrypted ? "encrypting" : "decrypting", size, error))
        return FALSE;

    g_autofree guint8 *piece = g_malloc(ARCHIVE_PIECE_SIZE);
    for (guint64 at = 0; at < size; at += ARCHIVE_PIECE_SIZE) {
        gint64 start = g_get_monotonic_time();
        gsize count = (gsize)MIN(ARCHIVE_PIECE_SIZE, size - at);
        gsize present = (gsize)MIN(count, archive->readable - at);
        g_autoptr(GBytes) plain = archive_read_range(archive, at, present, error);
        if (!plain) {
            fail_prefix(error, "%s: ", info->path);
            return FALSE;
        }
        memcpy(piece, g_bytes_get_data(plain, NULL), present);
        memset(piece + present, 0, count - present);
        if (at == 0 && pad && info->size == info->stated_size)
            restate_size(piece, count, size);
        if (encrypted)
            cipher_encrypt(piece, count, at);
        if (archive->footer)
            footer_overlay(archive->footer, size, piece, count, at);
        start = task_time(task, "read", start);
        if (!sink(piece, count, data, error) || !task_advance(task, count, error))
            return FALSE;
        task_time(task, "write", start);
    }
    return TRUE;
}

gboolean archive_write_piece(const guint8 *bytes, gsize size, gpointer output, GError **error)
{
    return output_write(output, bytes, size, error);
}

gboolean era_archive_save(const EraArchive *archive, const char *output, gboolean encrypted,
                          gboolean force, EraTask *task, GError **error)
{
    g_autoptr(Output) file =
        output_open(output, OUTPUT_FLUSH | OUTPUT_PARENTS | (force ? OUTPUT_REPLACE : 0), error);
    return file && era_archive_send(archive, encrypted, archive_write_piece, file, task, error) &&
           output_commit(file, error);
}
