#include "value.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "base/hex.h"
#include "base/number.h"
#include "base/text.h"
#include "layout.h"

#include <math.h>

#define FLOAT_EXPONENT 0x7F800000U

#define fail_value(error, ...) fail(error, XMB_ERROR, XMB_ERROR_INVALID, __VA_ARGS__)

static const TreeType types[] = {
    {"null", TREE_CLASS_NONE, 1, FALSE},     {"bool", TREE_CLASS_BOOLEAN, 1, TRUE},
    {"int8", TREE_CLASS_INTEGER, 1, FALSE},  {"uint8", TREE_CLASS_INTEGER, 1, TRUE},
    {"int16", TREE_CLASS_INTEGER, 2, FALSE}, {"uint16", TREE_CLASS_INTEGER, 2, TRUE},
    {"int32", TREE_CLASS_INTEGER, 4, FALSE}, {"uint32", TREE_CLASS_INTEGER, 4, TRUE},
    {"int64", TREE_CLASS_INTEGER, 8, FALSE}, {"uint64", TREE_CLASS_INTEGER, 8, TRUE},
    {"float", TREE_CLASS_FLOAT, 4, FALSE},   {"double", TREE_CLASS_FLOAT, 8, FALSE},
    {"string", TREE_CLASS_STRING, 1, TRUE},  {"ustring", TREE_CLASS_STRING, 2, TRUE},
};

const TreeType *tree_type_of_flags(guint flags)
{
    TreeClass class = flags >> TREE_CLASS_SHIFT & 7;
    guint size = 1U << (flags >> TREE_ELEMENT_SHIFT & 7);
    gboolean is_unsigned = (flags & TREE_FLAG_UNSIGNED) != 0;
    if (class == TREE_CLASS_NONE)
        return &types[0];
    for (const TreeType *type = types; type < types + G_N_ELEMENTS(types); type++) {
        if (type->class == class && type->size == size &&
            (class != TREE_CLASS_INTEGER || type->is_unsigned == is_unsigned))
            return type;
    }
    return NULL;
}

guint tree_type_flags(const TreeType *type)
{
    return (type->is_unsigned ? TREE_FLAG_UNSIGNED : 0) | (guint)type->class << TREE_CLASS_SHIFT |
           (g_bit_storage(type->size) - 1) << TREE_ELEMENT_SHIFT;
}

void tree_value_swap(const TreeType *type, guint8 *data, gsize size)
{
    for (gsize start = 0; start + type->size <= size; start += type->size) {
        for (gsize low = start, high = start + type->size - 1; low < high; low++, high--) {
            guint8 byte = data[low];
            data[low] = data[high];
            data[high] = byte;
        }
    }
}

static guint64 load_element(const TreeType *type, const guint8 *at)
{
    guint8 bytes[8] = {0};
    memcpy(bytes, at, type->size);
    return load_u64(bytes, ORDER_LITTLE);
}

static void append_element(const TreeType *type, guint64 bits, GByteArray *value)
{
    guint8 bytes[8];
    store_u64(bytes, bits, ORDER_LITTLE);
    g_byte_array_append(value, bytes, type->size);
}

static guint64 largest_integer(const TreeType *type)
{
    return G_MAXUINT64 >> (64 - 8 * type->size + (type->is_unsigned ? 0 : 1));
}

typedef union {
    float number;
    guint32 bits;
} Single;

typedef union {
    double number;
    guint64 bits;
} Double;

/* From text */

static gboolean parse_boolean(const char *text, guint64 *bits, GError **error)
{
    *bits = g_ascii_strcasecmp(text, "true") == 0 || g_str_equal(text, "1");
    return *bits || g_ascii_strcasecmp(text, "false") == 0 || g_str_equal(text, "0") ||
           fail_value(error, "\"%.40s\" is neither true nor false", text);
}

static gboolean parse_integer(const TreeType *type, const char *text, guint64 *bits, GError **error)
{
    guint64 most = largest_integer(type);
    gint64 least = type->is_unsigned ? 0 : -(gint64)most - 1;
    gint64 number = 0;
    if (type->is_unsigned && number_parse_unsigned(text, 10, 0, most, bits))
        return TRUE;
    if (!type->is_unsigned && number_parse_signed(text, least, (gint64)most, &number)) {
        *bits = (guint64)number;
        return TRUE;
    }
    return fail_value(error,
                      "\"%.40s\" is no %s: write a whole number from %" G_GINT64_FORMAT
                      " to %" G_GUINT64_FORMAT,
                      text, type->name, least, most);
}

