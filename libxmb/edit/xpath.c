/* libxml2 evaluates XPath, on a mirror of our tree whose nodes point back at ours. */
#include "edit/xpath.h"

#include <xmb/edit.h>

#include "base/fail.h"
#include "base/hash.h"
#include "base/number.h"
#include "document/xml.h"

#include <libxml/xpathInternals.h>
#include <string.h>

typedef struct {
    const char *xpath;
    xmlDoc *doc;
    xmlXPathContext *context;
    GHashTable *prefixes; /* xmlNs by prefix */
    int fault_offset;     /* in the expression, or -1 */
} Mirror;

static void mirror_clear(Mirror *mirror)
{
    xmlXPathFreeContext(mirror->context);
    xmlFreeDoc(mirror->doc);
    g_hash_table_unref(mirror->prefixes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mirror, mirror_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathObject, xmlXPathFreeObject)

/* To the game a prefix is just a part of the name. So each is its own namespace here, and
 * `@xsi:type` finds what it spells. Takes the prefix off `name`. */
static xmlNs *split_prefix(Mirror *mirror, const char **name)
{
    const char *colon = strchr(*name, ':');
    if (!colon || colon == *name || !colon[1])
        return NULL;
    g_autofree char *prefix = g_strndup(*name, colon - *name);
    *name = colon + 1;
    xmlNs *ns = g_hash_table_lookup(mirror->prefixes, prefix);
    if (!ns) {
        ns = xmlNewNs(NULL, BAD_CAST prefix, BAD_CAST prefix);
        /* libxml2's table of these does not grow, so only those that may be asked for go in. */
        if (strstr(mirror->xpath, prefix))
            xmlXPathRegisterNs(mirror->context, ns->prefix, ns->href);
        g_hash_table_insert(mirror->prefixes, (gpointer)ns->prefix, ns);
    }
    return ns;
}

/* Linked by hand, since xmlNewProp walks the whole list each time. */
static void mirror_attributes(Mirror *mirror, const XmbNode *node, xmlNode *element)
{
    xmlAttr *last = NULL;
    for (guint32 i = 0; i < node->n_attributes; i++) {
        const char *name = node->attributes[i].name;
        xmlNs *ns = split_prefix(mirror, &name);
        xmlAttr *attribute = xmlNewDocProp(mirror->doc, BAD_CAST name, NULL);
        xmlNode *value = xmlNewDocText(mirror->doc, BAD_CAST node->attributes[i].value);
        value->parent = (xmlNode *)attribute;
        attribute->children = attribute->last = value;
        attribute->ns = ns;
        attribute->_private = &node->attributes[i];
        attribute->parent = element;
        attribute->prev = last;
        *(last ? &last->next : &element->properties) = attribute;
        last = attribute;
    }
}

static void mirror_element(Mirror *mirror, const XmbNode *node, xmlNode *parent)
{
    const char *name = node->name;
    xmlNs *ns = split_prefix(mirror, &name);
    xmlNode *element = xmlAddChild(parent, xmlNewDocNode(mirror->doc, ns, BAD_CAST name, NULL));
    element->_private = (gpointer)node;
    mirror_attributes(mirror, node, element);
    for (const XmbNode *child = node->first_child; child; child = child->next)
        mirror_element(mirror, child, element);
    if (*node->text)
        xmlAddChild(element, xmlNewDocText(mirror->doc, BAD_CAST node->text));
}

static void on_fault(void *data, xmlError *fault)
{
    Mirror *mirror = data;
    if (mirror->fault_offset < 0)
        mirror->fault_offset = fault->int1;
}

static void stay_silent(void *data, const char *format, ...)
{
}

static xmlXPathObject *evaluate(Mirror *mirror)
{
    mirror->context->error = (xmlStructuredErrorFunc)on_fault;
    mirror->context->userData = mirror;
    mirror->context->node = (xmlNode *)mirror->doc;
    xmlXPathOrderDocElems(mirror->doc);

    /* A few faults bypass that handler for this thread's general one, which prints. */
    xmlGenericErrorFunc handler = xmlGenericError;
    void *handler_data = xmlGenericErrorContext;
    xmlSetGenericErrorFunc(NULL, stay_silent);
    xmlXPathObject *result = xmlXPathEval(BAD_CAST mirror->xpath, mirror->context);
    xmlSetGenericErrorFunc(handler_data, handler);
    return result;
}

static GArray *collect_matches(const XmbDocument *document, const xmlNodeSet *set)
{
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(XpathMatch));
    for (int i = 0; set && i < set->nodeNr; i++) {
        const xmlNode *node = set->nodeTab[i];
        XpathMatch match = {0};
        if (node->type == XML_ELEMENT_NODE)
            match.node = node->_private;
        else if (node->type == XML_ATTRIBUTE_NODE)
            match = (XpathMatch){node->parent->_private, node->_private};
        else if (node->type == XML_TEXT_NODE)
            match = (XpathMatch){node->parent->_private, .text = TRUE};
        else if (node->type == XML_DOCUMENT_NODE)
            match.node = xmb_document_root(document);
        if (match.node)
            g_array_append_val(matches, match);
    }
    return matches;
}

