/* Text as an XMB's value words. A value takes a type only if that keeps its text. */
#include "document/binary.h"

#include "base/arena.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/number.h"
#include "base/text.h"

#include <math.h>

typedef struct {
    const void *data;
    gsize size;
} Content;

typedef struct {
    const char *text;
    guint32 length;
    guint32 word;
} Recent;

#define RECENT_NAME_BITS 9
#define RECENT_VALUE_BITS 10

struct ValueWriter {
    ByteOrder order;
    GByteArray *pool;
    Arena contents;      /* the keys of `offsets`, since the pool moves as it grows */
    GHashTable *offsets; /* into the pool, by Content */
    GError *error;
    Recent names[1 << RECENT_NAME_BITS];
    Recent values[1 << RECENT_VALUE_BITS];
};

static guint content_hash(gconstpointer key)
{
    const Content *content = key;
    return hash_data(content->data, content->size);
}

static gboolean content_equal(gconstpointer a, gconstpointer b)
{
    const Content *first = a;
    const Content *second = b;
    return first->size == second->size && memcmp(first->data, second->data, first->size) == 0;
}

ValueWriter *value_writer_new(ByteOrder order)
{
    ValueWriter *writer = g_new0(ValueWriter, 1);
    writer->order = order;
    writer->pool = g_byte_array_new();
    writer->offsets = g_hash_table_new(content_hash, content_equal);
    return writer;
}

void value_writer_free(ValueWriter *writer)
{
    if (!writer)
        return;
    g_byte_array_unref(writer->pool);
    g_hash_table_unref(writer->offsets);
    arena_clear(&writer->contents);
    g_clear_error(&writer->error);
    g_free(writer);
}

const GByteArray *value_writer_pool(const ValueWriter *writer, GError **error)
{
    if (!writer->error)
        return writer->pool;
    g_propagate_error(error, g_error_copy(writer->error));
    return NULL;
}

static guint32 refuse(ValueWriter *writer, XmbError code, const char *format, const char *text)
{
    if (!writer->error)
        fail_set(&writer->error, XMB_ERROR, code, format, text);
    return 0;
}

static guint32 make_word(guint tag, guint32 field)
{
    return tag << 24 | (field & FIELD_MASK);
}

static guint32 pooled_word(ValueWriter *writer, guint tag, const void *data, gsize size,
                           guint alignment)
{
    GByteArray *pool = writer->pool;
    gpointer known;
    if (g_hash_table_lookup_extended(writer->offsets, &(Content){data, size}, NULL, &known) &&
        GPOINTER_TO_UINT(known) % alignment == 0)
        return make_word(TAG_POOLED | tag, GPOINTER_TO_UINT(known));

    guint offset = (guint)align_up(pool->len, alignment);
    if (offset + size > MAX_POOL_SIZE)
        return refuse(writer, XMB_ERROR_LIMIT, "%s",
                      "its distinct values take more than the 16 MiB that an XMB can hold");
    static const guint8 PADDING[8];
    g_byte_array_append(pool, PADDING, offset - pool->len);
    g_byte_array_append(pool, data, (guint)size);
    Content *key = arena_alloc(&writer->contents, sizeof *key);
    *key = (Content){arena_copy(&writer->contents, data, size), size};
    g_hash_table_insert(writer->offsets, key, GUINT_TO_POINTER(offset));
    return make_word(TAG_POOLED | tag, offset);
}

static guint32 pooled_words(ValueWriter *writer, guint tag, const guint32 *words, gsize count)
{
    guint8 bytes[16];
    for (gsize i = 0; i < count; i++)
        store_u32(bytes + 4 * i, words[i], writer->order);
    return pooled_word(writer, tag, bytes, 4 * count, 4);
}