static gboolean parse_float(const TreeType *type, const char *text, guint64 *bits, GError **error)
{
    /* From here on a double rounds to a float's infinity. */
    const double float_overflow = 0x1.FFFFFFp127;
    double number = 0;
    if (g_str_equal(text, "NaN")) {
        number = NAN;
    } else if (g_str_equal(text + (*text == '-'), "Infinity")) {
        number = *text == '-' ? -INFINITY : INFINITY;
    } else {
        char *end = NULL;
        number = g_ascii_strtod(text, &end);
        if (end == text || *end || text[strspn(text, "0123456789+-.eE")])
            return fail_value(error, "\"%.40s\" is no %s: write a number such as 0.5, with a point",
                              text, type->name);
        if (isinf(number) || (type->size == 4 && fabs(number) >= float_overflow))
            return fail_value(error, "%.40s is too large for a %s", text, type->name);
    }
    *bits =
        type->size == 4 ? (Single){.number = (float)number}.bits : (Double){.number = number}.bits;
    return TRUE;
}

static gboolean parse_element(const TreeType *type, const char *text, GByteArray *value,
                              GError **error)
{
    guint64 bits = 0;
    gboolean parsed = FALSE;
    if (type->class == TREE_CLASS_BOOLEAN)
        parsed = parse_boolean(text, &bits, error);
    else if (type->class == TREE_CLASS_INTEGER)
        parsed = parse_integer(type, text, &bits, error);
    else
        parsed = parse_float(type, text, &bits, error);
    append_element(type, bits, value);
    return parsed;
}

/* PhxGui shows the floats of a vector with their bytes reversed, so that 4 becomes 4.600743E-41.
 * No material means a number too small to have an exponent, so such a one is turned back. */
static void mend_reversed_float(const TreeType *type, guint8 *element)
{
    if (type->class == TREE_CLASS_FLOAT && type->size == 4 &&
        !(load_u32(element, ORDER_LITTLE) & FLOAT_EXPONENT) &&
        load_u32(element, ORDER_BIG) & FLOAT_EXPONENT)
        tree_value_swap(type, element, type->size);
}

/* Only a value that is said to be an array is split, so that 0,5 is never read as two numbers. */
static gboolean parse_array(const TreeType *type, const char *text, guint64 count,
                            GByteArray *value, GError **error)
{
    guint64 found = 1;
    for (const char *at = text; *at; at++)
        found += *at == ',';
    if (found != count)
        return fail_value(error,
                          "arraySize is %" G_GUINT64_FORMAT ", but there are %" G_GUINT64_FORMAT
                          " values; part them with commas, and write fractions with a point",
                          count, found);
    g_autoptr(GString) item = g_string_new(NULL);
    for (; count > 0; count--) {
        gsize length = 0;
        while (text[length] && text[length] != ',')
            length++;
        g_string_append_len(g_string_truncate(item, 0), text, (gssize)length);
        if (!parse_element(type, g_strstrip(item->str), value, error))
            return FALSE;
        mend_reversed_float(type, value->data + value->len - type->size);
        text += length + 1;
    }
    return TRUE;
}

static gboolean parse_string(const TreeType *type, const char *text, GByteArray *value,
                             GError **error)
{
    gsize length = strlen(text);
    if (type->size == 1) {
        g_byte_array_append(value, (const guint8 *)text, (guint)length + 1);
        return text_is_ascii(text, length) ||
               fail_value(error, "a string takes only plain letters, digits and signs (ASCII), as "
                                 "the names of the game's files do");
    }
    g_autoptr(GBytes) wide =
        text_encode(text, length, (TextForm){.encoding = TEXT_UTF16_LE}, error);
    if (!wide)
        return FALSE;
    g_byte_array_append(value, g_bytes_get_data(wide, NULL), (guint)g_bytes_get_size(wide));
    append_element(type, 0, value);
    return TRUE;
}

/* `count` is 1 for what is no array. */
static gboolean parse_text(const TreeType *type, const char *text, guint64 count, GByteArray *value,
                           GError **error)
{
    if (type->class == TREE_CLASS_STRING)
        return parse_string(type, text, value, error);
    return count > 1 ? parse_array(type, text, count, value, error)
                     : parse_element(type, text, value, error);
}

static gboolean parse_hex(const TreeType *type, const char *encoding, const char *text,
                          GByteArray *value, GError **error)
{
    if (g_ascii_strcasecmp(encoding, "hex") != 0)
        return fail_value(error, "the only encoding is \"hex\"");
    if (!hex_decode(text, value) || value->len == 0 || value->len % type->size != 0)
        return fail_value(error, "the text is not the bytes of a %s in hexadecimal", type->name);
    return type->class != TREE_CLASS_STRING ||
           load_element(type, value->data + value->len - type->size) == 0 ||
           fail_value(error, "the bytes of a %s must end with a zero", type->name);
}

