#include "listen.h"

static const char *key_of(const XmbNode *node, gconstpointer data)
{
    return g_ascii_strcasecmp(node->name, "Object") == 0 ? xmb_node_attribute(node, "name") : NULL;
}

static gboolean is_item(const XmbNode *node, gconstpointer data)
{
    return g_ascii_strcasecmp(node->name, "Flag") == 0;
}

static const XmbCompareOptions options = {key_of, is_item};

static const char *shown(const char *value)
{
    return value ? value : "-";
}

static void hear_difference(const XmbDifference *difference, gpointer text)
{
    static const char *const kinds[] = {"added", "removed", "changed", "moved"};
    g_string_append_printf(text, "%s %s %s %s\n", kinds[difference->kind], difference->path,
                           shown(difference->before), shown(difference->after));
}

const char *listen_diff(const XmbNode *before, const XmbNode *after)
{
    GString *text = g_string_new(NULL);
    g_assert_true(xmb_node_diff(before, after, &options, hear_difference, text, NULL));
    return test_keep(g_string_free(text, FALSE), g_free);
}

static void hear_conflict(const XmbConflict *conflict, gpointer text)
{
    static const char *const kinds[] = {"value", "added", "removed", "order"};
    g_assert_cmpuint(conflict->loser, <, conflict->winner);
    g_string_append_printf(text, "%s %s %s %u:%s %u:%s\n", kinds[conflict->kind], conflict->path,
                           shown(conflict->base_value), conflict->loser,
                           shown(conflict->loser_value), conflict->winner,
                           shown(conflict->winner_value));
}

const XmbNode *listen_merge(const XmbNode *base, const XmbNode *const *versions, guint count,
                            const char **conflicts)
{
    GString *text = g_string_new(NULL);
    XmbDocument *merged =
        xmb_node_merge(base, versions, count, &options, hear_conflict, text, NULL);
    g_assert_nonnull(merged);
    *conflicts = test_keep(g_string_free(text, FALSE), g_free);
    return xmb_document_root(test_keep(merged, (GDestroyNotify)xmb_document_free));
}

const XmbNode *listen_parse(const char *xml)
{
    return xmb_document_root(test_parse(xml));
}

const char *listen_xml(const XmbNode *node)
{
    return test_keep(xmb_node_describe(node), g_free);
}
