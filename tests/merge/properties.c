/* What holds for every diff and merge, tried on random trees. */
#include "listen.h"

#include <string.h>

enum {
    ROUNDS = 400
};

static guint pick(GRand *rand, guint count)
{
    return (guint)g_rand_int_range(rand, 0, (gint32)count);
}

static XmbDocument *new_document(void)
{
    return test_keep(xmb_document_new("R"), (GDestroyNotify)xmb_document_free);
}

/* Few names and values, so that keys repeat and unrelated elements look alike. */
static const char *const values[] = {"", "p", "q", "P", "1", "1.0", "2", "100000001", "100000002"};
static const char *const names[] = {"Object", "object", "Flag", "Flag", "Cost", "Hp", "Odd"};
#define PICK(rand, list) (list)[pick(rand, G_N_ELEMENTS(list))]

static void append_random(GRand *rand, XmbDocument *document, XmbNode *parent, guint depth)
{
    XmbNode *node = xmb_document_append(document, parent, PICK(rand, names), PICK(rand, values));
    if (pick(rand, 3) > 0)
        xmb_document_add_attribute(document, node, "name", PICK(rand, values));
    if (pick(rand, 3) == 0)
        xmb_document_add_attribute(document, node, "type", PICK(rand, values));
    for (guint i = depth > 0 ? pick(rand, 6) : 0; i > 0; i--)
        append_random(rand, document, node, depth - 1);
}

static const XmbNode *random_tree(GRand *rand)
{
    XmbDocument *document = new_document();
    gboolean is_long = pick(rand, 10) == 0;
    for (guint i = pick(rand, is_long ? 250 : 9); i > 0; i--)
        append_random(rand, document, xmb_document_root(document), is_long ? 0 : 2);
    return xmb_document_root(document);
}

/* Copies `from` into `to`, with each kind of edit made once in `rarity` chances. */
static void copy_edited(GRand *rand, guint rarity, const XmbNode *from, XmbDocument *document,
                        XmbNode *to)
{
    xmb_document_set_text(document, to, pick(rand, rarity) ? from->text : PICK(rand, values));
    for (guint32 i = 0; i < from->n_attributes; i++)
        if (pick(rand, rarity))
            xmb_document_add_attribute(document, to, from->attributes[i].name,
                                       pick(rand, rarity) ? from->attributes[i].value
                                                          : PICK(rand, values));
    g_autoptr(GPtrArray) children = g_ptr_array_new();
    for (XmbNode *child = from->first_child; child; child = child->next)
        if (pick(rand, rarity))
            g_ptr_array_insert(children,
                               pick(rand, rarity) ? -1 : (int)pick(rand, children->len + 1), child);
    for (guint i = 0; i <= children->len; i++) {
        if (pick(rand, rarity) == 0)
            append_random(rand, document, to, pick(rand, 2));
        const XmbNode *child = i < children->len ? children->pdata[i] : NULL;
        if (child)
            copy_edited(rand, rarity, child, document,
                        xmb_document_append(document, to, child->name, NULL));
    }
}

static const XmbNode *random_version(GRand *rand, const XmbNode *base)
{
    XmbDocument *document = new_document();
    copy_edited(rand, 4 + pick(rand, 80), base, document, xmb_document_root(document));
    return xmb_document_root(document);
}

static void assert_merges_to(const XmbNode *base, const XmbNode *const *versions, guint count,
                             const XmbNode *expected)
{
    const char *conflicts = NULL;
    assert_same_tree(listen_merge(base, versions, count, &conflicts), expected);
    g_assert_cmpstr(conflicts, ==, "");
}

static void test_one_mod_gives_itself(void)
{
    GRand *rand = test_rand();
    for (guint round = 0; round < ROUNDS; round++) {
        const XmbNode *base = random_tree(rand);
        const XmbNode *mod = random_version(rand, base);
        assert_merges_to(base, (const XmbNode *[]){mod}, 1, mod);
        assert_merges_to(base, (const XmbNode *[]){mod, mod}, 2, mod);
        assert_merges_to(base, (const XmbNode *[]){mod, base}, 2, mod);
        assert_merges_to(base, (const XmbNode *[]){base, mod, base, mod}, 4, mod);
    }
}

static void test_diff_is_empty_only_for_the_same(void)
{
    GRand *rand = test_rand();
    guint same = 0;
    for (guint round = 0; round < ROUNDS; round++) {
        const XmbNode *base = random_tree(rand);
        const XmbNode *mod = random_version(rand, base);
        g_assert_cmpint(*listen_diff(base, mod) == '\0', ==, xmb_node_same(base, mod));
        same += xmb_node_same(base, mod);
    }
    g_assert_cmpuint(same, >, 0);
    g_assert_cmpuint(same, <, ROUNDS / 2);
}

