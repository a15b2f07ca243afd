/* Encodings, and numbers as text. */
#include "support.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

static void test_encodings(void)
{
    static const struct {
        const char *bytes;
        gsize size;
        TextForm form;
    } CASES[] = {
        {"a\xE2\x82\xAC", 4, {TEXT_UTF8}},
        {"\xEF\xBB\xBF"
         "a\xE2\x82\xAC",
         7,
         {TEXT_UTF8, TRUE}},
        {"a\x80", 2, {TEXT_WINDOWS_1252}},
        {"\xFF\xFE"
         "a\0\xAC\x20",
         6,
         {TEXT_UTF16_LE, TRUE}},
        {"\xFE\xFF\0a\x20\xAC", 6, {TEXT_UTF16_BE, TRUE}},
        {"a\0\xAC\x20", 4, {TEXT_UTF16_LE}},
        {"\0a\x20\xAC", 4, {TEXT_UTF16_BE}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        TextForm form;
        g_autoptr(GString) text = text_decode(CASES[i].bytes, CASES[i].size, &form, NULL);
        g_assert_cmpstr(text->str, ==, "a\xE2\x82\xAC");
        g_assert_cmpint(form.encoding, ==, CASES[i].form.encoding);
        g_assert_cmpint(form.bom, ==, CASES[i].form.bom);
    }
}

static void test_any_bytes_survive(void)
{
    GRand *rand = test_rand();
    guint decoded = 0;
    for (int round = 0; round < 2000; round++) {
        guint8 bytes[12] = {0xFF, 0xFE};
        for (gsize i = round % 2 ? 2 : 0; i < sizeof bytes; i++)
            bytes[i] = (guint8)g_rand_int(rand);
        TextForm form;
        g_autoptr(GString) text = text_decode(bytes, sizeof bytes, &form, NULL);
        if (!text)
            continue;
        decoded++;
        g_autoptr(GBytes) back = text_encode(text->str, text->len, form, NULL);
        assert_same_bytes(g_bytes_get_data(back, NULL), g_bytes_get_size(back), bytes,
                          sizeof bytes);
    }
    g_assert_cmpuint(decoded, >, 1500);
}

static void test_what_will_not_convert(void)
{
    g_autoptr(GString) unused = text_decode("\x81\xE9\x9D", 3, NULL, NULL);
    g_assert_cmpstr(unused->str, ==, "\xC2\x81\xC3\xA9\xC2\x9D");
    g_autoptr(GError) error = NULL;
    g_assert_null(text_encode("a\xC4\x80", 3, (TextForm){TEXT_WINDOWS_1252}, &error));
    assert_contains(error->message, "Windows-1252, has no character U+0100");
    g_clear_error(&error);
    g_assert_null(text_decode("\xFF\xFE\n\0\0\xDC\n\0", 8, NULL, &error));
    assert_contains(error->message, "broken on line 2");
}

static void test_printable(void)
{
    g_assert_cmpstr(test_keep(text_printable("a\033[2J\xFF\xC2\x9B\xC3\xA9\n", FALSE), g_free), ==,
                    "a\\x1B[2J\\xFF\\xC2\\x9B\xC3\xA9\\x0A");
    g_assert_cmpstr(test_keep(text_printable("a\r\n\tb\rc", TRUE), g_free), ==, "a\r\n\tb\\x0Dc");
}

static void test_numbers(void)
{
    static const struct {
        float value;
        const char *text;
    } CASES[] = {
        {0, "0"},
        {-0.0F, "-0"},
        {1.15F, "1.15"},
        {100, "100"},
        {1e-6F, "0.000001"},
        {16777216, "16777216"},
        {1e10F, "10000000000"},
        {1e-25F, "0.0000000000000000000000001"},
        {INFINITY, "Infinity"},
    };
    char text[NUMBER_TEXT_SIZE];
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_assert_cmpuint(number_format_float(text, CASES[i].value), ==, strlen(CASES[i].text));
        g_assert_cmpstr(text, ==, CASES[i].text);
    }
    number_format_double(text, 0.1 + 0.2);
    g_assert_cmpstr(text, ==, "0.30000000000000004");
    g_assert_cmpuint(number_format_double(text, -G_MAXDOUBLE), ==, 310);
    g_assert_cmpuint(number_format_double(text, 5e-324), ==, 326);
    number_format_integer(text, G_MININT64);
    g_assert_cmpstr(text, ==, "-9223372036854775808");
}

static gsize significant_digits(const char *text)
{
    g_autoptr(GString) digits = g_string_new(text + strspn(text, "-0."));
    g_string_replace(digits, ".", "", 1);
    while (digits->len && digits->str[digits->len - 1] == '0')
        g_string_truncate(digits, digits->len - 1);
    return digits->len;
}

