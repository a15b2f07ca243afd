/* XML that is being typed in the app's editor, with the cursor at several places. */
#include "fuzz.h"

#include "pages/edit/spot.h"

#include <string.h>

#define PLACES 8

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    gsize length = strlen(text);
    for (gsize i = 0; i <= PLACES; i++) {
        gsize offset = length * i / PLACES;
        g_autoptr(Spot) spot = spot_find(text, offset);
        if (spot->kind == SPOT_NONE)
            continue;
        /* Completing replaces the word, so it must be the text around the cursor. */
        g_assert_cmpuint(spot->before, <=, offset);
        g_assert_cmpuint(spot->after, <=, length - offset);
        g_assert_cmpmem(spot->word, (int)strlen(spot->word), text + offset - spot->before,
                        (int)(spot->before + spot->after));
        g_assert_nonnull(spot->node);
        g_assert_true(!spot->attribute !=
                      (spot->kind == SPOT_VALUE || spot->kind == SPOT_ATTRIBUTE));
    }
    return 0;
}
