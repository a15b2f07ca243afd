/* Diff and merge of trees, case by case. */
#include "listen.h"

#include <string.h>

#define A "<Object name='a'/>"
#define B "<Object name='b'/>"
#define C "<Object name='c'/>"
#define D "<Object name='d'/>"
#define X "<Object name='x'/>"
#define Y "<Object name='y'/>"
#define OBJECT(name, content) "<Object name='" name "'>" content "</Object>"
#define FLAG(text) "<Flag>" text "</Flag>"
#define COST(type, amount) "<Cost type='" type "'>" amount "</Cost>"
#define EFFECT(subtype, amount, target)                                                            \
    "<Effect subtype='" subtype "' amount='" amount "'><Target>" target "</Target></Effect>"

static const XmbNode *below_root(const char *content)
{
    return listen_parse(test_format("<R>%s</R>", content));
}

static const struct {
    const char *before;
    const char *after;
    const char *differences;
} diffs[] = {
    {"<v a='1.15' b='x'>1</v>", "<V B='x' A='1.14999998' xmlns='n'>1.</V>", ""},
    {"<v>007</v>", "<v>7</v>", "changed v 007 7\n"},
    {"<v>16777217</v>", "<v>16777216</v>", "changed v 16777217 16777216\n"},
    {"one", "two", "changed text() one two\n"},
    {OBJECT("a", "<Hp>5</Hp>") B, OBJECT("a", "<Hp>6</Hp>") B, "changed Object[a]/Hp 5 6\n"},
    {A, "<Object name='A'/>", "changed Object[a]/@name a A\n"},
    {"<v a='1' b='2'/>", "<v b='3' c='4'/>",
     "removed v/@a 1 -\nchanged v/@b 2 3\nadded v/@c - 4\n"},
    {"<v a='1' A='2'/>", "<v a='1' A='3'/>", "changed v/@A 2 3\n"},
    {A B, A X,
     "removed Object[b] <Object name=\"b\" /> -\nadded Object[x] - <Object name=\"x\" />\n"},
    {A B C D, B C D A, "moved Object[a] 1 4\n"},
    {OBJECT("a", "<n>1</n>") B C, B C OBJECT("a", "<n>2</n>"),
     "moved Object[a] 1 3\nchanged Object[a]/n 1 2\n"},
    /* Repeated keys. */
    {OBJECT("a", "x") OBJECT("a", "y"), OBJECT("a", "x") OBJECT("a", "z"),
     "changed Object[a][#2] y z\n"},
    {OBJECT("a", "x") OBJECT("a", "y"), OBJECT("a", "y"),
     "removed Object[a] <Object name=\"a\">x</Object> -\n"},
    /* Lists. */
    {FLAG("p") FLAG("q") FLAG("r"), FLAG("n") FLAG("p") FLAG("r"),
     "added Flag - n\nremoved Flag q -\n"},
    {FLAG("p") FLAG("q"), FLAG("p") FLAG("n"), "removed Flag q -\nadded Flag - n\n"},
    {"<n>1</n><n>2</n><n>3</n>", "<n>1</n><n>5</n><n>3</n>", "changed n[#2] 2 5\n"},
    {COST("Gold", "1") COST("Wood", "2"), COST("Gold", "2") COST("Wood", "1"),
     "changed Cost[type=Gold] 1 2\nchanged Cost[type=Wood] 2 1\n"},
    {EFFECT("Hp", "1", "a") EFFECT("Hp", "1", "b"), EFFECT("Hp", "2", "b"),
     "removed Effect <Effect subtype=\"Hp\" amount=\"1\"><Target>a</Target></Effect> -\n"
     "changed Effect[#2]/@amount 1 2\n"},
    {"<m n='a' k='u'>1</m><m n='b'/><m n='c'/>", "<m n='b'/><m n='c'/><m n='a' k='u'>2</m>",
     "moved m[n=a] 1 3\nchanged m[n=a] 1 2\n"},
    {"", "<v a='&quot;&#10;'><w/>&lt;&amp;</v>",
     "added v - <v a=\"&quot;&#10;\"><w />&lt;&amp;</v>\n"},
};