/* A copy of `version` in which some elements have texts that occur nowhere else. */
static const XmbNode *with_marks(GRand *rand, const XmbNode *version, guint mod, GPtrArray *marks)
{
    XmbDocument *document = new_document();
    XmbNode *copy = xmb_document_append_copy(document, xmb_document_root(document), version);
    for (XmbNode *node = copy; node; node = xmb_node_walk(node, copy)) {
        if (pick(rand, 12) > 0)
            continue;
        const char *mark = test_format("mark_%u_%u_", mod, marks->len);
        xmb_document_set_text(document, node, mark);
        g_ptr_array_add(marks, (char *)mark);
    }
    return copy;
}

static void test_nothing_is_lost_unsaid(void)
{
    GRand *rand = test_rand();
    guint reported = 0;
    for (guint round = 0; round < ROUNDS; round++) {
        const XmbNode *base = random_tree(rand);
        g_autoptr(GPtrArray) marks = g_ptr_array_new();
        const XmbNode *versions[3];
        for (guint mod = 0; mod < G_N_ELEMENTS(versions); mod++)
            versions[mod] = with_marks(rand, random_version(rand, base), mod, marks);

        const char *conflicts = NULL;
        const char *merged = listen_xml(listen_merge(base, versions, 3, &conflicts));
        for (guint i = 0; i < marks->len; i++) {
            const char *mark = marks->pdata[i];
            const char *found = strstr(merged, mark);
            /* The last mod always wins, and nothing is there twice. */
            if (found || g_str_has_prefix(mark, "mark_2")) {
                assert_contains(merged, mark);
                assert_lacks(found ? found + 1 : "", mark);
            } else {
                assert_contains(conflicts, mark);
                reported++;
            }
        }
    }
    g_assert_cmpuint(reported, >, 0);
}

/* A table in which each field, and each change to it, belongs to one of two mods. `mods` is a mask
 * of those whose changes to make; the same seed gives the same table. */
static const XmbNode *owned_table(guint32 seed, guint mods)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GString) xml = g_string_new("<R>");
    for (guint record = 0; record < 12; record++) {
        guint owner = 1U << pick(rand, 2);
        guint fate = pick(rand, 8);
        gboolean wholly_owned = fate < 2;
        gboolean there = !wholly_owned || (fate == 0) == ((mods & owner) != 0);
        gsize start = xml->len;
        g_string_append_printf(xml, "<Object name='r%u'>", record);
        for (guint field = 0; field < 9; field++) {
            gboolean changed = (mods & (1U << pick(rand, 2))) != 0 && !wholly_owned;
            guint change = pick(rand, 5);
            if (field >= 6)
                g_string_append_printf(xml, "<Cost type='t%u' max='%u'>%u</Cost>", field,
                                       changed && change == 0, changed && change == 1);
            /* What the two mods add is kept apart, since additions go in the mods' order. */
            else if (field % 2 == 0 || change > 1 || (change == 0) == changed)
                g_string_append_printf(xml, "<F%u>%u</F%u>", field, changed && change == 2, field);
        }
        g_string_append(xml, "</Object>");
        if (!there)
            g_string_truncate(xml, start);
        g_string_append_printf(xml, "<Object name='between%u'/>", record);
    }
    return listen_parse(g_string_append(xml, "</R>")->str);
}

static void test_different_fields_combine_in_either_order(void)
{
    for (guint32 seed = 0; seed < ROUNDS / 4; seed++) {
        const XmbNode *base = owned_table(seed, 0);
        const XmbNode *first = owned_table(seed, 1);
        const XmbNode *second = owned_table(seed, 2);
        assert_merges_to(base, (const XmbNode *[]){first, second}, 2, owned_table(seed, 3));
        assert_merges_to(base, (const XmbNode *[]){second, first}, 2, owned_table(seed, 3));
    }
}

static void test_new_fields_in_one_place_in_either_order(void)
{
    const XmbNode *base = listen_parse("<R><a/></R>");
    const XmbNode *first = listen_parse("<R><a/><b/><c/></R>");
    const XmbNode *second = listen_parse("<R><a/><d/></R>");
    const char *conflicts = NULL;
    const XmbNode *merged = listen_merge(base, (const XmbNode *[]){first, second}, 2, &conflicts);
    assert_contains(listen_xml(merged), "<b /><c />");
    assert_contains(listen_xml(merged), "<d />");
    assert_merges_to(base, (const XmbNode *[]){second, first}, 2, merged);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/properties/one-mod-gives-itself", test_one_mod_gives_itself);
    test_add("/properties/diff-is-empty-only-for-the-same", test_diff_is_empty_only_for_the_same);
    test_add("/properties/nothing-is-lost-unsaid", test_nothing_is_lost_unsaid);
    test_add("/properties/either-order", test_different_fields_combine_in_either_order);
    test_add("/properties/new-fields-either-order", test_new_fields_in_one_place_in_either_order);
    return g_test_run();
}
