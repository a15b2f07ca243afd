#include "document/xml-plain.h"

#define MOST_ATTRIBUTES 48

enum {
    STARTS_NAME = 1 << 0,
    IN_NAME = 1 << 1,
    ORDINARY = 1 << 2, /* stands for itself in text and in a value */
};

#define IS_LETTER(c) ((((c) | 0x20) >= 'a' && ((c) | 0x20) <= 'z') || (c) == '_' || (c) == ':')
#define IS_SPECIAL(c) ((c) == '<' || (c) == '&' || (c) == ']' || (c) == '"' || (c) == '\'')
#define CLASS(c)                                                                                   \
    ((IS_LETTER(c) ? STARTS_NAME | IN_NAME : 0) |                                                  \
     (((c) >= '0' && (c) <= '9') || (c) == '-' || (c) == '.' ? IN_NAME : 0) |                      \
     (IS_SPECIAL(c) ? 0 : ORDINARY))
#define CLASSES_4(c) CLASS(c), CLASS((c) + 1), CLASS((c) + 2), CLASS((c) + 3)
#define CLASSES_16(c) CLASSES_4(c), CLASSES_4((c) + 4), CLASSES_4((c) + 8), CLASSES_4((c) + 12)

static const guint8 CLASSES[256] = {[0x20] = CLASSES_16(0x20), CLASSES_16(0x30), CLASSES_16(0x40),
                                    CLASSES_16(0x50),          CLASSES_16(0x60), CLASSES_16(0x70)};

typedef struct {
    const char *text;
    XmbDocument *document;
    guint32 line;
    GString *pieces; /* the text of all open elements, one after the other */
} Scan;

/* Each function takes the place to read at, and returns the next, or NULL to give up. */

static inline const char *skip_class(const char *at, guint class)
{
    while (CLASSES[(guchar)*at] & class)
        at++;
    return at;
}

static inline const char *skip_name(const char *at)
{
    return CLASSES[(guchar)*at] & STARTS_NAME ? skip_class(at + 1, IN_NAME) : NULL;
}

