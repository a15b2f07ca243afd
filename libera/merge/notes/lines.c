#include "merge/notes/lines.h"

#include "data/fields/path.h"

#include <era/records.h>
#include <string.h>

/* Appends the steps from below `top` to `node`. Returns FALSE where they end early, with a list
 * whose items have no keys. */
static gboolean append_steps(GString *path, const SchemaFile *file, const XmbNode *top,
                             const XmbNode *node)
{
    if (!node || node == top || !node->parent)
        return TRUE;
    if (!append_steps(path, file, top, node->parent))
        return FALSE;
    const EraSchemaField *field = era_schema_field(file, node, NULL);
    g_autofree char *text_name = field ? era_field_text_name(field) : NULL;
    g_string_append_printf(path, "%s%.240s", path->len > 0 ? "/" : "",
                           text_name ? text_name : node->name);
    if (!field || !field->is_list)
        return TRUE;
    g_autofree char *key = item_key(field, node);
    if (key)
        g_string_append_printf(path, "[%s]", key);
    return key != NULL;
}

static char *path_to(const char *file, const XmbNode *node, const char *attribute)
{
    const char *key = NULL;
    GString *path = g_string_new(NULL);
    if (append_steps(path, era_schema_file(file), words_owner(file, node, &key, NULL), node) &&
        attribute)
        g_string_append_printf(path, "%s@%.240s", path->len > 0 ? "/" : "", attribute);
    return g_string_free(path, FALSE);
}

static void add_line(const Lines *lines, const Record *record, EraPatchLine line)
{
    /* As where a text only has another id. */
    if (g_strcmp0(line.before, line.after) != 0)
        entries_add(lines->entries, words_tables(lines->words[AFTER]), record, line);
}

void lines_flush(Lines *lines)
{
    lines->last = NULL;
    if (!lines->waiting)
        return;
    EraPatchLine line = lines->line;
    char *texts[2];
    for (guint side = BEFORE; side <= AFTER; side++)
        texts[side] = lines->effects[side]
                          ? words_element(lines->words[side], line.file, lines->effects[side], NULL)
                          : NULL;
    g_autofree char *path = g_steal_pointer(&lines->path);
    line.before = texts[BEFORE];
    line.after = texts[AFTER];
    line.path = lines->tech ? path : NULL;
    add_line(lines, lines->tech, line);
    g_free(texts[BEFORE]);
    g_free(texts[AFTER]);
    g_clear_pointer(&lines->waiting, xmb_document_free);
}

static gboolean differ_only_in_target(const XmbNode *a, const XmbNode *b)
{
    if (!a || !b)
        return a == b;
    XmbNode tags[] = {*a, *b};
    tags[0].first_child = tags[1].first_child = NULL;
    return a->first_child && b->first_child && xmb_node_same(&tags[0], &tags[1]);
}

/* A copy of `node` with the elements above it, by which its field is known. */
static XmbNode *keep_effect(XmbDocument *document, const XmbNode *node, gboolean whole)
{
    if (!node->parent)
        return xmb_document_root(document);
    XmbNode *parent = keep_effect(document, node->parent, FALSE);
    return whole ? xmb_document_append_copy(document, parent, node)
                 : xmb_document_append(document, parent, node->name, NULL);
}

static gboolean holds_same(const XmbNode *parent, const XmbNode *child)
{
    const XmbNode *node = parent->first_child;
    while (node && !xmb_node_same(node, child))
        node = node->next;
    return node != NULL;
}

/* Effects are compared target by target. Finds the one of `record` that `part` is a part of, and
 * its position. Either may be NULL. */
static const XmbNode *find_whole(const Record *record, const XmbNode *part, guint *position)
{
    const XmbNode *list = record && part ? xmb_node_child(record->node, part->parent->name) : NULL;
    *position = 0;
    for (const XmbNode *node = list ? xmb_node_child(list, part->name) : NULL; node;
         node = xmb_node_next(node, part->name)) {
        ++*position;
        if (part->first_child
                ? differ_only_in_target(node, part) && holds_same(node, part->first_child)
                : xmb_node_same(node, part))
            return node;
    }
    return NULL;
}

static gboolean is_value(gpointer key, gpointer value, gpointer wanted)
{
    return value == wanted;
}

/* That of the one effect if a reset of it takes back just this change, and else that of the list.
 */
