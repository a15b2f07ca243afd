/* A tree as XML, in the look of PhxGui's, which every existing mod has. */
#include "document/xml.h"

#include "base/fail.h"
#include "document/private.h"

#include <string.h>

/* Text is escaped this many bytes at a time, so that the room for it stays small. */
#define STRETCH 256
/* Beyond this, a document is measured before memory is taken for it. */
#define UNMEASURED_SIZE ((gsize)32 * 1024 * 1024)

#define RECENT_BITS 8
/* The most bytes of markup between two texts, as in `" />`. */
#define MARKS 4
#define NAME '<'

/* A text that needs no escape, kept so that one move of a fixed size writes it. */
typedef struct {
    const char *text;
    char bytes[48];
    gsize length;
} Recent;

typedef struct {
    GString *out;
    char *at; /* out->len lags behind, until settle */
    char *end;
    const XmlStyle *style;
    gsize keep;     /* more bytes than this are only counted */
    gsize dropped;  /* how many those were */
    GError *error;  /* the first one; writing then goes on to the end of the element at most */
    Recent *recent; /* by address, or NULL: in a tree from an XMB, equal texts share theirs */
    gboolean usual_style; /* CRLF and tabs, with no margin */
    gboolean beyond_ascii;
} Writer;

static Writer writer_over(GString *out, const XmlStyle *style, gsize keep)
{
    return (Writer){out, out->str + out->len, out->str + out->allocated_len - 1, style, keep};
}

static void settle(Writer *writer)
{
    writer->out->len = writer->at - writer->out->str;
    *writer->at = '\0';
}

static gboolean over_limit(Writer *writer)
{
    if (!writer->error && writer->dropped + writer->out->len > XMB_MAX_DOCUMENT_SIZE)
        fail_set(&writer->error, XMB_ERROR, XMB_ERROR_LIMIT,
                 "as XML it would be larger than the limit of 256 MiB");
    return writer->error != NULL;
}

static void grow(Writer *writer, gsize size)
{
    GString *out = writer->out;
    settle(writer);
    if (over_limit(writer) || writer->dropped || out->len + size > writer->keep) {
        writer->dropped += out->len;
        out->len = 0;
    }
    gsize length = out->len;
    g_string_set_size(out, length + size);
    writer->at = out->str + length;
    writer->end = out->str + out->allocated_len - 1;
}

static inline void reserve(Writer *writer, gsize size)
{
    if (size > (gsize)(writer->end - writer->at))
        grow(writer, size);
}

static inline void put_bytes(Writer *writer, const char *bytes, gsize size)
{
    reserve(writer, size);
    memcpy(writer->at, bytes, size);
    writer->at += size;
}

static inline void put(Writer *writer, const char *text)
{
    put_bytes(writer, text, strlen(text));
}

static const char *escape_of(const Writer *writer, char c, char quote)
{
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return quote == '"' ? "&quot;" : "\"";
    case '\'':
        return quote == '\'' ? "&apos;" : "'";
    case '\t':
        return quote ? "&#x9;" : "\t";
    case '\n':
        return quote ? "&#xA;" : writer->style->newline;
    case '\r':
        return "&#xD;";
    default:
        return NULL;
    }
}

/* Writes the character at `text`, which is not plain ASCII, and returns the next. */
static const char *put_special(Writer *writer, const char *text, char quote)
{
    const char *escape = escape_of(writer, *text, quote);
    if (escape) {
        put(writer, escape);
        return text + 1;
    }
    gunichar c = g_utf8_get_char_validated(text, -1);
    if (c < ' ' || c >> 1 == 0x7FFF || !g_unichar_validate(c)) {
        if (!writer->error)
            fail_set(&writer->error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                     "a value has a character that XML cannot hold (it starts with byte 0x%02X)",
                     (guchar)*text);
        return text + 1;
    }
    const char *next = g_utf8_next_char(text);
    char reference[16];
    writer->beyond_ascii = TRUE;
    if (writer->style->ascii)
        put_bytes(writer, reference, g_snprintf(reference, sizeof reference, "&#x%X;", c));
    else
        put_bytes(writer, text, next - text);
    return next;
}

static inline gboolean is_plain(guchar c)
{
    const guint64 special =
        0xFFFFFFFF | 1ULL << '"' | 1ULL << '&' | 1ULL << '\'' | 1ULL << '<' | 1ULL << '>';
    return c < 64 ? !(special >> c & 1) : c < 128;
}

static void put_value(Writer *writer, const char *text, char quote)
{
    while (*text && !writer->error) {
        reserve(writer, STRETCH);
        char *at = writer->at;
        gsize length = 0;
        for (; length < STRETCH && is_plain(text[length]); length++)
            at[length] = text[length];
        writer->at += length;
        text += length;
        if (*text && length < STRETCH)
            text = put_special(writer, text, quote);
    }
}

static gboolean remember(Recent *recent, const char *text)
{
    gsize length = 0;
    for (; length < sizeof recent->bytes && is_plain(text[length]); length++)
        recent->bytes[length] = text[length];
    recent->length = length;
    recent->text = text[length] ? NULL : text;
    return recent->text != NULL;
}

/* The next functions take the place to write at and return the next, since a store of text could
 * change `writer->at` for all that the compiler knows. All but `mark` leave room for MARKS bytes.
 */