static void test_diffs(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(diffs); i++)
        g_assert_cmpstr(listen_diff(below_root(diffs[i].before), below_root(diffs[i].after)), ==,
                        diffs[i].differences);
    g_assert_cmpstr(listen_diff(listen_parse("<a v='1'/>"), listen_parse("<b v='2'/>")), ==,
                    "changed name() a b\nchanged @v 1 2\n");
}

static const struct {
    const char *base;
    const char *versions[4];
    const char *merged;
    const char *conflicts;
} merges[] = {
    {A, {NULL}, A, ""},
    /* Fields. */
    {OBJECT("a", "<p>1</p><Odd q='1' r='1'/>"),
     {OBJECT("a", "<p>2</p><Odd q='2' r='1'/>"), OBJECT("a", "<p>1.0</p><Odd q='1' s='3'/>")},
     OBJECT("a", "<p>2</p><Odd q='2' s='3'/>"),
     ""},
    {"<p>1</p>", {"<p>2</p>", "<p>3.0</p>", "<p>3</p>"}, "<p>3</p>", "value p 1 0:2 2:3\n"},
    {"<p>1</p>", {"<p>2</p>", "<p>1</p>"}, "<p>2</p>", ""},
    {"<p a='1'/>", {"<p a='2'/>", "<p/>"}, "<p/>", "value p/@a 1 0:2 1:-\n"},
    /* A name is not given the attributes of the one that it beats. */
    {"<c t='unit' at='1'>a</c>",
     {"<c t='tech' at='1'>b</c>", "<c t='unit' at='1'>c</c>", "<c t='unit' at='2'>a</c>"},
     "<c t='unit' at='2'>c</c>",
     "value c <c t=\"unit\" at=\"1\">a</c> 0:<c t=\"tech\" at=\"1\">b</c> "
     "1:<c t=\"unit\" at=\"1\">c</c>\n"},
    /* A new field is one field, and a new list is one list. */
    {"", {"<p>1</p>", "<p>2</p>"}, "<p>2</p>", "value p - 0:1 1:2\n"},
    {"", {FLAG("p"), FLAG("q")}, FLAG("p") FLAG("q"), ""},
    {"", {"<L>" FLAG("p") "</L>", "<L>" FLAG("q") "</L>"}, "<L>" FLAG("p") FLAG("q") "</L>", ""},
    {"", {"<t>p</t>", "<t>p</t><t>q</t>"}, "<t>p</t><t>q</t>", ""},
    {OBJECT("a", "<t>x</t><t>y</t>") B,
     {OBJECT("a", "<t>x</t><t>y</t>") OBJECT("b", "<t>p</t>"),
      OBJECT("a", "<t>x</t><t>y</t>") OBJECT("b", "<t>q</t>")},
     OBJECT("a", "<t>x</t><t>y</t>") OBJECT("b", "<t>p</t><t>q</t>"),
     ""},
    {COST("Gold", "1"),
     {COST("Gold", "1") COST("Wood", "2"), COST("Gold", "1") COST("Wood", "3") COST("Ore", "4")},
     COST("Gold", "1") COST("Wood", "3") COST("Ore", "4"),
     "value Cost[type=Wood] - 0:2 1:3\n"},
    /* Additions. */
    {A B, {A X B C, A Y B D}, A X Y B C D, ""},
    {A, {A X C, A X Y C}, A X Y C, ""},
    {A B, {A B X, A Y}, A X Y, ""},
    {FLAG("p"), {FLAG("p") FLAG("p"), FLAG("p") FLAG("p")}, FLAG("p") FLAG("p"), ""},
    {A,
     {A OBJECT("x", "<p>1</p>"), A OBJECT("X", "<q>2</q>")},
     A OBJECT("X", "<q>2</q>"),
     "added Object[X] - 0:<Object name=\"x\"><p>1</p></Object> "
     "1:<Object name=\"X\"><q>2</q></Object>\n"},
    /* Removals. */
    {A B C, {A C, A B}, A, ""},
    {"<p>1</p>", {"<p>2</p>", ""}, "", "removed p 1 0:2 1:-\n"},
    {"<p>1</p>", {"", "<p>2</p>", "<p>1</p>"}, "<p>2</p>", "removed p 1 0:- 1:2\n"},
    {FLAG("p") FLAG("q"), {FLAG("p") FLAG("n"), FLAG("p")}, FLAG("p") FLAG("n"), ""},
    /* An item is found again after its neighbours have changed. */
    {EFFECT("Hp", "1", "a") EFFECT("Hp", "1", "b"),
     {EFFECT("Sight", "9", "c") EFFECT("Hp", "1", "a") EFFECT("Hp", "2", "b"),
      EFFECT("Hp", "3", "b")},
     EFFECT("Sight", "9", "c") EFFECT("Hp", "3", "b"),
     "value Effect[#2]/@amount 1 0:2 1:3\n"},
    /* What one version edits an item into, and another adds, is there once. */
    {EFFECT("Hp", "1", "a"),
     {EFFECT("Hp", "2", "a"), EFFECT("Hp", "1", "a") EFFECT("Hp", "2", "a")},
     EFFECT("Hp", "2", "a"),
     ""},
    {FLAG("p"), {FLAG("n") FLAG("q"), FLAG("n")}, FLAG("n") FLAG("q"), ""},
    {FLAG("p"), {FLAG("n"), FLAG("n") FLAG("q")}, FLAG("n") FLAG("q"), ""},
    {"<n>1</n><n>3</n>",
     {"<n>2</n><n>3</n>", "<n>1</n><n>3</n><n>2</n>"},
     "<n>2</n><n>3</n><n>2</n>",
     ""},
    /* An item that is replaced does not get the amount that was meant for the old one. */
    {"<Flag of='a' by='1'>p</Flag>",
     {"<Flag of='b' by='1'>q</Flag>", "<Flag of='a' by='9'>p</Flag>"},
     "<Flag of='a' by='9'>p</Flag>",
     "value Flag <Flag of=\"a\" by=\"1\">p</Flag> 0:<Flag of=\"b\" by=\"1\">q</Flag> "
     "1:<Flag of=\"a\" by=\"9\">p</Flag>\n"},
    {"<Flag of='a' by='1'><t>p</t></Flag>",
     {"<Flag of='a' by='9'><t>p</t></Flag>", "<Flag of='b' by='1'><t>q</t></Flag>"},
     "<Flag of='b' by='1'><t>q</t></Flag>",
     "value Flag <Flag of=\"a\" by=\"1\"><t>p</t></Flag> 0:<Flag of=\"a\" by=\"9\"><t>p</t></Flag> "
     "1:<Flag of=\"b\" by=\"1\"><t>q</t></Flag>\n"},
    {"<Flag of='a' by='1'>p</Flag>",
     {"<Flag of='b' by='9'>q</Flag>", "<Flag of='b' by='1'>q</Flag>"},
     "<Flag of='b' by='9'>q</Flag>",
     ""},
    {"<Flag x='true' y='true' by='1'/>",
     {"<Flag x='false' y='false' by='1'/>", "<Flag x='true' y='true' by='9'/>"},
     "<Flag x='false' y='false' by='9'/>",
     ""},
    {"<v of='a' by='1'>p</v>",
     {"<v of='b' by='1'>q</v>", "<v of='a' by='9'>p</v>"},
     "<v of='b' by='9'>q</v>",
     ""},
    /* Order. */
    {A B C, {B C A, OBJECT("a", "new") B C X}, B C OBJECT("a", "new") X, ""},
    {A B C, {B C A, B C}, B C, ""},
    {A B C D X Y, {B A C D X Y, A B C D Y X}, B A C D Y X, ""},
    {A B C D X, {B C A D X, B C D X A}, B C D X A, "order Object[a] 1 0:3 1:5\n"},
    {A B C, {B A C, A C B}, A C B, "order Object[b] 2 0:1 1:3\n"},
};

