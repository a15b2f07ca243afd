/* The input is three XML documents with a NUL between them: a base and two versions of it. */
#include "fuzz.h"

#include "merge/rules.h"

#include <string.h>

static void ignore_difference(const XmbDifference *difference, gpointer data)
{
}

static void check_conflict(const XmbConflict *conflict, gpointer data)
{
    g_assert(conflict->loser < conflict->winner);
}

static XmbDocument *take_document(const uint8_t **data, size_t *size)
{
    const uint8_t *end = *size > 0 ? memchr(*data, 0, *size) : NULL;
    size_t length = end ? (size_t)(end - *data) : *size;
    g_autoptr(GBytes) bytes = g_bytes_new(*data, length);
    *data += length + (end != NULL);
    *size -= length + (end != NULL);
    return xmb_document_parse(bytes, "input", NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(XmbDocument) base = take_document(&data, &size);
    g_autoptr(XmbDocument) first = base ? take_document(&data, &size) : NULL;
    g_autoptr(XmbDocument) second = first ? take_document(&data, &size) : NULL;
    if (!second)
        return 0;
    const XmbNode *root = xmb_document_root(base);
    const XmbNode *versions[] = {xmb_document_root(first), xmb_document_root(second)};
    XmbCompareOptions rules = compare_rules_for("objects.xml", root);
    xmb_node_diff(root, versions[0], &rules, ignore_difference, NULL, NULL);
    xmb_document_free(xmb_node_merge(root, versions, 2, &rules, check_conflict, NULL, NULL));
    return 0;
}
