/* Edits as splices into a file's own text. An XMB is edited as XML and compiled again. */
#include <xmb/edit.h>

#include "base/fail.h"
#include "container/record.h"
#include "document/private.h"
#include "document/xml.h"
#include "edit/splice.h"
#include "edit/xpath.h"

#include <string.h>

struct XmbEditor {
    char *name;
    XmbFormat format;
    const XmbDocument *document;
    XmbDocument *own; /* the same, unless it is the caller's */
    XmlSource source;
    XmlStyle style;
    GArray *splices;
    GHashTable *opened;     /* the empty elements that got content */
    const XmbNode *scanned; /* the element whose values `quotes` locates */
    GArray *quotes;         /* the offsets of each value's two quotes */
    GError *error;          /* the first one, for xmb_editor_finish */
};

static const char *newline_of(const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    return *end == '\n' ? "\n" : *end && end[1] != '\n' ? "\r" : "\r\n";
}

static GBytes *as_xml(GBytes *bytes, const char *name, XmbFormat *format, GError **error)
{
    if (!ecf_has_magic(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return g_bytes_ref(bytes);
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, name, error);
    if (!document)
        return NULL;
    *format = xmb_document_format(document);
    GBytes *xml = xmb_document_write(document, XMB_FORMAT_XML, error);
    if (!xml)
        fail_prefix(error, "%s: ", name);
    return xml;
}

XmbEditor *xmb_editor_new(GBytes *bytes, const char *name, GError **error)
{
    return xmb_editor_new_parsed(bytes, NULL, name, error);
}

XmbEditor *xmb_editor_new_parsed(GBytes *bytes, const XmbDocument *document, const char *name,
                                 GError **error)
{
    g_autoptr(XmbEditor) editor = g_new0(XmbEditor, 1);
    editor->name = g_strdup(name);
    editor->splices = splices_new();
    editor->opened = g_hash_table_new(NULL, NULL);
    editor->quotes = g_array_new(FALSE, FALSE, sizeof(gsize));

    g_autoptr(GBytes) xml = as_xml(bytes, name, &editor->format, error);
    if (!xml || !xml_decode(xml, name, &editor->source, error))
        return NULL;
    if (!document || !document->text_length || document->text_length != editor->source.text->len)
        document = editor->own = xml_read_source(&editor->source, name, error);
    if (!document)
        return NULL;
    editor->document = document;
    editor->style = (XmlStyle){
        .newline = newline_of(editor->source.text->str),
        .ascii = !document->any_character,
    };
    return g_steal_pointer(&editor);
}

void xmb_editor_free(XmbEditor *editor)
{
    if (!editor)
        return;
    g_clear_error(&editor->error);
    g_array_unref(editor->quotes);
    g_hash_table_unref(editor->opened);
    g_array_unref(editor->splices);
    xml_source_clear(&editor->source);
    xmb_document_free(editor->own);
    g_free(editor->name);
    g_free(editor);
}

const XmbDocument *xmb_editor_document(const XmbEditor *editor)
{
    return editor->document;
}

static GError **first_error(XmbEditor *editor)
{
    return editor->error ? NULL : &editor->error;
}

static void put_value(XmbEditor *editor, GString *out, const char *value, char quote)
{
    xml_append_value(out, value, quote, &editor->style, first_error(editor));
}

/* The string for what goes at the start of a childless element, which may have no end tag yet. */
static GString *splice_into(XmbEditor *editor, const XmbNode *node, const char *before_end_tag)
{
    const XmlSpan *span = xml_span(node);
    gboolean first =
        span->content == span->close && g_hash_table_add(editor->opened, (gpointer)node);
    if (first)
        g_string_append(splices_add(editor->splices, span->close, span->close, SPLICE_CLOSING),
                        before_end_tag);
    if (first && span->close == span->end) {
        gsize slash = span->end - strlen("/>");
        while (xml_is_space(editor->source.text->str[slash - 1]))
            slash--;
        g_string_append_c(splices_add(editor->splices, slash, span->end, SPLICE_INSIDE), '>');
        g_string_printf(splices_add(editor->splices, span->end, span->end, SPLICE_CLOSING), "</%s>",
                        node->name);
    }
    return splices_add(editor->splices, span->content, span->content, SPLICE_INSIDE);
}

/* Replaces each run of text between two offsets that hold no element, and leaves comments and
 * blanks. The first run gets `*text`, which then becomes NULL. */
static void replace_runs(XmbEditor *editor, gsize at, gsize end, const char **text)
{
    const char *source = editor->source.text->str;
    while ((at += strspn(source + at, " \t\r\n")) < end) {
        if (source[at] == '<' && source[at + 2] != '[') {
            at += xml_section_length(source + at);
            continue;
        }
        gsize start = at;
        at += source[at] == '<' ? xml_section_length(source + at) : strcspn(source + at, "<");
        while (xml_is_space(source[at - 1]))
            at--;
        GString *out = splices_add(editor->splices, start, at, SPLICE_INSIDE);
        if (*text)
            put_value(editor, out, g_steal_pointer(text), 0);
    }
}

void xmb_editor_set_text(XmbEditor *editor, const XmbNode *node, const char *text)
{
    if (g_str_equal(node->text, text))
        return;
    const XmlSpan *span = xml_span(node);
    gsize at = span->content;
    for (const XmbNode *child = node->first_child; child; child = child->next) {
        replace_runs(editor, at, xml_span(child)->start, &text);
        at = xml_span(child)->end;
    }
    replace_runs(editor, at, span->close, &text);
    if (text)
        put_value(editor,
                  node->first_child ? splices_add(editor->splices, at, at, SPLICE_AFTER)
                                    : splice_into(editor, node, ""),
                  text, 0);
}

/* The offsets of the quotes around all of an element's values. */
static const gsize *quotes_of(XmbEditor *editor, const XmbNode *node)
{
    if (editor->scanned != node) {
        editor->scanned = node;
        g_array_set_size(editor->quotes, 0);
        const char *source = editor->source.text->str;
        gsize at = xml_span(node)->start;
        for (guint32 i = 0; i < node->n_attributes; i++, at++) {
            at += strcspn(source + at, "\"'");
            g_array_append_val(editor->quotes, at);
            at = strchr(source + at + 1, source[at]) - source;
            g_array_append_val(editor->quotes, at);
        }
    }
    return (const gsize *)editor->quotes->data;
}

static void replace_attribute(XmbEditor *editor, const XmbNode *node, gsize index,
                              const char *value)
{
    if (g_str_equal(node->attributes[index].value, value))
        return;
    const gsize *quotes = quotes_of(editor, node) + 2 * index;
    put_value(editor, splices_add(editor->splices, quotes[0] + 1, quotes[1], SPLICE_INSIDE), value,
              editor->source.text->str[quotes[0]]);
}

void xmb_editor_set_attribute(XmbEditor *editor, const XmbNode *node, const char *name,
                              const char *value)
{
    gsize count = node->n_attributes;
    for (gsize i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(node->attributes[i].name, name) == 0) {
            replace_attribute(editor, node, i, value);
            return;
        }
    }
    const XmbNode added = {.name = name};
    xml_check_names(&added, first_error(editor));
    gsize at = 1 + (count ? quotes_of(editor, node)[2 * count - 1]
                          : xml_span(node)->start + strlen(node->name));
    GString *out = splices_add(editor->splices, at, at, SPLICE_INSIDE);
    g_string_printf(out, " %s=\"", name);
    put_value(editor, out, value, '"');
    g_string_append_c(out, '"');
}

