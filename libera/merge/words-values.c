/* What fields are called, and how their values read. */
#include "base/name.h"
#include "base/text.h"
#include "merge/summary.h"
#include "merge/words.h"

#include <era/rules.h>
#include <string.h>

enum {
    MOST_PARTS = 6,
    MOST_LABEL_STEPS = 6,
    MOST_COMPARED = 32, /* attributes */
    LONGEST_PART = 60,
};

static const EraSchemaField *field_of(const char *file, const XmbNode *node, const char *attribute)
{
    return era_schema_field(era_schema_file(file), node, attribute);
}

static const char *label_of(const EraSchemaField *field, const char *name)
{
    return field && *field->name != '*' ? field->label : name;
}

static char *value_text(const Words *words, const EraSchemaField *field, const char *value)
{
    if (field && field->type == ERA_VALUE_MARK)
        return g_strdup("yes");
    if (field && field->type == ERA_VALUE_BOOL && *value)
        return g_strdup(caseless_equal(value, "true") || g_str_equal(value, "1") ? "yes" : "no");
    const EraSchemaValue *known = era_schema_value(field, value);
    if (known && field && field->type == ERA_VALUE_ENUM)
        return g_strdup(known->label);
    if (field && field->type == ERA_VALUE_REFERENCE)
        value = words_name(words, schema_kind_of(field->refers), value);
    g_autofree char *text = summary_for_players(value);
    if (field && *field->unit && *value)
        return g_strconcat(text, g_ascii_isalpha(*field->unit) ? " " : "", field->unit, NULL);
    return g_steal_pointer(&text);
}

char *words_value(const Words *words, const char *file, const XmbNode *node, const char *attribute,
                  const char *value)
{
    return value_text(words, node ? field_of(file, node, attribute) : NULL, value);
}

/* Such an element is called after its first attribute, which most often names it. */
static gboolean is_unknown(const EraSchemaField *field)
{
    return !field || (*field->name == '*' && !field->key[0]);
}

/* An item without a key is called after the first thing that it names, as a target rule is after
 * its action. */
static void append_first_name(GString *text, const Words *words, const char *file,
                              const XmbNode *node)
{
    const XmbNode *child = node->first_child;
    for (guint i = 0; child && i < MOST_PARTS; i++, child = child->next) {
        const EraSchemaField *field = field_of(file, child, NULL);
        if (field && field->type == ERA_VALUE_REFERENCE) {
            g_autofree char *name = value_text(words, field, child->text);
            g_string_append_printf(text, " %s", name);
            return;
        }
    }
}

static gboolean is_bookkeeping(const EraSchemaField *field)
{
    return field &&
           (field->prominence == ERA_PROMINENCE_INTERNAL || field->status == ERA_NAME_NO_EFFECT);
}

/* Appends the field's label, and for an item what tells it from the others. */
static void append_step(GString *text, const Words *words, const char *file, const XmbNode *node)
{
    const EraSchemaField *field = field_of(file, node, NULL);
    g_string_append_printf(text, "%.240s", label_of(field, node->name));
    if (is_unknown(field) && node->n_attributes > 0)
        g_string_append_printf(text, " %.60s", node->attributes[0].value);
    else if (field && field->is_list && !field->key[0] && !schema_counts_per(field))
        append_first_name(text, words, file, node);
    for (guint i = 0; field && !schema_counts_per(field) && field->key[i]; i++) {
        const char *part = field->key[i];
        const XmbNode *holder = *part == '@' || *part == '.' ? node : xmb_node_child(node, part);
        const char *attribute = *part == '@' ? part + 1 : NULL;
        const char *value = attribute ? xmb_node_attribute(node, attribute) : NULL;
        value = attribute || !holder || strchr(part, '=') ? value : holder->text;
        if (!value || !*value)
            continue;
        g_autofree char *shown = words_value(words, file, holder, attribute, value);
        g_string_append_printf(text, " %s", shown);
    }
}

