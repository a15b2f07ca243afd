#include "data/source.h"
#include "base/text.h"

#include <string.h>

const char *source_name(const EraFile *file)
{
    return file->path ? file->path : file->name;
}

Source *source_new(const EraFile *file, GBytes *content)
{
    Source *source = g_atomic_rc_box_new0(Source);
    source->file = file;
    source->schema = schema_game_file(file->key);
    g_autoptr(GBytes) bytes = content ? g_bytes_ref(content) : era_file_read(file, &source->error);
    if (bytes)
        source->document = xmb_document_parse(bytes, source_name(file), &source->error);
    return source;
}

Source *source_ref(Source *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void source_clear(gpointer data)
{
    Source *source = data;
    g_clear_pointer(&source->document, xmb_document_free);
    g_clear_error(&source->error);
}

void source_unref(Source *source)
{
    if (source)
        g_atomic_rc_box_release_full(source, source_clear);
}

Walk walk_start(const Source *source)
{
    return (Walk){.source = source,
                  .node = source->document ? xmb_document_root(source->document) : NULL,
                  .key = ""};
}

void walk_next(Walk *walk)
{
    const SchemaFile *schema = walk->source->schema;
    const XmbNode *node = walk->node->first_child;
    for (const XmbNode *done = walk->node; !node && done; done = done->parent) {
        if (done == walk->record) {
            walk->record = NULL;
            walk->key = "";
        }
        node = done->next;
    }
    /* Only children of the root are skipped, so nothing follows the last of them. */
    while (node && !walk->record && schema_is_skipped(schema, node))
        node = node->next;
    walk->node = node;

    const char *key = node && !walk->record ? schema_key(schema, node, &walk->kind) : NULL;
    if (key) {
        walk->record = node;
        walk->key = key;
    }
}

/* Seeded, so that no file can be made in which all names collide. */
static guint caseless_hash(gconstpointer key)
{
    static gsize seed;
    if (g_once_init_enter(&seed))
        g_once_init_leave(&seed, g_random_int() | 1U);
    guint64 hash = seed;
    for (const guchar *c = key; *c; c++) {
        guchar lower = g_ascii_isupper(*c) ? *c | 0x20 : *c;
        hash = (hash ^ lower) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
        hash ^= hash >> 32;
    }
    return (guint)hash;
}

gboolean caseless_equal(const char *a, const char *b)
{
    return a && b && g_ascii_strcasecmp(a, b) == 0;
}

static gboolean keys_equal(gconstpointer a, gconstpointer b)
{
    return caseless_equal(a, b);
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
