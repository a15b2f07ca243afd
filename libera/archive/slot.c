#include "archive/slot.h"

#include "archive/reader.h"
#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"
#include "system/input.h"
#include "system/original.h"
#include "system/os.h"

#include <string.h>

#define RECORD_ENDING ".installed"
#define RECORD_GROUP "erakit"
#define RECORD_VERSION 1
#define RECORD_MAX_SIZE ((gsize)1024 * 1024)
/* The latest ones are kept. */
#define RECORD_MAX_ARCHIVES 1000U

enum {
    PART_ARCHIVE,
    PART_ORIGINAL,
    PART_ADDED,
    PART_RECORD,
    N_PARTS
};

static const char *const ENDINGS[N_PARTS] = {"", ".orig", SLOT_ADDED_ENDING, RECORD_ENDING};

typedef struct {
    const char *folder;
    const char *name;
    char *paths[N_PARTS];
} Search;

static void consider(const char *name, OsKind kind, gpointer data)
{
    Search *search = data;
    gsize length = strlen(search->name);
    if (kind == OS_FOLDER || g_ascii_strncasecmp(name, search->name, length) != 0)
        return;
    for (int i = 0; i < N_PARTS; i++) {
        if (g_ascii_strcasecmp(name + length, ENDINGS[i]) == 0 &&
            (!search->paths[i] || g_str_has_prefix(name, search->name))) {
            g_free(search->paths[i]);
            search->paths[i] = g_build_filename(search->folder, name, NULL);
        }
    }
}

static gboolean read_record(Slot *slot, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, RECORD_MAX_SIZE, error);
    if (!bytes)
        return FALSE;
    TextForm form;
    g_autoptr(GString) text =
        text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &form, NULL);
    g_autoptr(GKeyFile) file = g_key_file_new();
    int version = text && g_key_file_load_from_data(file, text->str, text->len, 0, NULL)
                      ? g_key_file_get_integer(file, RECORD_GROUP, "version", NULL)
                      : 0;
    if (version > RECORD_VERSION)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: a later version of erakit wrote this record; update erakit", path);
    if (version < 1)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                    "%s: this record of installed archives is damaged. Delete it, and let Steam "
                    "verify the game's files",
                    path);
    g_auto(GStrv) tables = g_key_file_get_string_list(file, RECORD_GROUP, "tables", NULL, NULL);
    for (char **table = tables; table && *table; table++)
        g_ptr_array_add(slot->installed, g_strdup(*table));
    return TRUE;
}

static void find_later_originals(Slot *slot)
{
    for (guint number = 2;; number++) {
        g_autofree char *later = original_path(slot->path, number);
        if (os_kind(later) == OS_MISSING)
            return;
        g_autoptr(EraArchive) archive = archive_open_if_file(later);
        if (archive && slot_is_publishers(slot, archive))
            g_ptr_array_add(slot->originals, g_steal_pointer(&later));
    }
}

void slot_load(Slot *slot, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = archive_own_name(path);
    Search search = {folder, name};
    os_list(folder, consider, &search);
    g_autofree char *record = search.paths[PART_RECORD];
    char *first = search.paths[PART_ORIGINAL];
    *slot = (Slot){
        .path = search.paths[PART_ARCHIVE],
        .originals = g_ptr_array_new_with_free_func(g_free),
        .added = search.paths[PART_ADDED],
        .installed = g_ptr_array_new_with_free_func(g_free),
    };
    if (!slot->path)
        slot->path = first ? name_without_ending(first, ENDINGS[PART_ORIGINAL])
                           : g_build_filename(folder, name, NULL);
    if (record)
        read_record(slot, record, &slot->fault);
    if (first) {
        g_ptr_array_add(slot->originals, first);
        find_later_originals(slot);
    }
}

void slot_clear(Slot *slot)
{
    g_clear_pointer(&slot->path, g_free);
    g_clear_pointer(&slot->originals, g_ptr_array_unref);
    g_clear_pointer(&slot->added, g_free);
    g_clear_pointer(&slot->installed, g_ptr_array_unref);
    g_clear_error(&slot->fault);
}

const char *slot_kept_original(const Slot *slot)
{
    return slot->originals->len > 0 ? slot->originals->pdata[slot->originals->len - 1] : NULL;
}

gboolean slot_is_publishers(const Slot *slot, const EraArchive *archive)
{
    g_autofree char *table = fingerprint_text(archive->fingerprint);
    return archive->info.has_signature && !archive->footer &&
           archive_item_has_checksums(&archive->names) &&
           !g_ptr_array_find_with_equal_func(slot->installed, table, g_str_equal, NULL);
}

/* Archives can be hundreds of megabytes, and their table has each entry's hash. */
static gboolean is_at(const EraArchive *archive, const char *path)
{
    g_autoptr(EraArchive) other = archive_open_if_file(path);
    return other && fingerprint_equal(archive->fingerprint, other->fingerprint) &&
           !archive->footer == !other->footer;
}

gboolean slot_is_replaced(const Slot *slot)
{
    const char *original = slot_kept_original(slot);
    if (!original && !(slot->added && os_kind(slot->path) == OS_FILE))
        return FALSE;
    g_autoptr(EraArchive) archive = archive_open_if_file(slot->path);
    return !archive || (!slot_is_publishers(slot, archive) && !is_at(archive, original));
}

const char *slot_original(const Slot *slot)
{
    return slot_is_replaced(slot) ? slot_kept_original(slot) : slot->path;
}

static gboolean is_kept(const Slot *slot, const EraArchive *archive)
{
    for (guint i = 0; i < slot->originals->len; i++)
        if (is_at(archive, slot->originals->pdata[i]))
            return TRUE;
    return FALSE;
}

gboolean slot_has_original(const Slot *slot, const EraArchive *archive)
{
    return is_kept(slot, archive) || is_at(archive, slot_original(slot));
}

gboolean slot_record(Slot *slot, const char *path, GError **error)
{
    g_autoptr(EraArchive) archive = era_archive_open(path, error);
    if (!archive)
        return FALSE;
    if (!slot_is_publishers(slot, archive) || slot_has_original(slot, archive))
        return TRUE;
    if (slot->fault) {
        g_propagate_error(error, g_error_copy(slot->fault));
        return FALSE;
    }
    GPtrArray *tables = slot->installed;
    g_ptr_array_add(tables, fingerprint_text(archive->fingerprint));
    if (tables->len > RECORD_MAX_ARCHIVES)
        g_ptr_array_remove_range(tables, 0, tables->len - RECORD_MAX_ARCHIVES);

    g_autoptr(GKeyFile) file = g_key_file_new();
    g_key_file_set_integer(file, RECORD_GROUP, "version", RECORD_VERSION);
    g_key_file_set_string_list(file, RECORD_GROUP, "tables", (const char *const *)tables->pdata,
                               tables->len);
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    g_autofree char *record = g_strconcat(slot->path, RECORD_ENDING, NULL);
    return output_save(record, text, size, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
}
