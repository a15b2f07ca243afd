/* XML as people save it, as a tree.
 *
 * Expat parses all that is not plain, and finds every fault. Unlike libxml2 it tells where each tag
 * stands, which edits need, treats `xmlns` as the ordinary attribute that it is to the game, and is
 * linear in an element's attributes. */
#include "document/xml.h"

#include "base/fail.h"
#include "document/end-tags.h"
#include "document/private.h"
#include "document/xml-parser.h"
#include "document/xml-plain.h"

#include <string.h>

typedef struct {
    XML_Parser parser;
    XmbDocument *document;
    const XmlSource *source;
    gsize skipped; /* blanks before the first tag, which Expat is not shown */
    guint32 line;  /* of the last start tag */
    gsize line_end;
    const GArray *misnamed; /* the end tags that Expat is shown under another name, or NULL */
    gssize shift;           /* from an offset in what Expat is shown to that in the text */
    XmlPlace place;         /* of the last of those tags */
    char *declared;         /* encoding */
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
    source->text = NULL;
}

static gsize offset_now(const Reader *reader)
{
    XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    return reader->skipped + (gsize)MAX(index, 0) + reader->shift;
}

static void refuse(Reader *reader, XmbError code, const char *why)
{
    reader->refusal = why;
    reader->refusal_code = code;
    reader->refusal_offset = offset_now(reader);
    XML_StopParser(reader->parser, XML_FALSE);
}

/* Expat would look at every character again to tell. */
static guint32 line_at(Reader *reader, gsize offset)
{
    const char *text = reader->source->text->str;
    while (reader->line_end < offset) {
        const char *next = text + reader->line_end;
        next += next[0] == '\r' && next[1] == '\n' ? 2 : 1;
        reader->line_end = next + strcspn(next, "\r\n") - text;
        reader->line++;
    }
    return reader->line;
}

