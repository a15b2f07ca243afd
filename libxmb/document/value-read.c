/* An XMB's value words as text. */
#include "document/binary.h"

#include "base/number.h"
#include "base/text.h"

ValueReader *value_reader_new(Arena *arena, const guint8 *pool, gsize size, ByteOrder order)
{
    ValueReader *reader = g_new0(ValueReader, 1);
    reader->arena = arena;
    reader->order = order;
    reader->pool = (const guint8 *)arena_copy(arena, (const char *)pool, size);
    reader->pool_size = size;
    return reader;
}

void value_reader_free(ValueReader *reader)
{
    if (reader)
        g_clear_pointer(&reader->converted, g_hash_table_unref);
    g_free(reader);
}

static gsize format_float_bits(char *out, guint32 bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return number_format_float(out, value);
}

static guint32 widen_float24(guint32 field)
{
    guint32 magnitude = field & ~FIELD_SIGN;
    guint32 sign = (field & FIELD_SIGN) << 8;
    return magnitude >> 17 ? sign | ((magnitude << FLOAT24_SHIFT) + (FLOAT24_BIAS << 23)) : sign;
}

static gsize format_pooled_number(char *out, guint tag, Cursor *pool)
{
    if ((tag & TYPE_MASK) == TYPE_INT32) {
        guint32 bits = cursor_u32(pool);
        return number_format_integer(out, tag & TAG_UNSIGNED ? (gint64)bits : (gint32)bits);
    }
    if ((tag & TYPE_MASK) == TYPE_DOUBLE) {
        guint64 bits = cursor_u64(pool);
        double value;
        memcpy(&value, &bits, sizeof value);
        return number_format_double(out, value);
    }
    gsize length = format_float_bits(out, cursor_u32(pool));
    guint more = (tag & TYPE_MASK) == TYPE_VECTOR ? (tag >> TAG_LENGTH_SHIFT) & 3 : 0;
    for (; more; more--) {
        out[length++] = ',';
        length += format_float_bits(out + length, cursor_u32(pool));
    }
    return length;
}

static const char *number_text(ValueReader *reader, guint tag, guint32 field)
{
    char text[4 * NUMBER_TEXT_SIZE];
    gsize length;
    Cursor pool = cursor_over(reader->pool, reader->pool_size, reader->order);
    gboolean negative = (field & FIELD_SIGN) != 0;
    switch (tag & TYPE_MASK) {
    case TYPE_FLOAT24:
        length = format_float_bits(text, widen_float24(field));
        break;
    case TYPE_INT24:
        length = number_format_integer(
            text, negative && !(tag & TAG_UNSIGNED) ? (gint64)field - MAX_POOL_SIZE : field);
        break;
    case TYPE_FIXED:
        length = number_format_scaled(text, negative, field & ~FIELD_SIGN, FIXED_DECIMALS);
        break;
    default:
        cursor_seek(&pool, field);
        length = format_pooled_number(text, tag, &pool);
    }
    return pool.failed ? NULL : arena_copy(reader->arena, text, length);
}

static char *wide_to_utf8(const ValueReader *reader, guint32 offset)
{
    Cursor pool = cursor_over(reader->pool, reader->pool_size, reader->order);
    cursor_seek(&pool, offset);
    gsize count = 0;
    while (cursor_u16(&pool))
        count++;
    if (pool.failed)
        return NULL;
    g_autofree gunichar2 *units = g_new(gunichar2, count + 1);
    for (gsize i = 0; i <= count; i++)
        units[i] = load_u16(reader->pool + offset + 2 * i, reader->order);
    return g_utf16_to_utf8(units, -1, NULL, NULL, NULL);
}

static char *narrow_to_utf8(const char *text)
{
    GString *decoded = text_decode(text, strlen(text), NULL, NULL);
    return decoded ? g_string_free(decoded, FALSE) : NULL;
}

/* A wide string, or else `narrow`: other tools put UTF-8 or Windows-1252 where ASCII belongs. */
static const char *converted_text(ValueReader *reader, guint32 word, const char *narrow)
{
    if (!reader->converted)
        reader->converted = g_hash_table_new(NULL, NULL);
    const char *known = g_hash_table_lookup(reader->converted, GUINT_TO_POINTER(word));
    if (known)
        return known;

    g_autofree char *text =
        narrow ? narrow_to_utf8(narrow) : wide_to_utf8(reader, word & FIELD_MASK);
    if (!text)
        return NULL;
    /* Only strings that overlap, as every tail of a huge one, can add up to more than this. */
    reader->converted_size += word >> 24 & TAG_POOLED ? strlen(text) : 0;
    if (reader->converted_size > 3 * reader->pool_size)
        return NULL;
    char *kept = arena_strdup(reader->arena, text);
    g_hash_table_insert(reader->converted, GUINT_TO_POINTER(word), kept);
    return kept;
}

static const char *string_text(ValueReader *reader, guint32 word)
{
    guint32 field = word & FIELD_MASK;
    const char *text;
    if (!(word >> 24 & TAG_POOLED)) {
        guint8 letters[4];
        store_u32(letters, field, ORDER_LITTLE);
        text = arena_strdup(reader->arena, (const char *)letters);
    } else if (field < reader->pool_size) {
        text = (const char *)reader->pool + field;
    } else {
        return NULL;
    }
    return text_is_ascii(text, strlen(text)) ? text : converted_text(reader, word, text);
}

static const char *word_text(ValueReader *reader, guint32 word)
{
    guint tag = word >> 24;
    gboolean pooled = (tag & TAG_POOLED) != 0;
    switch (tag & TYPE_MASK) {
    case TYPE_EMPTY:
        return "";
    case TYPE_BOOLEAN:
        return word & FIELD_MASK ? "true" : "false";
    case TYPE_STRING:
        return string_text(reader, word);
    case TYPE_WIDE_STRING:
        return pooled ? converted_text(reader, word, NULL) : NULL;
    case TYPE_FLOAT24:
    case TYPE_INT24:
    case TYPE_FIXED:
        return pooled ? NULL : number_text(reader, tag, word & FIELD_MASK);
    case TYPE_FLOAT:
    case TYPE_INT32:
    case TYPE_DOUBLE:
    case TYPE_VECTOR:
        return pooled ? number_text(reader, tag, word & FIELD_MASK) : NULL;
    default:
        return NULL;
    }
}

gboolean value_decode(ValueReader *reader, guint32 word, Value *value)
{
    const char *text = word_text(reader, word);
    if (!text)
        return FALSE;
    *value = (Value){.text = text, .word = word, .length = (guint32)strlen(text)};
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        value->line_breaks++;
    return TRUE;
}
