/* Checking all that an archive says about itself. */
#include "archive/budget.h"
#include "archive/reader.h"
#include "base/fail.h"
#include "core/task.h"

typedef struct {
    const EraArchive *archive;
    EraTask *task;
    Budget entries;
    Budget documents;
} Verifier;

typedef struct {
    Digester *digester;
    EraTask *task;
    gboolean counted; /* as the task's progress */
} Hashing;

static gboolean check_id(const EraArchive *archive, const EraEntry *entry, guint64 id,
                         GError **error)
{
    return id == entry->id || !archive_item_has_checksums(archive_item(entry)) ||
           fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                "%s: %s: it is damaged: its id is not the hash of its content", archive->info.path,
                entry->name);
}

static gboolean hash_piece(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    const Hashing *hashing = data;
    digester_add(hashing->digester, bytes, size);
    return task_advance(hashing->task, hashing->counted ? size : 0, error);
}

gboolean archive_digest_entry(const EraArchive *archive, const EraEntry *entry, gboolean unpacked,
                              Digest *digest, EraTask *task, GError **error)
{
    g_autoptr(Digester) digester = digester_new();
    Hashing hashing = {digester, task};
    gboolean read = unpacked
                        ? archive_send_entry(archive, entry, FALSE, hash_piece, &hashing, error)
                        : archive_send_stored(archive, entry, FALSE, hash_piece, &hashing, error);
    *digest = digester_finish(digester);
    return read;
}

static gboolean verify_in_pieces(const EraArchive *archive, const EraEntry *entry, EraTask *task,
                                 GError **error)
{
    g_autoptr(Digester) digester = digester_new();
    Hashing hashing = {digester, task, TRUE};
    return archive_send_entry(archive, entry, TRUE, hash_piece, &hashing, error) &&
           check_id(archive, entry, digester_finish(digester).tiger[0], error);
}

static gboolean verify_whole(Verifier *verifier, const EraEntry *entry, GError **error)
{
    const EraArchive *archive = verifier->archive;
    g_auto(BudgetShare) share =
        budget_take(&verifier->entries, (guint64)entry->size + entry->stored_size);
    g_autoptr(GBytes) bytes = archive_read_entry(archive, entry, TRUE, error);
    if (!bytes)
        return FALSE;
    const void *data = g_bytes_get_data(bytes, NULL);
    guint64 id = entry->method == XMB_METHOD_STORED ? archive_item(entry)->record.tiger[0]
                                                    : digest_id_of(data, entry->size);
    if (!check_id(archive, entry, id, error))
        return FALSE;
    if (!xmb_is_binary(data, entry->size))
        return TRUE;

    g_auto(BudgetShare) room = budget_take_document(&verifier->documents, bytes);
    g_autofree char *label = archive_entry_label(archive, entry);
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, label, error);
    return document != NULL;
}

static gboolean verify_entry(gsize index, guint worker, gpointer data, GError **error)
{
    Verifier *verifier = data;
    const EraEntry *entry = era_archive_entry(verifier->archive, (guint)index);
    gint64 start = g_get_monotonic_time();
    gboolean sound = FALSE;
    if (archive_entry_is_whole(entry) || archive_entry_is_xmb(verifier->archive, entry))
        sound = task_advance(verifier->task, entry->size, error) &&
                verify_whole(verifier, entry, error);
    else
        sound = verify_in_pieces(verifier->archive, entry, verifier->task, error);
    task_time(verifier->task, "verify", start);
    return sound;
}

guint archive_note_frame(const EraArchive *archive, EraSeverity severity, EraTask *task)
{
    const EraArchiveInfo *info = &archive->info;
    guint faults = 0;
    if (!archive->header_intact) {
        task_note(task, severity, "%s: its header is damaged: it does not match its checksum",
                  info->path);
        faults++;
    }
    if (info->size != info->stated_size) {
        task_note(task, severity,
                  "%s: it %s: it has %" G_GUINT64_FORMAT " bytes, and should have "
                  "%" G_GUINT64_FORMAT,
                  info->path, info->size < info->stated_size ? "is cut off" : "is too long",
                  info->size, info->stated_size);
        faults++;
    }
    g_autoptr(GError) error = NULL;
    if (!verify_in_pieces(archive, &archive->names.entry, NULL, &error)) {
        task_note_error(task, severity, error);
        faults++;
    }
    return faults;
}

gboolean era_archive_verify(const EraArchive *archive, guint *damaged, EraTask *task,
                            GError **error)
{
    guint64 total = 0;
    for (guint i = 0; i < archive->count; i++)
        total += archive->items[i].entry.size;
    guint faults = archive_note_frame(archive, ERA_SEVERITY_ERROR, task);

    Verifier verifier = {.archive = archive, .task = task};
    budget_init(&verifier.entries, BUDGET_ENTRIES);
    budget_init(&verifier.documents, BUDGET_DOCUMENTS);
    guint failed = 0;
    gboolean finished = task_begin(task, "verifying", total, error) &&
                        task_run_all(task, archive->count, verify_entry, &verifier, &failed, error);
    budget_clear(&verifier.documents);
    budget_clear(&verifier.entries);

    if (damaged)
        *damaged = failed;
    if (finished && failed)
        return fail(error, ERA_ERROR, ERA_ERROR_INCOMPLETE, "%s: %u of %u files %s damaged",
                    archive->info.path, failed, archive->count, failed == 1 ? "is" : "are");
    if (finished && faults)
        return fail(error, ERA_ERROR, ERA_ERROR_INCOMPLETE,
                    "%s: it is damaged, though each of its files is whole", archive->info.path);
    return finished;
}
