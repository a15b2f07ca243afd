#include "mod/unpack.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "mod/package.h"
#include "system/os.h"
#include "system/output.h"

#include <era/archive.h>
#include <stdio.h>
#include <string.h>

#define UNPACK_PIECE_SIZE ((gsize)128 * 1024)
/* No Windows program that is as old as the game opens a path of even a quarter of this. */
#define UNPACK_MAX_NAME_LENGTH 1024U

typedef struct {
    const char *path;
    int fd;
    guint64 size;
    guint64 at;
    struct archive *archive;
    gboolean recognised;
    GHashTable *names; /* of the files and folders so far, folded */
    guint entries;
    guint64 bytes;  /* that the files so far say they have */
    Folder *folder; /* NULL while only checking */
    EraTask *task;
    guint8 packed[UNPACK_PIECE_SIZE];
    guint8 unpacked[UNPACK_PIECE_SIZE];
} Unpack;

static la_ssize_t on_read(struct archive *archive, void *data, const void **bytes)
{
    Unpack *unpack = data;
    gssize size = os_read_at(unpack->fd, unpack->packed, UNPACK_PIECE_SIZE, unpack->at);
    unpack->at += size > 0 ? (guint64)size : 0;
    *bytes = unpack->packed;
    return size;
}

static la_int64_t on_seek(struct archive *archive, void *data, la_int64_t offset, int whence)
{
    Unpack *unpack = data;
    guint64 base = whence == SEEK_CUR ? unpack->at : whence == SEEK_END ? unpack->size : 0;
    guint64 target = base + (guint64)offset;
    if (target > G_MAXINT64 / 2)
        return ARCHIVE_FATAL;
    unpack->at = target;
    return (la_int64_t)target;
}

static la_int64_t on_skip(struct archive *archive, void *data, la_int64_t count)
{
    Unpack *unpack = data;
    guint64 skipped = MIN((guint64)count, unpack->size - MIN(unpack->size, unpack->at));
    unpack->at += skipped;
    return (la_int64_t)skipped;
}

static gboolean fail_locked(const Unpack *unpack, GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                "%s: it has a password. Unpack it with another program, and add the folder",
                unpack->path);
}

static gboolean fail_damaged(const Unpack *unpack, GError **error)
{
    /* Asked about a file whose format it did not recognise, libarchive reads out of bounds. */
    if (unpack->recognised && archive_read_has_encrypted_entries(unpack->archive) > 0)
        return fail_locked(unpack, error);
    return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                "%s: cannot be read as a zip, 7z or rar (%s). Download it again, or unpack it with "
                "another program and add the folder",
                unpack->path, package_reason(unpack->archive));
}

/* Without the `./` before it and the slashes after it that some programs write, and
 * libarchive adds. */
static const char *tidy_name(char *name)
{
    for (gsize length = strlen(name); length > 1 && strchr("/\\", name[length - 1]); length--)
        name[length - 1] = '\0';
    return name[0] == '.' && name[1] && strchr("/\\", name[1]) ? name + 2 : name;
}

/* What a file manager leaves in a folder, and a folder entry for the top, are not unpacked, so
 * their names do not matter. Neither is erakit's own state: a stranger's would be taken for the
 * user's. */
static gboolean is_ignored(const char *name, gboolean is_folder)
{
    static const char *const PARTS[] = {"__macosx",  ".ds_store",   "icon\r",
                                        "thumbs.db", "desktop.ini", NULL};
    if (is_folder && (!name[strspn(name, "/\\")] || g_str_equal(name, ".")))
        return TRUE;
    g_autofree char *folded = name_fold(name);
    g_auto(GStrv) parts = g_strsplit(folded, "\\", -1);
    gboolean ignored = FALSE;
    for (char **part = parts; *part; part++)
        ignored |= g_strv_contains(PARTS, *part) || g_str_has_prefix(*part, ".erakit-");
    return ignored && !g_strv_contains((const char *const *)parts, "..");
}

/* Counts the name and the folders above it. Returns whether it is new. */
static gboolean claim_name(Unpack *unpack, const char *name)
{
    g_autofree char *folded = name_fold(name);
    gboolean is_new = g_hash_table_add(unpack->names, g_strdup(folded));
    for (char *end = strrchr(folded, '\\'); end; end = strrchr(folded, '\\')) {
        *end = '\0';
        if (!g_hash_table_add(unpack->names, g_strdup(folded)))
            break;
    }
    return is_new;
}

static gboolean check_entry(const Unpack *unpack, struct archive_entry *entry, const char *name,
                            gboolean is_folder, GError **error)
{
    if (!name_check(name, error)) {
        fail_prefix(error, "%s: refused for ", unpack->path);
        return FALSE;
    }
    gboolean plain =
        archive_entry_filetype(entry) == AE_IFREG || archive_entry_filetype(entry) == AE_IFDIR;
    if (!plain || archive_entry_hardlink(entry))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: refused for %s: it is a link or a device, which no mod needs",
                    unpack->path, name);
    /* libarchive gives such an entry of a RAR no size and no content, and does not name the other.
     */
    if (!is_folder && !archive_entry_size_is_set(entry))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: it stores %s as a reference to an equal file, which erakit cannot follow. "
                    "Unpack it with another program, and add the folder",
                    unpack->path, name);
    return !archive_entry_is_encrypted(entry) || fail_locked(unpack, error);
}

