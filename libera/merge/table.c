#include "merge/table.h"

#include "base/name.h"
#include "data/walk.h"
#include "merge/nodes.h"
#include "merge/record.h"
#include "merge/table-files.h"

#include <string.h>

#define UPDATE_ENDING "_update.xml"

const char *table_partner(const char *key, gboolean *is_update)
{
    for (guint i = 1; schema_table_key(i); i++) {
        const char *pair[] = {schema_table_key(i - 1), schema_table_key(i)};
        gboolean second = g_str_equal(key, pair[UPDATE_FILE]);
        if (!name_has_ending(pair[UPDATE_FILE], UPDATE_ENDING) ||
            !(second || g_str_equal(key, pair[MAIN_FILE])))
            continue;
        if (is_update)
            *is_update = second;
        return pair[!second];
    }
    return NULL;
}

static void record_free(gpointer data)
{
    TableRecord *record = data;
    g_free(record->key);
    g_ptr_array_unref(record->forms);
    g_free(record);
}

static TableRecord *record_new(TableMerge *table, const char *key)
{
    TableRecord *record = g_new0(TableRecord, 1);
    record->key = g_strdup(key);
    record->index = table->records->len;
    record->forms = g_ptr_array_new();
    g_ptr_array_add(table->records, record);
    return record;
}

/* The next occurrence of `key` in the version that is being added. */
static TableRecord *next_record(TableMerge *table, const char *key)
{
    TableRecord *first = g_hash_table_lookup(table->by_key, key);
    if (!first) {
        first = record_new(table, key);
        g_hash_table_insert(table->by_key, first->key, first);
    }
    if (first->seen != table->versions->len) {
        first->seen = table->versions->len;
        return first->cursor = first;
    }
    if (!first->cursor->repeat)
        first->cursor->repeat = record_new(table, key);
    return first->cursor = first->cursor->repeat;
}

static const XmbNode *share(TableMerge *table, TableRecord *record, const XmbNode *node)
{
    for (guint i = 0; i < record->forms->len; i++)
        if (record->forms->pdata[i] == node || xmb_node_same(record->forms->pdata[i], node))
            return record->forms->pdata[i];
    if (table->versions->len > 1)
        node = xmb_document_append_copy(table->pool, xmb_document_root(table->pool), node);
    g_ptr_array_add(record->forms, (gpointer)node);
    return node;
}

static void add_file(TableMerge *table, TableVersion *version, guint file, const XmbNode *root)
{
    const SchemaFile *schema = table->schemas[file];
    XmbDocument *outline = version->outlines[file] = node_new_document(root);
    for (const XmbNode *node = root->first_child; node; node = node->next) {
        SchemaKind kind = SCHEMA_NOTHING;
        const char *key = schema_key(schema, node, &kind);
        if (!key || !*key || !schema_kind_is_shared(kind) || schema_is_skipped(schema, node)) {
            xmb_document_append_copy(outline, xmb_document_root(outline), node);
            continue;
        }
        TableRecord *record = next_record(table, key);
        if (version->holdings->len <= record->index)
            g_array_set_size(version->holdings, record->index + 1);
        g_array_index(version->holdings, Holding, record->index) =
            (Holding){share(table, record, node), file};
        table_outline_add(outline, record);
    }
}

void table_merge_add(TableMerge *table, const XmbNode *const roots[PAIR], guint mod, guint parent)
{
    TableVersion added = {.mod = mod, .holdings = g_array_new(FALSE, TRUE, sizeof(Holding))};
    for (guint v = 1; v < table->versions->len; v++)
        if (table_version(table, v)->mod == parent)
            added.parent = v;
    g_array_append_val(table->versions, added);
    for (guint file = 0; file < PAIR; file++)
        if (roots[file])
            add_file(table, table_version(table, table->versions->len - 1), file, roots[file]);
}

static void version_clear(gpointer data)
{
    TableVersion *version = data;
    g_array_unref(version->holdings);
    for (guint file = 0; file < PAIR; file++)
        xmb_document_free(version->outlines[file]);
}

TableMerge *table_merge_new(const char *key, const XmbNode *const base[PAIR])
{
    TableMerge *table = g_new0(TableMerge, 1);
    gboolean is_update = FALSE;
    const char *partner = table_partner(key, &is_update);
    table->keys[!is_update] = partner;
    table->keys[is_update] = table_partner(partner, NULL);
    for (guint file = 0; file < PAIR; file++)
        table->schemas[file] = era_schema_file(table->keys[file]);
    table->by_key = caseless_table_new(NULL);
    table->records = g_ptr_array_new_with_free_func(record_free);
    table->versions = g_array_new(FALSE, FALSE, sizeof(TableVersion));
    g_array_set_clear_func(table->versions, version_clear);
    table->pool = xmb_document_new(era_schema_root(table->schemas[MAIN_FILE])->name);
    table_merge_add(table, base, NO_MOD, NO_MOD);
    return table;
}

void table_merge_free(TableMerge *table)
{
    if (!table)
        return;
    g_hash_table_unref(table->by_key);
    g_ptr_array_unref(table->records);
    g_array_unref(table->versions);
    xmb_document_free(table->pool);
    g_free(table);
}

static Holding holding_of(const TableMerge *table, guint version, const TableRecord *record)
{
    const GArray *holdings = table_version(table, version)->holdings;
    return record->index < holdings->len ? g_array_index(holdings, Holding, record->index)
                                         : (Holding){0};
}