static char *scalar_text(xmlXPathObject *result)
{
    if (result->type == XPATH_BOOLEAN)
        return g_strdup(result->boolval ? "true" : "false");
    if (result->type != XPATH_NUMBER)
        return g_strdup(result->stringval ? (const char *)result->stringval : "");
    char text[NUMBER_TEXT_SIZE];
    number_format_double(text, result->floatval);
    return g_strdup(text);
}

GArray *xpath_select(const XmbDocument *document, const char *xpath, char **scalar, GError **error)
{
    xmlInitParser();
    g_auto(Mirror) mirror = {
        .xpath = xpath,
        .doc = xmlNewDoc(NULL),
        .prefixes =
            g_hash_table_new_full(hash_string, g_str_equal, NULL, (GDestroyNotify)xmlFreeNs),
        .fault_offset = -1,
    };
    mirror.context = xmlXPathNewContext(mirror.doc);
    mirror_element(&mirror, xmb_document_root(document), (xmlNode *)mirror.doc);

    g_autoptr(xmlXPathObject) result = evaluate(&mirror);
    if (!result)
        return fail_null(error, XMB_ERROR, XMB_ERROR_INVALID,
                         "%s is not valid XPath 1.0 (the trouble is near character %d); a path "
                         "looks like //Object[@name='x']/Hitpoints",
                         xpath, MAX(mirror.fault_offset, 1));
    if (result->type != XPATH_NODESET) {
        if (!scalar)
            return fail_null(error, XMB_ERROR, XMB_ERROR_INVALID,
                             "%s gives a value, but it must select elements or attributes", xpath);
        *scalar = scalar_text(result);
        return collect_matches(document, NULL);
    }
    g_autoptr(GArray) matches = collect_matches(document, result->nodesetval);
    if (matches->len == 0)
        return fail_null(error, XMB_ERROR, XMB_ERROR_NO_MATCH,
                         "nothing matches %s (upper and lower case count here)", xpath);
    return g_steal_pointer(&matches);
}

static char *match_text(const XpathMatch *match, GError **error)
{
    const XmbNode *node = match->node;
    if (match->attribute)
        return g_strdup(match->attribute->value);
    if (match->text || (!node->first_child && (*node->text || !node->n_attributes)))
        return g_strdup(node->text);

    static const XmlStyle STYLE = {.newline = "\n", .margin = "", .indent = "\t"};
    g_autoptr(GString) xml = g_string_new(NULL);
    if (!xml_append_element(xml, node, &STYLE, error))
        return NULL;
    return g_string_free(g_steal_pointer(&xml), FALSE);
}

char **xmb_document_get(const XmbDocument *document, const char *xpath, GError **error)
{
    char *scalar = NULL;
    g_autoptr(GArray) matches = xpath_select(document, xpath, &scalar, error);
    if (!matches)
        return NULL;
    g_auto(GStrv) values = g_new0(char *, matches->len + 2);
    values[0] = scalar;
    for (guint i = 0; i < matches->len; i++) {
        values[i] = match_text(&g_array_index(matches, XpathMatch, i), error);
        if (!values[i])
            return NULL;
    }
    return g_steal_pointer(&values);
}
