#include "edit/strings.h"

#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/documents.h"
#include "core/task.h"
#include "data/languages.h"
#include "data/tables.h"
#include "edit/changes.h"
#include "game/file.h"

#include <xmb/edit.h>

#define TABLE_PREFIX "data\\stringtable-"
#define ENGLISH TABLE_PREFIX "en.xml"
#define ID "_locID"

#define BLOCK_SIZE 100U
#define BLOCKS (OWN_STRINGS_COUNT / BLOCK_SIZE)

typedef struct {
    char *id;
    char *text; /* NULL to remove it, or else to copy `like` */
    char *like;
    char *english; /* of `like`, for a language that lacks it */
    gboolean restores;
} StringEdit;

struct StringEdits {
    EraChanges *changes;
    GPtrArray *list;
    GHashTable *by_id;
    GHashTable *english; /* the elements by id; NULL until an id is needed */
    guint tried;         /* ids */
};

static void string_edit_free(gpointer data)
{
    StringEdit *edit = data;
    g_free(edit->id);
    g_free(edit->text);
    g_free(edit->like);
    g_free(edit->english);
    g_free(edit);
}

StringEdits *string_edits_new(EraChanges *changes)
{
    StringEdits *edits = g_new(StringEdits, 1);
    *edits = (StringEdits){changes, g_ptr_array_new_with_free_func(string_edit_free),
                           g_hash_table_new(hash_string, g_str_equal)};
    return edits;
}

void string_edits_free(StringEdits *edits)
{
    if (!edits)
        return;
    g_clear_pointer(&edits->english, g_hash_table_unref);
    g_hash_table_unref(edits->by_id);
    g_ptr_array_unref(edits->list);
    g_free(edits);
}

static XmbNode *language_of(const XmbDocument *table)
{
    return xmb_node_child(xmb_document_root(table), "Language");
}

static GHashTable *index_strings(const XmbDocument *table)
{
    GHashTable *by_id = g_hash_table_new(hash_string, g_str_equal);
    for (XmbNode *language = language_of(table); language;
         language = xmb_node_next(language, "Language"))
        for (XmbNode *node = language->first_child; node; node = node->next) {
            const char *id = xmb_node_attribute(node, ID);
            if (id && !g_hash_table_contains(by_id, id))
                g_hash_table_insert(by_id, (gpointer)id, node);
        }
    return by_id;
}

static StringEdit *edit_for(StringEdits *edits, const char *id)
{
    StringEdit *edit = g_hash_table_lookup(edits->by_id, id);
    if (edit)
        return edit;
    edit = g_new0(StringEdit, 1);
    edit->id = g_strdup(id);
    g_ptr_array_add(edits->list, edit);
    g_hash_table_insert(edits->by_id, edit->id, edit);
    return edit;
}

void string_edits_restore(StringEdits *edits, const char *id)
{
    edit_for(edits, id)->restores = TRUE;
}

void string_edits_set(StringEdits *edits, const char *id, const char *text)
{
    StringEdit *edit = edit_for(edits, id);
    g_clear_pointer(&edit->like, g_free);
    g_free(edit->text);
    edit->text = g_strdup(text);
    edit->restores = FALSE;
}

/* From the mod's own block through the others, and then beyond what published mods take. */
static char *next_id(StringEdits *edits)
{
    g_autofree char *name = name_fold(name_last_part(changes_folder(edits->changes)));
    guint32 hash = 0;
    for (const guchar *c = (const guchar *)name; *c; c++)
        hash = hash * 31 + *c;
    const guint count = BLOCKS * BLOCK_SIZE;
    guint step = edits->tried++;
    return g_strdup_printf("%u", step < count ? OWN_STRINGS_FIRST +
                                                    (hash % BLOCKS * BLOCK_SIZE + step) % count
                                              : OWN_STRINGS_FIRST + count + step);
}

const char *string_edits_add(StringEdits *edits, const char *text, const char *like, GError **error)
{
    if (!edits->english) {
        const EraGame *game = era_changes_game(edits->changes, NULL, error);
        const EraFile *file = game ? era_game_find(game, ENGLISH, error) : NULL;
        const XmbDocument *table = file ? era_file_document(file, error) : NULL;
        if (!table)
            return NULL;
        edits->english = index_strings(table);
    }
    g_autofree char *id = NULL;
    do {
        g_free(id);
        id = next_id(edits);
    } while (g_hash_table_contains(edits->english, id) || g_hash_table_contains(edits->by_id, id));

    const XmbNode *source = like && !text ? g_hash_table_lookup(edits->english, like) : NULL;
    StringEdit *edit = edit_for(edits, id);
    edit->text = g_strdup(text);
    edit->like = text ? NULL : g_strdup(like ? like : "");
    edit->english = g_strdup(source ? source->text : "");
    return edit->id;
}

/* One language. */
typedef struct {
    const StringEdits *edits;
    const EraFile *file;
    GBytes *before;    /* of the mod's own file */
    GBytes *after;     /* NULL if nothing changes */
    XmbDocument *tree; /* of `after`, or NULL */
} Table;

/* NULL to remove the string. */
static const char *restored_text(const EraFile *file, const XmbNode *mine, const char *id)
{
    const EraFile *base = era_file_base(file);
    /* Large mods have their strings in English alone, so the base may lack one. */
    const XmbNode *kept = mine && base && base != file ? strings_find(base, id) : mine;
    return kept ? kept->text : NULL;
}

/* Likewise. */
static const char *text_in(const StringEdit *edit, const Table *table, GHashTable *strings)
{
    if (edit->restores)
        return restored_text(table->file, g_hash_table_lookup(strings, edit->id), edit->id);
    const XmbNode *source = edit->like ? g_hash_table_lookup(strings, edit->like) : NULL;
    return source ? source->text : edit->like ? edit->english : edit->text;
}