static void test_whole_numbers(void)
{
    guint64 plain = 0;
    g_assert_true(number_parse_unsigned("4D83599dec7a5168", 16, 0, G_MAXUINT64, &plain));
    g_assert_cmphex(plain, ==, 0x4D83599DEC7A5168);
    g_assert_true(number_parse_unsigned("018446744073709551615", 10, 0, G_MAXUINT64, &plain));
    g_assert_cmpuint(plain, ==, G_MAXUINT64);
    static const char *const NOT_PLAIN[] = {
        "", " 1", "1 ", "+1", "-1", "1a", "1.0", "18446744073709551616", "184467440737095516150",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(NOT_PLAIN); i++)
        g_assert_false(number_parse_unsigned(NOT_PLAIN[i], 10, 0, G_MAXUINT64, &plain));
    g_assert_false(number_parse_unsigned("1", 10, 2, 3, &plain));
    g_assert_false(number_parse_unsigned("4", 10, 2, 3, &plain));

    gint64 number = 0;
    g_assert_true(number_parse_signed("-9223372036854775808", G_MININT64, 0, &number));
    g_assert_cmpint(number, ==, G_MININT64);
    g_assert_true(number_parse_signed("+9223372036854775807", 0, G_MAXINT64, &number));
    g_assert_cmpint(number, ==, G_MAXINT64);
    static const char *const NOT_SIGNED[] = {
        "", "-", "--1", "9223372036854775808", "-9223372036854775809",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(NOT_SIGNED); i++)
        g_assert_false(number_parse_signed(NOT_SIGNED[i], G_MININT64, G_MAXINT64, &number));
    g_assert_false(number_parse_signed("-2", -1, 1, &number));
    g_assert_false(number_parse_signed("2", -1, 1, &number));
}

static void test_floats_are_shortest(void)
{
    GRand *rand = test_rand();
    for (int round = 0; round < 30000; round++) {
        guint32 bits = g_rand_int(rand);
        float value;
        memcpy(&value, &bits, sizeof value);
        if (!isfinite(value))
            continue;
        char text[NUMBER_TEXT_SIZE];
        number_format_float(text, value);
        g_assert_true((float)g_ascii_strtod(text, NULL) == value);

        gsize digits = significant_digits(text);
        if (digits < 2)
            continue;
        g_autofree char *format = g_strdup_printf("%%.%de", (int)digits - 2);
        g_ascii_formatd(text, sizeof text, format, value);
        g_assert_true((float)g_ascii_strtod(text, NULL) != value);
    }
}

static gsize last_significant(const char *text)
{
    gsize at = strlen(text) - 1;
    while (text[at] == '0')
        at--;
    return at;
}

static void test_doubles_are_shortest(void)
{
    GRand *rand = test_rand();
    for (int round = 0; round < 30000; round++) {
        /* The game's doubles are mostly widened floats. Powers of two have a nearer neighbour. */
        double fraction = round % 50 ? g_rand_double_range(rand, 0.5, 1) : 0.5;
        double value =
            ldexp(round % 2 ? (float)fraction : fraction, g_rand_int_range(rand, -80, 70));
        char text[NUMBER_TEXT_SIZE];
        number_format_double(text, value);
        g_assert_true(g_ascii_strtod(text, NULL) == value);

        int digits = (int)significant_digits(text);
        char rounded[NUMBER_TEXT_SIZE];
        g_autofree char *format = g_strdup_printf("%%.%de", digits - 1);
        g_autofree char *shorter = g_strdup_printf("%%.%de", MAX(digits - 2, 0));
        g_ascii_formatd(rounded, sizeof rounded, format, value);
        if (g_ascii_strtod(rounded, NULL) == value)
            g_assert_cmpint(strchr(rounded, 'e')[-1], ==, text[last_significant(text)]);
        g_ascii_formatd(rounded, sizeof rounded, shorter, value);
        g_assert_true(digits < 2 || g_ascii_strtod(rounded, NULL) != value);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/text/encodings", test_encodings);
    test_add("/text/any-bytes-survive", test_any_bytes_survive);
    test_add("/text/what-will-not-convert", test_what_will_not_convert);
    test_add("/text/printable", test_printable);
    test_add("/number/examples", test_numbers);
    test_add("/number/whole", test_whole_numbers);
    test_add("/number/floats-are-shortest", test_floats_are_shortest);
    test_add("/number/doubles-are-shortest", test_doubles_are_shortest);
    return g_test_run();
}