/* Also for what is ignored, since skipping an entry may have to unpack it. */
static gboolean check_size(Unpack *unpack, struct archive_entry *entry, const char *name,
                           GError **error)
{
    guint64 size = (guint64)archive_entry_size(entry);
    unpack->bytes += MIN(size, ERA_MAX_ENTRY_SIZE);
    if (size > ERA_MAX_ENTRY_SIZE || strlen(name) > UNPACK_MAX_NAME_LENGTH)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: refused for %.300s: a file may have at most 1 GiB, and its name %u bytes",
                    unpack->path, name, UNPACK_MAX_NAME_LENGTH);
    if (unpack->bytes > UNPACK_FREE_BYTES + unpack->size * UNPACK_MAX_RATIO)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: refused, since it would unpack to over %u times its size. If you trust "
                    "it, unpack it with another program and add the folder",
                    unpack->path, UNPACK_MAX_RATIO);
    return TRUE;
}

static gboolean write_entry(Unpack *unpack, const char *name, guint64 size, GError **error)
{
    g_autofree char *path = folder_place(unpack->folder, name, NULL, error);
    g_autoptr(Output) output = path ? output_open(path, OUTPUT_DEFAULT, error) : NULL;
    if (!output)
        return FALSE;
    for (guint64 done = 0;;) {
        la_ssize_t got = archive_read_data(unpack->archive, unpack->unpacked, UNPACK_PIECE_SIZE);
        if (got < 0)
            return fail_damaged(unpack, error);
        done += (guint64)got;
        if (done > size || (got == 0 && done < size))
            return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                        "%s: %s does not have the size that it states. Download the package again",
                        unpack->path, name);
        if (got == 0)
            return output_commit(output, error);
        if (!output_write(output, unpack->unpacked, (gsize)got, error) ||
            !task_advance(unpack->task, (guint64)got, error))
            return FALSE;
    }
}

static gboolean take_entry(Unpack *unpack, struct archive_entry *entry, GError **error)
{
    g_autofree char *stored = package_entry_name(entry);
    if (!stored)
        return fail_damaged(unpack, error);
    gboolean is_folder = archive_entry_filetype(entry) == AE_IFDIR || name_has_ending(stored, "\\");
    const char *name = tidy_name(stored);
    gboolean ignored = is_ignored(name, is_folder);
    if ((!ignored && !check_entry(unpack, entry, name, is_folder, error)) ||
        !check_size(unpack, entry, name, error))
        return FALSE;
    gboolean is_new = ignored || claim_name(unpack, name);
    if (++unpack->entries > UNPACK_MAX_NAMES || g_hash_table_size(unpack->names) > UNPACK_MAX_NAMES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%s: refused, since it holds more than %u files and folders", unpack->path,
                    UNPACK_MAX_NAMES);

    if (!unpack->folder || is_folder || ignored)
        return task_advance(unpack->task, 0, error);
    g_autoptr(GError) fault = NULL;
    if (write_entry(unpack, name, (guint64)archive_entry_size(entry), &fault))
        return TRUE;
    if (!is_new && g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_EXIST))
        return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                    "%s: it holds %s twice, with different content. Unpack it with another "
                    "program, choose one, and add the folder",
                    unpack->path, name);
    g_propagate_error(error, g_steal_pointer(&fault));
    return FALSE;
}

static gboolean take_entries(Unpack *unpack, GError **error)
{
    struct archive *archive = unpack->archive;
    /* The seekable reader goes by the zip's directory, so a download that was cut off fails. */
    archive_read_support_format_zip_seekable(archive);
    package_expect_zip_names(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_rar(archive);
    archive_read_support_format_rar5(archive);
    archive_read_set_read_callback(archive, on_read);
    archive_read_set_seek_callback(archive, on_seek);
    archive_read_set_skip_callback(archive, on_skip);
    archive_read_set_callback_data(archive, unpack);
    if (archive_read_open1(archive) != ARCHIVE_OK)
        return fail_damaged(unpack, error);
    unpack->recognised = TRUE;
    for (;;) {
        struct archive_entry *entry = NULL;
        int result = archive_read_next_header(archive, &entry);
        if (result == ARCHIVE_EOF)
            return TRUE;
        if (result < ARCHIVE_WARN)
            return fail_damaged(unpack, error);
        if (!take_entry(unpack, entry, error))
            return FALSE;
    }
}

static gboolean read_package(const char *package, Folder *folder, guint64 *bytes, EraTask *task,
                             GError **error)
{
    OsInfo info;
    if (!os_stat(package, &info))
        return os_fail(error, package, "open it");
    if (info.kind != OS_FILE)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "folder-not-package",
                         "%s: this is no zip, 7z or rar", package);
    if (era_file_kind(package) == ERA_KIND_ARCHIVE)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "archive-not-package",
                         "%s: this is an archive of the game, not a zip, 7z or rar", package);
    g_autofree Unpack *unpack = g_new0(Unpack, 1);
    unpack->fd = os_open_read(package);
    if (unpack->fd < 0)
        return os_fail(error, package, "open it");

    PackageLocale *locale = package_locale_enter();
    unpack->path = package;
    unpack->size = info.size;
    unpack->folder = folder;
    unpack->task = task;
    unpack->names = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    unpack->archive = archive_read_new();
    gboolean done = take_entries(unpack, error);
    *bytes = unpack->bytes;
    archive_read_free(unpack->archive);
    g_hash_table_unref(unpack->names);
    os_close(unpack->fd);
    package_locale_leave(locale);
    return done;
}

gboolean unpack_check(const char *package, guint64 *bytes, EraTask *task, GError **error)
{
    return read_package(package, NULL, bytes, task, error);
}

gboolean unpack_into(const char *package, Folder *folder, EraTask *task, GError **error)
{
    guint64 bytes = 0;
    return read_package(package, folder, &bytes, task, error);
}
