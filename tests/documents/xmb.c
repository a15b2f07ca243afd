/* Compiling to XMB and back. */
#include "forge.h"
#include "support.h"

#include "base/number.h"
#include "document/binary.h"

#include <string.h>

static GBytes *write_as(const XmbDocument *document, XmbFormat format)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = xmb_document_write(document, format, &error);
    g_assert_no_error(error);
    return test_keep(bytes, (GDestroyNotify)g_bytes_unref);
}

static XmbDocument *parse(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    XmbDocument *document = xmb_document_parse(bytes, "a.xmb", &error);
    g_assert_no_error(error);
    return test_keep(document, (GDestroyNotify)xmb_document_free);
}

static const struct {
    const char *text;
    guint32 word; /* for a pooled value, the tag alone */
    const char *back;
} VALUES[] = {
    {"", 0},
    {"true", 0x07000001},
    {"false", 0x07000000},
    {"True", 0x88000000},
    {"ab", 0x08006261},
    {"0", 0x43000000},
    {"16777215", 0x43FFFFFF},
    {"-8388608", 0x03800000},
    {"16777216", 0xC4000000},
    {"-8388609", 0x84000000},
    {"4294967295", 0xC4000000},
    {"1.15", 0x05002CEC},
    {"-838.8607", 0x05FFFFFF},
    {"1000.5", 0x0151E880},
    {"0.03125", 0x01340000},
    {"1000.1", 0x82000000},
    {"10000000000", 0x82000000},
    {"1.14999998", 0x86000000},
    {"4294967297", 0x86000000},
    {"123456789012345678901", 0x88000000},
    {"007", 0x08373030},
    {"1.50", 0x88000000},
    {"10.0f", 0x88000000},
    {"1E-06", 0x88000000},
    {"0x81", 0x88000000},
    {"1,2", 0x9A000000},
    {"1.50 , -2,0.14999999999", 0xAA000000, "1.5,-2,0.15"},
    {"1,2,3,4", 0xBA000000},
    {"1,2,3,4,5", 0x88000000},
    {"1,000", 0x88000000},
    {"16777217,0", 0x88000000},
    {"1073741824,0", 0x88000000},
    {"1,2,", 0x88000000},
    {"\xC3\xA9", 0x89000000},
    {"\xF0\x9F\x98\x80", 0x89000000},
};

static void test_value_types(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(VALUES); i++) {
        const char *xml = test_format("<A>%s</A>", VALUES[i].text);
        guint32 word = forge_get(forge_body(xml, XMB_FORMAT_XMB), FORGE_NODE(0) + FORGE_TEXT);
        g_assert_cmphex(word >> 31 ? word & 0xFF000000 : word, ==, VALUES[i].word);
        for (XmbFormat format = XMB_FORMAT_XMB; format <= XMB_FORMAT_XMB_X360; format++)
            g_assert_cmpstr(xmb_document_root(parse(write_as(test_parse(xml), format)))->text, ==,
                            VALUES[i].back ? VALUES[i].back : VALUES[i].text);
    }
}

static void test_big_endian_bytes(void)
{
    static const char EXPECTED[] = "\x71\x43\x98\0"
                                   "\0\0\0\1\0\0\0\x14"
                                   "\0\0\0\4\0\0\0\x40"
                                   "\xFF\xFF\xFF\xFF"
                                   "\x88\0\0\0"
                                   "\x08\0yx"
                                   "\0\0\0\1\0\0\0\x30"
                                   "\0\0\0\0\xFF\xFF\xFF\xFF"
                                   "\x88\0\0\2"
                                   "\x43\0\0\7"
                                   "\0\0\0\0\0\0\0\0"
                                   "A\0b";
    const GByteArray *body = forge_body("<A b='7'>xy</A>", XMB_FORMAT_XMB_X360);
    assert_same_bytes(body->data, body->len, EXPECTED, sizeof EXPECTED);
}

static void test_pool_is_shared(void)
{
    const GByteArray *body =
        forge_body("<Name Name='Name' v='1,2'><Name>1, 2.0</Name></Name>", XMB_FORMAT_XMB);
    g_assert_cmpuint(forge_get(body, FORGE_POOL_SIZE), ==, sizeof "Name\0v\0" + 8);
}