static gboolean only_holds(const EraSchemaField *field)
{
    return field && !field->is_list && field->type == ERA_VALUE_NONE && field->children[0];
}

char *words_label(const Words *words, const char *file, const XmbNode *node, const char *attribute)
{
    const char *key = NULL;
    SchemaKind kind = SCHEMA_NOTHING;
    const XmbNode *owner = words_owner(file, node, &key, &kind);
    const XmbNode *steps[MOST_LABEL_STEPS];
    guint count = 0;
    for (const XmbNode *up = node; up && up != owner && up->parent && count < MOST_LABEL_STEPS;
         up = up->parent)
        if (up == node || !only_holds(field_of(file, up, NULL)))
            steps[count++] = up;

    GString *label = g_string_new(NULL);
    if (kind == SCHEMA_STRING) {
        g_autofree char *stem = name_without_ending(file, ".xml");
        const char *code = strrchr(stem, '-');
        g_string_append_printf(label, "Language %s", code ? code + 1 : stem);
    }
    while (count-- > 0)
        append_step(g_string_append(label, label->len > 0 ? ", " : ""), words, file, steps[count]);
    if (attribute && !words_is_sentence(file, node))
        g_string_append_printf(label, "%s%.240s", label->len > 0 ? ", " : "",
                               label_of(field_of(file, node, attribute), attribute));
    return g_string_free(label, FALSE);
}

typedef struct {
    const Words *words;
    const char *file;
    GString *text;
    guint count;
} Parts;

/* Whether there is room for one more. */
static gboolean start_part(Parts *parts)
{
    if (parts->count++ >= MOST_PARTS)
        return FALSE;
    g_string_append(parts->text, parts->count > 1 ? "; " : "");
    return TRUE;
}

static gboolean is_key_part(const EraSchemaField *field, const char *prefix, const char *name)
{
    g_autofree char *part = g_strconcat(prefix, name, NULL);
    for (guint i = 0; field && !schema_counts_per(field) && field->key[i]; i++)
        if (caseless_equal(field->key[i], part))
            return TRUE;
    return FALSE;
}

static void append_value(const Parts *parts, const char *before, const EraSchemaField *field,
                         const char *value)
{
    g_autofree char *text = value_text(parts->words, field, value);
    gsize length = text_cut_length(text, LONGEST_PART);
    g_string_append_len(g_string_append(parts->text, before), text, (gssize)length);
    g_string_append(parts->text, text[length] ? "..." : "");
}

static gboolean has_own_value(const EraSchemaField *field, const XmbNode *node)
{
    return *node->text && !is_key_part(field, "", ".") && !(field && field->type == ERA_VALUE_NONE);
}

static gboolean is_worth_showing(const Parts *parts, const XmbNode *node, guint32 index,
                                 const XmbNode *other)
{
    const XmbAttribute *own = &node->attributes[index];
    const EraSchemaField *attribute = field_of(parts->file, node, own->name);
    const char *rival = index < MOST_COMPARED ? xmb_node_attribute(other, own->name) : NULL;
    const EraSchemaField *field = field_of(parts->file, node, NULL);
    if (index == 0 && is_unknown(field) && !other)
        return FALSE;
    return !is_key_part(field, "@", own->name) && !(rival && xmb_value_same(rival, own->value)) &&
           !is_bookkeeping(attribute);
}

static void append_attribute(const Parts *parts, const XmbNode *node, guint32 index)
{
    const XmbAttribute *own = &node->attributes[index];
    const EraSchemaField *attribute = field_of(parts->file, node, own->name);
    g_string_append_printf(parts->text, "%.240s", label_of(attribute, own->name));
    append_value(parts, " ", attribute, own->value);
}

