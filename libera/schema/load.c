/* Makes fields of the schema's XML. docs/programming/schema.md describes that form. The files are
 * part of the library and its tests load them all, so a fault in one is an assertion and not an
 * error. */
#include "base/hash.h"
#include "schema/private.h"

#include <math.h>
#include <string.h>

static const char *const type_names[] = {
    [ERA_VALUE_NONE] = "element",    [ERA_VALUE_MARK] = "mark",      [ERA_VALUE_BOOL] = "bool",
    [ERA_VALUE_INTEGER] = "integer", [ERA_VALUE_NUMBER] = "number",  [ERA_VALUE_VECTOR] = "vector",
    [ERA_VALUE_ENUM] = "enum",       [ERA_VALUE_REFERENCE] = "name", [ERA_VALUE_TEXT] = "text",
};

static const void *const nothing[] = {NULL};

static Arena arena;
static GHashTable *documents; /* by the source's name */
static GHashTable *roots;     /* by the element that describes each */

/* What stands inside one field, while it is gathered. */
typedef struct {
    Field *field;
    GPtrArray *attributes, *children, *values, *cases;
} Members;

static const Field *read_field(const XmbNode *node, const char *name, Field *parent,
                               const char *group);

XmbDocument *schema_source_parse(const char *name)
{
    const SchemaSource *source = schema_sources;
    while (source->name && strcmp(source->name, name) != 0)
        source++;
    g_autoptr(GBytes) bytes = g_bytes_new_static(source->text, source->size);
    g_autoptr(GError) error = NULL;
    XmbDocument *document = xmb_document_parse(bytes, name, &error);
    g_assert_no_error(error);
    return document;
}

/* The child of a source's root that is a `tag` and has this name. */
static const XmbNode *find_in(const XmbNode *root, const char *tag, const char *name)
{
    const XmbNode *node = xmb_node_child(root, tag);
    while (node && strcmp(xmb_node_attribute(node, "name"), name) != 0)
        node = xmb_node_next(node, tag);
    return node;
}

static const XmbNode *source_root(const char *name)
{
    XmbDocument *document = g_hash_table_lookup(documents, name);
    if (!document) {
        document = schema_source_parse(name);
        g_hash_table_insert(documents, (char *)name, document);
    }
    return xmb_document_root(document);
}

static const char *setting(const XmbNode *node, const char *name, const char *otherwise)
{
    const char *value = xmb_node_attribute(node, name);
    return value ? value : otherwise;
}

static const XmbNode *used_part(const XmbNode *use)
{
    const char *name = xmb_node_attribute(use, "part");
    const XmbNode *own = use;
    while (own->parent)
        own = own->parent;
    const XmbNode *part = find_in(own, "part", name);
    if (!part)
        part = find_in(source_root(setting(use, "from", "common")), "part", name);
    g_assert(part);
    return part;
}

const char *const *schema_words(Arena *into, const char *text)
{
    if (!text)
        return (const char *const *)nothing;
    gsize most = 2;
    for (const char *c = text; *c; c++)
        most += c[0] == ' ' && c[1] != ' ';
    const char **words = arena_alloc(into, most * sizeof *words);
    gsize count = 0;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        gsize length = strcspn(text, " ");
        words[count++] = arena_copy(into, text, length);
        text += length;
    }
    words[count] = NULL;
    return words;
}

/* "MaxVelocity" becomes "Max velocity", and "AOERadius" "AOE radius". */
static const char *label_of(const XmbNode *node, const char *name)
{
    const char *given = xmb_node_attribute(node, "label");
    if (given)
        return given;
    char *label = arena_alloc(&arena, 2 * strlen(name) + 1);
    char *out = label;
    for (const char *c = name; *c; c++) {
        gboolean starts = c > name && g_ascii_isupper(c[0]);
        gboolean word = starts && g_ascii_islower(c[1]);
        if (word || (starts && g_ascii_islower(c[-1])))
            *out++ = ' ';
        *out++ = word ? g_ascii_tolower(*c) : *c;
    }
    *out = '\0';
    label[0] = g_ascii_toupper(label[0]);
    return label;
}

static EraNameStatus status_of(const XmbNode *node)
{
    const char *status = xmb_node_attribute(node, "status");
    return !status ? ERA_NAME_USED : strcmp(status, "none") ? ERA_NAME_UNUSED : ERA_NAME_NO_EFFECT;
}

