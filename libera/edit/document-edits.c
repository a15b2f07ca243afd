/* Edits of a game's trees, made in the text of the mod's files. */
#include "edit/changes-private.h"

#include "base/name.h"
#include "core/documents.h"
#include "game/file.h"

#include <xmb/edit.h>

#define MOST_NAMED 3

typedef struct {
    const EraFile *file;
    gboolean is_own; /* the mod has it */
    XmbEditor *editor;
    GHashTable *children; /* of the editor's tree, by their twins in the file's */
} Edit;

static void edit_free(gpointer data)
{
    Edit *edit = data;
    xmb_editor_free(edit->editor);
    g_hash_table_unref(edit->children);
    g_free(edit);
}

/* The mod's own XMB stays one; what is copied in becomes XML. */
static XmbEditor *open_editor(const EraFile *file, gboolean is_own, GError **error)
{
    g_autofree char *label = game_file_label(file);
    g_autoptr(GBytes) bytes = era_file_document(file, error) ? era_file_read(file, error) : NULL;
    if (!bytes || (!file_was_parsed_from(file, bytes) && !changes_fail_changed(label, error)))
        return NULL;
    if (is_own || !xmb_is_binary(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return xmb_editor_new_parsed(bytes, era_file_document(file, NULL), label, error);
    g_autoptr(GBytes) xml =
        document_write_named(era_file_document(file, NULL), XMB_FORMAT_XML, label, error);
    return xml ? xmb_editor_new(xml, label, error) : NULL;
}

/* NULL once any edit has failed. */
static Edit *edit_of(EraChanges *changes, const EraFile *file)
{
    if (changes->edit_error)
        return NULL;
    if (!changes->edits)
        changes->edits = g_ptr_array_new_with_free_func(edit_free);
    for (guint i = changes->edits->len; i-- > 0;)
        if (((Edit *)changes->edits->pdata[i])->file == file)
            return changes->edits->pdata[i];

    gboolean is_own = changes_is_own(file);
    /* The file's content is noted before it is edited, so that no change in between is missed. */
    if (is_own && !changes_touch(changes, file->path, &changes->edit_error))
        return NULL;
    XmbEditor *editor = open_editor(file, is_own, &changes->edit_error);
    if (!editor)
        return NULL;
    const Edit edit = {file, is_own, editor, g_hash_table_new(NULL, NULL)};
    g_ptr_array_add(changes->edits, g_memdup2(&edit, sizeof edit));
    return changes->edits->pdata[changes->edits->len - 1];
}

/* The two trees have the same shape. Siblings are paired all at once, when the first is needed. */
static const XmbNode *twin_of(Edit *edit, const XmbNode *node)
{
    if (!node || !node->parent)
        return node ? xmb_document_root(xmb_editor_document(edit->editor)) : NULL;
    if (!g_hash_table_contains(edit->children, node)) {
        XmbNode *twin = twin_of(edit, node->parent)->first_child;
        for (XmbNode *child = node->parent->first_child; child; child = child->next) {
            g_hash_table_insert(edit->children, child, twin);
            twin = twin->next;
        }
    }
    return g_hash_table_lookup(edit->children, node);
}

void changes_set_text(EraChanges *changes, const EraFile *file, const XmbNode *node,
                      const char *text)
{
    Edit *edit = g_str_equal(node->text, text) ? NULL : edit_of(changes, file);
    if (edit)
        xmb_editor_set_text(edit->editor, twin_of(edit, node), text);
}

void changes_set_attribute(EraChanges *changes, const EraFile *file, const XmbNode *node,
                           const char *name, const char *value)
{
    Edit *edit = g_strcmp0(xmb_node_attribute(node, name), value) ? edit_of(changes, file) : NULL;
    if (edit && value)
        xmb_editor_set_attribute(edit->editor, twin_of(edit, node), name, value);
    else if (edit)
        xmb_editor_remove_attribute(edit->editor, twin_of(edit, node), name);
}

void changes_remove(EraChanges *changes, const EraFile *file, const XmbNode *node)
{
    Edit *edit = edit_of(changes, file);
    if (edit)
        xmb_editor_remove(edit->editor, twin_of(edit, node));
}

void changes_insert(EraChanges *changes, const EraFile *file, const XmbNode *parent,
                    const XmbNode *after, const XmbNode *source)
{
    Edit *edit = edit_of(changes, file);
    if (edit)
        xmb_editor_insert(edit->editor, twin_of(edit, parent), twin_of(edit, after), source);
}

void changes_insert_before(EraChanges *changes, const EraFile *file, const XmbNode *sibling,
                           const XmbNode *source)
{
    Edit *edit = edit_of(changes, file);
    if (edit)
        xmb_editor_insert_before(edit->editor, twin_of(edit, sibling), source);
}

static gboolean apply_edit(EraChanges *changes, const Edit *edit, GError **error)
{
    g_autoptr(XmbDocument) document = NULL;
    g_autoptr(GBytes) result = xmb_editor_finish_parsed(edit->editor, &document, error);
    if (result && edit->is_own)
        changes_set(changes, changes_touch(changes, edit->file->path, NULL), result);
    else if (!result || !era_changes_put(changes, edit->file->name, result, error))
        return FALSE;
    changes_keep_tree(changes, result, g_steal_pointer(&document));
    return TRUE;
}

static void say_what_was_copied(EraChanges *changes, const GPtrArray *edits)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = edits->pdata[i];
        if (!edit->is_own && ++count <= MOST_NAMED)
            g_string_append_printf(names, "%s%s", count > 1 ? ", " : "",
                                   name_last_part(edit->file->key));
    }
    if (count > MOST_NAMED)
        changes_log(changes, "Copied %u of the game's files into the mod.", count);
    else if (count > 0)
        changes_log(changes, "Copied %s into the mod.", names->str);
}

gboolean changes_apply(EraChanges *changes, GError **error)
{
    g_autoptr(GPtrArray) edits = g_steal_pointer(&changes->edits);
    for (guint i = 0; edits && !changes->edit_error && i < edits->len; i++)
        apply_edit(changes, edits->pdata[i], &changes->edit_error);
    if (edits)
        say_what_was_copied(changes, edits);
    if (changes->edit_error)
        g_propagate_error(error, g_error_copy(changes->edit_error));
    return !changes->edit_error;
}
