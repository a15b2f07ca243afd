/* The hashes of archives and listings. */
#pragma once

#include <glib.h>

/* What the table says of stored bytes. The first Tiger word of unpacked bytes is their id. */
typedef struct {
    guint32 adler;
    guint64 tiger[2];
} Digest;

Digest digest_of(const void *data, gsize size);
guint64 digest_id_of(const void *data, gsize size);

/* The same, piece by piece. */
typedef struct Digester Digester;
Digester *digester_new(void);
void digester_add(Digester *digester, const void *data, gsize size);
Digest digester_finish(Digester *digester);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Digester, g_free)

/* XXH3-128: many times faster than Tiger, so a build can afford to read every file. All zeros
 * stands for none. */
typedef struct {
    guint64 high;
    guint64 low;
} Fingerprint;

Fingerprint fingerprint_of(const void *data, gsize size);
Fingerprint fingerprint_of_bytes(GBytes *bytes);
gboolean fingerprint_known(Fingerprint fingerprint);
/* FALSE if they are unknown. */
gboolean fingerprint_equal(Fingerprint a, Fingerprint b);
/* 32 hexadecimal digits; free with g_free. */
char *fingerprint_text(Fingerprint fingerprint);

typedef struct Fingerprinter Fingerprinter;
Fingerprinter *fingerprinter_new(void);
void fingerprinter_add(Fingerprinter *fingerprinter, const void *data, gsize size);
Fingerprint fingerprinter_finish(const Fingerprinter *fingerprinter);
void fingerprinter_free(Fingerprinter *fingerprinter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fingerprinter, fingerprinter_free)
