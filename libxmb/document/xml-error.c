/* Expat calls most mistakes "not well-formed (invalid token)". This looks at the text around one,
 * and says what a person would. */
#include "document/xml.h"

#include <expat.h>
#include <string.h>

#define LONGEST_NAME 60
/* The arguments of a "%.*s" for the name at `text`. */
#define NAME_AT(text) (int)MIN(xml_name_length(text), LONGEST_NAME), (text)

/* The start of the tag, comment or section that the fault lies in, or NULL if it lies in text. */
static const char *find_markup(const XmlFault *fault)
{
    const char *place = fault->text + fault->offset;
    const char *at = fault->text + MIN(fault->last_tag_end, fault->offset);
    while ((at = memchr(at, '<', place - at))) {
        gsize length = xml_section_length(at);
        if (length == 0 || length > (gsize)(place - at))
            return at;
        at += length;
    }
    return NULL;
}

/* If the fault follows an `&` that starts no reference, says so. */
static char *explain_ampersand(XmlFault *fault)
{
    gsize at = fault->offset;
    while (at > 0 && (g_ascii_isalnum(fault->text[at - 1]) || strchr("#_-.:", fault->text[at - 1])))
        at--;
    if (at == 0 || fault->text[at - 1] != '&')
        return NULL;
    fault->offset = at - 1;
    return g_strdup("a plain & must be written as &amp;");
}

static const char *skip_space_back(const char *start, const char *at)
{
    while (at > start && xml_is_space(at[-1]))
        at--;
    return at;
}

/* What a start tag holds up to some place. */
typedef struct {
    const char *attribute; /* the last one's name, or NULL */
    const char *quote;     /* the one that is still open, or NULL */
    gboolean has_value;
} TagState;

static TagState scan_tag(const char *tag, const char *place)
{
    TagState state = {0};
    for (const char *at = tag + 1 + xml_name_length(tag + 1); at < place; at++) {
        if (state.quote) {
            state.quote = *at == *state.quote ? NULL : state.quote;
        } else if (*at == '"' || *at == '\'') {
            state.quote = at;
            state.has_value = TRUE;
        } else if (xml_name_length(at)) {
            state = (TagState){.attribute = at};
            at += xml_name_length(at) - 1;
        }
    }
    return state;
}

static char *explain_start_tag(XmlFault *fault, const char *tag)
{
    const char *place = fault->text + fault->offset;
    TagState state = scan_tag(tag, place);
    if (state.quote && state.attribute) {
        char *ampersand = explain_ampersand(fault);
        if (ampersand)
            return ampersand;
        fault->offset = state.quote - fault->text;
        return g_strdup_printf("the value of %.*s has no closing quote, or holds a < that must be "
                               "written as &lt;",
                               NAME_AT(state.attribute));
    }
    if (state.attribute && skip_space_back(tag, place)[-1] == '=')
        return g_strdup_printf("the value of %.*s must stand in straight quotes, as in %.*s=\"1\"",
                               NAME_AT(state.attribute), NAME_AT(state.attribute));
    gboolean after_value = state.attribute && (place[-1] == '"' || place[-1] == '\'');
    if (after_value && place[-2] == '=')
        return g_strdup_printf("the value of %.*s has no closing quote", NAME_AT(state.attribute));
    if (after_value && xml_name_length(place))
        return g_strdup_printf("a blank is missing before the attribute %.*s", NAME_AT(place));
    if (*place == '<' || *place == '\0') {
        fault->offset = tag - fault->text;
        return g_strdup_printf("the tag <%.*s has no closing >", NAME_AT(tag + 1));
    }
    if (state.attribute && !state.has_value)
        return g_strdup_printf("the attribute %.*s of <%.*s> has no value; write %.*s=\"...\"",
                               NAME_AT(state.attribute), NAME_AT(tag + 1),
                               NAME_AT(state.attribute));
    return g_strdup_printf("the tag <%.*s> cannot have `%.*s` here", NAME_AT(tag + 1),
                           (int)(g_utf8_next_char(place) - place), place);
}

static char *explain_markup(XmlFault *fault, const char *markup)
{
    if (xml_name_length(markup + 1))
        return explain_start_tag(fault, markup);

    gboolean comment = strncmp(markup, "<!--", 4) == 0;
    if (comment && fault->code == XML_ERROR_INVALID_TOKEN) {
        fault->offset -= 2;
        return g_strdup("a comment cannot have -- inside it, nor another comment");
    }
    fault->offset = markup - fault->text;
    if (comment)
        return g_strdup("this comment has no closing -->");
    if (markup[1] == '/')
        return g_strdup_printf("the end tag </%.*s must be just a name and a >",
                               NAME_AT(markup + 2));
    if (markup[1] == '?')
        return g_strdup("this <?...?> line is malformed");
    if (markup[1] == '!')
        return g_strdup("a comment starts with <!-- and ends with -->");
    return g_strdup("a name must follow this < directly; in text, write it as &lt;");
}