static void test_merges(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(merges); i++) {
        g_test_message("case %u: %s", (guint)i, merges[i].base);
        const XmbNode *versions[4];
        guint count = 0;
        for (; merges[i].versions[count]; count++)
            versions[count] = below_root(merges[i].versions[count]);
        const char *conflicts = NULL;
        assert_same_tree(listen_merge(below_root(merges[i].base), versions, count, &conflicts),
                         below_root(merges[i].merged));
        g_assert_cmpstr(conflicts, ==, merges[i].conflicts);
    }
}

static guint count_lines(const char *text, const char *start)
{
    guint count = 0;
    for (; *text; text = strchr(text, '\n') + 1)
        count += strncmp(text, start, strlen(start)) == 0;
    return count;
}

/* Every item is edited and many are put in front, so that no two are equal or near each other. */
static void test_long_list_without_keys(void)
{
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    for (guint i = 0; i < 200; i++)
        g_string_append_printf(after, "<m of='new%u' v='1'/>", i);
    for (guint i = 0; i < 1000; i++) {
        g_string_append_printf(before, "<m of='old%u' v='1'/>", i);
        g_string_append_printf(after, "<m of='old%u' v='2'/>", i);
    }
    const char *differences = listen_diff(below_root(before->str), below_root(after->str));
    g_assert_cmpuint(count_lines(differences, "added m "), ==, 200);
    g_assert_cmpuint(count_lines(differences, "changed m[of=old"), ==, 1000);
    g_assert_cmpuint(count_lines(differences, ""), ==, 1200);
}

