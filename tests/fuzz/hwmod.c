/* A `.hwmod` file. Whatever it says, the file that we would write for it is valid and says so too.
 */
#include "fuzz.h"

#include "game/hwmod.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    Hwmod read;
    g_autoptr(XmbDocument) document = hwmod_parse(bytes, "input", &read, &error);
    g_assert_true(!document != !error);
    if (!document)
        return 0;
    hwmod_is_valid(&read);

    g_autoptr(GBytes) written = hwmod_format(read, "Name", NULL);
    if (!written)
        return 0;
    Hwmod again;
    g_autoptr(XmbDocument) second = hwmod_parse(written, "written", &again, &error);
    g_assert_no_error(error);
    g_assert_true(hwmod_is_valid(&again));
    g_assert_cmpstr(again.title, ==, read.title ? read.title : "Name");
    g_assert_cmpstr(again.author, ==, read.author ? read.author : "Unknown");
    return 0;
}
