/* Binary data trees, to XML and back. */
#include "base/hex.h"
#include "support.h"

#include <string.h>
#include <xmb/datatree.h>

#define PHXGUI_TREE "phxgui/ecf/infectedcarrier_01.ugx_00000704.ecf_chunk.binary_data_tree"

static GBytes *compile(const char *xml)
{
    g_autoptr(GError) error = NULL;
    GBytes *tree = xmb_data_tree_write(test_parse(xml), "t.xml", &error);
    g_assert_no_error(error);
    g_assert_true(xmb_data_tree_intact(tree));
    return test_keep(tree, (GDestroyNotify)g_bytes_unref);
}

static const char *decompile(GBytes *tree)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = xmb_data_tree_parse(tree, "t", &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) xml = xmb_document_write(document, XMB_FORMAT_XML, &error);
    g_assert_no_error(error);
    return test_format("%.*s", (int)g_bytes_get_size(xml),
                       (const char *)g_bytes_get_data(xml, NULL));
}

static GBytes *from_hex(const char *hex)
{
    GByteArray *bytes = g_byte_array_new();
    g_assert_true(hex_decode(hex, bytes));
    return test_keep(g_byte_array_free_to_bytes(bytes), (GDestroyNotify)g_bytes_unref);
}

static GBytes *changed(GBytes *tree, gsize offset, const char *hex)
{
    gsize size = g_bytes_get_size(tree);
    GBytes *patch = from_hex(hex);
    guint8 *data = g_memdup2(g_bytes_get_data(tree, NULL), size);
    g_assert_cmpuint(offset + g_bytes_get_size(patch), <=, size);
    memcpy(data + offset, g_bytes_get_data(patch, NULL), g_bytes_get_size(patch));
    return test_keep(g_bytes_new_take(data, size), (GDestroyNotify)g_bytes_unref);
}

static void assert_same_meaning(const char *a, const char *b)
{
    g_assert_true(
        xmb_node_same(xmb_document_root(test_parse(a)), xmb_document_root(test_parse(b))));
}

#define SMALL_BODY                                                                                 \
    "<Attributes><b dataType='int16'>-2</b></Attributes><c dataType='string'>hi</c>"               \
    "<c dataType='uint16' arraySize='2'>1,2</c></a>"

/* The bytes after the checksums, worked out from the format's description. */
static void test_layout(void)
{
    const char *const cases[][3] = {
        {"<a>" SMALL_BODY, "3E",
         "4C000000 18000000 20000000 06000000 08000000"
         "FFFF 0100 0000 02 02  0000 FFFF 0200 01 00  0000 FFFF 0300 01 00"
         "00000000 0000 0000  FEFFFFFF 0200 2A05  00000000 0400 1107  04000000 0400 2909"
         "6100 6200 6300  000000000000  686900 00 0100 0200"},
        {"<a byteOrder='big'>" SMALL_BODY, "E3",
         "0000004C 00000018 00000020 00000006 00000008"
         "FFFF 0001 0000 02 02  0000 FFFF 0002 01 00  0000 FFFF 0003 01 00"
         "00000000 0000 0000  FFFFFFFE 0002 052A  00000000 0004 0711  00000004 0004 0929"
         "6100 6200 6300  000000000000  686900 00 0001 0002"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GBytes *tree = compile(cases[i][0]);
        GBytes *expected =
            from_hex(test_format("%s 07 00 00 00000000 %s", cases[i][1], cases[i][2]));
        g_assert_true(g_bytes_equal(changed(tree, 2, "00 00 00000000"), expected));
        g_assert_false(xmb_data_tree_intact(expected));
        assert_same_meaning(decompile(expected), cases[i][0]);
    }
}

/* Each is written as it comes back. */
static const char *const VALUES[] = {
    "dataType=\"bool\">true<",
    "dataType=\"bool\" arraySize=\"2\">false,true<",
    "dataType=\"int8\">-128<",
    "dataType=\"uint8\">255<",
    "dataType=\"int16\" arraySize=\"3\">-32768,0,32767<",
    "dataType=\"uint16\">65535<",
    "dataType=\"int32\">-2147483648<",
    "dataType=\"uint32\">4294967295<",
    "dataType=\"int64\">-9223372036854775808<",
    "dataType=\"uint64\">18446744073709551615<",
    "dataType=\"float\">-0<",
    "dataType=\"float\">0.1<",
    "dataType=\"float\">340282350000000000000000000000000000000<",
    "dataType=\"float\" alignment=\"16\" arraySize=\"3\">NaN,-Infinity,4<",
    "dataType=\"double\" arraySize=\"2\">0.1,0.30000000000000004<",
    "dataType=\"string\">a &lt;b&gt; &amp; 007<",
    "dataType=\"string\" />",
    "dataType=\"ustring\">wide<",
    /* What text would not keep: a NaN's bits, a 2 for true, a blank at the end, a stray byte. */
    "dataType=\"float\" encoding=\"hex\">3412C0FF<",
    "dataType=\"float\" encoding=\"hex\">0000000040800000<",
    "dataType=\"bool\" encoding=\"hex\">02<",
    "dataType=\"string\" encoding=\"hex\">612000<",
    "dataType=\"string\" encoding=\"hex\">E90100<",
    "dataType=\"ustring\" encoding=\"hex\">00D80000<",
};

static void test_types(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(VALUES) * 2; i++) {
        const char *value = VALUES[i / 2];
        const char *xml = test_format("<r byteOrder='%s'><v %s%s</r>", i % 2 ? "big" : "little",
                                      value, g_str_has_suffix(value, "<") ? "/v>" : "");
        assert_contains(decompile(compile(xml)), value);
    }
    const char *wide = "<r dataType='ustring'>Größe 🙂</r>";
    assert_same_meaning(decompile(compile(wide)), wide);
}

