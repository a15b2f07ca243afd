#include "edit/splice.h"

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

GString *splices_apply(GArray *splices, const GString *text)
{
    /* The sort is stable, so equals stay in the order in which they were asked for. */
    g_array_sort(splices, compare_splices);
    GString *out = g_string_sized_new(text->len);
    gsize done = 0;
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        if (splice->start < done)
            continue;
        g_string_append_len(out, text->str + done, (gssize)(splice->start - done));
        g_string_append_len(out, splice->text->str, (gssize)splice->text->len);
        done = splice->end;
    }
    return g_string_append_len(out, text->str + done, (gssize)(text->len - done));
}