static inline char *room_at(Writer *writer, char *at, gsize size)
{
    if (size + MARKS <= (gsize)(writer->end - at))
        return at;
    writer->at = at;
    grow(writer, size + MARKS);
    return writer->at;
}

static inline char *mark(char *at, const char *marks)
{
    while (*marks)
        *at++ = *marks++;
    return at;
}

/* `quote` is NAME for a name. */
static G_NO_INLINE char *put_new_text(Writer *writer, char *at, const char *text, char quote)
{
    writer->at = at;
    if (quote == NAME) {
        writer->beyond_ascii |= !text_is_ascii(text, strlen(text));
        put(writer, text);
    } else {
        put_value(writer, text, quote);
    }
    return room_at(writer, writer->at, 0);
}

static inline char *put_text(Writer *writer, char *at, const char *text, char quote)
{
    if (!writer->recent)
        return put_new_text(writer, at, text, quote);
    Recent *recent = &writer->recent[((guint32)(guintptr)text * 0x9E3779B1U) >> (32 - RECENT_BITS)];
    if (recent->text != text && !remember(recent, text))
        return put_new_text(writer, at, text, quote);
    at = room_at(writer, at, sizeof recent->bytes);
    return (char *)memcpy(at, recent->bytes, sizeof recent->bytes) + recent->length;
}

static G_NO_INLINE char *put_styled_line(Writer *writer, char *at, guint depth)
{
    writer->at = at;
    put(writer, writer->style->newline);
    put(writer, writer->style->margin);
    for (; depth; depth--)
        put(writer, writer->style->indent);
    return room_at(writer, writer->at, 0);
}

static inline char *put_line(Writer *writer, char *at, guint depth)
{
    static const char USUAL[16] = "\r\n\t\t\t\t\t\t\t\t\t\t\t\t\t";
    if (!writer->usual_style || depth + 2 >= sizeof USUAL)
        return put_styled_line(writer, at, depth);
    return (char *)memcpy(room_at(writer, at, sizeof USUAL), USUAL, sizeof USUAL) + depth + 2;
}

/* It needs room for one mark, and leaves none. */
static char *put_element(Writer *writer, char *at, const XmbNode *node, guint depth)
{
    at = put_text(writer, mark(at, "<"), node->name, NAME);
    const XmbAttribute *attribute = node->attributes;
    for (guint32 left = node->n_attributes; left; left--, attribute++) {
        at = put_text(writer, mark(at, " "), attribute->name, NAME);
        at = mark(put_text(writer, mark(at, "=\""), attribute->value, '"'), "\"");
    }
    if (!node->first_child && !*node->text)
        return mark(at, " />");
    at = mark(at, ">");
    for (const XmbNode *child = node->first_child; child && !writer->error; child = child->next)
        at = put_element(writer, put_line(writer, at, depth + 1), child, depth + 1);
    at = *node->text ? put_text(writer, at, node->text, 0) : put_line(writer, at, depth);
    return mark(put_text(writer, mark(at, "</"), node->name, NAME), ">");
}

static void put_tree(Writer *writer, const XmbNode *root)
{
    writer->at = put_element(writer, room_at(writer, writer->at, 0), root, 0);
}

static gboolean finish(Writer *writer, GError **error)
{
    settle(writer);
    if (!over_limit(writer))
        return TRUE;
    g_propagate_error(error, writer->error);
    return FALSE;
}

gboolean xml_append_element(GString *out, const XmbNode *node, const XmlStyle *style,
                            GError **error)
{
    Writer writer = writer_over(out, style, G_MAXSIZE);
    put_tree(&writer, node);
    return finish(&writer, error);
}

gboolean xml_append_value(GString *out, const char *value, char quote, const XmlStyle *style,
                          GError **error)
{
    Writer writer = writer_over(out, style, G_MAXSIZE);
    put_value(&writer, value, quote);
    return finish(&writer, error);
}

GBytes *xml_write(const XmbDocument *document, GError **error)
{
    /* The two are of one length, so either fits in front once the rest is known. */
    static const char ASCII[] = "<?xml version=\"1.0\" encoding=\"us-ascii\"?>\r\n";
    static const char UTF8[] = "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"utf-8\"?>\r\n";
    G_STATIC_ASSERT(sizeof ASCII == sizeof UTF8);
    static const XmlStyle STYLE = {.newline = "\r\n", .margin = "", .indent = "\t"};

    g_autoptr(GString) out =
        g_string_sized_new(MIN(document->arena.total * 2 / 3, UNMEASURED_SIZE / 2));
    g_string_append(out, ASCII);
    Recent recent[1 << RECENT_BITS] = {0};
    Writer writer = writer_over(out, &STYLE, UNMEASURED_SIZE);
    writer.usual_style = TRUE;
    writer.recent = document->format == XMB_FORMAT_XML ? NULL : recent;
    put_tree(&writer, document->root);
    if (!finish(&writer, error))
        return NULL;
    if (writer.dropped &&
        !xml_append_element(g_string_assign(out, ASCII), document->root, &STYLE, error))
        return NULL;

    if (writer.beyond_ascii)
        g_string_overwrite(out, 0, UTF8);
    return g_string_free_to_bytes(g_steal_pointer(&out));
}
