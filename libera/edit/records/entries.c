#include "edit/records/entries.h"

#include "base/hash.h"
#include "core/task.h"
#include "data/walk.h"

/* A reference that makes its element an entry of a renamed record. */
typedef struct {
    const XmbNode *node;
    const char *attribute;
    SchemaKind kind;
    const char *new_name;
} Subject;

/* One file. */
typedef struct {
    const EraFile *file;
    Renames *renames;
    Renames *by_type;
    GArray *subjects;
} Search;

static void on_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                         const char *name, gpointer data)
{
    Search *search = data;
    const char *new_name =
        entry_is_about(node, attribute) ? renames_find(search->renames, kind, name) : NULL;
    if (new_name && !(kind == SCHEMA_UNIT && renames_find(search->by_type, SCHEMA_OBJECT, name)))
        g_array_append_vals(search->subjects, &(Subject){node, attribute, kind, new_name}, 1);
}

/* A file that cannot be read has no entries that the game could use either. */
static gboolean search_file(gsize index, guint worker, gpointer searches, GError **error)
{
    Search *search = &g_array_index((GArray *)searches, Search, index);
    const XmbDocument *document = era_file_document(search->file, NULL);
    if (document)
        schema_references_below(era_schema_root(schema_game_file(search->file->key)),
                                xmb_document_root(document), on_reference, search);
    return TRUE;
}

static gboolean may_hold_entries(const EraFile *file)
{
    static const SchemaKind KINDS[] = {SCHEMA_OBJECT, SCHEMA_SQUAD, SCHEMA_TECH, SCHEMA_RESOURCE,
                                       SCHEMA_WEAPON};
    gboolean is_menu = g_str_has_prefix(file->key, "art\\ui\\flash\\hud\\");
    const SchemaFile *schema =
        is_menu || g_str_has_prefix(file->key, "data\\") ? schema_game_file(file->key) : NULL;
    for (gsize i = 0; schema && i < G_N_ELEMENTS(KINDS); i++)
        if (is_menu || schema_file_defines(schema, KINDS[i]))
            return TRUE;
    return FALSE;
}

/* The subjects that one copy is made for: the targets of one effect, or a single other one. */
typedef struct {
    const Subject *subjects;
    guint count;
    Renames *renames;
} Copy;

static const char *copy_value(const XmbNode *node, const char *attribute, const char *value,
                              gpointer data)
{
    const Copy *copy = data;
    for (const Subject *subject = copy->subjects; subject < copy->subjects + copy->count; subject++)
        if (subject->node == node && g_strcmp0(subject->attribute, attribute) == 0)
            return subject->new_name;
    const Subject *first = copy->subjects;
    if (entry_is_target(first->node) && entry_is_target(node) && !attribute)
        return NULL;
    const char *becomes =
        caseless_equal(attribute, "ToType") && caseless_equal(first->attribute, "FromType")
            ? renames_find(copy->renames, first->kind, value)
            : NULL;
    return becomes ? becomes : value;
}

static gboolean is_skipped(const EraFile *file, const XmbNode *node)
{
    while (node->parent->parent)
        node = node->parent;
    return schema_is_skipped(schema_game_file(file->key), node);
}

/* The game has some rows twice, which a copy need not inherit. Effects count each time. */
static gboolean is_repeat(GHashTable *seen, const EraFile *file, const XmbNode *entry)
{
    const EraSchemaField *field = era_schema_field(schema_game_file(file->key), entry, NULL);
    g_autofree char *key = field && !field->is_ordered ? era_schema_key(field, entry) : NULL;
    return key && !g_hash_table_add(
                      seen, g_strdup_printf("%p %s %s", (void *)entry->parent, field->name, key));
}

static void copy_entries(EraChanges *changes, const Search *search, EntryCounts *counts)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    const Subject *end = (Subject *)search->subjects->data + search->subjects->len;
    for (const Subject *subject = (Subject *)search->subjects->data; subject < end;) {
        gboolean is_target = entry_is_target(subject->node);
        const XmbNode *entry = is_target ? subject->node->parent : subject->node;
        Copy copy = {subject, 1, search->renames};
        for (subject++; is_target && subject < end && subject->node->parent == entry; subject++)
            copy.count++;
        if (is_skipped(search->file, entry) || is_repeat(seen, search->file, entry))
            continue;
        g_autoptr(XmbDocument) document = copy_element(entry, copy_value, &copy);
        changes_insert(changes, search->file, entry->parent, entry, xmb_document_root(document));
        ++*(caseless_equal(entry->name, "Effect") ? &counts->effects
            : caseless_equal(entry->name, "Icon") ? &counts->icons
                                                  : &counts->others);
    }
}

static void search_clear(gpointer search)
{
    g_array_unref(((Search *)search)->subjects);
}

gboolean entries_copy(EraChanges *changes, Renames *renames, Renames *by_type, EntryCounts *counts,
                      EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    if (!game)
        return FALSE;
    g_autoptr(GArray) searches = g_array_new(FALSE, FALSE, sizeof(Search));
    g_array_set_clear_func(searches, search_clear);
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        if (may_hold_entries(file))
            g_array_append_vals(
                searches,
                &(Search){file, renames, by_type, g_array_new(FALSE, FALSE, sizeof(Subject))}, 1);
    }
    if (!task_run(task, searches->len, search_file, searches, error))
        return FALSE;
    for (guint i = 0; i < searches->len; i++)
        if (g_array_index(searches, Search, i).subjects->len > 0)
            copy_entries(changes, &g_array_index(searches, Search, i), counts);
    return changes_apply(changes, error);
}
