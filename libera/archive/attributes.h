/* The attributes that say how a chunk is stored, which `.eradef` and `.ecfdef` files share:
 * `align`, `Compression` and the resource flags. */
#pragma once

#include <xmb/document.h>
#include <xmb/ecf.h>

/* 64 KiB. More would only let a short listing ask for gigabytes of padding. */
#define CHUNK_MAX_ALIGN 16

/* Sets the method, alignment and flags of `chunk`, to their defaults where `node` is silent.
 * Errors are ERA_ERROR_INVALID and start with `file:LINE: `. */
gboolean chunk_attributes_read(const XmbNode *node, const char *file, XmbChunk *chunk,
                               GError **error);
/* Adds those that differ from the defaults. */
void chunk_attributes_write(XmbDocument *document, XmbNode *node, const XmbChunk *chunk);
/* The id, and what chunk_attributes_read would read back of `chunk`. */
XmbChunk chunk_as_listed(const XmbChunk *chunk);

/* Reads the hexadecimal attribute `name`, of at most `most`. Where there is none, `value` stays. */
gboolean chunk_attribute_hex(const XmbNode *node, const char *file, const char *name, guint64 most,
                             guint64 *value, GError **error);
/* Reads `true` or `false`. Where there is none, `value` becomes FALSE. */
gboolean chunk_attribute_flag(const XmbNode *node, const char *file, const char *name,
                              gboolean *value, GError **error);
/* Fails, and says that the attribute `name` should be `wanted`. */
gboolean chunk_attribute_fail(const XmbNode *node, const char *file, const char *name,
                              const char *wanted, GError **error);

/* "Stored", "DeflateRaw" or "DeflateStream"; NULL for a method that does not exist. */
const char *chunk_method_name(XmbMethod method);