static void add_own_parts(Parts *parts, const XmbNode *node, const XmbNode *other)
{
    const EraSchemaField *field = field_of(parts->file, node, NULL);
    if (has_own_value(field, node) && start_part(parts))
        append_value(parts, "", field, node->text);
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (is_worth_showing(parts, node, i, other) && start_part(parts))
            append_attribute(parts, node, i);
}

gboolean words_is_sentence(const char *file, const XmbNode *node)
{
    return node && schema_counts_per(field_of(file, node, NULL));
}

static char *effect_text(const Words *words, const char *file, const XmbNode *node)
{
    if (!words_is_sentence(file, node))
        return NULL;
    g_autofree char *sentence =
        era_effect_describe(&(EraData){(Tables *)words_tables(words)}, node);
    return sentence && *sentence ? summary_for_players(sentence) : NULL;
}

static void add_child(Parts *parts, const XmbNode *child)
{
    g_autofree char *effect = effect_text(parts->words, parts->file, child);
    if (effect) {
        g_string_append(parts->text, effect);
        return;
    }
    append_step(parts->text, parts->words, parts->file, child);
    const EraSchemaField *field = field_of(parts->file, child, NULL);
    if (has_own_value(field, child))
        append_value(parts, " ", field, child->text);
    /* An item whose text is its key, as a squad's member is, says how much in an attribute. */
    for (guint32 i = 0; is_key_part(field, "", ".") && i < MIN(child->n_attributes, MOST_PARTS);
         i++) {
        if (!is_worth_showing(parts, child, i, NULL))
            continue;
        g_string_append(parts->text, ", ");
        append_attribute(parts, child, i);
        break;
    }
}

/* Equal for two children that read the same, as two ids of one text do. */
static gpointer reading_of(const Parts *parts, const EraSchemaField *parent, const XmbNode *child)
{
    const EraSchemaField *field = era_schema_child(parent, child->name);
    XmbNode shown = *child;
    if (field && schema_kind_of(field->refers) == SCHEMA_STRING)
        shown.text = words_name(parts->words, SCHEMA_STRING, child->text);
    return GSIZE_TO_POINTER(xmb_node_hash(&shown));
}

/* With `main`, the fields that players look at first; without, the others. */
static void add_children(Parts *parts, const XmbNode *node, const XmbNode *other, gboolean main)
{
    g_autoptr(GHashTable) shared = g_hash_table_new(NULL, NULL);
    const EraSchemaField *parent = field_of(parts->file, node, NULL);
    for (const XmbNode *child = other ? other->first_child : NULL; child; child = child->next)
        g_hash_table_add(shared, reading_of(parts, parent, child));
    for (const XmbNode *child = node->first_child; child; child = child->next) {
        const EraSchemaField *field = era_schema_child(parent, child->name);
        if (is_key_part(parent, "", child->name) || is_bookkeeping(field) ||
            g_hash_table_contains(shared, reading_of(parts, parent, child)))
            continue;
        if (only_holds(field))
            add_children(parts, child, xmb_node_child(other, child->name), main);
        else if ((field && field->prominence == ERA_PROMINENCE_MAIN) == main && start_part(parts))
            add_child(parts, child);
    }
}

char *words_element(const Words *words, const char *file, const XmbNode *node, const XmbNode *other)
{
    char *effect = effect_text(words, file, node);
    if (effect)
        return effect;
    /* An item without a key is known only by all that it holds. */
    const EraSchemaField *field = field_of(file, node, NULL);
    other = field && field->is_list && !field->key[0] ? NULL : other;
    Parts parts = {words, file, g_string_new(NULL)};
    add_own_parts(&parts, node, other);
    add_children(&parts, node, other, TRUE);
    add_children(&parts, node, other, FALSE);
    if (parts.count > MOST_PARTS)
        g_string_append_printf(parts.text, "; and %u more", parts.count - MOST_PARTS);
    if (parts.count == 0)
        g_string_append(parts.text, other ? "a plainer version" : WORDS_PRESENT);
    return g_string_free(parts.text, FALSE);
}