static EraValueType type_named(const char *name)
{
    EraValueType type = 0;
    while (type < ERA_VALUE_TEXT && strcmp(type_names[type], name) != 0)
        type++;
    g_assert_cmpstr(type_names[type], ==, name);
    return type;
}

static const EraSchemaKind *kind_setting(const XmbNode *node, const char *name)
{
    const char *word = xmb_node_attribute(node, name);
    const EraSchemaKind *kind = era_schema_kind(word);
    g_assert(kind || !word);
    return kind;
}

static double bound(const XmbNode *node, const char *name, double otherwise)
{
    const char *value = xmb_node_attribute(node, name);
    return value ? g_ascii_strtod(value, NULL) : otherwise;
}

static const Value *read_value(const XmbNode *node, const char *name)
{
    Value *value = arena_alloc(&arena, sizeof *value);
    *value = (Value){{name, label_of(node, name), node->text, status_of(node),
                      schema_words(&arena, xmb_node_attribute(node, "targets"))},
                     schema_words(&arena, xmb_node_attribute(node, "tags"))};
    return value;
}

static void gather(Members *members, const XmbNode *parent, const char *group)
{
    for (const XmbNode *node = parent->first_child; node; node = node->next) {
        if (strcmp(node->name, "use") == 0)
            gather(members, used_part(node), group);
        else if (strcmp(node->name, "group") == 0)
            gather(members, node, xmb_node_attribute(node, "label"));
        else if (strcmp(node->name, "case") == 0)
            g_ptr_array_add(members->cases, (gpointer)node);
        for (const char *const *name = schema_words(&arena, xmb_node_attribute(node, "name"));
             *name; name++)
            if (strcmp(node->name, "value") == 0)
                g_ptr_array_add(members->values, (gpointer)read_value(node, *name));
            else
                g_ptr_array_add(**name == '@' ? members->attributes : members->children,
                                (gpointer)read_field(node, *name, members->field, group));
    }
}

/* The keys are the schema's own, so nobody can make them collide. */
static guint name_hash(gconstpointer name)
{
    guint hash = 0;
    for (const guchar *c = name; *c; c++)
        hash = hash * 33 + (*c | 0x20);
    return hash;
}

static gboolean name_equal(gconstpointer a, gconstpointer b)
{
    return strcmp(a, b) == 0 || g_ascii_strcasecmp(a, b) == 0;
}

/* Frees `items`, of which each starts with its name, and returns them as a list and in `table`. */
static gconstpointer finish_list(GPtrArray *items, GHashTable **table)
{
    gpointer *list = arena_alloc(&arena, (items->len + 1) * sizeof *list);
    *table = items->len ? g_hash_table_new(name_hash, name_equal) : NULL;
    for (guint i = 0; i < items->len; i++) {
        list[i] = items->pdata[i];
        gboolean is_new = g_hash_table_insert(*table, *(char **)list[i], list[i]);
        g_assert(is_new);
    }
    list[items->len] = NULL;
    g_ptr_array_unref(items);
    return list;
}

/* What both a field and one of its cases can say. */
static void read_type(Field *field, const XmbNode *node)
{
    EraSchemaField *shown = &field->shown;
    if (xmb_node_attribute(node, "type") || xmb_node_attribute(node, "refers")) {
        shown->refers = kind_setting(node, "refers");
        shown->type = type_named(setting(node, "type", field->base ? "name" : node->name));
    }
    shown->label = setting(node, "label", shown->label);
    shown->unit = setting(node, "unit", shown->unit);
    shown->is_several = xmb_node_attribute(node, "several") != NULL;
    field->before = setting(node, "before", "");
    field->after = setting(node, "after", "");
}

static Field *read_case(const Field *base, const XmbNode *node)
{
    Field *field = arena_alloc(&arena, sizeof *field);
    *field = *base;
    field->base = base;
    field->next_case = NULL;
    field->case_when = condition_parse(&arena, xmb_node_attribute(node, "when"));
    field->case_position = (guint)bound(node, "position", 0);
    read_type(field, node);
    if (node->first_child) {
        Members members = {.field = field, .values = g_ptr_array_new()};
        gather(&members, node, "");
        field->shown.values = finish_list(members.values, &field->values);
    }
    return field;
}

