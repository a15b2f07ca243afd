/* Only a text that Expat has refused comes here, and Expat judges the mended one again. So this
 * follows the tags and no more, and stops at whatever it does not understand. */
#include "document/end-tags.h"

#include "document/xml.h"

#include <string.h>

#define NONE G_MAXUINT

typedef struct {
    const char *name;
    const char *cut_child; /* its last child that a misnamed tag closed, or NULL */
    guint cut_by;          /* that tag, or the earlier one that made it come too soon */
} Element;

typedef struct {
    GArray *misnamed;
    Element open[XMB_MAX_DEPTH + 1]; /* 0 stands for the document */
    guint depth;
    guint missing;     /* the first tag that names an outer element, as after a missing one */
    guint extra;       /* the first tag whose element's own end tag came later */
    const char *outer; /* the tag before, if that named an outer element */
} Scan;

static gboolean same_name(const char *element, const char *tag)
{
    /* In the time of `tag` alone, which is read once, while `element` may be asked about often. */
    gsize length = xml_name_length(tag);
    return strncmp(element, tag, length) == 0 && !xml_continues_name(element[length]);
}

static gboolean names_outer_element(const Scan *scan, const char *name)
{
    for (guint level = 1; level < scan->depth; level++)
        if (*scan->open[level].name == *name && same_name(scan->open[level].name, name))
            return TRUE;
    return FALSE;
}

static void close_misnamed(Scan *scan, const char *name)
{
    const Element *element = &scan->open[scan->depth];
    guint index = scan->misnamed->len;
    const MisnamedTag tag = {name, element->name};
    g_array_append_val(scan->misnamed, tag);
    scan->outer = names_outer_element(scan, name) ? name : NULL;
    if (element->cut_child && same_name(element->cut_child, name)) {
        index = element->cut_by;
        scan->extra = MIN(scan->extra, index);
    } else if (scan->outer) {
        scan->missing = MIN(scan->missing, index);
    }
    scan->open[scan->depth - 1].cut_child = element->name;
    scan->open[scan->depth - 1].cut_by = index;
}

/* These two return the place after the tag, or NULL to stop. */

static const char *take_end_tag(Scan *scan, const char *name)
{
    const char *end = name + xml_name_length(name);
    end += strspn(end, " \t\r\n");
    if (!xml_name_length(name) || *end != '>' || scan->depth == 0)
        return NULL;
    scan->outer = NULL;
    if (!same_name(scan->open[scan->depth].name, name)) {
        /* Expat will not see this name, and would refuse it if it were the first to be misnamed. */
        g_autofree char *alone = g_strndup(name, xml_name_length(name));
        if (!xml_check_name(alone, NULL))
            return NULL;
        close_misnamed(scan, name);
    }
    scan->depth--;
    return end + 1;
}

static const char *take_start_tag(Scan *scan, const char *name)
{
    /* In `<Object><Flag>a</Object><Object>` a tag is missing, even if an extra one follows. */
    if (!xml_name_length(name) || scan->depth == XMB_MAX_DEPTH ||
        (scan->outer && same_name(scan->outer, name)))
        return NULL;
    scan->outer = NULL;
    /* Another of its name shows that a child did end where its misnamed tag stands. */
    Element *parent = &scan->open[scan->depth];
    if (parent->cut_child && same_name(parent->cut_child, name))
        parent->cut_child = NULL;
    const char *at = name;
    while (*(at += strcspn(at, "\"'<>")) == '"' || *at == '\'') {
        const char stops[] = {*at, '<', '\0'};
        at += 1 + strcspn(at + 1, stops);
        if (*at++ != stops[0])
            return NULL;
    }
    if (*at != '>')
        return NULL;
    if (at[-1] != '/')
        scan->open[++scan->depth] = (Element){name};
    return at + 1;
}

/* Returns the place after the root's end, or NULL if it does not get there. */
static const char *follow_tags(Scan *scan, const char *at)
{
    while (at && (at = strchr(at, '<'))) {
        gsize section = at[1] == '!' || at[1] == '?' ? xml_section_length(at) : 0;
        if (section) {
            at = section == G_MAXSIZE ? NULL : at + section;
            continue;
        }
        at = at[1] == '/' ? take_end_tag(scan, at + 2) : take_start_tag(scan, at + 1);
        if (scan->depth == 0)
            break;
    }
    return at;
}

static gboolean ends_document(const char *at)
{
    for (gsize section; *(at += strspn(at, " \t\r\n")); at += section) {
        section = xml_section_length(at);
        if (section == 0 || section == G_MAXSIZE)
            return FALSE;
    }
    return TRUE;
}

GArray *end_tags_find_misnamed(const char *text)
{
    Scan scan = {g_array_new(FALSE, FALSE, sizeof(MisnamedTag)), .missing = NONE, .extra = NONE};
    const char *end = follow_tags(&scan, text);
    guint mistake = NONE;
    if (!end)
        mistake = MIN(scan.missing, scan.extra);
    else if (scan.open[0].cut_child && !ends_document(end))
        mistake = MIN(scan.open[0].cut_by, scan.extra);
    return g_array_set_size(scan.misnamed, MIN(scan.misnamed->len, mistake));
}

GString *end_tags_mend(const char *text, gsize length, const GArray *misnamed)
{
    GString *mended = g_string_sized_new(length);
    const char *done = text;
    for (guint i = 0; i < misnamed->len; i++) {
        const MisnamedTag *tag = &g_array_index(misnamed, MisnamedTag, i);
        g_string_append_len(mended, done, tag->name - done);
        g_string_append_len(mended, tag->element, (gssize)xml_name_length(tag->element));
        done = tag->name + xml_name_length(tag->name);
    }
    return g_string_append_len(mended, done, text + length - done);
}
