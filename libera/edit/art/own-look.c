/* Giving a unit its own copies of its visuals, models, textures and icons. */
#include <era/art.h>
#include <era/models.h>

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"
#include "data/play/links.h"
#include "edit/art/parts.h"
#include "edit/changes.h"
#include "game/file.h"

#include <xmb/edit.h>

#define ART "art\\"

typedef struct {
    EraChanges *changes;
    const EraGame *game;
    EraTask *task;
    char *folder;        /* of the copies, with a backslash at its end */
    GHashTable *copies;  /* the new name of each file that is copied */
    GHashTable *taken;   /* those new names */
    GHashTable *missing; /* the names of the files that the game lacks */
} Copying;

static gboolean has_files_in(const EraGame *game, const char *folder)
{
    for (guint i = 0; i < era_game_count(game); i++) {
        if (g_str_has_prefix(era_game_file(game, i)->key, folder))
            return TRUE;
    }
    return FALSE;
}

/* One that is in use may be that of an earlier copy, which other units have come to share. */
static char *choose_folder(const EraGame *game, const char *record)
{
    g_autofree char *stem =
        g_strcanon(g_ascii_strdown(record, -1), G_CSET_a_2_z G_CSET_DIGITS, '_');
    char *folder = g_strdup_printf(ART "custom\\%s\\", stem);
    for (guint number = 2; has_files_in(game, folder); number++) {
        g_free(folder);
        folder = g_strdup_printf(ART "custom\\%s_%u\\", stem, number);
    }
    return folder;
}

/* A number goes in front, since a texture's ending has a meaning. */
static const char *name_copy(Copying *copying, const char *name)
{
    char *copy = g_strconcat(copying->folder, name_last_part(name), NULL);
    for (guint number = 2; g_hash_table_contains(copying->taken, copy); number++) {
        g_free(copy);
        copy = g_strdup_printf("%s%u_%s", copying->folder, number, name_last_part(name));
    }
    g_hash_table_add(copying->taken, copy);
    g_hash_table_insert(copying->copies, g_strdup(name), copy);
    return copy;
}

/* Makes the bytes of a file's copy. */
typedef GBytes *(*CopyFunc)(Copying *copying, const EraFile *file, GError **error);

/* Afterwards `copies` has its new name, unless the game lacks the file. */
static gboolean copy_file(Copying *copying, const char *name, CopyFunc func, GError **error)
{
    if (g_hash_table_contains(copying->copies, name))
        return TRUE;
    const EraFile *file = parts_find(copying->game, name);
    if (!file) {
        if (g_hash_table_add(copying->missing, g_strdup(name)))
            task_note(copying->task, ERA_SEVERITY_WARNING,
                      "%s: the game has no such file, so the unit gets no copy of it", name);
        return TRUE;
    }
    g_autoptr(GBytes) bytes = func(copying, file, error);
    return bytes && era_changes_put(copying->changes, name_copy(copying, name), bytes, error) &&
           task_advance(copying->task, 0, error);
}

static gboolean copy_files(Copying *copying, const char *const *names, CopyFunc func,
                           GError **error)
{
    for (; names && *names; names++) {
        if (!copy_file(copying, *names, func, error))
            return FALSE;
    }
    return names != NULL;
}

static GBytes *copy_texture(Copying *copying, const EraFile *file, GError **error)
{
    return era_file_read(file, error);
}

static GBytes *copy_model(Copying *copying, const EraFile *file, GError **error)
{
    if (!copy_files(copying, parts_textures(file, error), copy_texture, error))
        return NULL;
    g_autofree char *label = game_file_label(file);
    g_autoptr(GBytes) bytes = era_file_read(file, error);
    return bytes ? era_model_rename_textures(bytes, label, copying->copies, error) : NULL;
}

typedef struct {
    GHashTable *copies;
    XmbEditor *editor;
} VisualEdit;

static void point_at_copy(const XmbNode *node, const char *attribute, const char *model,
                          gpointer data)
{
    const VisualEdit *edit = data;
    const char *copy = g_hash_table_lookup(edit->copies, model);
    g_autofree char *reference = copy ? name_without_ending(copy + strlen(ART), ".ugx") : NULL;
    if (reference && attribute)
        xmb_editor_set_attribute(edit->editor, node, attribute, reference);
    else if (reference)
        xmb_editor_set_text(edit->editor, node, reference);
}

