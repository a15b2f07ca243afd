/* A record's fields as a tree, and whether a mod has changed them. */
#include "data/fields/path.h"

#include <era/records.h>
#include <string.h>

typedef struct {
    EraField root; /* first, so that one is the other */
    const Tables *tables;
    GHashTable *by_path;
    Arena arena;
} Form;

static const EraField *const *finish_list(Form *form, GPtrArray *fields)
{
    g_ptr_array_add(fields, NULL);
    gsize size = fields->len * sizeof(gpointer);
    return memcpy(arena_alloc(&form->arena, size), fields->pdata, size);
}

/* Deep paths are cut, or a file of nested elements would need memory by the square of its size. */
static const char *join_path(Form *form, const EraField *parent, const char *step)
{
    g_autofree char *path =
        g_strdup_printf("%.1000s%s%s", parent->path, *parent->path ? "/" : "", step);
    return arena_strdup(&form->arena, path);
}

static EraField *field_new(Form *form, const EraField *parent, const char *step, EraField values)
{
    static const EraField *const NONE[] = {NULL};
    EraField *field = arena_alloc(&form->arena, sizeof *field);
    *field = values;
    field->path = join_path(form, parent, step);
    field->file = parent->file;
    field->attributes = field->children = NONE;
    if (field->schema && field->schema->type == ERA_VALUE_MARK)
        field->value = "true";
    g_hash_table_insert(form->by_path, (gpointer)field->path, field);
    return field;
}

static void add_attributes(Form *form, EraField *element, const EraSchemaField *schema)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (guint i = 0; i < element->node->n_attributes; i++) {
        const XmbAttribute *attribute = &element->node->attributes[i];
        const EraSchemaField *known = era_schema_attribute(schema, attribute->name);
        g_autofree char *step = g_strconcat("@", attribute->name, NULL);
        g_ptr_array_add(fields,
                        field_new(form, element, step,
                                  (EraField){.name = attribute->name,
                                             .schema = era_schema_resolve(known, element->node),
                                             .value = attribute->value,
                                             .node = element->node}));
    }
    element->attributes = finish_list(form, fields);
}

/* How often each name, and each name with a key, occurs among an element's children. */
typedef struct {
    guint all;
    guint seen;
} Count;

static Count *count_of(GHashTable *counts, Arena *arena, const char *name, const char *key)
{
    g_autofree char *text = g_strjoin("[", name, key, NULL);
    Count *count = g_hash_table_lookup(counts, text);
    if (!count) {
        count = memset(arena_alloc(arena, sizeof *count), 0, sizeof *count);
        g_hash_table_insert(counts, arena_strdup(arena, text), count);
    }
    return count;
}

/* NULL for one that a later one of its name overrides. */
static char *name_step(Form *form, GHashTable *counts, const EraField *parent,
                       const EraSchemaField *field, const XmbNode *node)
{
    g_autofree char *key = field && field->is_list ? item_key(field, node) : NULL;
    Count *by_name = count_of(counts, &form->arena, node->name, NULL);
    Count *by_key = key ? count_of(counts, &form->arena, node->name, key) : NULL;
    by_name->seen++;
    if (field && !field->is_list && by_name->seen < by_name->all)
        return NULL;
    /* Without a position, a squad's `Hitpoints` would mean its members'. */
    gboolean is_idle = parent == &form->root && (!field || field->status == ERA_NAME_NO_EFFECT);
    if (by_key && !is_idle && by_key->all == 1)
        return g_strdup_printf("%s[%s]", node->name, key);
    if (by_key && !is_idle)
        return g_strdup_printf("%s[%s#%u]", node->name, key, ++by_key->seen);
    if (is_idle || (field ? field->is_list : by_name->all > 1))
        return g_strdup_printf("%s[#%u]", node->name, by_name->seen);
    return g_strdup(node->name);
}

static void add_text(Form *form, const EraField *parent, EraField *field, const char *step)
{
    g_autofree char *name = era_field_text_name(field->schema);
    g_autofree char *text_step = name ? g_strconcat(name, strchr(step, '['), NULL) : NULL;
    if (text_step) {
        field->text_path = join_path(form, parent, text_step);
        field->text = tables_text(form->tables, field->value);
    }
}

