#include "mod/zip.h"

#include "base/fail.h"
#include "core/task.h"
#include "mod/package.h"
#include "system/os.h"

struct Zip {
    char *path;
    PackageLocale *locale;
    Output *output;
    struct archive *archive;
    GError *write_error; /* says more than libarchive can */
    guint64 written;     /* of the current entry */
    EraTask *task;
};

static la_ssize_t on_write(struct archive *archive, void *data, const void *bytes, size_t size)
{
    Zip *zip = data;
    return !zip->write_error && output_write(zip->output, bytes, size, &zip->write_error)
               ? (la_ssize_t)size
               : -1;
}

static gboolean fail_writing(const Zip *zip, GError **error)
{
    if (zip->write_error)
        return fail(error, zip->write_error->domain, zip->write_error->code, "%s",
                    zip->write_error->message);
    return fail(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: cannot write it: %s", zip->path,
                package_reason(zip->archive));
}

Zip *zip_open(const char *path, OutputFlags flags, EraTask *task, GError **error)
{
    g_autoptr(Zip) zip = g_new0(Zip, 1);
    zip->path = g_strdup(path);
    zip->task = task;
    zip->locale = package_locale_enter();
    zip->archive = archive_write_new();
    zip->output = output_open(path, flags, error);
    if (!zip->output)
        return NULL;
    archive_write_set_format_zip(zip->archive);
    archive_write_set_format_option(zip->archive, "zip", "hdrcharset", "UTF-8");
    archive_write_set_bytes_in_last_block(zip->archive, 1);
    if (archive_write_open(zip->archive, zip, NULL, on_write, NULL) != ARCHIVE_OK) {
        fail_writing(zip, error);
        return NULL;
    }
    return g_steal_pointer(&zip);
}

/* An entry has no time, which a zip would store by the time zone. */
static gboolean begin_entry(Zip *zip, const char *name, guint64 size, GError **error)
{
    struct archive_entry *entry = archive_entry_new();
    package_entry_set_name(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    int result = archive_write_header(zip->archive, entry);
    archive_entry_free(entry);
    zip->written = 0;
    return result == ARCHIVE_OK || fail_writing(zip, error);
}

static gboolean add_data(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    Zip *zip = data;
    zip->written += size;
    if (size > 0 && archive_write_data(zip->archive, bytes, size) < 0)
        return fail_writing(zip, error);
    return task_advance(zip->task, size, error);
}

gboolean zip_add_file(Zip *zip, const char *name, const char *path, GError **error)
{
    OsInfo info;
    if (!os_stat(path, &info))
        return os_fail(error, path, "read it");
    if (!begin_entry(zip, name, info.size, error) ||
        !era_file_stream(&(EraFile){.path = path}, FALSE, add_data, zip, error))
        return FALSE;
    return zip->written == info.size || fail(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                                             "%s: it changed while it was read. Try again", path);
}

gboolean zip_add_bytes(Zip *zip, const char *name, GBytes *bytes, GError **error)
{
    return begin_entry(zip, name, g_bytes_get_size(bytes), error) &&
           add_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), zip, error);
}

gboolean zip_commit(Zip *zip, GError **error)
{
    if (archive_write_close(zip->archive) != ARCHIVE_OK || zip->write_error)
        return fail_writing(zip, error);
    return output_commit(zip->output, error);
}

void zip_free(Zip *zip)
{
    if (!zip)
        return;
    archive_write_free(zip->archive);
    g_clear_pointer(&zip->output, output_free);
    g_clear_pointer(&zip->locale, package_locale_leave);
    g_clear_error(&zip->write_error);
    g_free(zip->path);
    g_free(zip);
}
