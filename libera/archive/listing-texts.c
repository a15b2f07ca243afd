/* The files that a listing holds itself. A document trims its text, but here every blank and line
 * break is content, so these few elements are read a second time. */
#include "archive/listing.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "base/text.h"

typedef struct {
    Listing *listing;
    GHashTable *texts; /* folded name to GString */
    GString *current;  /* NULL outside a <file> */
} TextReader;

static void string_free(gpointer string)
{
    g_string_free(string, TRUE);
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error)
{
    TextReader *reader = data;
    const GSList *parent = g_markup_parse_context_get_element_stack(context)->next;
    if (g_ascii_strcasecmp(element, "file") != 0 || !parent ||
        g_ascii_strcasecmp(parent->data, "LocalFiles") != 0)
        return;
    for (gsize i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(names[i], "name") != 0)
            continue;
        g_autofree char *key = name_fold(listing_keep_name(reader->listing, values[i]));
        if (g_hash_table_contains(reader->texts, key))
            continue;
        reader->current = g_string_new(NULL);
        g_hash_table_insert(reader->texts, g_steal_pointer(&key), reader->current);
    }
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
    ((TextReader *)data)->current = NULL;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error)
{
    TextReader *reader = data;
    if (reader->current)
        g_string_append_len(reader->current, text, (gssize)length);
}

/* XML turns every line end into LF. The id, where there is one, tells whether they were CRLF. */
static GBytes *restore_line_ends(const GString *text, guint64 id)
{
    g_autoptr(GString) crlf = g_string_sized_new(text->len);
    for (gsize i = 0; i < text->len; i++) {
        if (text->str[i] == '\n' && (i == 0 || text->str[i - 1] != '\r'))
            g_string_append_c(crlf, '\r');
        g_string_append_c(crlf, text->str[i]);
    }
    const GString *content = digest_id_of(crlf->str, crlf->len) == id ? crlf : text;
    return g_bytes_new(content->str, content->len);
}

gboolean listing_read_texts(Listing *listing, GBytes *bytes, const char *path, GError **error)
{
    static const GMarkupParser PARSER = {on_start, on_end, on_text};
    g_autoptr(GHashTable) texts =
        g_hash_table_new_full(hash_string, g_str_equal, g_free, string_free);
    TextReader reader = {listing, texts};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&PARSER, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);

    TextForm form;
    g_autoptr(GString) xml =
        text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &form, error);
    if (!xml || !g_markup_parse_context_parse(context, xml->str, (gssize)xml->len, error)) {
        fail_prefix(error, "%s: ", path);
        return FALSE;
    }
    for (guint i = 0; i < listing->lines->len; i++) {
        ListingLine *line = listing_line(listing, i);
        g_autofree char *key = name_fold(line->name);
        const GString *text = g_hash_table_lookup(texts, key);
        if (text)
            line->text = restore_line_ends(text, line->chunk.id);
        /* Only the first line of a name counts. */
        g_hash_table_remove(texts, key);
    }
    return TRUE;
}
