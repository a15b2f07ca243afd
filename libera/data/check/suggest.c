#include "data/check/suggest.h"

#include "base/name.h"
#include "data/walk.h"

#include <stdlib.h>
#include <string.h>

/* Enough for 10,000 different wrong names among 5,000 right ones. */
#define MOST_COMPARISONS 50000000
/* What a closer look at one name counts for. */
#define CLOSE_LOOK 100
/* As in name_nearest. */
#define MOST_EDITS 3

/* How often each letter occurs. One edit changes the counts by at most two, so this rules out most
 * names at a small part of the cost of comparing them. */
typedef struct {
    guint8 counts[32];
} Letters;

struct Suggester {
    GPtrArray *names;
    GArray *letters;
    GHashTable *aliases;
    GHashTable *known; /* a Suggestion for each word so far */
    Arena arena;
    gsize comparisons;
};

Suggester *suggester_new(void)
{
    Suggester *suggester = g_new0(Suggester, 1);
    suggester->names = g_ptr_array_new();
    suggester->letters = g_array_new(FALSE, FALSE, sizeof(Letters));
    suggester->aliases = caseless_table_new(NULL);
    suggester->known = caseless_table_new(NULL);
    return suggester;
}

void suggester_free(gpointer suggester)
{
    Suggester *own = suggester;
    if (!own)
        return;
    g_ptr_array_unref(own->names);
    g_array_unref(own->letters);
    g_hash_table_unref(own->aliases);
    g_hash_table_unref(own->known);
    arena_clear(&own->arena);
    g_free(own);
}

static Letters letters_of(const char *name)
{
    Letters letters = {{0}};
    for (const guchar *c = (const guchar *)name; *c; c++)
        letters.counts[*c % 32]++;
    return letters;
}

static int difference(const Letters *a, const Letters *b)
{
    int sum = 0;
    for (gsize i = 0; i < sizeof a->counts; i++)
        sum += abs(a->counts[i] - b->counts[i]);
    return sum;
}

void suggester_add(Suggester *suggester, const char *name, const char *alias)
{
    if (is_overlong(name, LONGEST_NAME))
        return;
    Letters letters = letters_of(name);
    g_ptr_array_add(suggester->names, (gpointer)name);
    g_array_append_val(suggester->letters, letters);
    if (alias && !g_hash_table_contains(suggester->aliases, alias))
        g_hash_table_insert(suggester->aliases, (gpointer)alias, (gpointer)name);
}

static gboolean same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

static gboolean is_sure_slip(const char *word, const char *name)
{
    gsize at = 0;
    while (word[at] && same_letter(word[at], name[at]))
        at++;
    if (at == 0 || !g_ascii_isalpha(word[at - 1]))
        return FALSE;
    const char *a = word + at;
    const char *b = name + at;
    gboolean in_word = g_ascii_islower(*a);
    gboolean in_name = g_ascii_islower(*b);
    return (in_word && caseless_equal(a + 1, b)) || (in_name && caseless_equal(a, b + 1)) ||
           (in_word && in_name &&
            (caseless_equal(a + 1, b + 1) ||
             (same_letter(a[0], b[1]) && same_letter(a[1], b[0]) && caseless_equal(a + 2, b + 2))));
}

static Suggestion look_for(Suggester *suggester, const char *word)
{
    const char *aliased = g_hash_table_lookup(suggester->aliases, word);
    if (aliased)
        return (Suggestion){aliased, FALSE};
    Letters letters = letters_of(word);
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    const char *slip = NULL;
    guint slips = 0;
    for (guint i = 0; i < suggester->names->len; i++) {
        if (difference(&letters, &g_array_index(suggester->letters, Letters, i)) > 2 * MOST_EDITS)
            continue;
        const char *name = suggester->names->pdata[i];
        g_ptr_array_add(near, (gpointer)name);
        if (is_sure_slip(word, name) && !caseless_equal(slip, name)) {
            slip = name;
            slips++;
        }
    }
    suggester->comparisons += suggester->names->len + (gsize)near->len * CLOSE_LOOK;
    if (slips == 1)
        return (Suggestion){slip, TRUE};
    return (Suggestion){name_nearest(word, (const char *const *)near->pdata, near->len), FALSE};
}

Suggestion suggester_find(Suggester *suggester, const char *word)
{
    Suggestion *found = g_hash_table_lookup(suggester->known, word);
    if (found)
        return *found;
    if (suggester->comparisons > MOST_COMPARISONS || is_overlong(word, LONGEST_NAME))
        return (Suggestion){0};
    found = arena_alloc(&suggester->arena, sizeof *found);
    *found = look_for(suggester, word);
    g_hash_table_insert(suggester->known, arena_strdup(&suggester->arena, word), found);
    return *found;
}

void suggest(Suggester *suggester, Findings *findings, Finding *finding, Fix fix)
{
    Suggestion found = suggester_find(suggester, finding->shown.name);
    if (found.meant)
        findings_suggest(findings, finding, found.meant);
    if (found.is_sure)
        finding->fix = (Fix){fix.kind, fix.attribute, finding->shown.suggestion};
}
