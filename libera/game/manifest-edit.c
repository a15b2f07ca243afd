/* Changing the manifest. Each change is a read, an edit and a write under the folder's lock. */
#include "game/manifest.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "game/levels.h"
#include "game/path.h"
#include "game/versions.h"
#include "system/output.h"

typedef struct {
    OsLock *lock;
    Lines *lines;
    GBytes *before;
} Edit;

static void edit_clear(Edit *edit)
{
    g_clear_pointer(&edit->before, g_bytes_unref);
    g_clear_pointer(&edit->lines, lines_free);
    g_clear_pointer(&edit->lock, os_unlock);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Edit, edit_clear)

static gboolean edit_begin(Edit *edit, const char *path, gboolean create, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (create && !os_make_folders(folder))
        return os_fail(error, folder, "make the folder");
    edit->lock = os_lock_folder(folder);
    edit->lines = lines_load(path, error);
    if (edit->lines)
        edit->before = lines_format(edit->lines);
    return edit->lines != NULL;
}

static gboolean edit_commit(Edit *edit, GError **error)
{
    g_autoptr(GBytes) after = lines_format(edit->lines);
    return g_bytes_equal(edit->before, after) ||
           output_save_bytes(edit->lines->path, after, OUTPUT_REPLACE | OUTPUT_FLUSH, error);
}

static void add_identity(GHashTable *identities, const char *folder)
{
    g_hash_table_add(identities, line_identity(folder));
}

/* Whether the line names the mod of `identities`, but too far up or down. */
static gboolean misses_level(const Line *line, GHashTable *identities)
{
    g_auto(GStrv) levels =
        g_path_is_absolute(line->folder) ? era_mod_levels(line->folder, NULL) : NULL;
    if (!levels || (levels_holds_content(line->folder) && !path_is_within(line->folder, levels[0])))
        return FALSE;
    for (char **level = levels; *level; level++) {
        g_autofree char *identity = line_identity(*level);
        if (!g_hash_table_contains(identities, identity))
            return FALSE;
    }
    return TRUE;
}

/* The lines that `mod` stands for, in their order. */
static GPtrArray *find_lines(const Lines *lines, const char *mod)
{
    g_autoptr(GHashTable) identities =
        g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    g_autofree char *as_line = path_from_game(mod, lines->path);
    g_autofree char *absolute = path_absolute(as_line);
    /* A mod whose folder is gone must still be removable by the name that it was added by. */
    g_autofree char *usual_level = g_build_filename(absolute, LEVELS_MOD_DATA, NULL);
    add_identity(identities, as_line);
    add_identity(identities, absolute);
    add_identity(identities, usual_level);
    g_auto(GStrv) levels = era_mod_levels(absolute, NULL);
    for (char **level = levels; level && *level; level++)
        add_identity(identities, *level);

    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < lines->all->len; i++) {
        Line *line = lines->all->pdata[i];
        if (line->text && (g_hash_table_contains(identities, line->identity) ||
                           (levels && misses_level(line, identities))))
            g_ptr_array_add(found, line);
    }
    return found;
}

/* The folder of the one listed mod that is called `name`; or NULL, with an error if several are. */
static char *find_by_name(const Lines *lines, const char *name, GError **error)
{
    g_autofree char *found = NULL;
    for (guint i = 0; i < lines->all->len; i++) {
        const Line *line = lines->all->pdata[i];
        g_autofree char *top =
            line->text && g_path_is_absolute(line->folder) ? levels_top(line->folder) : NULL;
        if (!top || g_ascii_strcasecmp(name_last_part(top), name) != 0)
            continue;
        if (found && !g_str_equal(found, top))
            return fail_null(
                error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                "%s: several listed mods are called so. Name one by its path: %s or %s", name,
                found, top);
        g_free(found);
        found = g_steal_pointer(&top);
    }
    return g_steal_pointer(&found);
}

static GPtrArray *need_lines(const Lines *lines, const char *mod, GError **error)
{
    g_autoptr(GPtrArray) found = find_lines(lines, mod);
    if (found->len > 0)
        return g_steal_pointer(&found);
    GError *several = NULL;
    g_autofree char *named = find_by_name(lines, mod, &several);
    if (several) {
        g_propagate_error(error, several);
        return NULL;
    }
    g_autoptr(GPtrArray) by_name = named ? find_lines(lines, named) : NULL;
    if (by_name && by_name->len > 0)
        return g_steal_pointer(&by_name);
    return fail_kind_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "not-listed",
                          "%s: not listed in %s", mod, lines->path);
}

