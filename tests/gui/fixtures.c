#include "fixtures.h"

void make_game(void)
{
    if (!test_exists("game"))
        test_make_game("game");
    g_autofree char *game = g_canonicalize_filename("game", NULL);
    g_autofree char *manifest = g_canonicalize_filename("ModManifest.txt", NULL);
    g_setenv("ERAKIT_GAME", game, TRUE);
    g_setenv("ERAKIT_MANIFEST", manifest, TRUE);
}

void make_mod(const char *name, const char *title, const char *xpath, const char *value)
{
    make_game();
    erakit(0, "mod", "new", name, "--title", title, "--author", "erakit demo", "--enable");
    erakit(0, "mod", "add", name, "data/objects.xml");
    change_mod(name, xpath, value);
}

void change_mod(const char *name, const char *xpath, const char *value)
{
    erakit(0, "set", test_format("%s/ModData/data/objects.xml", name), xpath, value);
}

void make_texture(const char *path)
{
    static const guint8 block[] = {0x00, 0xF8, 0x1F, 0x00, 0x1B, 0x1B, 0xE4, 0xE4};
    GByteArray *texture = fake_dds(8, 8, "DXT1", 0);
    for (int i = 0; i < 4; i++)
        g_byte_array_append(texture, block, sizeof block);
    test_write_bytes(path, texture->data, texture->len);
}

const char *value_at(const char *file, const char *xpath)
{
    return test_keep(g_strchomp(g_strdup(erakit(0, "get", file, xpath)->out)), g_free);
}
