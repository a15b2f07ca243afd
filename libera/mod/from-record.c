#include "mod/from.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"

#define RECORD_VERSION "1"

static void entry_free(gpointer data)
{
    FromEntry *entry = data;
    g_free(entry->source);
    g_free(entry->hash);
    g_free(entry);
}

void from_record_set(GTree *record, const char *key, const char *source, const char *hash)
{
    const FromEntry entry = {g_strdup(source), g_strdup(hash)};
    g_tree_replace(record, name_key(key), g_memdup2(&entry, sizeof entry));
}

GTree *from_record_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(GTree) record = g_tree_new_full(text_compare_keys, NULL, g_free, entry_free);
    g_autoptr(XmbDocument) document = bytes ? xmb_document_parse(bytes, path, error) : NULL;
    if (!document)
        return bytes ? NULL : g_steal_pointer(&record);
    const XmbNode *root = xmb_document_root(document);
    if (g_strcmp0(xmb_node_attribute(root, "erakit"), RECORD_VERSION) != 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: a later version of erakit wrote this record; update erakit", path);
    for (const XmbNode *node = root->first_child; node; node = node->next) {
        const char *name = xmb_node_attribute(node, "name");
        const char *source = xmb_node_attribute(node, "source");
        const char *hash = xmb_node_attribute(node, "hash");
        g_autofree char *key = name ? g_uri_unescape_string(name, NULL) : NULL;
        if (!key || !source || !hash || !name_check(key, NULL))
            return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                             "%s:%u: this record of copied files is damaged; delete it", path,
                             node->line);
        from_record_set(record, key, source, hash);
    }
    return g_steal_pointer(&record);
}

GBytes *from_record_format(GTree *record, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_new("From");
    XmbNode *root = xmb_document_root(document);
    xmb_document_add_attribute(document, root, "erakit", RECORD_VERSION);
    for (GTreeNode *at = g_tree_node_first(record); at; at = g_tree_node_next(at)) {
        const FromEntry *entry = g_tree_node_value(at);
        /* A name may hold bytes that XML cannot. */
        g_autofree char *name = g_uri_escape_string(g_tree_node_key(at), "\\", FALSE);
        XmbNode *node = xmb_document_append(document, root, "File", NULL);
        xmb_document_add_attribute(document, node, "name", name);
        xmb_document_add_attribute(document, node, "source", entry->source);
        xmb_document_add_attribute(document, node, "hash", entry->hash);
    }
    return xmb_document_write(document, XMB_FORMAT_XML, error);
}