static void replace_name(XmbEditor *editor, gsize at, const char *name)
{
    gsize end = at + xml_name_length(editor->source.text->str + at);
    g_string_append(splices_add(editor->splices, at, end, SPLICE_INSIDE), name);
}

static void name_end_tag(XmbEditor *editor, const XmbNode *node, const char *name)
{
    const XmlSpan *span = xml_span(node);
    if (span->close != span->end)
        replace_name(editor, span->close + strlen("</"), name);
}

void xmb_editor_mend_end_tag(XmbEditor *editor, const XmbNode *node)
{
    name_end_tag(editor, node, node->name);
}

void xmb_editor_rename(XmbEditor *editor, const XmbNode *node, const char *attribute,
                       const char *name)
{
    xml_check_names(&(XmbNode){.name = name}, first_error(editor));
    gsize start = xml_span(node)->start;
    if (!attribute) {
        replace_name(editor, start + strlen("<"), name);
        name_end_tag(editor, node, name);
    }
    for (gsize i = 0; attribute && i < node->n_attributes; i++) {
        if (g_ascii_strcasecmp(node->attributes[i].name, attribute) != 0)
            continue;
        gsize at = 1 + (i ? quotes_of(editor, node)[2 * i - 1] : start + strlen(node->name));
        replace_name(editor, at + strspn(editor->source.text->str + at, " \t\r\n"), name);
        return;
    }
}

