#include "compare/describe.h"
#include "base/text.h"

#include <string.h>

/* Every difference has a path of its own, so a path must stay short whatever the input is. */
enum {
    LONGEST_WORD = 160,
    LONGEST_LABEL = 40,
    MOST_STEPS = 12,
};

/* A name or a whole number, and no measure or sentence. */
static gboolean can_label(const char *value)
{
    return *value && strnlen(value, LONGEST_LABEL + 1) <= LONGEST_LABEL &&
           !strpbrk(value, value_is_amount(value) ? "., " : " \t\r\n");
}

/* Numbers siblings of one sort, and finds for each the first attribute that tells it apart. */
static void label_sort(Item *const *items, guint32 count)
{
    g_autoptr(GArray) marks = marks_new();
    for (guint32 i = 0; i < count; i++) {
        items[i]->ordinal = i + 1;
        const XmbNode *node = items[i]->node;
        for (guint32 a = 0; !items[i]->key && a < node->n_attributes; a++)
            marks_add(marks, field_hash(node->attributes[a].name, node->attributes[a].value),
                      marks->len);
    }
    g_autofree gboolean *single = g_new0(gboolean, marks->len + 1);
    marks_sort(marks);
    for (guint from = 0, end = 0; from < marks->len; from = end) {
        end = marks_run_end(marks, from);
        single[marks_at(marks, from).index] = end - from == 1;
    }

    guint next = 0;
    for (guint32 i = 0; i < count; i++) {
        const XmbNode *node = items[i]->node;
        for (guint32 a = 0; !items[i]->key && a < node->n_attributes; a++)
            if (single[next++] && items[i]->label == NOWHERE &&
                can_label(node->attributes[a].value))
                items[i]->label = a;
    }
}

static void label_children(Item *parent)
{
    if (parent->children_labelled)
        return;
    parent->children_labelled = TRUE;
    g_autofree Item **sorted = item_children_by_sort(parent);
    for (guint32 from = 0, end = 0; from < parent->n_children; from = end) {
        while (end < parent->n_children && item_compare_sort(sorted[from], sorted[end]) == 0)
            end++;
        if (end - from > 1)
            label_sort(sorted + from, end - from);
    }
}

static void append_word(GString *path, const char *word)
{
    gsize length = text_cut_length(word, LONGEST_WORD);
    g_string_append_len(path, word, (gssize)length);
    if (word[length])
        g_string_append(path, "...");
}

static void append_step(GString *path, Item *item, gboolean labelled)
{
    append_word(path, item->node->name);
    /* An item such as a flag is its own key, and its value is shown beside the path. */
    gboolean is_its_key = (item->flags & XMB_RULE_ITEM) && item->key && item->n_children == 0 &&
                          g_ascii_strcasecmp(item->key, item->node->text) == 0;
    if (!labelled && (!item->key || is_its_key))
        return;
    label_children(item->parent);
    if (item->key) {
        g_string_append_c(path, '[');
        append_word(path, item->key);
        g_string_append_c(path, ']');
    }
    if (item->label != NOWHERE) {
        const XmbAttribute *attribute = &item->node->attributes[item->label];
        g_string_append_c(path, '[');
        append_word(path, attribute->name);
        g_string_append_printf(path, "=%s]", attribute->value);
    } else if (item->ordinal > (item->key ? 1U : 0U)) {
        g_string_append_printf(path, "[#%u]", item->ordinal);
    }
}

static GString *path_to(Item *item, gboolean labelled)
{
    Item *steps[XMB_MAX_DEPTH];
    guint count = 0;
    for (Item *step = item; step->parent; step = step->parent)
        steps[count++] = step;

    GString *path = g_string_new(NULL);
    for (guint i = count; i-- > 0;) {
        if (count > MOST_STEPS && i == count - 1 - MOST_STEPS / 2) {
            g_string_append(path, "...");
            i = MOST_STEPS / 2;
        } else {
            append_step(path, steps[i], labelled || i > 0);
        }
        if (i > 0)
            g_string_append_c(path, '/');
    }
    return path;
}

char *describe_path(Item *item, const char *attribute)
{
    GString *path = path_to(item, TRUE);
    if (attribute) {
        g_string_append(path, item->parent ? "/@" : "@");
        append_word(path, attribute);
    } else if (!item->parent) {
        g_string_append(path, "text()");
    }
    return g_string_free(path, FALSE);
}

char *describe_place(Item *item)
{
    return g_string_free(path_to(item, FALSE), FALSE);
}

PositionText describe_position(const Item *item)
{
    PositionText position;
    g_snprintf(position.text, sizeof position.text, "%u", item_index(item) + 1);
    return position;
}

static void append_escaped(GString *xml, const char *text)
{
    static const char special[] = "&<\"\r\n";
    static const char *const entities[] = {"&amp;", "&lt;", "&quot;", "&#13;", "&#10;"};
    for (;; text++) {
        gsize plain = strcspn(text, special);
        g_string_append_len(xml, text, (gssize)plain);
        text += plain;
        if (!*text)
            return;
        g_string_append(xml, entities[strchr(special, *text) - special]);
    }
}

static void append_start(GString *xml, const XmbNode *node)
{
    g_string_append_c(xml, '<');
    g_string_append(xml, node->name);
    for (guint32 i = 0; i < node->n_attributes; i++) {
        g_string_append_printf(xml, " %s=\"", node->attributes[i].name);
        append_escaped(xml, node->attributes[i].value);
        g_string_append_c(xml, '"');
    }
    g_string_append(xml, node->first_child || *node->text ? ">" : " />");
}

static void append_end(GString *xml, const XmbNode *node)
{
    append_escaped(xml, node->text);
    if (node->first_child || *node->text)
        g_string_append_printf(xml, "</%s>", node->name);
}

char *xmb_node_describe(const XmbNode *node)
{
    if (*node->text && !node->first_child && node->n_attributes == 0)
        return g_strdup(node->text);

    GString *xml = g_string_new(NULL);
    for (const XmbNode *at = node;;) {
        append_start(xml, at);
        if (at->first_child) {
            at = at->first_child;
            continue;
        }
        append_end(xml, at);
        while (at != node && !at->next) {
            at = at->parent;
            append_end(xml, at);
        }
        if (at == node)
            return g_string_free(xml, FALSE);
        at = at->next;
    }
}
