/* ModManifest.txt. Writing it back must keep every line, and what each line means. */
#include "fuzz.h"

#include "game/lines.h"
#include "game/path.h"

#define PATH "/steamapps/compatdata/459220/pfx/drive_c/users/steamuser/ModManifest.txt"

static void assert_reads_back(const Lines *lines)
{
    g_autoptr(GBytes) bytes = lines_format(lines);
    g_autoptr(Lines) again = lines_parse(bytes, PATH, NULL);
    g_assert_nonnull(again);
    g_assert_cmpuint(again->all->len, ==, lines->all->len);
    for (guint i = 0; i < lines->all->len; i++) {
        const Line *before = lines->all->pdata[i];
        const Line *after = again->all->pdata[i];
        g_assert_cmpstr(after->raw, ==, before->raw);
        g_assert_cmpstr(after->text, ==, before->text);
        g_assert_cmpint(after->enabled, ==, before->enabled);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Lines) lines = lines_parse(bytes, PATH, &error);
    g_assert_true(!lines != !error);
    if (!lines)
        return 0;
    for (guint i = 0; i < lines->all->len; i++) {
        const Line *line = lines->all->pdata[i];
        g_assert_true(g_utf8_validate(line->raw, -1, NULL));
        g_assert_null(strpbrk(line->raw, "\r\n"));
        if (line->text)
            g_free(path_from_game(line->text, PATH));
    }
    /* A second byte order mark would become the first. */
    if (lines->all->len && g_str_has_prefix(((Line *)lines->all->pdata[0])->raw, "\xEF\xBB\xBF"))
        return 0;
    assert_reads_back(lines);
    return 0;
}