void xmb_editor_remove_attribute(XmbEditor *editor, const XmbNode *node, const char *name)
{
    for (gsize i = 0; i < node->n_attributes; i++) {
        if (g_ascii_strcasecmp(node->attributes[i].name, name) != 0)
            continue;
        const gsize *quotes = quotes_of(editor, node);
        gsize before = i ? quotes[2 * i - 1] : xml_span(node)->start + strlen(node->name);
        splices_add(editor->splices, before + 1, quotes[2 * i + 1] + 1, SPLICE_INSIDE);
    }
}

/* Where the blanks before an offset start, and whether they start a line. */
static gboolean starts_line(const XmbEditor *editor, gsize *at)
{
    const char *source = editor->source.text->str;
    while (*at && (source[*at - 1] == ' ' || source[*at - 1] == '\t'))
        --*at;
    return *at == 0 || xml_is_space(source[*at - 1]);
}

/* Where the line ends, if only blanks (and `comments`) follow the offset on it; else 0. */
static gsize line_end(const XmbEditor *editor, gsize at, gboolean comments)
{
    const char *source = editor->source.text->str;
    at += strspn(source + at, " \t");
    while (comments && strncmp(source + at, "<!--", 4) == 0) {
        at += xml_section_length(source + at);
        at += strspn(source + at, " \t");
    }
    return xml_is_space(source[at]) ? at : 0;
}

void xmb_editor_remove(XmbEditor *editor, const XmbNode *node)
{
    g_return_if_fail(node->parent != NULL);
    const char *source = editor->source.text->str;
    const XmlSpan *span = xml_span(node);
    gsize start = span->start;
    gsize end = line_end(editor, span->end, FALSE);
    if (end && starts_line(editor, &start))
        start -= source[start - 1] == '\n' && source[start - 2] == '\r' ? 2 : 1;
    else
        start = span->start, end = span->end;
    splices_add(editor->splices, start, end, SPLICE_INSIDE);
}

/* The blanks before an element that starts its line, or NULL. */
static char *margin_of(const XmbEditor *editor, const XmbNode *node)
{
    gsize start = xml_span(node)->start;
    gsize at = start;
    return starts_line(editor, &at) ? g_strndup(editor->source.text->str + at, start - at) : NULL;
}

/* One level of indentation, as the root's first child shows it. */
static char *indent_of(const XmbEditor *editor)
{
    const XmbNode *first = xmb_document_root(editor->document)->first_child;
    g_autofree char *margin = first ? margin_of(editor, first) : NULL;
    return g_strdup(margin && *margin ? margin : "\t");
}

/* Writes `source` on a line of its own below `parent`, with the margin of `neighbour`. */
static void put_element(XmbEditor *editor, GString *out, const XmbNode *parent,
                        const XmbNode *neighbour, const XmbNode *source)
{
    for (const XmbNode *node = source; node; node = xmb_node_walk(node, source))
        xml_check_names(node, first_error(editor));
    g_autofree char *indent = indent_of(editor);
    g_autofree char *outer = margin_of(editor, parent);
    g_autofree char *margin = neighbour ? margin_of(editor, neighbour) : NULL;
    if (!margin)
        margin = g_strconcat(outer ? outer : "", indent, NULL);
    XmlStyle style = editor->style;
    style.margin = margin;
    style.indent = indent;
    g_string_printf(out, "%s%s", style.newline, margin);
    xml_append_element(out, source, &style, first_error(editor));
}

