#include "compare/subject.h"

static gboolean is_name(const char *value)
{
    return *value && !value_is_amount(value) && g_ascii_strcasecmp(value, "true") != 0 &&
           g_ascii_strcasecmp(value, "false") != 0;
}

static void add_names(GArray *marks, const Item *item, guint32 side)
{
    const XmbNode *node = item->node;
    if (is_name(node->text))
        marks_add(marks, field_hash("", node->text), side);
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (is_name(node->attributes[i].value))
            marks_add(marks, field_hash(node->attributes[i].name, node->attributes[i].value), side);
    for (const XmbNode *child = node->first_child; child; child = child->next)
        if (is_name(child->text))
            marks_add(marks, field_hash(child->name, child->text), side);
}

typedef struct {
    guint only[2]; /* the names that just one of the two has */
    guint shared;
} Tally;

static Tally tally_names(const Item *a, const Item *b)
{
    g_autoptr(GArray) marks = marks_new();
    add_names(marks, a, 0);
    add_names(marks, b, 1);
    marks_sort(marks);
    Tally tally = {0};
    for (guint from = 0, end = 0; from < marks->len; from = end) {
        end = marks_run_end(marks, from);
        guint32 side = marks_at(marks, from).index;
        if (side == marks_at(marks, end - 1).index)
            tally.only[side]++;
        else
            tally.shared++;
    }
    return tally;
}

gboolean subject_changed(const Item *before, const Item *after)
{
    Tally tally = tally_names(before, after);
    return MIN(tally.only[0], tally.only[1]) >= 1;
}

gboolean subject_replaced(const Item *before, const Item *after)
{
    Tally tally = tally_names(before, after);
    return MIN(tally.only[0], tally.only[1]) >= 2 && tally.only[0] >= tally.shared;
}

gboolean subject_same(const Item *a, const Item *b)
{
    Tally tally = tally_names(a, b);
    return tally.only[0] + tally.only[1] == 0;
}