static const TreeType *read_type(const XmbNode *node, GError **error)
{
    const char *name = xmb_node_attribute(node, "dataType");
    if (!name)
        return &types[0];
    g_autoptr(GString) known = g_string_new(NULL);
    for (const TreeType *type = types; type < types + G_N_ELEMENTS(types); type++) {
        if (g_ascii_strcasecmp(name, type->name) == 0)
            return type;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", type->name);
    }
    return fail_null(error, XMB_ERROR, XMB_ERROR_INVALID,
                     "there is no dataType \"%.40s\"; choose from %s", name, known->str);
}

static gboolean read_content(const XmbNode *node, const TreeType *type, GByteArray *value,
                             GError **error)
{
    if (type->class == TREE_CLASS_NONE)
        return !*node->text || fail_value(error, "a value needs a type, as in dataType=\"string\"");
    const char *encoding = xmb_node_attribute(node, "encoding");
    if (encoding)
        return parse_hex(type, encoding, node->text, value, error);

    const char *array_size = xmb_node_attribute(node, "arraySize");
    guint64 count = 1;
    if (array_size && !number_parse_unsigned(array_size, 10, 1, 1U << 24, &count))
        return fail_value(error, "arraySize \"%.40s\" is no number of values", array_size);
    return parse_text(type, node->text, count, value, error);
}

const TreeType *tree_value_read(const XmbNode *node, GByteArray *value, GError **error)
{
    g_byte_array_set_size(value, 0);
    const TreeType *type = read_type(node, error);
    return type && read_content(node, type, value, error) ? type : NULL;
}

/* To text */

static void format_element(const TreeType *type, guint64 bits, GString *text)
{
    char plain[NUMBER_TEXT_SIZE];
    guint64 most = largest_integer(type);
    if (type->class == TREE_CLASS_BOOLEAN)
        g_strlcpy(plain, bits ? "true" : "false", sizeof plain);
    else if (type->class == TREE_CLASS_INTEGER)
        number_format_scaled(plain, bits > most, bits > most ? (~bits & most) + 1 : bits, 0);
    else if (type->size == 4)
        number_format_float(plain, (Single){.bits = (guint32)bits}.number);
    else
        number_format_double(plain, (Double){.bits = bits}.number);
    g_string_append(text, plain);
}

/* Leaves out what XML would not keep, so that the text does not read back the same. */
static void format_string(const TreeType *type, const GByteArray *value, GString *text)
{
    guint count = value->len / type->size;
    g_autofree gunichar2 *units = g_new0(gunichar2, count + 1);
    for (guint i = 0; i < count; i++)
        units[i] = (gunichar2)load_element(type, value->data + (gsize)i * type->size);
    g_autofree char *utf8 = g_utf16_to_utf8(units, -1, NULL, NULL, NULL);
    for (const char *at = utf8 ? g_strstrip(utf8) : ""; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isprint(g_utf8_get_char(at)))
            g_string_append_unichar(text, g_utf8_get_char(at));
    }
}

static gboolean reads_back(const TreeType *type, const char *text, guint count,
                           const GByteArray *value)
{
    g_autoptr(GByteArray) again = g_byte_array_new();
    return parse_text(type, text, count, again, NULL) && again->len == value->len &&
           memcmp(again->data, value->data, value->len) == 0;
}

void tree_value_write(XmbDocument *document, XmbNode *node, const TreeType *type,
                      const GByteArray *value)
{
    if (type->class == TREE_CLASS_NONE)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    guint count = type->class == TREE_CLASS_STRING ? 1 : value->len / type->size;
    if (type->class == TREE_CLASS_STRING)
        format_string(type, value, text);
    for (guint i = 0; i < count && type->class != TREE_CLASS_STRING; i++) {
        g_string_append(text, i ? "," : "");
        format_element(type, load_element(type, value->data + (gsize)i * type->size), text);
    }

    xmb_document_add_attribute(document, node, "dataType", type->name);
    if (!reads_back(type, text->str, count, value)) {
        xmb_document_add_attribute(document, node, "encoding", "hex");
        hex_encode(value->data, value->len, g_string_truncate(text, 0));
    } else if (count > 1) {
        /* PhxGui says this of every vector, though files do not align them so. */
        if (type->class == TREE_CLASS_FLOAT && type->size == 4)
            xmb_document_add_attribute(document, node, "alignment", "16");
        char size[NUMBER_TEXT_SIZE];
        number_format_integer(size, count);
        xmb_document_add_attribute(document, node, "arraySize", size);
    }
    xmb_document_set_text(document, node, text->str);
}
