#include "backup.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"
#include "system/os.h"
#include "system/output.h"

#include <string.h>

/* The paths of all backups start with this. */
static char *backup_stem(const char *path)
{
    g_autofree char *stem = name_without_ending(path, ".exe");
    return g_strconcat(stem, "_UNTOUCHED", NULL);
}

static char *backup_path(const char *path)
{
    g_autofree char *stem = backup_stem(path);
    return g_strconcat(stem, ".exe", NULL);
}

typedef struct {
    const char *stem;
    const char *prefix; /* the last part of `stem` */
    GPtrArray *paths;
} Listing;

static void list_backup(const char *name, OsKind kind, gpointer data)
{
    Listing *listing = data;
    /* A link is no backup: it could lead to the program itself. */
    if (kind == OS_FILE && name_has_ending(name, ".exe") &&
        g_ascii_strncasecmp(name, listing->prefix, strlen(listing->prefix)) == 0) {
        int folder_length = (int)(listing->prefix - listing->stem);
        g_ptr_array_add(listing->paths,
                        g_strdup_printf("%.*s%s", folder_length, listing->stem, name));
    }
}

/* Sorted, which puts NAME_UNTOUCHED.exe first. */
static GPtrArray *list_backups(const char *path)
{
    g_autofree char *stem = backup_stem(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *prefix = g_path_get_basename(stem);
    Listing listing = {stem, stem + strlen(stem) - strlen(prefix),
                       g_ptr_array_new_with_free_func(g_free)};
    os_list(folder, list_backup, &listing);
    g_ptr_array_sort(listing.paths, text_compare_elements);
    return listing.paths;
}

static guint count_applied(const Program *program)
{
    guint count = 0;
    for (guint i = 0; i < PATCH_COUNT; i++)
        count += program->sites[i].state == PATCHER_STATE_APPLIED;
    return count;
}

Backup backup_find(const char *path, const Program *program)
{
    Backup best = {0};
    g_autoptr(GPtrArray) paths = list_backups(path);
    for (guint i = 0; i < paths->len; i++) {
        const char *candidate = paths->pdata[i];
        OsInfo info;
        if (!os_stat(candidate, &info) || info.size != g_bytes_get_size(program->bytes))
            continue;
        g_autoptr(Program) original = program_load(candidate, NULL);
        if (!original || !program_leads_to(original, program) ||
            (best.program && count_applied(best.program) <= count_applied(original)))
            continue;
        backup_clear(&best);
        best = (Backup){g_strdup(candidate), g_steal_pointer(&original)};
    }
    return best;
}

void backup_clear(Backup *backup)
{
    g_clear_pointer(&backup->path, g_free);
    g_clear_pointer(&backup->program, program_free);
}

/* With the permissions of `like`, so that a backup that is copied back by hand still runs. */
static gboolean save_like(const char *path, GBytes *bytes, const char *like, GError **error)
{
    g_autoptr(Output) output = output_open(path, OUTPUT_FLUSH, error);
    if (!output ||
        !output_write(output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return FALSE;
    OsInfo info;
    if (os_stat(like, &info))
        os_set_mode(output_fd(output), info.mode);
    return output_commit(output, error);
}

/* Other tools look for the clean program under the first name, so it gives that up only to another
 * clean one. */
static gboolean keeps_its_name(const char *kept, const Program *original)
{
    OsInfo info;
    g_autoptr(Program) there =
        os_lstat(kept, &info) && info.kind == OS_FILE ? program_load(kept, NULL) : NULL;
    return there && (count_applied(there) < count_applied(original) ||
                     program_was_lengthened(there, original));
}

static char *first_free_path(const char *path)
{
    g_autofree char *stem = backup_stem(path);
    for (guint number = 1;; number++) {
        g_autofree char *numbered = g_strdup_printf("%s_%u.exe", stem, number);
        OsInfo info;
        if (!os_lstat(numbered, &info))
            return g_steal_pointer(&numbered);
    }
}

gboolean backup_keep(Backup *backup, const char *path, const Program *program, char **moved,
                     GError **error)
{
    g_autofree char *kept = backup_path(path);
    if (backup->path && os_same_file(backup->path, kept))
        return TRUE;

    const Program *original = backup->program ? backup->program : program;
    OsInfo info;
    if (keeps_its_name(kept, original)) {
        if (backup->path)
            return TRUE;
        g_free(kept);
        kept = first_free_path(path);
    } else if (os_lstat(kept, &info)) {
        g_autofree char *aside = first_free_path(path);
        if (!os_rename(kept, aside, FALSE))
            return os_fail(error, kept, "move the old backup aside");
        *moved = g_steal_pointer(&aside);
    }
    if (!save_like(kept, original->bytes, path, error))
        return FALSE;
    if (!backup->program)
        backup->program = program_new(program->bytes, kept, error);
    g_free(backup->path);
    backup->path = g_steal_pointer(&kept);
    return backup->program != NULL;
}

void backup_set_missing_error(const char *path, GError **error)
{
    g_autofree char *kept = backup_path(path);
    g_autofree char *name = g_path_get_basename(kept);
    const char *problem = os_kind(kept) == OS_MISSING
                              ? "is not there"
                              : "is another version of the program, so it was not put back";
    fail_set(error, PATCHER_ERROR, PATCHER_ERROR_NO_BACKUP,
             "%s: the backup %s %s; let Steam verify the game's files to get the original", path,
             name, problem);
}