static guint32 float_bits(float value)
{
    guint32 bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Each of the next five gives 0 if the text is not of its kind. */

static guint32 integer_word(ValueWriter *writer, double whole)
{
    if (whole < G_MININT32 || whole > G_MAXUINT32 || (whole == 0 && signbit(whole)))
        return 0;
    gint64 value = (gint64)whole;
    guint sign = value < 0 ? 0 : TAG_UNSIGNED;
    guint32 bits = (guint32)value;
    if (value >= -(gint64)FIELD_SIGN && value <= FIELD_MASK)
        return make_word(sign | TYPE_INT24, bits);
    return pooled_words(writer, sign | TYPE_INT32, &bits, 1);
}

static guint32 fixed_word(const char *text, double value)
{
    double scaled = round(fabs(value) * 1e4);
    if (scaled >= FIELD_SIGN)
        return 0;
    char back[NUMBER_TEXT_SIZE];
    number_format_scaled(back, *text == '-', (guint32)scaled, FIXED_DECIMALS);
    return g_str_equal(back, text)
               ? make_word(TYPE_FIXED, (*text == '-' ? FIELD_SIGN : 0) | (guint32)scaled)
               : 0;
}

static guint32 float_word(ValueWriter *writer, const char *text, float value)
{
    char back[NUMBER_TEXT_SIZE];
    number_format_float(back, value);
    if (!g_str_equal(back, text))
        return 0;
    guint32 bits = float_bits(value);
    guint32 exponent = bits >> 23 & 0xFF;
    if (bits % (1 << FLOAT24_SHIFT) || exponent <= FLOAT24_BIAS || exponent >= FLOAT24_BIAS + 64)
        return pooled_words(writer, TYPE_FLOAT, &bits, 1);
    guint32 magnitude = ((bits & G_MAXINT32) - (FLOAT24_BIAS << 23)) >> FLOAT24_SHIFT;
    return make_word(TYPE_FLOAT24, (bits >> 8 & FIELD_SIGN) | magnitude);
}

static guint32 double_word(ValueWriter *writer, const char *text, double value)
{
    char back[NUMBER_TEXT_SIZE];
    number_format_double(back, value);
    if (!g_str_equal(back, text))
        return 0;
    guint64 bits;
    guint8 bytes[8];
    memcpy(&bits, &value, sizeof bits);
    store_u64(bytes, bits, writer->order);
    return pooled_word(writer, TYPE_DOUBLE, bytes, sizeof bytes, 8);
}

static guint32 number_word(ValueWriter *writer, const char *text, const NumberText *number)
{
    /* No type prints a zero at the end of a fraction. */
    if (!number->whole && text[number->length - 1] == '0')
        return 0;
    double value = number_text_double(number);
    guint32 word = number->whole ? integer_word(writer, value) : 0;
    word = word ? word : fixed_word(text, value);
    word = word ? word : float_word(writer, text, (float)value);
    return word ? word : double_word(writer, text, value);
}

/* A fraction may be rounded, but a whole number must come back as it is. */
static gboolean fits_vector(const NumberText *number, float value)
{
    if (!number->plain || !isfinite(value))
        return FALSE;
    char back[NUMBER_TEXT_SIZE];
    return !number->whole ||
           (number_format_float(back, value) == number->length &&
            memcmp(back, number->text, number->length) == 0 && value == number_text_double(number));
}

static guint32 vector_word(ValueWriter *writer, const char *text)
{
    guint32 parts[4];
    NumberText number;
    for (guint i = 0; i < G_N_ELEMENTS(parts) && number_text_scan(&text, &number); i++, text++) {
        float value = number_text_float(&number);
        if (!fits_vector(&number, value))
            break;
        parts[i] = float_bits(value);
        if (*text == '\0')
            return pooled_words(writer, i << TAG_LENGTH_SHIFT | TYPE_VECTOR, parts, i + 1);
    }
    return 0;
}

static guint32 string_word(ValueWriter *writer, const char *text)
{
    gsize length = strlen(text);
    if (text_is_ascii(text, length)) {
        if (length > 3)
            return pooled_word(writer, TYPE_STRING, text, length + 1, 1);
        guint8 letters[4] = {0};
        memcpy(letters, text, length + 1);
        return make_word(TYPE_STRING, load_u32(letters, ORDER_LITTLE));
    }
    glong count = 0;
    g_autofree gunichar2 *units = g_utf8_to_utf16(text, -1, NULL, &count, NULL);
    if (!units)
        return refuse(writer, XMB_ERROR_UNSUPPORTED, "the value \"%.60s\" is not UTF-8", text);
    for (glong i = 0; i < count; i++)
        store_u16((guint8 *)&units[i], units[i], writer->order);
    return pooled_word(writer, TYPE_WIDE_STRING, units, 2 * (count + 1), 2);
}

static guint32 value_word(ValueWriter *writer, const char *text)
{
    if (g_str_equal(text, "true") || g_str_equal(text, "false"))
        return make_word(TYPE_BOOLEAN, *text == 't');
    guint32 word = 0;
    const char *end = text;
    NumberText number;
    if (number_text_scan(&end, &number) && number.plain) {
        if (*end == ',')
            word = vector_word(writer, text);
        else if (text + number.length == end)
            word = number_word(writer, text, &number);
    }
    return word ? word : string_word(writer, text);
}

static guint32 name_word(ValueWriter *writer, const char *name)
{
    gsize length = strlen(name);
    if (!text_is_ascii(name, length))
        return refuse(writer, XMB_ERROR_UNSUPPORTED,
                      "the name \"%.60s\" has a letter outside ASCII, which an XMB cannot hold",
                      name);
    return pooled_word(writer, TYPE_STRING, name, length + 1, 1);
}

/* Of its two ends and its length alone. Texts that agree in those only cost a little time. */
static inline guint64 quick_hash(const guint8 *text, gsize length)
{
    guint64 ends =
        length >= 8 ? load_u64(text, ORDER_LITTLE) * 31 + load_u64(text + length - 8, ORDER_LITTLE)
        : length >= 4 ? (guint64)load_u32(text, ORDER_LITTLE) << 32 |
                            load_u32(text + length - 4, ORDER_LITTLE)
                      : (guint64)text[0] << 24 | text[length / 2] << 16 | text[length - 1] << 8;
    return (ends + length) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
}

/* Most texts of a document repeat, so the recent ones are kept. `text` is not empty. */
static inline guint32 remembered(ValueWriter *writer, Recent *table, guint bits, const char *text,
                                 guint32 (*make)(ValueWriter *, const char *))
{
    gsize length = strlen(text);
    Recent *recent = &table[quick_hash((const guint8 *)text, length) >> (64 - bits)];
    if (recent->length != length || memcmp(recent->text, text, length) != 0)
        *recent = (Recent){text, (guint32)length, writer->error ? 0 : make(writer, text)};
    return recent->word;
}

guint32 value_write(ValueWriter *writer, const char *text)
{
    return *text ? remembered(writer, writer->values, RECENT_VALUE_BITS, text, value_word)
                 : make_word(TYPE_EMPTY, 0);
}

guint32 value_write_name(ValueWriter *writer, const char *name)
{
    return remembered(writer, writer->names, RECENT_NAME_BITS, name, name_word);
}