static guint index_of(const Lines *lines, const Line *line)
{
    guint index = lines->all->len;
    g_ptr_array_find(lines->all, line, &index);
    return index;
}

/* Takes the line of `old` that names the same folder as `line`, if there is one. */
static Line *take_same(GPtrArray *old, const Line *line)
{
    for (guint i = old->len; i-- > 0;) {
        if (g_str_equal(((const Line *)old->pdata[i])->identity, line->identity))
            return g_ptr_array_steal_index(old, i);
    }
    return NULL;
}

static gboolean check_line(const Lines *lines, const Line *line, EraTask *task, GError **error)
{
    g_autofree char *problem = NULL;
    EraLineState state = manifest_judge(lines, line, &problem);
    if (state == ERA_LINE_UNREADABLE)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "unreadable-folder", "%s: %s",
                         line->folder, problem);
    /* A new mod is empty by design. */
    if (state != ERA_LINE_OK && !(state == ERA_LINE_EMPTY && levels_is_mod_data(line->folder)))
        task_note(task, ERA_SEVERITY_WARNING, "%s: %s", line->folder, problem);
    manifest_note_spelling(lines, line, index_of(lines, line) + 1, task);
    return TRUE;
}

/* Turns off the other versions of the mod in `folder`, and returns where the last of them stands.
 */
static guint retire_versions(const Lines *lines, const char *folder, EraTask *task)
{
    guint place = lines->all->len;
    g_autoptr(EraMod) mod = era_mod_load(folder, NULL, NULL);
    for (guint i = 0; mod && i < lines->all->len; i++) {
        Line *line = lines->all->pdata[i];
        g_autoptr(EraMod) other = line->text && line->enabled && g_path_is_absolute(line->folder)
                                      ? era_mod_load(line->folder, NULL, NULL)
                                      : NULL;
        if (!other || !versions_differ(mod, other))
            continue;
        line_enable(line, FALSE);
        place = i + 1;
        task_note_kind(
            task, ERA_SEVERITY_INFO, "version-replaced",
            "%s: this is another version of \"%s\", so it was turned off. Its files stay",
            line->folder, mod->title);
    }
    return place;
}

static gboolean add_mod(Lines *lines, const char *mod, EraTask *task, GError **error)
{
    g_autofree char *folder = path_from_game(mod, lines->path);
    g_auto(GStrv) levels = era_mod_levels(folder, error);
    if (!levels)
        return FALSE;

    g_autoptr(GPtrArray) old = find_lines(lines, folder);
    guint place = retire_versions(lines, folder, task);
    if (old->len > 0)
        place = index_of(lines, old->pdata[0]);
    for (char **level = levels; *level; level++) {
        g_autofree char *text = path_to_game(*level, lines->path, error);
        if (!text)
            return FALSE;
        g_autoptr(Line) fresh = line_new(lines, text);
        Line *line = take_same(old, fresh);
        if (line) {
            place = index_of(lines, line);
            line_enable(line, TRUE);
        }
        /* A line that is sound keeps its spelling, which may be by another drive. */
        if (!line || !path_is_windows(line->raw)) {
            if (line)
                g_ptr_array_remove_index(lines->all, place);
            line = g_steal_pointer(&fresh);
            g_ptr_array_insert(lines->all, (gint)place, line);
        }
        place++;
        if (!check_line(lines, line, task, error))
            return FALSE;
    }
    for (guint i = 0; i < old->len; i++)
        g_ptr_array_remove(lines->all, old->pdata[i]);
    return TRUE;
}

gboolean era_manifest_swap(const char *path, const char *const *off, const char *const *on,
                           EraTask *task, GError **error)
{
    g_auto(Edit) edit = {0};
    if (!edit_begin(&edit, path, TRUE, error))
        return FALSE;
    for (; off && *off; off++) {
        g_autoptr(GPtrArray) found = find_lines(edit.lines, *off);
        for (guint i = 0; i < found->len; i++)
            line_enable(found->pdata[i], FALSE);
    }
    for (; on && *on; on++) {
        if (!add_mod(edit.lines, *on, task, error))
            return FALSE;
    }
    return edit_commit(&edit, error);
}