static void on_start(void *data, const char *name, const char **pairs)
{
    Reader *reader = data;
    gsize start = offset_now(reader);
    if (reader->depth == XMB_MAX_DEPTH) {
        refuse(reader, XMB_ERROR_LIMIT, "elements nest more than 256 levels deep");
        return;
    }
    Arena *arena = &reader->document->arena;
    XmbNode *node = xml_add_element(reader->document, reader->open, arena_strdup(arena, name));
    node->line = line_at(reader, start);
    document_reserve_attributes(reader->document, node,
                                XML_GetSpecifiedAttributeCount(reader->parser) / 2);
    for (guint32 i = 0; i < node->n_attributes; i++, pairs += 2)
        node->attributes[i] =
            (XmbAttribute){arena_strdup(arena, pairs[0]), arena_strdup(arena, pairs[1])};

    reader->open = node;
    reader->piece_starts[++reader->depth] = reader->pieces->len;
    reader->last_tag_end = start + XML_GetCurrentByteCount(reader->parser);
    *xml_span(node) = (XmlSpan){.start = (guint32)start, .content = (guint32)reader->last_tag_end};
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

/* If this end tag was renamed for Expat, records it. Returns the size that it has in the text. */
static gsize restore_end_tag(Reader *reader, gsize offset, gsize size)
{
    XmbDocument *document = reader->document;
    const char *text = reader->source->text->str;
    if (!reader->misnamed || document->n_end_tags == reader->misnamed->len)
        return size;
    const MisnamedTag *tag = &g_array_index(reader->misnamed, MisnamedTag, document->n_end_tags);
    if (tag->name != text + offset + strlen("</"))
        return size;
    gsize length = xml_name_length(tag->name);
    xml_advance(text, &reader->place, offset);
    document->end_tags[document->n_end_tags++] =
        (XmbEndTag){reader->open, arena_copy(&document->arena, tag->name, length),
                    reader->place.line, reader->place.column};
    gssize longer = (gssize)length - (gssize)xml_name_length(tag->element);
    reader->shift += longer;
    return size + longer;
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
    gsize size = XML_GetCurrentByteCount(reader->parser);
    if (size) {
        gsize offset = offset_now(reader);
        size = restore_end_tag(reader, offset, size);
        reader->last_tag_end = offset + size;
    }
    xml_span(node)->end = (guint32)reader->last_tag_end;
    xml_span(node)->close = (guint32)(reader->last_tag_end - size);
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

static void report(const Reader *reader, const char *name, GError **error)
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
    fail_set(error, XMB_ERROR, reader->refusal ? reader->refusal_code : XMB_ERROR_MALFORMED,
             "%s:%u:%u: %s", name, line, column, why);
}

/* Returns Expat's verdict on `text`, which is the source's own, or that with its end tags mended.
 */
static enum XML_Error parse(Reader *reader, const GString *text, const char *name, GError **error)
{
    reader->skipped = strspn(text->str, " \t\r\n");
    reader->line = 1;
    reader->line_end = strcspn(reader->source->text->str, "\r\n");

    /* The text is UTF-8 by now, whatever it declares. */
    XML_Parser parser = reader->parser = xml_parser_new(text->len);
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetXmlDeclHandler(parser, on_declaration);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    if (XML_Parse(parser, text->str + reader->skipped, (int)(text->len - reader->skipped),
                  XML_TRUE) != XML_STATUS_OK)
        report(reader, name, error);
    enum XML_Error verdict = XML_GetErrorCode(parser);
    xml_parser_free(parser);
    return verdict;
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
    const XmlSource *source = reader->source;
    gboolean ascii = text_is_ascii(source->text->str, source->text->len);
    const char *actual = contradiction(reader, ascii);
    reader->document->any_character =
        source->form.encoding != TEXT_WINDOWS_1252 && declares(reader, "utf");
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

gboolean xml_decode(GBytes *bytes, const char *name, XmlSource *source, GError **error)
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

static XmbDocument *finish(const Reader *reader)
{
    check_encoding(reader);
    reader->document->names_checked = TRUE;
    reader->document->text_length = reader->source->text->len;
    return reader->document;
}

/* `reader` has its source, and maybe `misnamed`. */
static XmbDocument *read_text(Reader *reader, const char *name, enum XML_Error *verdict,
                              GError **error)
{
    const GString *text = reader->source->text;
    const GArray *misnamed = reader->misnamed;
    g_autoptr(XmbDocument) document = document_new(XMB_FORMAT_XML);
    g_autoptr(GString) pieces = g_string_new(NULL);
    g_autoptr(GString) shown = misnamed ? end_tags_mend(text->str, text->len, misnamed) : NULL;
    if (misnamed)
        document->end_tags = arena_alloc(&document->arena, misnamed->len * sizeof(XmbEndTag));
    reader->document = document;
    reader->place = XML_FIRST_PLACE;
    reader->pieces = pieces;
    *verdict = parse(reader, shown ? shown : text, name, error);
    if (*verdict != XML_ERROR_NONE)
        return NULL;
    finish(reader);
    return g_steal_pointer(&document);
}

XmbDocument *xml_read_source(const XmlSource *source, const char *name, GError **error)
{
    Reader plain = {.source = source};
    plain.document = xml_read_plain(source->text, &plain.declared);
    if (plain.document)
        return finish(&plain);
    enum XML_Error verdict;
    XmbDocument *document = read_text(&(Reader){.source = source}, name, &verdict, error);
    if (verdict != XML_ERROR_TAG_MISMATCH)
        return document;
    g_clear_error(error);
    g_autoptr(GArray) misnamed = end_tags_find_misnamed(source->text->str);
    return read_text(&(Reader){.source = source, .misnamed = misnamed}, name, &verdict, error);
}

XmbDocument *xml_read(GBytes *bytes, const char *name, GError **error)
{
    g_auto(XmlSource) source = {0};
    return xml_decode(bytes, name, &source, error) ? xml_read_source(&source, name, error) : NULL;
}
