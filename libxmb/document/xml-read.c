/* XML as people save it, as a tree.
 *
 * Expat parses. Unlike libxml2 it tells where each tag stands, which edits need, treats `xmlns` as
 * the ordinary attribute that it is to the game, and is linear in an element's attributes. */
#include "document/xml.h"

#include "base/fail.h"
#include "document/private.h"

#include <expat.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    XmbDocument *document;
    XmlSource *source;
    gsize skipped; /* blanks before the first tag, which Expat is not shown */
    guint skipped_lines;
    char *declared; /* encoding */
    XmbNode *open;
    guint depth;
    GString *pieces; /* the text of all open elements, one after the other */
    gsize piece_starts[XMB_MAX_DEPTH + 1];
    gsize last_tag_end;
    const char *refusal; /* why a handler stopped the parser */
    XmbError refusal_code;
    gsize refusal_offset;
} Reader;

void xml_source_clear(XmlSource *source)
{
    if (source->text)
        g_string_free(source->text, TRUE);
    g_clear_pointer(&source->spans, g_hash_table_unref);
    source->text = NULL;
}

static gsize offset_now(const Reader *reader)
{
    XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    return reader->skipped + (gsize)MAX(index, 0);
}

static void refuse(Reader *reader, XmbError code, const char *why)
{
    reader->refusal = why;
    reader->refusal_code = code;
    reader->refusal_offset = offset_now(reader);
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *data, const char *name, const char **pairs)
{
    Reader *reader = data;
    if (reader->depth == XMB_MAX_DEPTH) {
        refuse(reader, XMB_ERROR_LIMIT, "elements nest more than 256 levels deep");
        return;
    }
    Arena *arena = &reader->document->arena;
    XmbNode *node = document_add_node(reader->document, reader->open, arena_strdup(arena, name));
    node->line = reader->skipped_lines + (guint32)XML_GetCurrentLineNumber(reader->parser);
    document_reserve_attributes(reader->document, node, g_strv_length((char **)pairs) / 2);
    for (guint32 i = 0; i < node->n_attributes; i++, pairs += 2)
        node->attributes[i] =
            (XmbAttribute){arena_strdup(arena, pairs[0]), arena_strdup(arena, pairs[1])};

    reader->open = node;
    reader->piece_starts[++reader->depth] = reader->pieces->len;
    gsize start = offset_now(reader);
    reader->last_tag_end = start + XML_GetCurrentByteCount(reader->parser);
    if (reader->source->spans) {
        XmlSpan *span = arena_alloc(arena, sizeof *span);
        *span = (XmlSpan){.start = start, .content = reader->last_tag_end};
        g_hash_table_insert(reader->source->spans, node, span);
    }
}

static void on_text(void *data, const char *text, int length)
{
    Reader *reader = data;
    if (reader->pieces->len == reader->piece_starts[reader->depth])
        for (; length && xml_is_space(*text); length--)
            text++;
    if (length)
        g_string_append_len(reader->pieces, text, length);
}

static void on_end(void *data, const char *name)
{
    Reader *reader = data;
    if (reader->refusal)
        return;
    XmbNode *node = reader->open;
    gsize start = reader->piece_starts[reader->depth--];
    gsize end = reader->pieces->len;
    while (end > start && xml_is_space(reader->pieces->str[end - 1]))
        end--;
    if (end > start) {
        node->text = arena_copy(&reader->document->arena, reader->pieces->str + start, end - start);
        g_string_truncate(reader->pieces, start);
    }

    /* The end of `<Empty />` has no bytes of its own. */
    int size = XML_GetCurrentByteCount(reader->parser);
    if (size)
        reader->last_tag_end = offset_now(reader) + size;
    if (reader->source->spans) {
        XmlSpan *span = g_hash_table_lookup(reader->source->spans, node);
        span->end = reader->last_tag_end;
        span->close = span->end - size;
    }
    reader->open = node->parent;
}

static void on_declaration(void *data, const char *version, const char *encoding, int standalone)
{
    Reader *reader = data;
    reader->declared = encoding ? arena_strdup(&reader->document->arena, encoding) : NULL;
}

static void on_doctype(void *data, const char *name, const char *system, const char *public,
                       int has_subset)
{
    refuse(
        data, XMB_ERROR_MALFORMED,
        "a <!DOCTYPE> with its entities is never read, and the game's files have none; remove it");
}