/* Turns the mod's lines off. `listed` and `enabled` grow to the places after its last such line. */
static void turn_off(const Lines *lines, const char *mod, guint *listed, guint *enabled)
{
    g_autoptr(GPtrArray) found = find_lines(lines, mod);
    for (guint i = 0; i < found->len; i++) {
        Line *line = found->pdata[i];
        guint after = index_of(lines, line) + 1;
        *listed = MAX(*listed, after);
        *enabled = line->enabled ? MAX(*enabled, after) : *enabled;
        line_enable(line, FALSE);
    }
}

gboolean manifest_replace(const char *path, const char *const *off, const char *on, EraTask *task,
                          GError **error)
{
    g_auto(Edit) edit = {0};
    if (!edit_begin(&edit, path, TRUE, error))
        return FALSE;
    guint listed = 0;
    guint place = 0;
    guint own = 0;
    for (; off && *off; off++)
        turn_off(edit.lines, *off, &listed, &place);
    turn_off(edit.lines, on, &own, &place);
    place = place ? place : listed;

    /* A blank line marks the place while lines come and go. */
    GPtrArray *all = edit.lines->all;
    Line *mark = place ? line_new(edit.lines, "") : NULL;
    if (mark)
        g_ptr_array_insert(all, (gint)place, mark);
    if (!add_mod(edit.lines, on, task, error))
        return FALSE;
    g_autoptr(GPtrArray) added = find_lines(edit.lines, on);
    for (guint i = 0; mark && i < added->len; i++) {
        Line *line = g_ptr_array_steal_index(all, index_of(edit.lines, added->pdata[i]));
        g_ptr_array_insert(all, (gint)index_of(edit.lines, mark), line);
    }
    g_ptr_array_remove(all, mark);
    return edit_commit(&edit, error);
}

gboolean era_manifest_add(const char *path, const char *mod, EraTask *task, GError **error)
{
    return era_manifest_swap(path, NULL, (const char *const[]){mod, NULL}, task, error);
}

/* Begins an edit of the lines that `mod` stands for. */
static GPtrArray *edit_mod(Edit *edit, const char *path, const char *mod, GError **error)
{
    return edit_begin(edit, path, FALSE, error) ? need_lines(edit->lines, mod, error) : NULL;
}

gboolean era_manifest_remove(const char *path, const char *mod, EraTask *task, GError **error)
{
    g_auto(Edit) edit = {0};
    g_autoptr(GPtrArray) found = edit_mod(&edit, path, mod, error);
    if (!found)
        return FALSE;
    for (guint i = 0; i < found->len; i++)
        g_ptr_array_remove(edit.lines->all, found->pdata[i]);
    return edit_commit(&edit, error);
}

gboolean era_manifest_enable(const char *path, const char *mod, gboolean enabled, EraTask *task,
                             GError **error)
{
    g_auto(Edit) edit = {0};
    g_autoptr(GPtrArray) found = edit_mod(&edit, path, mod, error);
    if (!found)
        return FALSE;
    /* Of several lines for one folder, only one is ever switched on. */
    g_autoptr(GHashTable) on = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < found->len; i++) {
        Line *line = found->pdata[i];
        if (line->enabled)
            g_hash_table_add(on, line->identity);
    }
    for (guint i = found->len; i-- > 0;) {
        Line *line = found->pdata[i];
        if (!enabled) {
            line_enable(line, FALSE);
        } else if (g_hash_table_add(on, line->identity)) {
            line_enable(line, TRUE);
            retire_versions(edit.lines, line->folder, task);
            if (!check_line(edit.lines, line, task, error))
                return FALSE;
        }
    }
    return edit_commit(&edit, error);
}

gboolean era_manifest_move(const char *path, const char *mod, guint index, EraTask *task,
                           GError **error)
{
    g_auto(Edit) edit = {0};
    g_autoptr(GPtrArray) found = edit_mod(&edit, path, mod, error);
    if (!found)
        return FALSE;

    /* The folders trade places among themselves, so comments and blank lines stay where they are.
     */
    GPtrArray *all = edit.lines->all;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        if (((const Line *)all->pdata[i])->text && !g_ptr_array_find(found, all->pdata[i], NULL))
            g_ptr_array_add(order, all->pdata[i]);
    }
    index = MIN(index, order->len);
    for (guint i = 0; i < found->len; i++)
        g_ptr_array_insert(order, (gint)(index + i), found->pdata[i]);
    for (guint i = 0, next = 0; i < all->len; i++) {
        if (((const Line *)all->pdata[i])->text)
            all->pdata[i] = order->pdata[next++];
    }
    return edit_commit(&edit, error);
}
