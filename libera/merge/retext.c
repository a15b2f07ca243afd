#include "merge/retext.h"

#include "merge/rules.h"

#include <xmb/edit.h>

typedef struct {
    XmbEditor *editor;
    /* The old elements that go and the new ones that come. The others pair up in order. */
    GHashTable *unpaired;
} Retext;

static void note_difference(const XmbDifference *difference, gpointer unpaired)
{
    if (difference->attribute || difference->kind == XMB_DIFFERENCE_CHANGED)
        return;
    if (difference->kind != XMB_DIFFERENCE_ADDED)
        g_hash_table_add(unpaired, (gpointer)difference->before_node);
    if (difference->kind != XMB_DIFFERENCE_REMOVED)
        g_hash_table_add(unpaired, (gpointer)difference->after_node);
}

/* The editor removes no attribute, and puts nothing before a first child. */
static gboolean can_edit(const Retext *retext, const XmbNode *old, const XmbNode *new)
{
    for (guint32 i = 0; i < old->n_attributes; i++)
        if (!xmb_node_attribute(new, old->attributes[i].name))
            return FALSE;
    return !old->first_child || !new->first_child ||
           g_hash_table_contains(retext->unpaired, old->first_child) ||
           !g_hash_table_contains(retext->unpaired, new->first_child);
}

/* A value that goes where another of its name comes, as a string with a moved id does. */
static gboolean is_new_key(const Retext *retext, const XmbNode *old, const XmbNode *new)
{
    return g_hash_table_contains(retext->unpaired, old) &&
           g_hash_table_contains(retext->unpaired, new) && !old->first_child &&
           !new->first_child &&g_str_equal(old->name, new->name) && can_edit(retext, old, new);
}

static void edit_element(const Retext *retext, const XmbNode *old, const XmbNode *new);

static void edit_children(const Retext *retext, const XmbNode *parent, const XmbNode *new)
{
    const XmbNode *previous = NULL;
    for (const XmbNode *old = parent->first_child; old || new;) {
        gboolean pairs = old && new &&is_new_key(retext, old, new);
        if (!pairs && old && (!new || g_hash_table_contains(retext->unpaired, old))) {
            xmb_editor_remove(retext->editor, old);
        } else if (!pairs && (!old || g_hash_table_contains(retext->unpaired, new))) {
            xmb_editor_insert(retext->editor, parent, previous, new);
            new = new->next;
            continue;
        } else if (can_edit(retext, old, new)) {
            edit_element(retext, old, new);
            new = new->next;
        } else {
            xmb_editor_remove(retext->editor, old);
            xmb_editor_insert(retext->editor, parent, old, new);
            new = new->next;
        }
        previous = old;
        old = old->next;
    }
}

static void edit_element(const Retext *retext, const XmbNode *old, const XmbNode *new)
{
    if (!xmb_value_same(old->text, new->text))
        xmb_editor_set_text(retext->editor, old, new->text);
    for (guint32 i = 0; i < new->n_attributes; i++) {
        const char *value = xmb_node_attribute(old, new->attributes[i].name);
        if (!value || !xmb_value_same(value, new->attributes[i].value))
            xmb_editor_set_attribute(retext->editor, old, new->attributes[i].name,
                                     new->attributes[i].value);
    }
    edit_children(retext, old, new->first_child);
}

static GBytes *edit_text(XmbEditor *editor, const char *name, const XmbNode *new)
{
    const XmbNode *old = xmb_document_root(xmb_editor_document(editor));
    g_autoptr(GHashTable) unpaired = g_hash_table_new(NULL, NULL);
    XmbCompareOptions rules = rules_for(rules_file(name, old));
    if (!xmb_node_diff(old, new, &rules, note_difference, unpaired, NULL))
        return NULL;
    const Retext retext = {editor, unpaired};
    if (!can_edit(&retext, old, new))
        g_hash_table_add(unpaired, old->first_child);
    edit_element(&retext, old, new);
    return xmb_editor_finish(editor, NULL);
}

GBytes *retext(const char *name, GBytes *bytes, const XmbDocument *wanted, GError **error)
{
    g_autoptr(XmbEditor) editor = xmb_editor_new(bytes, name, error);
    if (!editor)
        return NULL;
    XmbFormat format = xmb_document_format(xmb_editor_document(editor));
    g_autoptr(GBytes) edited =
        format == XMB_FORMAT_XML ? edit_text(editor, name, xmb_document_root(wanted)) : NULL;
    /* Not every change can be made in the text: a new name of the root, for one. */
    g_autoptr(XmbDocument) result = edited ? xmb_document_parse(edited, name, NULL) : NULL;
    if (result && xmb_node_same(xmb_document_root(result), xmb_document_root(wanted)))
        return g_steal_pointer(&edited);
    return xmb_document_write(wanted, format, error);
}