static gboolean report(const Reader *reader, const char *name, GError **error)
{
    const GString *text = reader->source->text;
    XmlFault fault = {
        .text = text->str,
        .length = text->len,
        .code = XML_GetErrorCode(reader->parser),
        .offset = MIN(reader->refusal ? reader->refusal_offset : offset_now(reader), text->len),
        .last_tag_end = reader->last_tag_end,
        .open = reader->open,
        .root = reader->document->root,
    };
    g_autofree char *why = reader->refusal ? g_strdup(reader->refusal) : xml_explain(&fault);
    guint line;
    guint column;
    xml_locate(text->str, fault.offset, &line, &column);
    return fail(error, XMB_ERROR, reader->refusal ? reader->refusal_code : XMB_ERROR_MALFORMED,
                "%s:%u:%u: %s", name, line, column, why);
}

static gboolean parse(Reader *reader, const char *name, GError **error)
{
    const GString *text = reader->source->text;
    guint column;
    reader->skipped = strspn(text->str, " \t\r\n");
    xml_locate(text->str, reader->skipped, &reader->skipped_lines, &column);
    reader->skipped_lines--;

    /* The text is UTF-8 by now, whatever it declares. */
    XML_Parser parser = reader->parser = XML_ParserCreate("UTF-8");
    if (!parser)
        g_error("out of memory");
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetXmlDeclHandler(parser, on_declaration);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    gboolean parsed = XML_Parse(parser, text->str + reader->skipped,
                                (int)(text->len - reader->skipped), XML_TRUE) == XML_STATUS_OK ||
                      report(reader, name, error);
    XML_ParserFree(parser);
    return parsed;
}

static gboolean declares(const Reader *reader, const char *prefix)
{
    const char *declared = reader->declared ? reader->declared : "utf-8";
    return g_ascii_strncasecmp(declared, prefix, strlen(prefix)) == 0;
}

/* The encoding that the file has, if that is not the one that it declares. */
static const char *contradiction(const Reader *reader, gboolean ascii)
{
    switch (reader->source->form.encoding) {
    case TEXT_UTF8:
        return declares(reader, "utf-16") || !(ascii || declares(reader, "utf")) ? "UTF-8" : NULL;
    case TEXT_WINDOWS_1252:
        return declares(reader, "windows-1252") || declares(reader, "iso-8859-1") ? NULL
                                                                                  : "Windows-1252";
    default:
        return !reader->declared || declares(reader, "utf-16") ? NULL : "UTF-16";
    }
}

static void check_encoding(const Reader *reader)
{
    XmlSource *source = reader->source;
    gboolean ascii = text_is_ascii(source->text->str, source->text->len);
    const char *actual = contradiction(reader, ascii);
    source->any_character = source->form.encoding != TEXT_WINDOWS_1252 && declares(reader, "utf");
    if (!actual)
        return;

    gsize first = 0;
    while (!ascii && (guchar)source->text->str[first] < 0x80)
        first++;
    guint column;
    xml_locate(source->text->str, first, &reader->document->warning_line, &column);
    g_autofree char *warning = g_strdup_printf(
        "the file is saved as %s but declares %.40s; save it as UTF-8, with encoding=\"utf-8\" on "
        "its first line",
        actual, reader->declared ? reader->declared : "no encoding");
    reader->document->warning = arena_strdup(&reader->document->arena, warning);
}

static gboolean decode(GBytes *bytes, const char *name, XmlSource *source, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(bytes, &size);
    if (size > XMB_MAX_DOCUMENT_SIZE)
        return fail(error, XMB_ERROR, XMB_ERROR_LIMIT,
                    "%s: it is larger than 256 MiB, the limit for a document", name);
    g_autoptr(GError) cause = NULL;
    source->text = text_decode(data, size, &source->form, &cause);
    return source->text ||
           fail(error, XMB_ERROR, XMB_ERROR_MALFORMED, "%s: %s", name, cause->message);
}

XmbDocument *xml_read(GBytes *bytes, const char *name, XmlSource *source, GError **error)
{
    g_auto(XmlSource) own = {0};
    if (source)
        source->spans = g_hash_table_new(NULL, NULL);
    else
        source = &own;
    if (!decode(bytes, name, source, error))
        return NULL;

    g_autoptr(XmbDocument) document = document_new(XMB_FORMAT_XML);
    g_autoptr(GString) pieces = g_string_new(NULL);
    Reader reader = {.document = document, .source = source, .pieces = pieces};
    if (!parse(&reader, name, error))
        return NULL;
    check_encoding(&reader);
    document->names_checked = TRUE;
    return g_steal_pointer(&document);
}
