#include "archive/digest.h"

#include "base/cursor.h"

#include <libdeflate.h>
#include <tomcrypt.h>
#include <xxhash.h>

struct Digester {
    hash_state tiger;
    guint32 adler;
};

static void digester_start(Digester *digester)
{
    tiger_init(&digester->tiger);
    digester->adler = 1;
}

Digester *digester_new(void)
{
    Digester *digester = g_new(Digester, 1);
    digester_start(digester);
    return digester;
}

void digester_add(Digester *digester, const void *data, gsize size)
{
    /* Neither library takes the NULL that an empty buffer may be. */
    if (size == 0)
        return;
    digester->adler = libdeflate_adler32(digester->adler, data, size);
    tiger_process(&digester->tiger, data, (unsigned long)size);
}

Digest digester_finish(Digester *digester)
{
    guint8 hash[24];
    tiger_done(&digester->tiger, hash);
    return (Digest){digester->adler,
                    {load_u64(hash, ORDER_LITTLE), load_u64(hash + 8, ORDER_LITTLE)}};
}

Digest digest_of(const void *data, gsize size)
{
    Digester digester;
    digester_start(&digester);
    digester_add(&digester, data, size);
    return digester_finish(&digester);
}

guint64 digest_id_of(const void *data, gsize size)
{
    return digest_of(data, size).tiger[0];
}

Fingerprint fingerprint_of(const void *data, gsize size)
{
    XXH128_hash_t hash = XXH3_128bits(data, size);
    return (Fingerprint){hash.high64, hash.low64};
}

Fingerprint fingerprint_of_bytes(GBytes *bytes)
{
    return fingerprint_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

gboolean fingerprint_known(Fingerprint fingerprint)
{
    return fingerprint.high || fingerprint.low;
}

gboolean fingerprint_equal(Fingerprint a, Fingerprint b)
{
    return fingerprint_known(a) && a.high == b.high && a.low == b.low;
}

char *fingerprint_text(Fingerprint fingerprint)
{
    return g_strdup_printf("%016" G_GINT64_MODIFIER "X%016" G_GINT64_MODIFIER "X", fingerprint.high,
                           fingerprint.low);
}

Fingerprinter *fingerprinter_new(void)
{
    XXH3_state_t *state = XXH3_createState();
    if (!state)
        g_error("out of memory");
    XXH3_128bits_reset(state);
    return (Fingerprinter *)state;
}

void fingerprinter_add(Fingerprinter *fingerprinter, const void *data, gsize size)
{
    XXH3_128bits_update((XXH3_state_t *)fingerprinter, data, size);
}

Fingerprint fingerprinter_finish(const Fingerprinter *fingerprinter)
{
    XXH128_hash_t hash = XXH3_128bits_digest((const XXH3_state_t *)fingerprinter);
    return (Fingerprint){hash.high64, hash.low64};
}

void fingerprinter_free(Fingerprinter *fingerprinter)
{
    XXH3_freeState((XXH3_state_t *)fingerprinter);
}
