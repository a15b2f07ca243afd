#include "document/xml.h"

#include "base/fail.h"
#include "base/hash.h"

#include <expat.h>
#include <string.h>

/* Up to this many attributes, comparing each pair beats a hash table. */
#define FEW_ATTRIBUTES 16

gsize xml_name_length(const char *text)
{
    if (!xml_starts_name(*text))
        return 0;
    const char *at = text + 1;
    while (xml_continues_name(*at))
        at++;
    return at - text;
}

gsize xml_section_length(const char *text)
{
    static const char *const SECTIONS[][2] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
        gsize opening = strlen(SECTIONS[i][0]);
        if (strncmp(text, SECTIONS[i][0], opening) != 0)
            continue;
        const char *end = strstr(text + opening, SECTIONS[i][1]);
        return end ? (gsize)(end - text) + strlen(SECTIONS[i][1]) : G_MAXSIZE;
    }
    return 0;
}

static gboolean parser_takes_name(const char *prefix, gunichar c)
{
    char letter[8] = {0};
    g_unichar_to_utf8(c, letter);
    g_autofree char *tag = g_strconcat("<", prefix, letter, "/>", NULL);
    XML_Parser parser = XML_ParserCreate("UTF-8");
    if (!parser)
        g_error("out of memory");
    gboolean taken = XML_Parse(parser, tag, (int)strlen(tag), XML_TRUE) == XML_STATUS_OK;
    XML_ParserFree(parser);
    return taken;
}

/* Editions of XML differ on the letters beyond ASCII that a name may have. What we write must read
 * again, so Expat is asked, once for each letter. */
static gboolean has_only_name_letters(const char *name)
{
    enum {
        ASKED = 1,
        MAY_START = 2,
        MAY_FOLLOW = 4
    };
    static _Atomic guint8 known[0x10000];
    if (!g_utf8_validate(name, -1, NULL))
        return FALSE;
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c >= G_N_ELEMENTS(known))
            return FALSE;
        if (!known[c])
            known[c] = ASKED | (parser_takes_name("", c) ? MAY_START : 0) |
                       (parser_takes_name("a", c) ? MAY_FOLLOW : 0);
        if (!(known[c] & (at == name ? MAY_START : MAY_FOLLOW)))
            return FALSE;
    }
    return TRUE;
}

gboolean xml_check_name(const char *name, GError **error)
{
    gsize length = xml_name_length(name);
    return (length && !name[length] &&
            (text_is_ascii(name, length) || has_only_name_letters(name))) ||
           fail(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                "\"%.60s\" cannot be the name of an XML element or attribute", name);
}

static const char *repeated_attribute(const XmbNode *node)
{
    const XmbAttribute *attributes = node->attributes;
    if (node->n_attributes <= FEW_ATTRIBUTES) {
        for (guint32 i = 1; i < node->n_attributes; i++)
            for (guint32 j = 0; j < i; j++)
                if (*attributes[i].name == *attributes[j].name &&
                    strcmp(attributes[i].name, attributes[j].name) == 0)
                    return attributes[i].name;
        return NULL;
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_string, g_str_equal);
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (!g_hash_table_add(seen, (gpointer)attributes[i].name))
            return attributes[i].name;
    return NULL;
}

gboolean xml_check_names(const XmbNode *node, GError **error)
{
    if (!xml_check_name(node->name, error))
        return FALSE;
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (!xml_check_name(node->attributes[i].name, error))
            return FALSE;
    return xml_check_repeats(node, error);
}

gboolean xml_check_repeats(const XmbNode *node, GError **error)
{
    const char *repeated = repeated_attribute(node);
    return !repeated || fail(error, XMB_ERROR, XMB_ERROR_UNSUPPORTED,
                             "<%.60s> has the attribute %.60s twice", node->name, repeated);
}

void xml_advance(const char *text, XmlPlace *place, gsize offset)
{
    for (gsize i = place->offset; i < offset; i++) {
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            place->line++;
            place->column = 1;
        } else {
            place->column += ((guchar)text[i] & 0xC0) != 0x80;
        }
    }
    place->offset = offset;
}

void xml_locate(const char *text, gsize offset, guint *line, guint *column)
{
    XmlPlace place = XML_FIRST_PLACE;
    xml_advance(text, &place, offset);
    *line = place.line;
    *column = place.column;
}
