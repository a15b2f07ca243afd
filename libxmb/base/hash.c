#include "base/hash.h"

#include <string.h>
#include <xxhash.h>

guint hash_data(const void *data, gsize size)
{
    static gsize seed;
    if (g_once_init_enter(&seed))
        g_once_init_leave(&seed, (gsize)((guint64)g_random_int() << 32 | g_random_int()) | 1);
    return (guint)XXH3_64bits_withSeed(data, size, seed);
}

guint hash_string(gconstpointer string)
{
    return hash_data(string, strlen(string));
}
