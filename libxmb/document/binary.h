/* XMB: the two layouts, and value words. */
#pragma once

#include <xmb/document.h>

#include "base/arena.h"
#include "base/cursor.h"

#define BINARY_CHUNK_ID 0xA9C96500U
#define BINARY_MAGIC 0x71439800U
/* The root's parent, and an empty list's offset. */
#define BINARY_NONE 0xFFFFFFFFU

/* Sizes, and the offsets of fields in the header and in a node. A node starts with three words:
 * parent, name and text. A list is a count and, `list_offset` bytes later, an offset. */
typedef struct {
    XmbFormat format;
    ByteOrder order;
    guint list_offset; /* also the width of that offset */
    guint header_size;
    guint header_nodes;
    guint header_pool;
    guint node_size;
    guint node_attributes;
    guint node_children;
} BinaryLayout;

const BinaryLayout *binary_layout_of(XmbFormat format);

/* A word is a tag in the top byte and a field below it. */
#define FIELD_MASK 0xFFFFFFU
#define FIELD_SIGN 0x800000U
#define MAX_POOL_SIZE (FIELD_MASK + 1)

enum {
    TYPE_EMPTY,
    TYPE_FLOAT24,
    TYPE_FLOAT,
    TYPE_INT24,
    TYPE_INT32,
    TYPE_FIXED,
    TYPE_DOUBLE,
    TYPE_BOOLEAN,
    TYPE_STRING,
    TYPE_WIDE_STRING,
    TYPE_VECTOR,
    TYPE_MASK = 0x0F,
    TAG_LENGTH_SHIFT = 4, /* two bits: a vector's length minus 1 */
    TAG_UNSIGNED = 0x40,
    TAG_POOLED = 0x80,
};

#define FIXED_DECIMALS 4
/* A 24-bit float is a 32-bit one with this much taken off its exponent, and 6 bits fewer. */
#define FLOAT24_BIAS 96
#define FLOAT24_SHIFT 6

/* Words to text. */

typedef struct {
    const char *text;
    guint32 word;
    guint32 length;
    guint32 line_breaks;
    gboolean is_name; /* it has passed as a name before; FALSE if that is not known */
} Value;

#define VALUE_CACHE_BITS 9

typedef struct {
    Arena *arena;
    ByteOrder order;
    const guint8 *pool; /* in the arena, with a NUL after it */
    gsize pool_size;
    GHashTable *converted; /* strings that were not ASCII, by word */
    gsize converted_size;
    Value recent[1 << VALUE_CACHE_BITS];
} ValueReader;

ValueReader *value_reader_new(Arena *arena, const guint8 *pool, gsize size, ByteOrder order);
void value_reader_free(ValueReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ValueReader, value_reader_free)
/* For value_read only. */
gboolean value_decode(ValueReader *reader, guint32 word, Value *value);

/* NULL for a word that makes no sense. The result lasts until the next call, its text as long as
 * the arena. Most words of a document repeat, so the recent ones are kept. */
static inline Value *value_read(ValueReader *reader, guint32 word)
{
    Value *value = &reader->recent[(word * 0x9E3779B1U) >> (32 - VALUE_CACHE_BITS)];
    return (value->text && value->word == word) || value_decode(reader, word, value) ? value : NULL;
}

/* Text to words. */

typedef struct ValueWriter ValueWriter;

ValueWriter *value_writer_new(ByteOrder order);
void value_writer_free(ValueWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ValueWriter, value_writer_free)
/* The text must outlive the writer. A failure sticks, and value_writer_pool reports it. */
guint32 value_write(ValueWriter *writer, const char *text);
guint32 value_write_name(ValueWriter *writer, const char *name);
/* The pool, which the writer owns. */
const GByteArray *value_writer_pool(const ValueWriter *writer, GError **error);

/* One number of a value, with any blanks around it left out. */
typedef struct {
    const char *text;
    gsize length;
    gboolean whole; /* digits alone, after any sign */
    gboolean plain; /* no exponent, and digits on both sides of any point */
} NumberText;

/* Reads the number at `*at`, which must end at a comma or at the end, and leaves `*at` there. */
gboolean number_text_scan(const char **at, NumberText *number);
double number_text_double(const NumberText *number);

static inline float number_text_float(const NumberText *number)
{
    return (float)number_text_double(number);
}
