/* The quick reader of plain XML, judged by Expat. */
#include "../fuzz/oracle.h"
#include "support.h"

#include <string.h>

#define DOCUMENTS 20000
#define pick(list) list[g_rand_int_range(test_rand(), 0, G_N_ELEMENTS(list))]

static const char *const NAMES[] = {"A", "Ab", "a", "_x.y-1", "n:s", "xmlns"};
static const char *const GAPS[] = {" ", "\t", "\r\n", "\n ", "\r"};
static const char *const PIECES[] = {
    "1", "a b", " ", "&amp;",    "&lt;&gt;",         "&quot;&apos;",
    ">", "]",   "-", "\xC3\xA4", "\xF0\x9F\x98\x80", "\x7F"};
static const char *const COMMENTS[] = {"<!---->", "<!-- <A> - & \r\n\xC3\xA4 -->"};
static const char *const ODDITIES[] = {"<",
                                       "&",
                                       "\"",
                                       "'",
                                       "/",
                                       "=",
                                       " ",
                                       "\t",
                                       "\r",
                                       "\n",
                                       "--",
                                       "]]>",
                                       "\x01",
                                       "\xEF\xBF\xBE",
                                       "\xED\xA0\x80",
                                       "\xC3\xA4",
                                       "&#32;",
                                       "&x;",
                                       "<A/>",
                                       "</A>",
                                       "<!--",
                                       "-->",
                                       "<![CDATA[ ]]>",
                                       "1",
                                       " a='1'",
                                       "<?xml version=\"1.0\"?>"};

static guint up_to(guint most)
{
    return (guint)g_rand_int_range(test_rand(), 0, (gint32)most + 1);
}

static void add_element(GString *out, guint depth)
{
    const char *name = pick(NAMES);
    g_string_append_printf(out, "<%s", name);
    for (guint i = up_to(2); i > 0; i--) {
        char quote = up_to(1) ? '"' : '\'';
        g_string_append_printf(out, "%s%s%s=%c", pick(GAPS), pick(NAMES),
                               up_to(5) ? "" : pick(GAPS), quote);
        for (guint j = up_to(2); j > 0; j--)
            g_string_append(out, pick(PIECES));
        g_string_append_c(out, quote);
    }
    gboolean is_empty = up_to(3) == 0;
    g_string_append_printf(out, "%s%s>", up_to(3) ? "" : pick(GAPS), is_empty ? "/" : "");
    for (guint i = is_empty ? 0 : up_to(4); i > 0; i--) {
        guint kind = up_to(5);
        if (kind < 2 && depth < 3)
            add_element(out, depth + 1);
        else
            g_string_append(out, kind == 2   ? pick(COMMENTS)
                                 : kind == 3 ? pick(GAPS)
                                             : pick(PIECES));
    }
    if (!is_empty)
        g_string_append_printf(out, "</%s%s>", name, up_to(5) ? "" : pick(GAPS));
}

static void test_random(void)
{
    static const char *const STARTS[] = {"", "\r\n", "<?xml version=\"1.0\"?>",
                                         "\xEF\xBB\xBF<!--a-->",
                                         "<?xml version=\"1.0\" encoding=\"us-ascii\" ?>\r\n"};
    guint taken = 0;
    for (guint i = 0; i < DOCUMENTS; i++) {
        GString *text = g_string_new(pick(STARTS));
        add_element(text, 0);
        g_string_append(text, up_to(1) ? pick(GAPS) : pick(COMMENTS));
        if (i % 2)
            g_string_insert(text, up_to((guint)text->len), pick(ODDITIES));
        if (i % 8 == 2)
            g_string_erase(text, up_to((guint)text->len - 1), 1);
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
        taken += oracle_check_plain(bytes);
    }
    g_assert_cmpuint(taken, >, DOCUMENTS / 4);
}

static void test_takes_the_game(void)
{
    static const char *const TABLES[] = {"objects", "squads", "techs", "stringtable-en"};
    for (gsize i = 0; i < G_N_ELEMENTS(TABLES); i++)
        g_assert_true(oracle_check_plain(
            test_read_bytes(test_data(test_format("game/root/data/%s.xml", TABLES[i])))));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/plain/random", test_random);
    test_add("/plain/takes-the-game", test_takes_the_game);
    return g_test_run();
}