static void test_random_floats(void)
{
    g_autoptr(GString) xml = g_string_new("<r>");
    for (guint i = 0; i < 2000; i++) {
        g_string_append_printf(xml, "<v dataType='%s' encoding='hex'>", i % 3 ? "float" : "double");
        for (guint k = 0; k < (i % 3 == 1 ? 1U : 2U); k++)
            g_string_append_printf(xml, "%08X", g_rand_int(test_rand()));
        g_string_append(xml, "</v>");
    }
    GBytes *tree = compile(g_string_append(xml, "</r>")->str);
    g_assert_true(g_bytes_equal(compile(decompile(tree)), tree));
}

static const char *repeat(const char *text, guint count)
{
    GString *all = g_string_new(NULL);
    while (count-- > 0)
        g_string_append(all, text);
    return test_keep(g_string_free(all, FALSE), g_free);
}

/* Around the counts and sizes that no longer fit their fields. */
static void test_large_counts(void)
{
    for (guint count = 253; count <= 257; count++) {
        const char *items = repeat("<v dataType='uint8'>1</v>", count);
        const char *xml = test_format(
            "<r><n><Attributes>%s</Attributes>%s</n><m>%s</m><s dataType='string'>%s</s>"
            "<a dataType='uint8' arraySize='%u'>%s7</a></r>",
            items, items, items, repeat("x", count - 129), count - 128, repeat("7,", count - 129));
        assert_same_meaning(decompile(compile(xml)), xml);
    }
}

static void test_child_called_attributes(void)
{
    const char *xml = "<r><Attributes /><Attributes dataType='int8'>1</Attributes></r>";
    assert_same_meaning(decompile(compile(xml)), xml);
}

static void assert_not_written(const char *xml, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_data_tree_write(test_parse(xml), "t.xml", &error));
    assert_contains(error->message, words);
}

