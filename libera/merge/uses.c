#include "merge/uses.h"

#include "base/hash.h"
#include "merge/dispute.h"
#include "merge/rules.h"
#include "merge/words.h"

GHashTable *name_set_new(void)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
}

char *name_set_key(SchemaKind kind, const char *name)
{
    char *text = g_strdup_printf("%d %.240s", kind, name);
    for (char *at = text; *at; at++)
        *at = g_ascii_tolower(*at);
    return text;
}

gpointer name_set_find(GHashTable *names, SchemaKind kind, const char *name)
{
    g_autofree char *key = name_set_key(kind, name);
    return g_hash_table_lookup(names, key);
}

void uses_for_each_record(const SchemaFile *file, const EraSchemaField *field, const XmbNode *top,
                          RecordFunc func, gpointer data)
{
    for (const XmbNode *node = top && field ? top->first_child : NULL; node; node = node->next) {
        const EraSchemaField *own = era_schema_child(field, node->name);
        const char *key = own && own->defines ? schema_record_key(own, node) : NULL;
        if (key && !schema_is_skipped(file, node))
            func(schema_kind_of(own->defines), key, data);
        else if (!key && own && !schema_is_ignored(own))
            uses_for_each_record(file, own, node, func, data);
    }
}

void name_set_add(SchemaKind kind, const char *name, gpointer names)
{
    g_hash_table_add(names, name_set_key(kind, name));
}

static void use_clear(gpointer data)
{
    g_free(((Use *)data)->name);
    g_free(((Use *)data)->site);
}

GArray *uses_new(void)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(Use));
    g_array_set_clear_func(uses, use_clear);
    return uses;
}

static SchemaKind find_missing_kind(const UseSearch *search, SchemaKind kind, const char *name)
{
    if (search->defined)
        return schema_kind_is_local(kind) && !name_set_find(search->defined, kind, name)
                   ? kind
                   : SCHEMA_NOTHING;
    for (SchemaKind shared = SCHEMA_OBJECT; schema_kind_is_shared(shared); shared++)
        if (schema_kind_covers(kind, shared) && name_set_find(search->gone, shared, name))
            return shared;
    return SCHEMA_NOTHING;
}

static void add_use(const XmbNode *node, const char *attribute, SchemaKind kind, const char *name,
                    gpointer data)
{
    const UseSearch *search = data;
    SchemaKind missing = find_missing_kind(search, kind, name);
    if (missing == SCHEMA_NOTHING)
        return;
    const char *key = NULL;
    words_owner(search->file, node, &key, NULL);
    g_autofree char *both = g_strdup_printf("%.100s %.100s", name, key ? key : "");
    Use use = {node, clipped_copy(name), missing, name_set_key(missing, both)};
    g_array_append_val(search->uses, use);
}

void uses_find(const UseSearch *search, const XmbNode *root)
{
    const SchemaFile *schema = schema_game_file(search->file);
    if (root && schema)
        schema_references_below(era_schema_root(schema), root, add_use, (gpointer)search);
}

void uses_add_sites(GHashTable *sites, const GArray *uses)
{
    for (guint i = 0; i < uses->len; i++)
        g_hash_table_add(sites, g_strdup(g_array_index(uses, Use, i).site));
}

static char *path_to(const EraSchemaField **field, const Target *target, const XmbNode *node)
{
    if (!node->parent) {
        *field = era_schema_root(era_schema_file(target->name));
        return g_strdup("");
    }
    g_autofree char *above = path_to(field, target, node->parent);
    *field = era_schema_child(*field, node->name);
    g_autoptr(GString) key = g_string_new(NULL);
    rules_append_key(key, *field, node);
    return g_strdup_printf("%s%s%.160s%s%.160s%s", above, *above ? "/" : "", node->name,
                           key->len ? "[" : "", key->str, key->len ? "]" : "");
}

void uses_report(Target *target, const Use *use, guint remover, guint user)
{
    const EraSchemaField *field = NULL;
    g_autofree char *path = path_to(&field, target, use->node);
    const XmbSide sides[] = {{remover, NULL, NULL, 0}, {user, use->name, use->node, 1}};
    XmbChoice choice = {.path = path, .sides = sides, .n_sides = 2};
    dispute_judge(ERA_CONFLICT_MISSING, &choice, target == target->pair[UPDATE_FILE], target);
}
