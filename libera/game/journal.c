#include "game/journal.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "game/file.h"
#include "game/mod-data.h"
#include "game/order.h"
#include "game/path.h"
#include "system/folder.h"
#include "system/input.h"

#include <errno.h>
#include <string.h>

#define STAGING ".erakit-staging.tmp"
#define COMMIT ".erakit-commit"
/* In either, beside the new files, which are named by their place in it. */
#define PLAN "plan"
#define PLAN_VERSION "1"

typedef struct {
    Folder *top;
    Folder *mod_data; /* or NULL */
} Places;

struct Journal {
    char *folder;
    char *staging;
    OsLock *lock;
    XmbDocument *plan; /* a Write or a Remove for each file; NULL until there is one */
    guint count;
    Places places;
};

/* What tells whether another program has touched a file. It is empty if there is none. */
static char *stamp_of(const char *path)
{
    OsInfo info;
    return os_stat(path, &info) ? g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GINT64_FORMAT,
                                                  info.size, info.modified)
                                : g_strdup("");
}

static gboolean is_untouched(const char *path, const XmbNode *step)
{
    g_autofree char *stamp = stamp_of(path);
    return g_strcmp0(stamp, xmb_node_attribute(step, "was")) == 0;
}

static char *staged_path(const char *folder, guint index)
{
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%u", folder, index);
}

/* A plan may have come with somebody's mod, so its names are untrusted. Only `ModData`, which is
 * where the user said the mod is, may be a link. */
static Places places_new(const char *top)
{
    g_autofree char *mod_data = path_child(top, LEVELS_MOD_DATA, OS_FOLDER);
    return (Places){folder_new(top), mod_data ? folder_new(mod_data) : NULL};
}

static void places_clear(Places *places)
{
    folder_free(places->top);
    folder_free(places->mod_data);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Places, places_clear)

static char *place_of(const Places *places, const char *name, gboolean make, GError **error)
{
    static const char PREFIX[] = LEVELS_MOD_DATA "\\";
    gboolean inner = places->mod_data && g_ascii_strncasecmp(name, PREFIX, strlen(PREFIX)) == 0;
    Folder *folder = inner ? places->mod_data : places->top;
    name += inner ? strlen(PREFIX) : 0;
    return make ? folder_place(folder, name, NULL, error) : folder_find(folder, name, error);
}

static void remove_empty_folders(const char *top, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *parent = g_path_get_dirname(folder);
    gboolean is_part =
        order_rank(folder) != ORDER_MAP && (g_str_equal(parent, top) || levels_is_mod_data(parent));
    if (strlen(folder) > strlen(top) && !levels_is_mod_data(folder) && !is_part &&
        os_remove(folder))
        remove_empty_folders(top, folder);
}

static gboolean move_file(const char *staged, const char *path, GError **error)
{
    if (os_rename(staged, path, TRUE))
        return TRUE;
    if (errno != EXDEV)
        return os_fail(error, path, "write it");
    return output_copy(staged, path, OUTPUT_REPLACE | OUTPUT_FLUSH, error) &&
           (os_remove(staged) || os_fail(error, staged, "remove it"));
}

/* Does nothing where it was done before, or where another program has written the file since the
 * step was cut short: that is the later change. */
static gboolean finish_step(const Places *places, const XmbNode *step, const char *staged,
                            GHashTable *folders, GPtrArray *removed, GError **error)
{
    gboolean writes = g_str_equal(step->name, "Write");
    OsInfo info;
    if (writes && (!os_lstat(staged, &info) || info.kind != OS_FILE))
        return TRUE;
    const char *name = xmb_node_attribute(step, "name");
    g_autofree char *path = place_of(places, name ? name : "", writes, writes ? error : NULL);
    if (!path || !is_untouched(path, step))
        return path || !writes;
    if (writes) {
        g_hash_table_add(folders, g_path_get_dirname(path));
        return move_file(staged, path, error);
    }
    if (!os_remove(path))
        return os_fail(error, path, "remove it");
    g_ptr_array_add(removed, g_steal_pointer(&path));
    return TRUE;
}

static void flush_folder(gpointer folder, gpointer value, gpointer data)
{
    os_flush_folder(folder);
}

static gboolean finish(const char *top, const XmbDocument *plan, GError **error)
{
    g_autofree char *commit = g_build_filename(top, COMMIT, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) removed = g_ptr_array_new_with_free_func(g_free);
    g_auto(Places) places = places_new(top);
    guint index = 0;
    for (const XmbNode *step = plan ? xmb_document_root(plan)->first_child : NULL; step;
         step = step->next) {
        g_autofree char *staged = staged_path(commit, index++);
        if (!finish_step(&places, step, staged, folders, removed, error))
            return FALSE;
    }
    for (guint i = 0; i < removed->len; i++)
        remove_empty_folders(top, removed->pdata[i]);
    g_hash_table_foreach(folders, flush_folder, NULL);
    return folder_remove_all(commit) || os_fail(error, commit, "remove it");
}

/* With the lock. A commit without a plan was finished, and is half removed. */
static gboolean recover(const char *top, GError **error)
{
    g_autofree char *commit = g_build_filename(top, COMMIT, NULL);
    OsInfo info;
    if (!os_lstat(commit, &info) || info.kind != OS_FOLDER)
        return TRUE;
    g_autofree char *path = g_build_filename(commit, PLAN, NULL);
    g_autoptr(XmbDocument) plan = NULL;
    if (os_kind(path) == OS_FILE && !(plan = xmb_document_load(path, error)))
        return FALSE;
    if (plan && g_strcmp0(xmb_node_attribute(xmb_document_root(plan), "erakit"), PLAN_VERSION) != 0)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: a later version of erakit was cut short here. Open the mod with that one",
                    top);
    if (finish(top, plan, error))
        return TRUE;
    fail_prefix(error, "%s: cannot finish a change that was cut short: ", top);
    return FALSE;
}