static char *path_to_effect(const Lines *lines, const Record *tech, const char *file,
                            const XmbNode *const effects[2])
{
    g_autofree char *list = path_to(file, effects[effects[AFTER] != NULL], NULL);
    const Record *original =
        tech ? tables_find(words_tables(lines->words[BEFORE]), tech->kind, tech->shown.name) : NULL;
    guint positions[2];
    const XmbNode *old = find_whole(original, effects[BEFORE], &positions[BEFORE]);
    const XmbNode *new = find_whole(tech, effects[AFTER], &positions[AFTER]);
    const XmbNode *either = new ? new : old;
    if (!original || !either || !old != !effects[BEFORE] || !new != !effects[AFTER])
        return g_steal_pointer(&list);
    g_autoptr(GHashTable) origins =
        xmb_node_pair_children(xmb_node_child(original->node, either->parent->name),
                               xmb_node_child(tech->node, either->parent->name));
    if (new &&g_hash_table_lookup(origins, new) == old)
        return g_strdup_printf("%s[#%u]", list, positions[AFTER]);
    if (!new && !g_hash_table_find(origins, is_value, (gpointer)old))
        return g_strdup_printf("%s[#was %u]", list, positions[BEFORE]);
    return g_steal_pointer(&list);
}

static void add_effect(Lines *lines, const Record *tech, EraPatchLine line,
                       const XmbNode *const effects[2])
{
    /* Its amount and its relativity are two differences. */
    const XmbNode *effect = effects[effects[AFTER] != NULL];
    if (effect == lines->last)
        return;
    gboolean joins = lines->waiting && lines->tech == tech &&
                     differ_only_in_target(lines->effects[BEFORE], effects[BEFORE]) &&
                     differ_only_in_target(lines->effects[AFTER], effects[AFTER]);
    g_autofree char *path = path_to_effect(lines, tech, line.file, effects);
    if (joins && !g_str_equal(path, lines->path)) {
        g_free(lines->path);
        lines->path = path_to(line.file, effect, NULL);
    }
    if (!joins) {
        lines_flush(lines);
        lines->waiting = xmb_document_new("Effects");
        lines->line = line;
        lines->tech = tech;
        lines->path = g_steal_pointer(&path);
    }
    for (guint side = BEFORE; side <= AFTER; side++) {
        if (!joins)
            lines->effects[side] =
                effects[side] ? keep_effect(lines->waiting, effects[side], TRUE) : NULL;
        else if (effects[side])
            xmb_document_append_copy(lines->waiting, lines->effects[side],
                                     effects[side]->first_child);
    }
    lines->last = effect;
}

static char *describe(const Lines *lines, const char *file, const XmbDifference *difference,
                      guint side)
{
    const char *value = side == BEFORE ? difference->before : difference->after;
    const XmbNode *node = side == BEFORE ? difference->before_node : difference->after_node;
    if (!value)
        return NULL;
    if (difference->attribute || difference->kind == XMB_DIFFERENCE_CHANGED)
        return words_value(lines->words[side], file, node, difference->attribute, value);
    char *text = words_element(lines->words[side], file, node, NULL);
    if (g_str_equal(text, WORDS_PRESENT))
        *text = '\0';
    return text;
}

void lines_add(Lines *lines, const char *file, const Record *record,
               const XmbDifference *difference)
{
    gboolean is_element = !difference->attribute && difference->kind != XMB_DIFFERENCE_CHANGED;
    const XmbNode *nodes[] = {is_element && !difference->before ? NULL : difference->before_node,
                              is_element && !difference->after ? NULL : difference->after_node};
    guint side = nodes[AFTER] ? AFTER : BEFORE;
    const EraSchemaField *element = era_schema_field(era_schema_file(file), nodes[side], NULL);
    const EraSchemaField *field =
        difference->attribute ? era_schema_attribute(element, difference->attribute) : element;
    if (difference->kind == XMB_DIFFERENCE_MOVED ||
        (field && field->prominence == ERA_PROMINENCE_INTERNAL))
        return;

    EraPatchLine line = {ERA_DIFFERENCE_CHANGED, .file = file,
                         .line = difference->after_node ? difference->after_node->line : 0};
    if (element && schema_counts_per(element)) {
        line.kind = !nodes[BEFORE]  ? ERA_DIFFERENCE_ADDED
                    : !nodes[AFTER] ? ERA_DIFFERENCE_REMOVED
                                    : line.kind;
        line.label = element->label;
        add_effect(lines, record, line, nodes);
        return;
    }
    lines_flush(lines);
    g_autofree char *label =
        words_label(lines->words[side], file, nodes[side], difference->attribute);
    g_autofree char *before = describe(lines, file, difference, BEFORE);
    g_autofree char *after = describe(lines, file, difference, AFTER);
    g_autofree char *path = record ? path_to(file, nodes[side], difference->attribute) : NULL;
    line.kind = !before ? ERA_DIFFERENCE_ADDED : !after ? ERA_DIFFERENCE_REMOVED : line.kind;
    line.label = label;
    line.before = before;
    line.after = after;
    line.path = path;
    add_line(lines, record, line);
}
