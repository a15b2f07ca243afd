/* As much of a Windows program file as patching needs. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 start; /* in the file */
    guint32 end;
} PeRange;

/* The zero value may be cleared. */
typedef struct {
    GArray *code;      /* a PeRange for each executable section */
    PeRange resources; /* empty if there are none */
    guint32 checksum_at;
} Pe;

/* Takes only a whole 64-bit program. Errors are PATCHER_ERROR and do not name the file. */
gboolean pe_parse(Pe *pe, const guint8 *data, gsize size, GError **error);
void pe_clear(Pe *pe);

/* The file version in the resources, such as "1.2.3.4", or NULL. */
char *pe_version(const Pe *pe, const guint8 *data);
/* Makes the checksum fit the bytes. One of 0 means "not checked", and stays. */
void pe_mend_checksum(const Pe *pe, guint8 *data, gsize size);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pe, pe_clear)