static char *explain_token(XmlFault *fault)
{
    const char *place = fault->text + fault->offset;
    gunichar c = g_utf8_get_char(place);
    if (fault->offset < fault->length && ((c < ' ' && !xml_is_space(*place)) || c >> 1 == 0x7FFF))
        return g_strdup_printf("the character U+%04X is not allowed in XML", c);

    /* For these the offset is where the token starts, and the mistake is the file's end. */
    if (fault->code == XML_ERROR_UNCLOSED_TOKEN)
        fault->offset = fault->length;
    const char *markup = find_markup(fault);
    if (markup)
        return explain_markup(fault, markup);
    char *ampersand = explain_ampersand(fault);
    if (ampersand)
        return ampersand;
    return g_strdup(*place == '>' ? "]]> must be written as ]]&gt; in text"
                                  : "this is not allowed here in XML");
}

static char *explain_outside(XmlFault *fault)
{
    const char *markup = find_markup(fault);
    if (markup && (!fault->root || markup[1] == '!'))
        return explain_token(fault);
    const char *at = fault->text + fault->last_tag_end;
    for (gsize length = 1; length && length != G_MAXSIZE; at += length == G_MAXSIZE ? 0 : length) {
        at += strspn(at, " \t\r\n");
        length = fault->root && strncmp(at, "<?xml ", 6) == 0 ? 0 : xml_section_length(at);
    }
    fault->offset = at - fault->text;
    if (strncmp(at, "<!--", 4) == 0)
        return g_strdup("this comment has no closing -->");
    if (!fault->root && *at == '<')
        return explain_token(fault);
    if (!fault->root)
        return g_strdup("this is not XML, which starts with a tag such as <Objects>");
    if (*at == '<' && at[1] != '/')
        return g_strdup_printf("a second document starts here, after the end of <%.60s>; a file "
                               "holds one, so move this inside it or remove it",
                               fault->root->name);
    return g_strdup_printf("the file goes on after the end of <%.60s>; remove the rest",
                           fault->root->name);
}

static char *explain_end(const XmlFault *fault)
{
    if (fault->open)
        return g_strdup_printf("the file ends before <%.60s> is closed (opened on line %u)",
                               fault->open->name, fault->open->line);
    return g_strdup(strchr(fault->text, '<') ? "the file has no element" : "the file is empty");
}

static char *explain_entity(XmlFault *fault)
{
    /* In an attribute's value, Expat points at the tag. */
    static const char *const KNOWN[] = {"&#", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
    const char *at = fault->text + fault->offset;
    for (; (at = strchr(at, '&')); at++) {
        gboolean known = FALSE;
        for (gsize i = 0; i < G_N_ELEMENTS(KNOWN); i++)
            known |= strncmp(at, KNOWN[i], strlen(KNOWN[i])) == 0;
        if (!known) {
            fault->offset = at - fault->text;
            return g_strdup_printf("XML has no &%.*s; write the character itself, or &amp; for a "
                                   "plain &",
                                   NAME_AT(at + 1));
        }
    }
    return explain_token(fault);
}

char *xml_explain(XmlFault *fault)
{
    const char *place = fault->text + fault->offset;
    switch (fault->code) {
    case XML_ERROR_NO_ELEMENTS:
        return explain_end(fault);
    case XML_ERROR_TAG_MISMATCH:
        fault->offset -= strlen("</");
        return g_strdup_printf("</%.*s> does not close <%.60s> (opened on line %u)", NAME_AT(place),
                               fault->open->name, fault->open->line);
    case XML_ERROR_DUPLICATE_ATTRIBUTE:
        return g_strdup_printf("the attribute %.*s is given twice; remove one", NAME_AT(place));
    case XML_ERROR_UNDEFINED_ENTITY:
        return explain_entity(fault);
    case XML_ERROR_BAD_CHAR_REF:
        return g_strdup("this &#...; stands for a character that is not allowed in XML");
    case XML_ERROR_UNCLOSED_CDATA_SECTION:
        return g_strdup("the file ends inside a <![CDATA[ that has no closing ]]>");
    case XML_ERROR_XML_DECL:
        return g_strdup("the declaration is malformed; write <?xml version=\"1.0\" "
                        "encoding=\"utf-8\"?>");
    case XML_ERROR_MISPLACED_XML_PI:
        return g_strdup("the <?xml ...?> declaration must be the first thing in the file");
    case XML_ERROR_NO_MEMORY:
        return g_strdup("there is not enough memory to read it");
    default:
        return fault->open ? explain_token(fault) : explain_outside(fault);
    }
}
