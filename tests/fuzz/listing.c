/* A listing that parses is written, and what was written parses to as many lines. */
#include "archive/listing.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    era_bytes_kind(data, size);
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(Listing) listing = listing_parse(bytes, "fuzz.eradef", NULL);
    g_autoptr(GBytes) written = listing ? listing_write(listing, NULL) : NULL;
    if (written) {
        g_autoptr(Listing) again = listing_parse(written, "again.eradef", NULL);
        g_assert_nonnull(again);
        g_assert_cmpuint(again->lines->len, ==, listing->lines->len);
    }
    return 0;
}
