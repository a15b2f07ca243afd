/* The input is three XML documents with a NUL between them: a base and two versions of it. Their
 * root tells which sort of file they are. */
#include "fuzz.h"

#include "merge/carry.h"
#include "merge/diff-trees.h"
#include "merge/rules.h"

#include <string.h>

static void ignore_difference(const XmbDifference *difference, gpointer data)
{
}

static void check_conflict(const XmbConflict *conflict, gpointer data)
{
    g_assert(conflict->loser < conflict->winner);
}

static GBytes *take_file(const uint8_t **data, size_t *size)
{
    const uint8_t *end = *size > 0 ? memchr(*data, 0, *size) : NULL;
    size_t length = end ? (size_t)(end - *data) : *size;
    GBytes *bytes = g_bytes_new(*data, length);
    *data += length + (end != NULL);
    *size -= length + (end != NULL);
    return bytes;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) old = take_file(&data, &size);
    g_autoptr(GBytes) one = take_file(&data, &size);
    g_autoptr(GBytes) other = take_file(&data, &size);
    g_autoptr(XmbDocument) base = xmb_document_parse(old, "input", NULL);
    g_autoptr(XmbDocument) first = base ? xmb_document_parse(one, "input", NULL) : NULL;
    g_autoptr(XmbDocument) second = first ? xmb_document_parse(other, "input", NULL) : NULL;
    if (!second)
        return 0;
    const XmbNode *root = xmb_document_root(base);
    const XmbNode *versions[] = {xmb_document_root(first), xmb_document_root(second)};
    const SchemaFile *file = rules_file("", root);
    const char *name = file ? schema_file_pattern(file) : "data\\objects.xml";
    XmbCompareOptions rules = rules_for(era_schema_file(name));
    diff_trees(name, root, versions[0], ignore_difference, NULL, NULL);
    xmb_document_free(xmb_node_merge(root, versions, 2, &rules, check_conflict, NULL, NULL));
    xmb_document_free(xmb_node_merge_choosing(
        root, (const XmbNode *[]){versions[0], versions[1], root, versions[1]},
        (const guint[]){XMB_NO_PARENT, 0, 0, XMB_NO_PARENT}, 4, &rules, NULL, NULL, NULL));
    g_bytes_unref(merge_carry_over(name, name, old, one, other, NULL, NULL));
    return 0;
}
