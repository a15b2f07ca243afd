/* Documents whose structure is made to do harm, and the limits. */
#include "forge.h"
#include "support.h"

#include <string.h>

#define FAMILY "<A x='1' y='2'><B><D/></B><C/></A>"

static void assert_refused(const GByteArray *body, XmbError code, const char *why)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_document_parse(forge_file(body), "a.xmb", &error));
    g_assert_error(error, XMB_ERROR, (int)code);
    assert_contains(error->message, why);
}

static void test_cycles_and_shared_nodes(void)
{
    /* The child of B becomes the root, B itself, C, and one that is not there. */
    static const guint32 CHILDREN[] = {0, 1, 3, 4};
    for (gsize i = 0; i < G_N_ELEMENTS(CHILDREN); i++) {
        GByteArray *body = forge_body(FAMILY, XMB_FORMAT_XMB);
        forge_set(body, forge_get(body, FORGE_NODE(1) + FORGE_CHILDREN_OFFSET), CHILDREN[i]);
        assert_refused(body, XMB_ERROR_CORRUPT,
                       CHILDREN[i] < 4 ? "two parents or lies inside itself" : "does not exist");
    }
}

static void test_counts_beyond_the_file(void)
{
    const gsize fields[] = {
        FORGE_NODE_COUNT,
        FORGE_POOL_SIZE,
        FORGE_POOL_OFFSET,
        FORGE_NODE(0) + FORGE_ATTRIBUTES,
        FORGE_NODE(0) + FORGE_ATTRIBUTES_OFFSET + 4,
        FORGE_NODE(0) + FORGE_CHILDREN,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
        GByteArray *body = forge_body(FAMILY, XMB_FORMAT_XMB);
        forge_set(body, fields[i], 0xFFFFFFF0);
        assert_refused(body, XMB_ERROR_CORRUPT, "not fit in the file");
    }
    static const guint32 WORDS[] = {0x88FFFFF0, 0x89FFFFF0, 0x86FFFFF0, 0x0F000000, 0x02000000};
    for (gsize i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        GByteArray *body = forge_body(FAMILY, XMB_FORMAT_XMB);
        forge_set(body, FORGE_NODE(0) + FORGE_TEXT, WORDS[i]);
        assert_refused(body, XMB_ERROR_CORRUPT, "unknown type or lies outside");
    }
}

static void test_names(void)
{
    GByteArray *body = forge_body(FAMILY, XMB_FORMAT_XMB);
    guint8 *pool = body->data + forge_get(body, FORGE_POOL_OFFSET);
    pool[0] = '>';
    assert_refused(body, XMB_ERROR_UNSUPPORTED, "cannot be the name");
    pool[0] = 'A';
    pool[strlen("A.x.")] = 'x';
    assert_refused(body, XMB_ERROR_UNSUPPORTED, "has the attribute x twice");
}

/* A root with `text`, and children whose text is that word plus `step` times their number. */
static GByteArray *repeat_text(const char *piece, guint pieces, guint children, guint step)
{
    g_autoptr(GString) xml = g_string_new("<A>");
    for (guint i = 0; i < pieces; i++)
        g_string_append(xml, piece);
    for (guint i = 0; i < children; i++)
        g_string_append(xml, "<B/>");
    GByteArray *body = forge_body(g_string_append(xml, "</A>")->str, XMB_FORMAT_XMB);
    guint32 word = forge_get(body, FORGE_NODE(0) + FORGE_TEXT);
    for (guint i = 1; i <= children; i++)
        forge_set(body, FORGE_NODE(i) + FORGE_TEXT, word + step * i);
    return body;
}

static void test_repeated_huge_string(void)
{
    assert_refused(repeat_text("x", 1 << 20, 1000, 0), XMB_ERROR_LIMIT, "limit of 256 MiB");
    assert_refused(repeat_text("\xC3\xA9", 1 << 16, 1000, 2), XMB_ERROR_CORRUPT, "damaged");
}

static void test_padded_string_is_not_copied_each_time(void)
{
    GByteArray *body = repeat_text("x", 1 << 20, 200, 0);
    body->data[forge_get(body, FORGE_POOL_OFFSET) + strlen("A") + (1 << 20)] = ' ';
    assert_refused(body, XMB_ERROR_CORRUPT, "damaged");
}

static void test_depth(void)
{
    for (guint depth = XMB_MAX_DEPTH; depth <= XMB_MAX_DEPTH + 1; depth++) {
        g_autoptr(XmbDocument) document = xmb_document_new("A");
        g_autoptr(GString) xml = g_string_new("<A/>");
        XmbNode *node = xmb_document_root(document);
        for (guint i = 1; i < depth; i++) {
            node = xmb_document_append(document, node, "A", NULL);
            g_string_append(g_string_prepend(xml, "<A>"), "</A>");
        }
        g_autoptr(GBytes) bytes = g_bytes_new(xml->str, xml->len);
        g_autoptr(XmbDocument) parsed = xmb_document_parse(bytes, "a.xml", NULL);
        g_autoptr(GBytes) compiled = xmb_document_write(document, XMB_FORMAT_XMB, NULL);
        g_assert_cmpint(parsed != NULL, ==, depth == XMB_MAX_DEPTH);
        g_assert_cmpint(compiled && xmb_bytes_same(compiled, bytes), ==, depth == XMB_MAX_DEPTH);
    }
}

static void test_pool_limit(void)
{
    g_autoptr(XmbDocument) document = xmb_document_new("A");
    g_autofree char *text = g_strnfill(1 << 24, 'x');
    xmb_document_set_text(document, xmb_document_root(document), text);
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_document_write(document, XMB_FORMAT_XMB, &error));
    g_assert_error(error, XMB_ERROR, XMB_ERROR_LIMIT);
}

static void test_large_xml_is_whole(void)
{
    GBytes *file = forge_file(repeat_text("x", 1 << 20, 40, 0));
    g_autoptr(XmbDocument) document = xmb_document_parse(file, "a.xmb", NULL);
    g_autoptr(GBytes) xml = xmb_document_write(document, XMB_FORMAT_XML, NULL);
    g_assert_true(xmb_bytes_same(xml, file));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/hostile/cycles-and-shared-nodes", test_cycles_and_shared_nodes);
    test_add("/hostile/counts-beyond-the-file", test_counts_beyond_the_file);
    test_add("/hostile/names", test_names);
    test_add("/hostile/repeated-huge-string", test_repeated_huge_string);
    test_add("/hostile/padded-string", test_padded_string_is_not_copied_each_time);
    test_add("/limits/depth", test_depth);
    test_add("/limits/pool", test_pool_limit);
    test_add("/limits/large-xml-is-whole", test_large_xml_is_whole);
    return g_test_run();
}
