#include "pages/edit/spot.h"

#include <string.h>

#define BLANKS " \t\r\n"
#define NAME_ENDS BLANKS "<>/=\"'"
#define MAX_ATTRIBUTES 256

typedef struct {
    Spot *spot;
    const char *at;
    const char *place;
    const char *counted; /* how far `line` is counted */
    guint line;
    XmbNode *open;
    guint depth;
} Scan;

static gboolean note(Scan *scan, SpotKind kind, const XmbNode *node, const char *start,
                     const char *end)
{
    Spot *spot = scan->spot;
    if (spot->kind != SPOT_NONE || scan->place < start || scan->place > end)
        return FALSE;
    const char *first = scan->place;
    const char *last = scan->place;
    while (first > start && !strchr(",\r\n", first[-1]))
        first--;
    while (last < end && !strchr(",\r\n", *last))
        last++;
    while (first < scan->place && g_ascii_isspace(*first))
        first++;
    while (last > scan->place && g_ascii_isspace(last[-1]))
        last--;
    spot->kind = kind;
    spot->node = node;
    spot->word = g_strndup(first, (gsize)(last - first));
    spot->before = (gsize)(scan->place - first);
    spot->after = (gsize)(last - scan->place);
    return TRUE;
}

static char *take_until(Scan *scan, const char *ends)
{
    const char *start = scan->at;
    scan->at += strcspn(start, ends);
    return g_strndup(start, (gsize)(scan->at - start));
}

static void skip_past(Scan *scan, const char *end)
{
    while (*scan->at && !g_str_has_prefix(scan->at, end))
        scan->at++;
    scan->at += *scan->at ? strlen(end) : 0;
}

static void read_text(Scan *scan)
{
    const char *start = scan->at;
    g_autofree char *text = g_strstrip(take_until(scan, "<"));
    if (!scan->open)
        return;
    note(scan, SPOT_TEXT, scan->open, start, scan->at);
    if (text[0] && !scan->open->text[0])
        xmb_document_set_text(scan->spot->document, scan->open, text);
}

static void read_attribute(Scan *scan, XmbNode *node)
{
    const char *start = scan->at;
    g_autofree char *name = take_until(scan, NAME_ENDS);
    gboolean found = note(scan, SPOT_ATTRIBUTE, node, start, scan->at);
    const char *sign = scan->at + strspn(scan->at, BLANKS);
    const char *quote = *sign == '=' ? sign + 1 + strspn(sign + 1, BLANKS) : sign;
    if (*sign == '=' && (*quote == '"' || *quote == '\'')) {
        scan->at = quote + 1;
        g_autofree char *value = take_until(scan, (const char[]){*quote, '<', '\n', '\0'});
        found |= note(scan, SPOT_VALUE, node, quote + 1, scan->at);
        scan->at += *scan->at == *quote;
        if (node->n_attributes < MAX_ATTRIBUTES && !xmb_node_attribute(node, name))
            xmb_document_add_attribute(scan->spot->document, node, name, value);
    }
    if (found)
        scan->spot->attribute = g_steal_pointer(&name);
    scan->at += scan->at == start;
}

static XmbNode *add_element(Scan *scan, const char *name)
{
    Spot *spot = scan->spot;
    if (!spot->document)
        spot->document = xmb_document_new(name);
    XmbNode *node = scan->open ? xmb_document_append(spot->document, scan->open, name, NULL)
                               : xmb_document_root(spot->document);
    for (; scan->counted < scan->at; scan->counted++)
        scan->line += *scan->counted == '\n';
    node->line = scan->line;
    return node;
}

/* A tag without its `>` ends at the next tag, and holds nothing. */
static void read_start_tag(Scan *scan)
{
    const char *start = ++scan->at;
    g_autofree char *name = take_until(scan, NAME_ENDS);
    XmbNode *node = add_element(scan, name);
    note(scan, SPOT_ELEMENT, node, start, scan->at);
    while (*scan->at && !strchr("<>", *scan->at)) {
        const char *gap = scan->at;
        scan->at += strspn(gap, BLANKS);
        if (scan->place > gap && (scan->place < scan->at || strchr("/<>", *scan->at)) &&
            scan->place <= scan->at && note(scan, SPOT_ATTRIBUTE, node, scan->place, scan->place))
            scan->spot->attribute = g_strdup("");
        if (*scan->at == '/')
            scan->at++;
        else if (!strchr("<>", *scan->at))
            read_attribute(scan, node);
    }
    if (scan->spot->node == node)
        scan->spot->is_open = *scan->at != '>';
    if (*scan->at == '>' && scan->at[-1] != '/') {
        scan->open = node;
        scan->depth++;
    }
    scan->at += *scan->at == '>';
}

/* It closes the element of its name and all within that, or else the innermost. */
static void read_end_tag(Scan *scan)
{
    const char *start = scan->at += 2;
    g_autofree char *name = take_until(scan, NAME_ENDS);
    gboolean found = scan->open && note(scan, SPOT_END_TAG, scan->open, start, scan->at);
    if (found)
        scan->spot->is_open = *scan->at != '>';
    XmbNode *closed = scan->open;
    while (closed && g_ascii_strcasecmp(closed->name, name) != 0)
        closed = closed->parent;
    for (closed = closed ? closed : scan->open; closed && scan->open != closed->parent;
         scan->depth--)
        scan->open = scan->open->parent;
    scan->at += *scan->at == '>';
}

Spot *spot_find(const char *text, gsize offset)
{
    Scan scan = {
        .spot = g_new0(Spot, 1), .at = text, .place = text + offset, .counted = text, .line = 1};
    for (read_text(&scan); *scan.at && scan.depth < XMB_MAX_DEPTH; read_text(&scan)) {
        if (scan.at[1] == '!')
            skip_past(&scan, scan.at[2] == '-' ? "-->" : scan.at[2] == '[' ? "]]>" : ">");
        else if (scan.at[1] == '?')
            skip_past(&scan, "?>");
        else if (scan.at[1] == '/')
            read_end_tag(&scan);
        else if (scan.open || !scan.spot->document)
            read_start_tag(&scan);
        else
            break;
    }
    return scan.spot;
}

void spot_free(Spot *spot)
{
    if (!spot)
        return;
    g_clear_pointer(&spot->document, xmb_document_free);
    g_free(spot->attribute);
    g_free(spot->word);
    g_free(spot);
}
