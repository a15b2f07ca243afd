#include "data/walk.h"
#include "base/hash.h"
#include "base/text.h"

#include <string.h>

Walk walk_start(const EraFile *file, const XmbDocument *document)
{
    return (Walk){.file = file,
                  .schema = schema_game_file(file->key),
                  .node = document ? xmb_document_root(document) : NULL,
                  .key = ""};
}

/* Goes to `node`, or if that is NULL to whatever follows the current element. */
static void go_to(Walk *walk, const XmbNode *node)
{
    for (const XmbNode *done = walk->node; !node && done; done = done->parent) {
        if (done == walk->record) {
            walk->record = NULL;
            walk->key = "";
        }
        node = done->next;
    }
    /* Only children of the root are skipped, so nothing follows the last of them. */
    while (node && !walk->record && schema_is_skipped(walk->schema, node))
        node = node->next;
    walk->node = node;

    const char *key = node && !walk->record ? schema_key(walk->schema, node, &walk->kind) : NULL;
    if (key) {
        walk->record = node;
        walk->key = key;
    }
}

void walk_next(Walk *walk)
{
    go_to(walk, walk->node->first_child);
}

void walk_skip(Walk *walk)
{
    go_to(walk, NULL);
}

#define EACH_BYTE(value) (G_GUINT64_CONSTANT(0x0101010101010101) * (value))

/* Eight bytes in lower case. */
static inline guint64 fold_word(guint64 word)
{
    guint64 low = word & EACH_BYTE(0x7F);
    guint64 upper = (low + EACH_BYTE(0x80 - 'A')) & ~(low + EACH_BYTE(0x7F - 'Z')) & ~word;
    return word | (upper & EACH_BYTE(0x80)) >> 2;
}

/* Seeded, so that no file can be made in which all names collide. */
static guint caseless_hash(gconstpointer key)
{
    /* A longer name is hashed in pieces, each with the hash of those before it. */
    guint64 words[16] = {0};
    const char *at = key;
    gsize left = strlen(at);
    do {
        gsize length = MIN(left, sizeof words - 8);
        gsize count = (length + 7) / 8;
        words[MAX(count, 1)] = 0;
        memcpy(words + 1, at, length);
        for (gsize i = 1; i <= count; i++)
            words[i] = fold_word(words[i]);
        words[0] = hash_data(words, 8 + length);
        at += length;
        left -= length;
    } while (left > 0);
    return (guint)words[0];
}

gboolean caseless_equal(const char *a, const char *b)
{
    return a && b && g_ascii_strcasecmp(a, b) == 0;
}

static gboolean keys_equal(gconstpointer a, gconstpointer b)
{
    /* Most names are spelt alike, and strcmp is much quicker. */
    return strcmp(a, b) == 0 || caseless_equal(a, b);
}

GHashTable *caseless_table_new(GDestroyNotify free_value)
{
    return g_hash_table_new_full(caseless_hash, keys_equal, NULL, free_value);
}

gboolean is_overlong(const char *text, gsize most)
{
    return strnlen(text, most + 1) > most;
}

char *clipped_copy(const char *text)
{
    if (!is_overlong(text, LONGEST_NAME))
        return g_strdup(text);
    return g_strdup_printf("%.*s...", (int)text_cut_length(text, LONGEST_NAME - 1), text);
}

const char *child_text(const XmbNode *node, const char *name)
{
    const char *text = NULL;
    for (node = xmb_node_child(node, name); node; node = xmb_node_next(node, name))
        text = node->text;
    return text;
}

gboolean attribute_is(const XmbNode *node, const char *name, const char *value)
{
    return caseless_equal(xmb_node_attribute(node, name), value);
}