static void fill_string(XmbDocument *document, XmbNode *node, const char *id, const char *text)
{
    xmb_document_add_attribute(document, node, ID, id);
    xmb_document_set_text(document, node, text);
}

static gboolean is_unchanged(const Table *table, const XmbDocument *document)
{
    g_autoptr(GHashTable) strings = index_strings(document);
    for (guint i = 0; i < table->edits->list->len; i++) {
        const StringEdit *edit = table->edits->list->pdata[i];
        const XmbNode *node = g_hash_table_lookup(strings, edit->id);
        if (g_strcmp0(node ? node->text : NULL, text_in(edit, table, strings)) != 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean edit_text(Table *table, GBytes *bytes, const char *label, GError **error)
{
    const XmbDocument *parsed =
        file_was_parsed_from(table->file, bytes) ? era_file_document(table->file, NULL) : NULL;
    g_autoptr(XmbEditor) editor = xmb_editor_new_parsed(bytes, parsed, label, error);
    if (!editor || is_unchanged(table, xmb_editor_document(editor)))
        return editor != NULL;
    const XmbNode *language = language_of(xmb_editor_document(editor));
    if (!language)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: it has no <Language>", label);
    g_autoptr(GHashTable) strings = index_strings(xmb_editor_document(editor));
    for (guint i = 0; i < table->edits->list->len; i++) {
        const StringEdit *edit = table->edits->list->pdata[i];
        const XmbNode *node = g_hash_table_lookup(strings, edit->id);
        const char *text = text_in(edit, table, strings);
        if (node && text) {
            xmb_editor_set_text(editor, node, text);
        } else if (node) {
            xmb_editor_remove(editor, node);
        } else if (text) {
            g_autoptr(XmbDocument) added = xmb_document_new("String");
            fill_string(added, xmb_document_root(added), edit->id, text);
            xmb_editor_insert(editor, language, NULL, xmb_document_root(added));
        }
    }
    table->after = xmb_editor_finish_parsed(editor, &table->tree, error);
    return table->after != NULL;
}

/* An XMB has no layout to keep, so its tree is changed and written once, in a third of the time. */
static gboolean edit_compiled(Table *table, GBytes *bytes, const char *label, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, label, error);
    if (!document || is_unchanged(table, document))
        return document != NULL;
    g_autoptr(GHashTable) strings = index_strings(document);
    XmbNode *language = language_of(document);
    gboolean needs_editor = !language;
    for (guint i = 0; language && i < table->edits->list->len; i++) {
        const StringEdit *edit = table->edits->list->pdata[i];
        XmbNode *node = g_hash_table_lookup(strings, edit->id);
        const char *text = text_in(edit, table, strings);
        if (node && text)
            xmb_document_set_text(document, node, text);
        else if (text)
            fill_string(document, xmb_document_append(document, language, "String", NULL), edit->id,
                        text);
        needs_editor |= node && !text;
    }
    g_autoptr(GBytes) xml = document_write_named(document, XMB_FORMAT_XML, label, error);
    if (xml && needs_editor)
        return edit_text(table, xml, label, error);
    table->after = g_steal_pointer(&xml);
    return table->after != NULL;
}

static gboolean edit_table(gsize index, guint worker, gpointer tables, GError **error)
{
    Table *table = &g_array_index((GArray *)tables, Table, index);
    g_autofree char *label = game_file_label(table->file);
    g_autoptr(GBytes) bytes = era_file_read(table->file, error);
    if (!bytes)
        return FALSE;
    if (changes_is_own(table->file))
        table->before = g_bytes_ref(bytes);
    else if (xmb_is_binary(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return edit_compiled(table, bytes, label, error);
    return edit_text(table, bytes, label, error);
}

static void table_clear(gpointer data)
{
    Table *table = data;
    g_bytes_unref(table->before);
    g_bytes_unref(table->after);
    xmb_document_free(table->tree);
}

static gboolean put_tables(EraChanges *changes, const GArray *tables, GError **error)
{
    guint copied = 0;
    for (guint i = 0; i < tables->len; i++) {
        Table *table = &g_array_index(tables, Table, i);
        if (!table->after)
            continue;
        copied += !table->before;
        if (!(table->before ? era_changes_write(changes, table->file->path, table->after,
                                                table->before, error)
                            : era_changes_put(changes, table->file->name, table->after, error)))
            return FALSE;
        changes_keep_tree(changes, table->after, g_steal_pointer(&table->tree));
    }
    if (copied)
        changes_log(changes, "Copied the strings of %u language%s into the mod.", copied,
                    copied == 1 ? "" : "s");
    return TRUE;
}

gboolean string_edits_apply(StringEdits *edits, EraTask *task, GError **error)
{
    if (!changes_apply(edits->changes, error))
        return FALSE;
    if (edits->list->len == 0)
        return TRUE;
    const EraGame *game = era_changes_game(edits->changes, task, error);
    if (!game)
        return FALSE;
    g_autoptr(GArray) tables = g_array_new(FALSE, FALSE, sizeof(Table));
    g_array_set_clear_func(tables, table_clear);
    for (guint i = 0; i < era_game_count(game); i++) {
        const Table table = {edits, era_game_file(game, i)};
        if (g_str_has_prefix(table.file->key, TABLE_PREFIX) &&
            g_str_has_suffix(table.file->key, ".xml"))
            g_array_append_val(tables, table);
    }
    return task_run(task, tables->len, edit_table, tables, error) &&
           put_tables(edits->changes, tables, error);
}
