/* When two values, elements or files mean the same. */
#include <xmb/document.h>

#include "document/binary.h"

static gboolean same_number(const NumberText *a, const NumberText *b)
{
    if (a->length == b->length && memcmp(a->text, b->text, a->length) == 0)
        return TRUE;
    float value = number_text_float(a);
    /* Two spellings of a whole number can only be `0` and `-0`. */
    return value == number_text_float(b) && (!a->whole || !b->whole || value == 0);
}

gboolean xmb_value_same(const char *a, const char *b)
{
    if (strcmp(a, b) == 0)
        return TRUE;
    for (;; a++, b++) {
        NumberText first;
        NumberText second;
        if (!number_text_scan(&a, &first) || !number_text_scan(&b, &second) || *a != *b ||
            !same_number(&first, &second))
            return FALSE;
        if (*a == '\0')
            return TRUE;
    }
}

/* PhxGui turns this attribute into a comment. */
static gboolean counts(const XmbAttribute *attribute)
{
    return (*attribute->name | 0x20) != 'x' || g_ascii_strcasecmp(attribute->name, "xmlns") != 0;
}

/* Most names are spelt alike, and strcmp is much quicker. */
static gboolean same_name(const char *a, const char *b)
{
    return strcmp(a, b) == 0 || g_ascii_strcasecmp(a, b) == 0;
}

static gboolean same_attribute(const XmbAttribute *a, const XmbAttribute *b)
{
    return same_name(a->name, b->name) && xmb_value_same(a->value, b->value);
}

static int compare_attributes(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(((const XmbAttribute *)a)->name, ((const XmbAttribute *)b)->name);
}

static GArray *sorted_attributes(const XmbNode *node)
{
    GArray *sorted = g_array_sized_new(FALSE, FALSE, sizeof(XmbAttribute), node->n_attributes);
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (counts(&node->attributes[i]))
            g_array_append_val(sorted, node->attributes[i]);
    g_array_sort(sorted, compare_attributes);
    return sorted;
}

static gboolean same_in_order(const XmbAttribute *a, const XmbAttribute *b, guint count)
{
    for (guint i = 0; i < count; i++)
        if (!same_attribute(&a[i], &b[i]))
            return FALSE;
    return TRUE;
}

static gboolean same_attributes(const XmbNode *a, const XmbNode *b)
{
    if (a->n_attributes == b->n_attributes &&
        same_in_order(a->attributes, b->attributes, a->n_attributes))
        return TRUE;
    g_autoptr(GArray) first = sorted_attributes(a);
    g_autoptr(GArray) second = sorted_attributes(b);
    return first->len == second->len &&
           same_in_order((XmbAttribute *)first->data, (XmbAttribute *)second->data, first->len);
}

gboolean xmb_node_same(const XmbNode *a, const XmbNode *b)
{
    if (!same_name(a->name, b->name) || !xmb_value_same(a->text, b->text) || !same_attributes(a, b))
        return FALSE;
    for (a = a->first_child, b = b->first_child; a && b; a = a->next, b = b->next)
        if (!xmb_node_same(a, b))
            return FALSE;
    return !a && !b;
}

static guint64 mix(guint64 hash, guint64 value)
{
    hash = (hash ^ value) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return hash ^ (hash >> 29);
}

/* `fold` is the bit that tells a letter's case, or 0 to keep it. */
static guint64 hash_text(const char *text, guchar fold)
{
    guint64 hash = 1;
    for (; *text; text++)
        hash = mix(hash, (guchar)*text | fold);
    return hash;
}

static guint64 hash_value(const char *text)
{
    guint64 hash = 2;
    NumberText number;
    for (const char *at = text; number_text_scan(&at, &number); at++) {
        float value = number_text_float(&number);
        guint32 bits;
        memcpy(&bits, &value, sizeof bits);
        hash = mix(hash, value == 0 ? 0 : bits);
        if (*at == '\0')
            return hash;
    }
    return hash_text(text, 0);
}

static guint64 hash_pair(const char *name, const char *value)
{
    return mix(mix(0, hash_text(name, 'a' ^ 'A')), hash_value(value));
}

guint64 xmb_node_hash(const XmbNode *node)
{
    guint64 attributes = 0;
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (counts(&node->attributes[i]))
            attributes += hash_pair(node->attributes[i].name, node->attributes[i].value);
    guint64 hash = mix(mix(3, hash_pair(node->name, node->text)), attributes);
    for (const XmbNode *child = node->first_child; child; child = child->next)
        hash = mix(hash, xmb_node_hash(child));
    return hash;
}

gboolean xmb_bytes_same(GBytes *a, GBytes *b)
{
    if (g_bytes_equal(a, b))
        return TRUE;
    g_autoptr(XmbDocument) first = xmb_document_parse(a, "", NULL);
    g_autoptr(XmbDocument) second = first ? xmb_document_parse(b, "", NULL) : NULL;
    return second && xmb_node_same(xmb_document_root(first), xmb_document_root(second));
}