static GBytes *copy_visual(Copying *copying, const EraFile *file, GError **error)
{
    if (!copy_files(copying, parts_models(file, error), copy_model, error))
        return NULL;
    g_autofree char *label = game_file_label(file);
    g_autoptr(GBytes) xml = era_file_read_xml(file, error);
    g_autoptr(XmbEditor) editor = xml ? xmb_editor_new(xml, label, error) : NULL;
    if (!editor)
        return NULL;
    parts_walk_models(xmb_editor_document(editor), point_at_copy,
                      &(VisualEdit){copying->copies, editor});
    return xmb_editor_finish(editor, error);
}

static gboolean copy_visuals(Copying *copying, const GPtrArray *family, GError **error)
{
    for (guint i = 0; i < family->len; i++) {
        const Record *object = family->pdata[i];
        const XmbNode *node = NULL;
        g_autofree char *visual = parts_visual(object, &node);
        if (visual && !copy_file(copying, visual, copy_visual, error))
            return FALSE;
        const char *copy = visual ? g_hash_table_lookup(copying->copies, visual) : NULL;
        if (copy)
            changes_set_text(copying->changes, object->shown.file, node, copy + strlen(ART));
    }
    return TRUE;
}

static gboolean copy_icons(Copying *copying, const GPtrArray *family, GError **error)
{
    g_autoptr(GArray) rows = parts_icons(copying->game, copying->task);
    for (guint i = 0; i < rows->len; i++) {
        const IconRow *row = &g_array_index(rows, IconRow, i);
        if (!icon_row_is_for(row, family))
            continue;
        if (!copy_file(copying, row->texture, copy_texture, error))
            return FALSE;
        const char *copy = g_hash_table_lookup(copying->copies, row->texture);
        g_autofree char *reference = copy ? name_without_ending(copy, ".ddx") : NULL;
        if (reference)
            changes_set_attribute(copying->changes, row->file, row->node, "texture", reference);
    }
    return TRUE;
}

/* A look belongs to an object, so it reaches every squad that has that object as a member. */
static void note_other_squads(const Tables *tables, GPtrArray *family, EraTask *task)
{
    const GPtrArray *squads = tables->in_order[SCHEMA_SQUAD];
    for (guint i = 0; i < squads->len; i++) {
        const Record *squad = squads->pdata[i];
        g_autoptr(GPtrArray) members = squad_members(squad);
        guint k = 0;
        while (k < members->len && !g_ptr_array_find(family, members->pdata[k], NULL))
            k++;
        if (k < members->len && !g_ptr_array_find(family, squad, NULL))
            task_note(task, ERA_SEVERITY_INFO, "the squad %s has the same %s, and so the same look",
                      squad->shown.name, ((const Record *)members->pdata[k])->shown.name);
    }
}

gboolean era_mod_own_look_renaming(EraChanges *changes, const char *kind, const char *name,
                                   char **textures, EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    g_autoptr(EraData) data = game ? era_data_load(game, task, error) : NULL;
    const Record *record = data ? (const Record *)era_data_find(data, kind, name, error) : NULL;
    if (!record)
        return FALSE;
    g_autofree char *folder = choose_folder(game, record->shown.name);
    g_autoptr(GHashTable) copies = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) missing = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    Copying copying = {changes, game, task, folder, copies, taken, missing};
    g_autoptr(GPtrArray) family = parts_family(record);
    if (!copy_visuals(&copying, family, error) || !copy_icons(&copying, family, error))
        return FALSE;
    guint count = g_hash_table_size(copies);
    if (count == 0)
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                    "the %s %s has no visual and no icon in the game to copy", kind,
                    record->shown.name);
    for (; textures && *textures; textures++) {
        const char *copy = g_hash_table_lookup(copies, *textures);
        if (!copy)
            return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: %s no longer has this file",
                        *textures, record->shown.name);
        g_free(*textures);
        *textures = g_strdup(copy);
    }
    if (record->kind == SCHEMA_SQUAD)
        note_other_squads(data->tables, family, task);
    changes_suggest_title(changes, "Give %s its own look", record_label(record));
    changes_log(changes, "%s has its own look now: %u file%s in %.*s.", record->shown.name, count,
                count == 1 ? "" : "s", (int)strlen(folder) - 1, folder);
    return changes_apply(changes, error);
}

gboolean era_mod_own_look(EraChanges *changes, const char *kind, const char *name, EraTask *task,
                          GError **error)
{
    return era_mod_own_look_renaming(changes, kind, name, NULL, task, error);
}