static void test_numbers_read_as_strtod_does(void)
{
    GRand *rand = test_rand();
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new(round % 2 ? "-" : "");
        int digits = g_rand_int_range(rand, 1, 19);
        int point = g_rand_int_range(rand, 1, digits + 1);
        for (int i = 0; i < digits; i++)
            g_string_append_printf(text, "%s%d", i == point ? "." : "",
                                   g_rand_int_range(rand, i == 0 && point > 1, 10));
        const char *at = text->str;
        NumberText number;
        g_assert_true(number_text_scan(&at, &number));
        const double values[] = {number_text_double(&number), g_ascii_strtod(text->str, NULL)};
        assert_same_bytes(&values[0], sizeof(double), &values[1], sizeof(double));
    }
}

static const char *random_value(GRand *rand)
{
    static const char *const PIECES[] = {"a",  "7",  "0", ".", "-",        ",x", " ", "\n",
                                         "\r", "\t", "<", "&", "\xC3\xA9", "\"", "'", "]]>"};
    char number[NUMBER_TEXT_SIZE];
    switch (g_rand_int_range(rand, 0, 5)) {
    case 0:
        return test_format("%d", (gint32)g_rand_int(rand) >> g_rand_int_range(rand, 0, 32));
    case 1:
        number_format_float(number, (float)g_rand_double_range(rand, -2000, 2000));
        return test_format(g_rand_boolean(rand) ? "%s" : "%s,1,-0.25", number);
    case 2:
        number_format_double(number, g_rand_double(rand));
        return test_format("%s", number);
    default: {
        GString *text = g_string_new(NULL);
        for (int i = g_rand_int_range(rand, 0, 6); i > 0; i--)
            g_string_append(text, PIECES[g_rand_int_range(rand, 0, G_N_ELEMENTS(PIECES))]);
        return test_keep(g_string_free(text, FALSE), g_free);
    }
    }
}

static void grow_randomly(XmbDocument *document, XmbNode *node, GRand *rand, int depth)
{
    xmb_document_set_text(document, node, g_strstrip((char *)random_value(rand)));
    for (int i = g_rand_int_range(rand, 0, 4); i > 0; i--)
        xmb_document_add_attribute(document, node, test_format("at%d", i), random_value(rand));
    for (int i = g_rand_int_range(rand, 0, depth + 1); i > 0; i--) {
        const char *name = test_format("N%d", g_rand_int_range(rand, 0, 20));
        grow_randomly(document, xmb_document_append(document, node, name, NULL), rand, depth - 1);
    }
}

static void assert_same_lines(const XmbNode *a, const XmbNode *b)
{
    for (; a || b; a = xmb_node_walk(a, NULL), b = xmb_node_walk(b, NULL))
        g_assert_true(a && b && a->line == b->line);
}

static void test_random_trees(void)
{
    GRand *rand = test_rand();
    for (int round = 0; round < 300; round++) {
        g_autoptr(XmbDocument) document = xmb_document_new("Root");
        grow_randomly(document, xmb_document_root(document), rand, round % 6);
        GBytes *xml = write_as(document, XMB_FORMAT_XML);
        const XmbDocument *parsed = parse(xml);
        g_assert_true(xmb_node_same(xmb_document_root(document), xmb_document_root(parsed)));

        for (XmbFormat format = XMB_FORMAT_XMB; format <= XMB_FORMAT_XMB_X360; format++) {
            const XmbDocument *compiled = parse(write_as(parsed, format));
            g_assert_cmpint(xmb_document_format(compiled), ==, format);
            g_assert_true(g_bytes_equal(write_as(compiled, XMB_FORMAT_XML), xml));
            assert_same_lines(xmb_document_root(compiled), xmb_document_root(parsed));
        }
    }
}

static void test_narrow_string_with_accent(void)
{
    GByteArray *body = forge_body("<A>cafe</A>", XMB_FORMAT_XMB);
    body->data[forge_get(body, FORGE_POOL_OFFSET) + strlen("A.caf")] = 0xE9;
    g_assert_cmpstr(xmb_document_root(parse(forge_file(body)))->text, ==, "caf\xC3\xA9");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/xmb/value-types", test_value_types);
    test_add("/xmb/big-endian-bytes", test_big_endian_bytes);
    test_add("/xmb/pool-is-shared", test_pool_is_shared);
    test_add("/xmb/random-trees", test_random_trees);
    test_add("/xmb/narrow-string-with-accent", test_narrow_string_with_accent);
    test_add("/xmb/numbers-read-as-strtod-does", test_numbers_read_as_strtod_does);
    return g_test_run();
}
