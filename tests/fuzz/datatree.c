/* The input is a binary data tree, or one as XML. What is read must survive the way through XML. */
#include "fuzz.h"

#include <xmb/datatree.h>

/* NULL for a tree with a name that XML cannot have. */
static GBytes *to_xml(GBytes *tree)
{
    g_autoptr(XmbDocument) document = xmb_data_tree_parse(tree, "fuzz", NULL);
    return document ? xmb_document_write(document, XMB_FORMAT_XML, NULL) : NULL;
}

static GBytes *to_tree(GBytes *xml)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(xml, "fuzz", NULL);
    return document ? xmb_data_tree_write(document, "fuzz", NULL) : NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new(data, size);
    xmb_data_tree_intact(input);
    g_autoptr(GBytes) typed = to_tree(input);
    g_autoptr(GBytes) xml = to_xml(typed ? typed : input);
    if (!xml)
        return 0;
    g_autoptr(GBytes) tree = to_tree(xml);
    g_assert(tree && xmb_data_tree_intact(tree));
    g_autoptr(GBytes) again = to_xml(tree);
    g_assert(again && g_bytes_equal(xml, again));
    return 0;
}
