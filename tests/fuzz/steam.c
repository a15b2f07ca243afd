/* Steam's libraryfolders.vdf, decoded as the library does it. */
#include "fuzz.h"

#include "base/text.h"
#include "game/steam.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TextForm form;
    g_autoptr(GString) text = text_decode(data, size, &form, NULL);
    if (!text)
        return 0;
    g_autofree char *exact = g_strdup(text->str);
    g_autoptr(GPtrArray) named = steam_values(exact, "path", FALSE);
    g_autoptr(GPtrArray) all = steam_values(exact, "path", TRUE);
    g_assert_cmpuint(named->len, <=, all->len);
    for (guint i = 0; i < all->len; i++)
        g_assert_true(g_utf8_validate(all->pdata[i], -1, NULL));
    return 0;
}
