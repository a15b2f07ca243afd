/* XML text: its syntax, and where in it each element stands. */
#pragma once

#include <xmb/document.h>

#include "base/text.h"

static inline gboolean xml_is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

static inline gboolean xml_starts_name(char c)
{
    return g_ascii_isalpha(c) || c == '_' || c == ':' || (guchar)c >= 0x80;
}

static inline gboolean xml_continues_name(char c)
{
    return g_ascii_isalnum(c) || xml_starts_name(c) || c == '-' || c == '.';
}

/* The length of the name that `text` starts with, or 0. */
gsize xml_name_length(const char *text);
/* The length of the comment, CDATA section or processing instruction that `text` starts with; 0 if
 * it starts with none, and G_MAXSIZE if that has no end. */
gsize xml_section_length(const char *text);
/* Fails unless the element's and its attributes' names are XML names, and no attribute repeats. */
gboolean xml_check_names(const XmbNode *node, GError **error);
/* Its two halves. */
gboolean xml_check_name(const char *name, GError **error);
gboolean xml_check_repeats(const XmbNode *node, GError **error);
/* The line and column of a byte, both from 1. */
void xml_locate(const char *text, gsize offset, guint *line, guint *column);

typedef struct {
    gsize offset;
    guint line;
    guint column;
} XmlPlace;

#define XML_FIRST_PLACE ((XmlPlace){0, 1, 1})

/* The same for a later byte than one whose place is known. */
void xml_advance(const char *text, XmlPlace *place, gsize offset);

/* An element's place in the text. For `<Empty />`, `content` and `close` equal `end`. */
typedef struct {
    guint32 start;
    guint32 content;
    guint32 close;
    guint32 end;
} XmlSpan;

/* What each node of a tree that was read from XML really is. */
typedef struct {
    XmbNode node;
    XmlSpan span;
} XmlElement;

static inline XmlSpan *xml_span(const XmbNode *node)
{
    return &((XmlElement *)node)->span;
}

/* A file's text, as the reader saw it. */
typedef struct {
    GString *text; /* UTF-8 */
    TextForm form;
} XmlSource;

void xml_source_clear(XmlSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(XmlSource, xml_source_clear)

/* Messages start with `name`. */
gboolean xml_decode(GBytes *bytes, const char *name, XmlSource *source, GError **error);
XmbDocument *xml_read_source(const XmlSource *source, const char *name, GError **error);
/* Both steps. */
XmbDocument *xml_read(GBytes *bytes, const char *name, GError **error);

/* Where the parser stopped, and what it knew then. */
typedef struct {
    const char *text;
    gsize length;
    int code;            /* Expat's */
    gsize offset;        /* xml_explain moves it to where the mistake starts */
    gsize last_tag_end;  /* all before this was sound */
    const XmbNode *open; /* the innermost open element, or NULL */
    const XmbNode *root; /* NULL if none has started */
} XmlFault;

/* Says in plain words what is wrong. */
char *xml_explain(XmlFault *fault);

typedef struct {
    const char *newline;
    const char *margin; /* starts every line but the first */
    const char *indent; /* one level */
    gboolean ascii;     /* write all other characters as references */
} XmlStyle;

/* These append to `out`. They fail for a character that XML cannot hold, and beyond the limits. */
gboolean xml_append_element(GString *out, const XmbNode *node, const XmlStyle *style,
                            GError **error);
/* `quote` is the character around an attribute's value, or 0 for an element's text. */
gboolean xml_append_value(GString *out, const char *value, char quote, const XmlStyle *style,
                          GError **error);