static guint64 kinds_named_by(const EraSchemaKind *kind)
{
    return kind ? KIND_BIT(schema_kind_of(kind)) | kinds_named_by(kind->either[0]) |
                      kinds_named_by(kind->either[1])
                : 0;
}

static void read_members(Field *field, const XmbNode *node)
{
    g_autoptr(GPtrArray) cases = g_ptr_array_new();
    Members members = {field, g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(), cases};
    gather(&members, node, "");
    EraSchemaField *shown = &field->shown;
    field->has_references = shown->refers || field->names || cases->len;
    for (guint i = 0; i < members.attributes->len; i++)
        field->has_references |= ((Field *)members.attributes->pdata[i])->has_references;
    shown->attributes = finish_list(members.attributes, &field->attributes);
    shown->children = finish_list(members.children, &field->children);
    shown->values = finish_list(members.values, &field->values);
    field->any_attribute = (const Field *)era_schema_attribute(shown, "*");
    field->any_child =
        xmb_node_attribute(node, "nests") ? field : (const Field *)era_schema_child(shown, "*");
    const char *per = xmb_node_attribute(node, "per");
    field->per = per ? (const Field *)era_schema_child(shown, per) : NULL;
    shown->varies = cases->len > 0;
    Field *last = field;
    for (guint i = 0; i < cases->len; i++) {
        Field *next = read_case(field, cases->pdata[i]);
        last->next_case = next;
        last = next;
    }
}

static const Field *read_field(const XmbNode *node, const char *name, Field *parent,
                               const char *group)
{
    gboolean is_attribute = *name == '@';
    const char *show = setting(node, "show", "");
    const char *list = xmb_node_attribute(node, "list");
    const char *const *key = schema_words(&arena, xmb_node_attribute(node, "key"));
    Field *field = arena_alloc(&arena, sizeof *field);
    *field = (Field){.shown = {.name = name + is_attribute,
                               .is_attribute = is_attribute,
                               .parent = parent ? &parent->shown : NULL,
                               .label = label_of(node, name + is_attribute),
                               .help = node->text,
                               .group = group,
                               .prominence = strcmp(show, "main") == 0 ? ERA_PROMINENCE_MAIN
                                             : *show                   ? ERA_PROMINENCE_INTERNAL
                                                                       : ERA_PROMINENCE_OTHER,
                               .status = status_of(node),
                               .type = type_named(node->name),
                               .fallback = xmb_node_attribute(node, "default"),
                               .unit = "",
                               .least = bound(node, "min", -INFINITY),
                               .most = bound(node, "max", INFINITY),
                               .is_list = list || *key,
                               .is_ordered = g_strcmp0(list, "ordered") == 0,
                               .key = key,
                               .defines = kind_setting(node, "defines"),
                               .is_open = xmb_node_attribute(node, "open") != NULL},
                     .when = condition_parse(&arena, xmb_node_attribute(node, "when")),
                     .unless = condition_parse(&arena, xmb_node_attribute(node, "unless")),
                     .named = setting(node, "named", *key),
                     .names = schema_kind_of(kind_setting(node, "names")),
                     .is_ignored = xmb_node_attribute(node, "ignored") != NULL,
                     .is_required = xmb_node_attribute(node, "required") != NULL,
                     .may_repeat = xmb_node_attribute(node, "repeats") != NULL,
                     .is_partial =
                         xmb_node_attribute(node, "partial") || (parent && parent->is_partial)};
    read_type(field, node);
    read_members(field, node);
    field->kinds_below |= KIND_BIT(field->names);
    for (const Field *each = field; each; each = each->next_case)
        field->kinds_below |= kinds_named_by(each->shown.refers);
    if (parent)
        parent->kinds_below |= field->kinds_below;
    return field;
}

const Field *schema_load(const char *name, const char *root)
{
    if (!documents) {
        documents = g_hash_table_new(hash_string, g_str_equal);
        roots = g_hash_table_new(NULL, NULL);
    }
    const XmbNode *node = find_in(source_root(name), "element", root);
    g_assert(node);
    const Field *field = g_hash_table_lookup(roots, node);
    if (!field) {
        field = read_field(node, root, NULL, "");
        g_hash_table_insert(roots, (gpointer)node, (gpointer)field);
    }
    return field;
}