static void add_children(Form *form, const EraField *parent, const EraSchemaField *schema,
                         GPtrArray *fields)
{
    if (!parent->node->first_child)
        return;
    g_autoptr(GHashTable) counts = caseless_table_new(NULL);
    for (const XmbNode *node = parent->node->first_child; node; node = node->next) {
        const EraSchemaField *known = era_schema_child(schema, node->name);
        g_autofree char *key = known && known->is_list ? item_key(known, node) : NULL;
        count_of(counts, &form->arena, node->name, NULL)->all++;
        if (key)
            count_of(counts, &form->arena, node->name, key)->all++;
    }
    for (const XmbNode *node = parent->node->first_child; node; node = node->next) {
        const EraSchemaField *known = era_schema_child(schema, node->name);
        g_autofree char *step = name_step(form, counts, parent, known, node);
        if (!step)
            continue;
        EraField *field = field_new(form, parent, step,
                                    (EraField){.name = node->name,
                                               .schema = era_schema_resolve(known, node),
                                               .value = node->text,
                                               .node = node});
        add_text(form, parent, field, step);
        add_attributes(form, field, known);
        g_autoptr(GPtrArray) children = g_ptr_array_new();
        add_children(form, field, known, children);
        field->children = finish_list(form, children);
        g_ptr_array_add(fields, field);
    }
}

EraField *era_record_fields(const EraData *data, const EraRecord *record, GError **error)
{
    const Record *own = (const Record *)record;
    const EraFile *file =
        own->kind == SCHEMA_OBJECT ? tables_tactics(data->tables, own->node) : NULL;
    const XmbDocument *tactics = file ? era_file_document(file, error) : NULL;
    if (file && !tactics)
        return NULL;
    Form *form = g_new0(Form, 1);
    form->tables = data->tables;
    form->by_path = caseless_table_new(NULL);
    form->root = (EraField){.path = "",
                            .name = own->node->name,
                            .schema = kind_field(own->kind),
                            .value = own->node->text,
                            .text_path = own->kind == SCHEMA_STRING ? "DisplayName" : NULL,
                            .text = own->kind == SCHEMA_STRING ? record->display_name : NULL,
                            .file = record->file,
                            .node = own->node};
    g_hash_table_insert(form->by_path, (gpointer)form->root.path, &form->root);
    add_attributes(form, &form->root, form->root.schema);
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    add_children(form, &form->root, form->root.schema, children);
    if (tactics)
        add_children(form,
                     &(EraField){.path = "", .file = file, .node = xmb_document_root(tactics)},
                     tactics_field(), children);
    form->root.children = finish_list(form, children);
    return &form->root;
}

void era_fields_free(EraField *root)
{
    Form *form = (Form *)root;
    if (!form)
        return;
    g_hash_table_unref(form->by_path);
    arena_clear(&form->arena);
    g_free(form);
}

const EraField *era_fields_find(const EraField *root, const char *path)
{
    return root ? g_hash_table_lookup(((const Form *)root)->by_path, path) : NULL;
}

static gboolean nodes_same(const XmbNode *a, const XmbNode *b)
{
    return a == b || (a && b && xmb_node_same(a, b));
}

static const XmbNode *tactics_root(const Tables *tables, const Record *object)
{
    const EraFile *file = tables_tactics(tables, object->node);
    const XmbDocument *document = file ? era_file_document(file, NULL) : NULL;
    return document ? xmb_document_root(document) : NULL;
}

static gboolean tactics_same(const Tables *tables, const Record *object, const Tables *base,
                             const Record *original)
{
    /* Files that are not the mod's need not be read. */
    const EraFile *file = tables_tactics(tables, object->node);
    return !file || era_file_base(file) == file ||
           nodes_same(tactics_root(tables, object), tactics_root(base, original));
}

EraRecordState era_record_state(const EraData *data, const EraData *base, const EraRecord *record)
{
    const Record *mine = (const Record *)record;
    const Record *theirs = tables_find(base->tables, mine->kind, record->name);
    if (!theirs)
        return ERA_RECORD_ADDED;
    gboolean same =
        nodes_same(mine->node, theirs->node) &&
        g_strcmp0(record->display_name, theirs->shown.display_name) == 0 &&
        g_strcmp0(record->description, theirs->shown.description) == 0 &&
        (mine->kind != SCHEMA_OBJECT || tactics_same(data->tables, mine, base->tables, theirs));
    return same ? ERA_RECORD_SAME : ERA_RECORD_CHANGED;
}