static void test_mistakes(void)
{
    const char *const cases[][2] = {
        {"<v dataType='uint8'>256</v>", "t.xml:2: <v>: \"256\" is no uint8"},
        {"<v dataType='uint8'>-1</v>", "from 0 to 255"},
        {"<v dataType='int16'>1.5</v>", "from -32768 to 32767"},
        {"<v dataType='int32'/>", "whole number"},
        {"<v dataType='float'>0,5</v>", "with a point"},
        {"<v dataType='float'>0x10</v>", "is no float"},
        {"<v dataType='float'>1e39</v>", "too large"},
        {"<v dataType='float' arraySize='3'>0,5,0,0</v>", "arraySize is 3, but there are 4"},
        {"<v dataType='float' arraySize='x'>0</v>", "arraySize"},
        {"<v dataType='bool'>yes</v>", "neither true nor false"},
        {"<v dataType='text'>a</v>", "choose from"},
        {"<v dataType='string'>é</v>", "ASCII"},
        {"<v dataType='string' encoding='hex'>61</v>", "end with a zero"},
        {"<v dataType='float' encoding='hex'>00</v>", "hexadecimal"},
        {"<é/>", "ASCII"},
        {"<v>4</v>", "needs a type"},
        {"<v Name='x'/>", "inside <Attributes>"},
        {"<Attributes>4</Attributes>", "cannot have a value"},
        {"<Attributes><a><b/></a></Attributes>", "cannot hold elements"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_not_written(test_format("<r>\n%s</r>", cases[i][0]), cases[i][1]);
}

static void test_limits(void)
{
    g_assert_nonnull(decompile(compile(test_format("<r>%s</r>", repeat("<a/>", 65534)))));
    assert_not_written(test_format("<r>%s</r>", repeat("<a/>", 65535)), "65,535 nodes");
    assert_not_written(test_format("<r><Attributes>%s</Attributes></r>", repeat("<a/>", 65536)),
                       "65,536 values");
    assert_not_written(test_format("<r><%s/><b/></r>", repeat("a", 65535)), "64 KiB");
    const char *leaf = "<Attributes><b/></Attributes>";
    g_assert_nonnull(
        decompile(compile(test_format("%s%s%s", repeat("<a>", 254), leaf, repeat("</a>", 254)))));
    assert_not_written(test_format("%s%s", repeat("<a>", 255), repeat("</a>", 255)), "too deep");
}

static void assert_not_read(GBytes *tree, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(xmb_data_tree_parse(tree, "t", &error));
    assert_contains(error->message, words);
}

static void test_damage(void)
{
    enum {
        NODES = 28,
        VALUE_TABLE = NODES + 3 * 8
    };
    const struct {
        gsize offset;
        const char *bytes;
        const char *words;
    } cases[] = {
        {0, "3F", "not a binary data tree"},
        {3, "01", "user sections"},
        {12, "FFFFFFFF", "cut short"},
        {NODES, "0000", "not the root"},
        {NODES + 2, "0000", "disagree"},                /* the root is its own child */
        {NODES + 8 + 2, "0200 0200 01 01", "disagree"}, /* a node with two parents */
        {NODES + 7, "FF", "disagree"},
        {NODES + 16 + 4, "0200", "share a value"},
        {NODES + 16 + 4, "0400", "values lie outside"},
        {NODES + 16 + 6, "00", "values lie outside"},
        {VALUE_TABLE + 4, "0600", "name lies outside"},
        {VALUE_TABLE + 4 * 8, "BE", "not plain text"},
        {VALUE_TABLE + 8 + 6, "1E05", "unknown type"},
        {VALUE_TABLE + 8 + 6, "2A07", "does not fit its type"},
        {VALUE_TABLE + 8 + 6, "2A11", "value lies outside"},
        {VALUE_TABLE + 16, "09000000", "value lies outside"},
        {VALUE_TABLE + 24, "00000000 0400 29FF", "value lies outside"},
    };
    GBytes *tree = compile("<a>" SMALL_BODY);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_not_read(changed(tree, cases[i].offset, cases[i].bytes), cases[i].words);
    for (gsize size = 2; size < g_bytes_get_size(tree); size++) {
        g_autoptr(GBytes) part = g_bytes_new(g_bytes_get_data(tree, NULL), size);
        assert_not_read(part, "cut short");
        g_assert_false(xmb_data_tree_intact(part));
    }
}

/* A modders' exporter states 64 bytes for every path. A short one may lie in the value itself. */
static void test_odd_strings(void)
{
    const gsize string = 28 + 3 * 8 + 16;
    GBytes *tree = compile("<a>" SMALL_BODY);
    assert_contains(decompile(changed(tree, string + 6, "1181")), ">hi<");
    assert_contains(decompile(changed(tree, string, "61626364 0400 1309")), ">abcd<");
}

static void test_one_string_used_often(void)
{
    const guint count = 2000;
    GBytes *tree = compile(
        test_format("<r dataType='string'>%s%s</r>", repeat("x", 100000), repeat("<a/>", count)));
    guint8 *data = g_memdup2(g_bytes_get_data(tree, NULL), g_bytes_get_size(tree));
    g_autoptr(GBytes) bomb = g_bytes_new_take(data, g_bytes_get_size(tree));
    guint8 *values = data + 28 + (gsize)(count + 1) * 8;
    for (gsize i = 1; i <= count; i++)
        memcpy(values + i * 8, values, 8);
    assert_not_read(bomb, "more than 16 MiB");
}

static void test_phxgui_sample(void)
{
    const char *path = test_sample(PHXGUI_TREE);
    if (!path)
        return;
    GBytes *tree = test_read_bytes(path);
    g_assert_true(xmb_data_tree_intact(tree));
    g_autoptr(GString) theirs = g_string_new(test_read(test_format("%s_xml", path)));
    g_assert_true(g_bytes_equal(compile(theirs->str), tree));
    /* The one value that differs is a 4 whose bytes PhxGui reverses. */
    g_assert_cmpuint(g_string_replace(theirs, "4.600743E-41", "4", 0), ==, 1);
    assert_same_meaning(decompile(tree), theirs->str);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/datatree/layout", test_layout);
    test_add("/datatree/types", test_types);
    test_add("/datatree/random-floats", test_random_floats);
    test_add("/datatree/large-counts", test_large_counts);
    test_add("/datatree/child-called-attributes", test_child_called_attributes);
    test_add("/datatree/mistakes", test_mistakes);
    test_add("/datatree/limits", test_limits);
    test_add("/datatree/damage", test_damage);
    test_add("/datatree/odd-strings", test_odd_strings);
    test_add("/datatree/one-string-used-often", test_one_string_used_often);
    test_add("/datatree/phxgui-sample", test_phxgui_sample);
    return g_test_run();
}