/* What the versions do to one record. */
typedef struct {
    Versions edits; /* those that change or remove it */
    XmbSide *sides; /* those that move or remove it */
    guint n_sides;
    guint file; /* the last that a version puts it into */
} RecordChanges;

static void find_changes(const TableMerge *table, const TableRecord *record, RecordChanges *changes)
{
    changes->edits.base = holding_of(table, 0, record).node;
    changes->file = holding_of(table, 0, record).file;
    changes->edits.count = changes->n_sides = 0;
    for (guint v = 1; v < table->versions->len; v++) {
        const TableVersion *version = table_version(table, v);
        Holding own = holding_of(table, v, record);
        Holding before = holding_of(table, version->parent, record);
        gboolean places = own.node && (!before.node || own.file != before.file);
        changes->file = places ? own.file : changes->file;
        if (before.node && (places || !own.node))
            changes->sides[changes->n_sides++] = (XmbSide){version->mod, NULL, own.node};
        if (own.node == before.node)
            continue;
        guint parent = version->parent;
        while (parent > 0 &&
               holding_of(table, table_version(table, parent)->parent, record).node == before.node)
            parent = table_version(table, parent)->parent;
        versions_add(&changes->edits, own.node, version->mod, table_version(table, parent)->mod);
    }
}

static char *path_of(const TableRecord *record)
{
    return g_strdup_printf("%s[%s]", ((const XmbNode *)record->forms->pdata[0])->name, record->key);
}

/* For a record that some versions remove and none changes: whether one that moves it wins. */
static gboolean survives_by_move(const TableRecord *record, RecordChanges *changes, Judge judge)
{
    const XmbNode *node = changes->edits.base;
    guint firsts[2] = {NO_WINNER, NO_WINNER};
    g_autofree char *value = node ? xmb_node_describe(node) : NULL;
    for (guint i = 0; i < changes->n_sides; i++) {
        XmbSide *side = &changes->sides[i];
        side->alike = firsts[!side->node] = MIN(firsts[!side->node], i);
        side->value = side->node ? value : NULL;
    }
    if (!node || firsts[FALSE] == NO_WINNER)
        return FALSE;
    g_autofree char *path = path_of(record);
    XmbChoice choice = {XMB_CONFLICT_REMOVED, path, NULL, TRUE, {0, value, node}, changes->sides,
                        changes->n_sides};
    return changes->sides[judge_ask(judge, ERA_CONFLICT_REMOVED, &choice, changes->file)].node !=
           NULL;
}

static gboolean decide_record(TableMerge *table, TableRecord *record, RecordChanges *changes,
                              Judge judge, GError **error)
{
    find_changes(table, record, changes);
    const Versions *edits = &changes->edits;
    const XmbNode *node = edits->count > 0 ? edits->roots[0] : edits->base;
    gboolean agree = TRUE;
    for (guint i = 1; i < edits->count; i++)
        agree = agree && edits->roots[i] == node;
    if (!agree) {
        g_autoptr(XmbDocument) merged =
            record_merge(table->schemas[changes->file], edits, judge, changes->file, error);
        if (!merged)
            return FALSE;
        node = xmb_document_root(merged)->first_child;
        node = node ? share(table, record, node) : NULL;
    } else if (!node && survives_by_move(record, changes, judge)) {
        node = edits->base;
    }

    gboolean skipped = node && schema_is_skipped(table->schemas[changes->file], node);
    record->result = (Holding){node, skipped ? UPDATE_FILE : changes->file};
    record->is_removed = changes->n_sides > 0;
    return TRUE;
}

/* The game if it has the record where the result does, or else the last mod that has it. */
static XmbSide definer_of(const TableMerge *table, const TableRecord *record, guint alike)
{
    Holding base = holding_of(table, 0, record);
    guint version = base.node && base.file == record->result.file ? 0 : table->versions->len - 1;
    while (version > 0 && !holding_of(table, version, record).node)
        version--;
    return (XmbSide){table_version(table, version)->mod, table->keys[record->result.file],
                     record->result.node, alike};
}

static void report_repeat(const TableMerge *table, const TableRecord *record, Judge judge)
{
    const TableRecord *first = g_hash_table_lookup(table->by_key, record->key);
    if (first == record || !first->result.node || !record->result.node ||
        holding_of(table, 0, record).node)
        return;
    g_autofree char *path = path_of(first);
    const XmbSide sides[] = {definer_of(table, first, 0), definer_of(table, record, 1)};
    judge_ask(judge, ERA_CONFLICT_REPEAT, &(XmbChoice){.path = path, .sides = sides, .n_sides = 2},
              record->result.file);
}

gboolean table_merge_finish(TableMerge *table, Judge judge, XmbDocument *merged[PAIR],
                            GError **error)
{
    g_auto(Versions) edits = versions_new(NULL, table->versions->len);
    g_autofree XmbSide *sides = g_new(XmbSide, table->versions->len);
    RecordChanges changes = {edits, sides};
    for (guint i = 0; i < table->records->len; i++) {
        if (!decide_record(table, table->records->pdata[i], &changes, judge, error))
            return FALSE;
        if (schema_file_defines(table->schemas[MAIN_FILE], SCHEMA_OBJECT))
            report_repeat(table, table->records->pdata[i], judge);
    }
    return table_make_file(table, MAIN_FILE, judge, &merged[MAIN_FILE], error) &&
           table_make_file(table, UPDATE_FILE, judge, &merged[UPDATE_FILE], error);
}
