#include "edit/splice.h"

#include "document/xml.h"

typedef struct {
    gsize start;
    gsize end;
    SpliceRank rank;
    GString *text;
} Splice;

static void splice_clear(gpointer splice)
{
    g_string_free(((Splice *)splice)->text, TRUE);
}

GArray *splices_new(void)
{
    GArray *splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    g_array_set_clear_func(splices, splice_clear);
    return splices;
}

GString *splices_add(GArray *splices, gsize start, gsize end, SpliceRank rank)
{
    const Splice splice = {start, end, rank, g_string_new(NULL)};
    g_array_append_val(splices, splice);
    return splice.text;
}

static int compare_splices(gconstpointer first, gconstpointer second)
{
    const Splice *a = first;
    const Splice *b = second;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    if (a->end != b->end)
        return a->end < b->end ? -1 : 1;
    return (int)a->rank - (int)b->rank;
}

typedef struct {
    const GString *text;
    GString *out;
    const XmbNode *next; /* the first element that starts after what was copied so far */
    GArray *known;
} Copying;

static const XmbNode *element_after(const XmbNode *node)
{
    while (node && !node->next)
        node = node->parent;
    return node ? node->next : NULL;
}

static void copy_unchanged(Copying *copying, gsize start, gsize end)
{
    while (copying->next && xml_span(copying->next)->start < end) {
        const XmbNode *node = copying->next;
        const XmlSpan *span = xml_span(node);
        gboolean whole = span->start >= start && span->end <= end;
        if (whole)
            g_array_append_vals(copying->known,
                                &(XmlKnown){node, copying->out->len + span->start - start}, 1);
        copying->next = whole ? element_after(node) : xmb_node_walk(node, NULL);
    }
    g_string_append_len(copying->out, copying->text->str + start, (gssize)(end - start));
}

GString *splices_apply(GArray *splices, const GString *text, const XmbNode *root, GArray *known)
{
    /* The sort is stable, so equals stay in the order in which they were asked for. */
    g_array_sort(splices, compare_splices);
    GString *out = g_string_sized_new(text->len);
    Copying copying = {text, out, root->first_child, known};
    gsize done = 0;
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        if (splice->start < done)
            continue;
        copy_unchanged(&copying, done, splice->start);
        g_string_append_len(out, splice->text->str, (gssize)splice->text->len);
        done = splice->end;
    }
    copy_unchanged(&copying, done, text->len);
    return out;
}