/* After the comments that follow the offset on its line, if nothing else does. */
static GString *splice_after(XmbEditor *editor, gsize end)
{
    gsize at = MAX(end, line_end(editor, end, TRUE));
    return splices_add(editor->splices, at, at, SPLICE_AFTER);
}

void xmb_editor_insert(XmbEditor *editor, const XmbNode *parent, const XmbNode *after,
                       const XmbNode *source)
{
    after = after ? after : parent->last_child;
    g_autofree char *outer = margin_of(editor, parent);
    g_autofree char *last_line = g_strconcat(editor->style.newline, outer, NULL);
    GString *out =
        after ? splice_after(editor, xml_span(after)->end) : splice_into(editor, parent, last_line);
    put_element(editor, out, parent, after, source);
}

void xmb_editor_insert_before(XmbEditor *editor, const XmbNode *sibling, const XmbNode *source)
{
    g_return_if_fail(sibling->parent != NULL);
    gsize end = xml_span(sibling->parent)->content;
    const XmbNode *previous = NULL;
    for (const XmbNode *node = sibling->parent->first_child; node != sibling; node = node->next)
        previous = node;
    put_element(editor, splice_after(editor, previous ? xml_span(previous)->end : end),
                sibling->parent, sibling, source);
}

guint xmb_editor_set(XmbEditor *editor, const char *xpath, const char *value, GError **error)
{
    g_autoptr(GArray) matches = xpath_select(editor->document, xpath, NULL, error);
    if (!matches) {
        fail_prefix(error, "%s: ", editor->name);
        return 0;
    }
    /* A union can select both an element and its text(). */
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < matches->len; i++) {
        const XpathMatch *match = &g_array_index(matches, XpathMatch, i);
        if (match->attribute)
            replace_attribute(editor, match->node, match->attribute - match->node->attributes,
                              value);
        else if (g_hash_table_add(done, (gpointer)match->node))
            xmb_editor_set_text(editor, match->node, value);
    }
    return matches->len;
}

/* Without its last byte that is no UTF-8, a file's other bytes read as other characters. */
static gboolean became_utf8(const XmbEditor *editor, GBytes *xml)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(xml, &size);
    return editor->source.form.encoding == TEXT_WINDOWS_1252 && !text_is_ascii(data, size) &&
           g_utf8_validate_len(data, size, NULL);
}

static GBytes *finish(XmbEditor *editor, XmbDocument **parsed, GError **error)
{
    if (editor->error) {
        g_propagate_error(error, g_error_copy(editor->error));
        return NULL;
    }
    g_autoptr(GString) text = splices_apply(editor->splices, editor->source.text);
    g_autoptr(GBytes) xml = text_encode(text->str, text->len, editor->source.form, error);
    g_autoptr(XmbDocument) document = xml ? xml_read(xml, "after the change", error) : NULL;
    if (!document && xml && became_utf8(editor, xml)) {
        g_clear_error(error);
        return fail_null(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                         "it mixes UTF-8 and Windows-1252, and would be malformed after the "
                         "change; save it in one encoding first");
    }
    if (!document)
        return NULL;
    if (editor->format != XMB_FORMAT_XML)
        return xmb_document_write(document, editor->format, error);
    *parsed = g_steal_pointer(&document);
    return g_steal_pointer(&xml);
}

GBytes *xmb_editor_finish_parsed(XmbEditor *editor, XmbDocument **document, GError **error)
{
    *document = NULL;
    GBytes *bytes = finish(editor, document, error);
    if (!bytes)
        fail_prefix(error, "%s: ", editor->name);
    return bytes;
}

GBytes *xmb_editor_finish(XmbEditor *editor, GError **error)
{
    g_autoptr(XmbDocument) document = NULL;
    return xmb_editor_finish_parsed(editor, &document, error);
}