gboolean journal_recover(const char *folder, GError **error)
{
    g_autofree char *commit = g_build_filename(folder, COMMIT, NULL);
    if (os_kind(commit) != OS_FOLDER)
        return TRUE;
    G_GNUC_UNUSED g_autoptr(OsLock) lock = os_lock_folder(folder);
    return recover(folder, error);
}

Journal *journal_begin(const char *folder, GError **error)
{
    g_autoptr(Journal) journal = g_new0(Journal, 1);
    journal->folder = path_absolute(folder);
    journal->staging = g_build_filename(journal->folder, STAGING, NULL);
    journal->lock = os_lock_folder(folder);
    return recover(journal->folder, error) ? g_steal_pointer(&journal) : NULL;
}

void journal_free(Journal *journal)
{
    if (!journal)
        return;
    if (journal->plan)
        folder_remove_all(journal->staging);
    places_clear(&journal->places);
    os_unlock(journal->lock);
    xmb_document_free(journal->plan);
    g_free(journal->staging);
    g_free(journal->folder);
    g_free(journal);
}

static gboolean start_staging(Journal *journal, GError **error)
{
    if (!journal->lock) {
        if (!os_make_folders(journal->folder))
            return os_fail(error, journal->folder, "make the folder");
        journal->lock = os_lock_folder(journal->folder);
        if (!recover(journal->folder, error))
            return FALSE;
    }
    OsInfo info;
    if (os_lstat(journal->staging, &info))
        folder_remove_all(journal->staging);
    if (!os_make_folder(journal->staging))
        return os_fail(error, journal->folder, "write there");
    places_clear(&journal->places);
    journal->places = places_new(journal->folder);
    journal->plan = xmb_document_new("Plan");
    xmb_document_add_attribute(journal->plan, xmb_document_root(journal->plan), "erakit",
                               PLAN_VERSION);
    return TRUE;
}

/* Once the step counts nothing may stand in its way, so all that could is looked at now. */
static gboolean check_place(const Journal *journal, const char *name, const char *path,
                            GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *found = place_of(&journal->places, name, FALSE, &cause);
    if (found)
        return os_can_replace(found) || os_fail(error, path, "write it");
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}

static gboolean add_step(Journal *journal, const char *verb, const char *path, GError **error)
{
    g_autofree char *name = file_name_below(journal->folder, path);
    g_return_val_if_fail(name, FALSE);
    if ((!journal->plan && !start_staging(journal, error)) ||
        !check_place(journal, name, path, error))
        return FALSE;
    g_autofree char *stamp = stamp_of(path);
    XmbNode *step =
        xmb_document_append(journal->plan, xmb_document_root(journal->plan), verb, NULL);
    xmb_document_add_attribute(journal->plan, step, "name", name);
    xmb_document_add_attribute(journal->plan, step, "was", stamp);
    journal->count++;
    return TRUE;
}

Output *journal_open(Journal *journal, const char *path, OutputFlags flags, GError **error)
{
    if (!add_step(journal, "Write", path, error))
        return NULL;
    g_autofree char *staged = staged_path(journal->staging, journal->count - 1);
    Output *output = output_open_for(staged, path, flags, error);
    OsInfo info;
    if (output && os_stat(path, &info))
        os_set_mode(output_fd(output), info.mode);
    return output;
}

gboolean journal_write(Journal *journal, const char *path, GBytes *bytes, OutputFlags flags,
                       GError **error)
{
    g_autoptr(Output) output = journal_open(journal, path, flags, error);
    return output &&
           output_write(output, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) &&
           output_commit(output, error);
}

gboolean journal_remove(Journal *journal, const char *path, GError **error)
{
    return add_step(journal, "Remove", path, error);
}

static gboolean check_untouched(const Journal *journal, GError **error)
{
    for (const XmbNode *step = xmb_document_root(journal->plan)->first_child; step;
         step = step->next) {
        g_autofree char *name = g_strdup(xmb_node_attribute(step, "name"));
        g_autofree char *path =
            g_build_filename(journal->folder, g_strdelimit(name, "\\", G_DIR_SEPARATOR), NULL);
        if (!is_untouched(path, step))
            return fail(
                error, ERA_ERROR, ERA_ERROR_CONFLICT,
                "%s: another program has just changed it, so nothing was written. Try again", path);
    }
    return TRUE;
}

gboolean journal_commit(Journal *journal, GError **error)
{
    if (!journal->plan)
        return TRUE;
    g_autofree char *path = g_build_filename(journal->staging, PLAN, NULL);
    g_autofree char *commit = g_build_filename(journal->folder, COMMIT, NULL);
    g_autoptr(GBytes) bytes = xmb_document_write(journal->plan, XMB_FORMAT_XML, error);
    /* This flushes the folder, and so the names of all the staged files. */
    if (!bytes || !output_save_bytes(path, bytes, OUTPUT_FLUSH, error) ||
        !check_untouched(journal, error))
        return FALSE;
    if (!os_rename(journal->staging, commit, FALSE))
        return os_fail(error, journal->folder, "write there");
    os_flush_folder(journal->folder);

    g_autoptr(XmbDocument) plan = g_steal_pointer(&journal->plan);
    journal->count = 0;
    if (finish(journal->folder, plan, error))
        return TRUE;
    fail_prefix(error, "the change is kept, and is finished when the mod is next opened: ");
    return FALSE;
}