/* No item occurs only once, so there is nothing to anchor the lists by. */
static void test_long_list_of_repeats(void)
{
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    GRand *rand = test_rand();
    for (guint i = 0; i < 2000; i++) {
        const char *item = g_rand_boolean(rand) ? FLAG("p") : FLAG("q");
        g_string_append(before, item);
        g_string_append(after, i % 100 == 50 ? "" : item);
    }
    const char *differences = listen_diff(below_root(before->str), below_root(after->str));
    g_assert_cmpuint(count_lines(differences, "removed"), ==, 20);
    g_assert_cmpuint(count_lines(differences, ""), ==, 20);
}

static XmbDocument *nested(guint depth, const char *text)
{
    XmbDocument *document = test_keep(xmb_document_new("e"), (GDestroyNotify)xmb_document_free);
    XmbNode *node = xmb_document_root(document);
    for (guint i = 1; i < depth; i++)
        node = xmb_document_append(document, node, "e", i + 1 == depth ? text : NULL);
    return document;
}

static void test_depth(void)
{
    const XmbNode *base = xmb_document_root(nested(XMB_MAX_DEPTH, "1"));
    const XmbNode *versions[] = {xmb_document_root(nested(XMB_MAX_DEPTH, "2")),
                                 xmb_document_root(nested(XMB_MAX_DEPTH, "3"))};
    const char *conflicts = NULL;
    assert_same_tree(listen_merge(base, versions, 2, &conflicts), versions[1]);
    g_assert_cmpstr(conflicts, ==, "value e/e/e/e/e/e/.../e/e/e/e/e/e 1 0:2 1:3\n");

    g_autoptr(GError) error = NULL;
    const XmbNode *too_deep = xmb_document_root(nested(XMB_MAX_DEPTH + 1, "1"));
    g_assert_null(xmb_node_merge(base, &too_deep, 1, NULL, NULL, NULL, &error));
    g_assert_error(error, XMB_ERROR, XMB_ERROR_LIMIT);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/trees/diffs", test_diffs);
    test_add("/trees/merges", test_merges);
    test_add("/trees/long-list-without-keys", test_long_list_without_keys);
    test_add("/trees/long-list-of-repeats", test_long_list_of_repeats);
    test_add("/trees/depth", test_depth);
    return g_test_run();
}
