/* Finding the elements and values that a path names. */
#include "data/fields/path.h"
#include "data/play/links.h"

#include <era/records.h>
#include <string.h>

gboolean step_is_value_list(const Step *step)
{
    const EraSchemaField *field = step->field;
    return field && field->is_list && !field->is_ordered && !step->key && !step->position &&
           g_strcmp0(field->key[0], ".") == 0;
}

static const char *part_text(const XmbNode *node, const char *part)
{
    return *part == '.'   ? node->text
           : *part == '@' ? xmb_node_attribute(node, part + 1)
                          : child_text(node, part);
}

/* The schema's key, in the file's own case and without empty parts at its end. */
static char *written_key(const EraSchemaField *field, const XmbNode *node)
{
    char *key = era_schema_key(field, node);
    char *rest = key;
    for (guint i = 0; rest && field->key[i]; i++) {
        const char *text = part_text(node, field->key[i]);
        const EraSchemaField *part = era_schema_attribute(field, field->key[i] + 1);
        text = text || !part ? text : part->fallback;
        gsize length = strcspn(rest, "|");
        if (text && strlen(text) == length && g_ascii_strncasecmp(text, rest, length) == 0)
            memcpy(rest, text, length);
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    for (gsize length = key ? strlen(key) : 0; length && key[length - 1] == '|'; length--)
        key[length - 1] = '\0';
    return key;
}

char *item_key(const EraSchemaField *field, const XmbNode *node)
{
    g_autofree char *key = field && !field->is_ordered ? written_key(field, node) : NULL;
    if (!key || !*key || strpbrk(key, "]#*") || is_overlong(key, LONGEST_NAME) ||
        g_ascii_isspace(*key) || g_ascii_isspace(key[strlen(key) - 1]))
        return NULL;
    return g_steal_pointer(&key);
}

static gboolean means(const char *wanted, const char *text)
{
    return caseless_equal(wanted, text) || xmb_value_same(wanted, text);
}

typedef enum {
    FIT_NONE,
    FIT_PART,
    FIT_WHOLE
} Fit;

static Fit fit_of(const Step *step, const XmbNode *node)
{
    g_autofree char *key = written_key(step->field, node);
    if (!key || means(step->key, key))
        return key ? FIT_WHOLE : FIT_NONE;
    g_auto(GStrv) parts = g_strsplit(key, "|", -1);
    for (char **part = parts; *part; part++)
        if (**part && means(step->key, *part))
            return FIT_PART;
    return FIT_NONE;
}

/* The item whose key is that of one that says nothing. */
static gboolean is_usual(const EraSchemaField *field, const XmbNode *node)
{
    g_autofree char *key = era_schema_key(field, node);
    g_autofree char *usual = era_schema_key(field, &(XmbNode){.name = node->name, .text = ""});
    return key && strcmp(key, usual) == 0;
}

GPtrArray *step_match(const Step *step, const XmbNode *parent, Match match)
{
    gboolean is_list = step->field && step->field->is_list;
    gboolean by_key = step->key && strcmp(step->key, "*") != 0;
    gboolean is_bare = match == MATCH_USUAL && !step->key && !step->position;
    gboolean by_habit = is_bare && is_list && !step_is_value_list(step);
    GPtrArray *nodes = g_ptr_array_new();
    Fit best = FIT_PART;
    for (XmbNode *node = xmb_node_child(parent, step->name); node;
         node = xmb_node_next(node, step->name)) {
        Fit fit = by_key                                    ? fit_of(step, node)
                  : by_habit && is_usual(step->field, node) ? FIT_WHOLE
                                                            : FIT_PART;
        if (fit > best || (is_bare && !is_list))
            g_ptr_array_set_size(nodes, 0);
        best = MAX(best, fit);
        if (fit == best)
            g_ptr_array_add(nodes, node);
    }
    if (step->position) {
        guint position = step->position == POSITION_LAST ? nodes->len : step->position;
        gpointer node = position && position <= nodes->len ? nodes->pdata[position - 1] : NULL;
        g_ptr_array_set_size(nodes, 0);
        if (node && !step->in_base)
            g_ptr_array_add(nodes, node);
    }
    return nodes;
}

GPtrArray *path_owners(const Path *path, const Record *record)
{
    if (path->in_members)
        return squad_members(record);
    GPtrArray *owners = g_ptr_array_new();
    g_ptr_array_add(owners, (gpointer)record);
    return owners;
}

GPtrArray *path_nodes(const Path *path, guint count, const Tables *tables, const Record *record,
                      Match match, GError **error)
{
    g_autoptr(GPtrArray) owners = path_owners(path, record);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    for (guint i = 0; i < owners->len; i++) {
        const XmbNode *node = ((const Record *)owners->pdata[i])->node;
        const EraFile *file = path->in_tactics ? tables_tactics(tables, node) : NULL;
        const XmbDocument *tactics = file ? era_file_document(file, error) : NULL;
        if (file && !tactics)
            return NULL;
        if (tactics || !path->in_tactics)
            g_ptr_array_add(nodes, tactics ? xmb_document_root(tactics) : (gpointer)node);
    }
    for (guint i = 0; i < count; i++) {
        const Step *step = &path->steps[i];
        gboolean is_list = step->field && step->field->is_list;
        g_autoptr(GPtrArray) parents = nodes;
        nodes = g_ptr_array_new();
        for (guint j = 0; j < parents->len; j++)
            g_ptr_array_extend_and_steal(
                nodes, step_match(step, parents->pdata[j], is_list ? match : MATCH_USUAL));
    }
    return g_steal_pointer(&nodes);
}

static const char *whole_text(const Tables *tables, const char *id)
{
    const XmbNode *translated = strings_find(tables->translation, id);
    const Record *english = tables_find(tables, SCHEMA_STRING, id);
    return translated ? translated->text : english ? english->node->text : NULL;
}

GPtrArray *path_values(const Path *path, const Tables *tables, const Record *record, Match match,
                       GError **error)
{
    const Step last = path->n_steps ? path->steps[path->n_steps - 1] : (Step){0};
    gboolean is_attribute = last.is_attribute;
    g_autoptr(GPtrArray) nodes =
        path_nodes(path, path->n_steps - (is_attribute ? 1 : 0), tables, record, match, error);
    if (!nodes)
        return NULL;
    GPtrArray *values = g_ptr_array_new();
    for (guint i = 0; i < nodes->len; i++) {
        const XmbNode *node = nodes->pdata[i];
        const char *value = is_attribute ? xmb_node_attribute(node, last.name) : node->text;
        if (path->is_text)
            value = whole_text(tables, path->n_steps ? value : record->shown.name);
        if (value && last.field && last.field->type == ERA_VALUE_MARK)
            value = "true";
        if (value)
            g_ptr_array_add(values, (gpointer)value);
    }
    return values;
}

char *path_get(const Path *path, const Tables *tables, const Record *record, GError **error)
{
    g_autoptr(GPtrArray) values = path_values(path, tables, record, MATCH_USUAL, error);
    if (!values)
        return NULL;
    const EraSchemaField *field = path_field(path);
    if (values->len == 0 && field && field->type == ERA_VALUE_MARK)
        return g_strdup("false");
    gboolean all_same = path->n_steps && !step_is_value_list(&path->steps[path->n_steps - 1]);
    for (guint i = 1; i < values->len; i++)
        all_same = all_same && strcmp(values->pdata[0], values->pdata[i]) == 0;
    if (all_same && values->len)
        return g_strdup(values->pdata[0]);
    g_ptr_array_add(values, NULL);
    return g_strjoinv(", ", (char **)values->pdata);
}

char *era_record_get(const EraData *data, const EraRecord *record, const char *path, GError **error)
{
    g_autoptr(Path) parsed = path_parse(((const Record *)record)->kind, path, error);
    g_autofree char *value =
        parsed ? path_get(parsed, data->tables, (const Record *)record, error) : NULL;
    if (value && !*value && parsed->doubt) {
        g_propagate_error(error, g_error_copy(parsed->doubt));
        return NULL;
    }
    return g_steal_pointer(&value);
}