static inline gboolean ends_line(const char *at)
{
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

static inline const char *skip_blanks(Scan *scan, const char *at)
{
    for (; *at == '\t' || *at == ' ' || *at == '\r' || *at == '\n'; at++)
        scan->line += ends_line(at);
    return at;
}

static const char *skip_word(const char *at, const char *word)
{
    return strncmp(at, word, strlen(word)) == 0 ? at + strlen(word) : NULL;
}

static const char *skip_character(Scan *scan, const char *at)
{
    if ((guchar)*at < 0x80) {
        scan->line += ends_line(at);
        return *at >= ' ' || xml_is_space(*at) ? at + 1 : NULL;
    }
    gunichar c = g_utf8_get_char_validated(at, -1);
    return c <= 0x10FFFF && c != 0xFFFE && c != 0xFFFF ? g_utf8_next_char(at) : NULL;
}

/* From after its `<!--`. */
static const char *skip_comment(Scan *scan, const char *at)
{
    while (at && !(at[0] == '-' && at[1] == '-'))
        at = skip_character(scan, at);
    return at && at[2] == '>' ? at + 3 : NULL;
}

static const char *skip_comments(Scan *scan, const char *at)
{
    while (at && skip_word(at = skip_blanks(scan, at), "<!--"))
        at = skip_comment(scan, at + 4);
    return at;
}

static const char *add_entity(Scan *scan, const char *at)
{
    static const char *const ENTITIES[] = {"<&lt;", ">&gt;", "&&amp;", "\"&quot;", "'&apos;"};
    for (gsize i = 0; i < G_N_ELEMENTS(ENTITIES); i++) {
        const char *next = skip_word(at, ENTITIES[i] + 1);
        if (next) {
            g_string_append_c(scan->pieces, ENTITIES[i][0]);
            return next;
        }
    }
    return NULL;
}

/* Adds to the pieces, up to `end`: the quote of a value, or `<` for text. */
static const char *add_piece(Scan *scan, const char *at, char end)
{
    while (at && *at != end) {
        const char *next = skip_class(at, ORDINARY);
        if (next == at && *at == '&') {
            at = add_entity(scan, at);
            continue;
        }
        if (next == at &&
            (end == '<' ? skip_word(at, "]]>") != NULL : *at == '<' || (guchar)*at < ' '))
            return NULL;
        next = next > at ? next : skip_character(scan, at);
        if (*at != '\r')
            g_string_append_len(scan->pieces, at, next ? next - at : 0);
        else if (at[1] != '\n')
            g_string_append_c(scan->pieces, '\n');
        at = next;
    }
    return at;
}

/* Takes the pieces from `start` on. */
static const char *take_pieces(Scan *scan, gsize start, gsize end)
{
    const char *text = arena_copy(&scan->document->arena, scan->pieces->str + start, end - start);
    g_string_truncate(scan->pieces, start);
    return text;
}

static inline const char *read_attribute(Scan *scan, const char *at, XmbAttribute *attribute)
{
    Arena *arena = &scan->document->arena;
    const char *end = skip_name(at);
    if (!end)
        return NULL;
    attribute->name = arena_copy(arena, at, end - at);
    at = skip_blanks(scan, end);
    if (*at != '=')
        return NULL;
    at = skip_blanks(scan, at + 1);
    char quote = *at++;
    if (quote != '"' && quote != '\'')
        return NULL;
    end = skip_class(at, ORDINARY);
    if (*end == quote) {
        attribute->value = arena_copy(arena, at, end - at);
        return end + 1;
    }
    gsize start = scan->pieces->len;
    end = add_piece(scan, at, quote);
    attribute->value = take_pieces(scan, start, scan->pieces->len);
    return end ? end + 1 : NULL;
}

/* Up to the `>` or `/` that ends the tag. */
static const char *read_attributes(Scan *scan, const char *at, XmbNode *node)
{
    XmbAttribute found[MOST_ATTRIBUTES];
    guint32 count = 0;
    for (const char *gap = at; *(at = skip_blanks(scan, gap)) != '>' && *at != '/'; count++) {
        if (at == gap || count == MOST_ATTRIBUTES ||
            !(gap = read_attribute(scan, at, &found[count])))
            return NULL;
        for (guint32 i = 0; i < count; i++)
            if (*found[i].name == *at && strcmp(found[i].name, found[count].name) == 0)
                return NULL;
    }
    document_reserve_attributes(scan->document, node, count);
    for (guint32 i = 0; i < count; i++)
        node->attributes[i] = found[i];
    return at;
}

static const char *read_element(Scan *scan, const char *at, XmbNode *parent, guint depth);

/* Up to the end tag. */
static const char *read_content(Scan *scan, const char *at, XmbNode *node, guint depth)
{
    const char *end = skip_class(at, ORDINARY);
    if (end > at && end[0] == '<' && end[1] == '/' && *at != ' ' && end[-1] != ' ') {
        node->text = arena_copy(&scan->document->arena, at, end - at);
        return end;
    }
    gsize start = scan->pieces->len;
    while (at) {
        at = scan->pieces->len == start ? skip_blanks(scan, at) : at;
        at = *at == '<' ? at : add_piece(scan, at, '<');
        if (!at || at[1] == '/')
            break;
        at = at[1] == '!' && at[2] == '-' && at[3] == '-' ? skip_comment(scan, at + 4)
                                                          : read_element(scan, at, node, depth + 1);
    }
    gsize length = scan->pieces->len;
    while (length > start && xml_is_space(scan->pieces->str[length - 1]))
        length--;
    if (length > start)
        node->text = take_pieces(scan, start, length);
    return at;
}

static const char *read_element(Scan *scan, const char *at, XmbNode *parent, guint depth)
{
    const char *name = at + 1;
    const char *end = depth < XMB_MAX_DEPTH ? skip_name(name) : NULL;
    if (!end)
        return NULL;
    gsize length = end - name;
    XmbNode *node =
        xml_add_element(scan->document, parent, arena_copy(&scan->document->arena, name, length));
    XmlSpan *span = xml_span(node);
    node->line = scan->line;
    span->start = (guint32)(at - scan->text);
    at = read_attributes(scan, end, node);
    if (!at || (*at == '/' && at[1] != '>'))
        return NULL;
    if (*at == '/') {
        span->content = span->close = span->end = (guint32)(at + 2 - scan->text);
        return at + 2;
    }
    span->content = (guint32)(at + 1 - scan->text);
    at = read_content(scan, at + 1, node, depth);
    if (!at || strncmp(at + 2, name, length) != 0)
        return NULL;
    span->close = (guint32)(at - scan->text);
    at = skip_blanks(scan, at + 2 + length);
    span->end = (guint32)(at + 1 - scan->text);
    return *at == '>' ? at + 1 : NULL;
}

static const char *read_declaration(Scan *scan, const char *at, char **declared)
{
    const char *next = skip_word(at, "<?xml version=\"1.0\"");
    const char *encoding = next ? skip_word(next, " encoding=\"") : NULL;
    if (!next)
        return at;
    if (encoding) {
        next = encoding;
        while (g_ascii_isalpha(*next) ||
               (next > encoding && (g_ascii_isdigit(*next) || *next == '-')))
            next++;
        if (next == encoding || *next != '"')
            return NULL;
        *declared = arena_copy(&scan->document->arena, encoding, next++ - encoding);
    }
    return skip_word(skip_blanks(scan, next), "?>");
}

XmbDocument *xml_read_plain(const GString *text, char **declared)
{
    g_autoptr(XmbDocument) document = document_new(XMB_FORMAT_XML);
    g_autoptr(GString) pieces = g_string_new(NULL);
    Scan scan = {text->str, document, .line = 1, .pieces = pieces};
    *declared = NULL;
    const char *at = read_declaration(&scan, skip_blanks(&scan, text->str), declared);
    at = skip_comments(&scan, at);
    at = at && *at == '<' ? read_element(&scan, at, NULL, 0) : NULL;
    return skip_comments(&scan, at) == text->str + text->len ? g_steal_pointer(&document) : NULL;
}
