/* A file's outline has a stand-in for each record, and all else as it is. Merging the outlines
 * gives the order of the records. */
#include "merge/table-files.h"
#include "merge/nodes.h"
#include "merge/rules.h"

/* A stand-in's text is its record's index. No document that was read has an element of this name.
 */
#define STAND_IN ""

static gboolean is_stand_in(const XmbNode *node)
{
    return node && g_str_equal(node->name, STAND_IN);
}

void table_outline_add(XmbDocument *outline, const TableRecord *record)
{
    char index[12];
    g_snprintf(index, sizeof index, "%u", record->index);
    xmb_document_append(outline, xmb_document_root(outline), STAND_IN, index);
}

static const TableRecord *record_of(const TableMerge *table, const XmbNode *stand_in)
{
    return table->records->pdata[id_from_text(stand_in->text)];
}

static void outline_rule(const XmbNode *node, gconstpointer parent_type, gboolean is_top,
                         XmbRule *rule, gconstpointer file)
{
    if (!is_stand_in(node)) {
        rules_apply(node, parent_type, is_top, rule, file);
        return;
    }
    g_string_append(rule->key, node->text);
    rule->flags = XMB_RULE_UNORDERED;
}

/* Which records stay is decided already, so a stand-in is kept wherever there is a doubt. */
static guint choose(const XmbChoice *choice, gpointer scope)
{
    for (guint i = 0; i < choice->n_sides; i++)
        if (is_stand_in(choice->sides[i].node))
            return i;
    return scope_choose(choice, scope);
}

/* Makes it a change to keep a record that stays against a removal, so that it keeps its place. */
static void mark_kept(const TableMerge *table, XmbDocument *outline)
{
    for (XmbNode *node = xmb_document_root(outline)->first_child; node; node = node->next)
        if (is_stand_in(node) && record_of(table, node)->is_removed)
            xmb_document_add_attribute(outline, node, "kept", "true");
}

static XmbDocument *fill_in(const TableMerge *table, guint file, const XmbNode *outline)
{
    XmbDocument *document = node_new_document(outline);
    XmbNode *root = xmb_document_root(document);
    g_autofree gboolean *placed = g_new0(gboolean, table->records->len + 1);
    for (const XmbNode *node = outline->first_child; node; node = node->next) {
        const TableRecord *record = is_stand_in(node) ? record_of(table, node) : NULL;
        if (!record) {
            xmb_document_append_copy(document, root, node);
        } else if (record->result.node && record->result.file == file) {
            xmb_document_append_copy(document, root, record->result.node);
            placed[record->index] = TRUE;
        }
    }
    for (guint i = 0; i < table->records->len; i++) {
        const TableRecord *record = table->records->pdata[i];
        if (!placed[i] && record->result.node && record->result.file == file)
            xmb_document_append_copy(document, root, record->result.node);
    }
    return document;
}

gboolean table_make_file(const TableMerge *table, guint file, Judge judge, XmbDocument **merged,
                         GError **error)
{
    g_auto(Versions) outlines = versions_new(NULL, table->versions->len);
    for (guint v = 1; v < table->versions->len; v++) {
        const TableVersion *version = table_version(table, v);
        if (!version->outlines[file])
            continue;
        mark_kept(table, version->outlines[file]);
        versions_add(&outlines, xmb_document_root(version->outlines[file]), version->mod,
                     table_version(table, version->parent)->mod);
    }
    *merged = NULL;
    const XmbDocument *base = table_version(table, 0)->outlines[file];
    if (!base && outlines.count == 0)
        return TRUE;

    const XmbNode empty = {.name = base ? "" : outlines.roots[0]->name, .text = ""};
    XmbCompareOptions rules = {.rule = outline_rule, .data = table->schemas[file]};
    Scope scope = {judge, file, outlines.mods};
    g_autoptr(XmbDocument) outline =
        xmb_node_merge_choosing(base ? xmb_document_root(base) : &empty, outlines.roots,
                                outlines.parents, outlines.count, &rules, choose, &scope, error);
    if (outline)
        *merged = fill_in(table, file, xmb_document_root(outline));
    return outline != NULL;
}
