#include "formats/textures/usage.h"

#include "base/name.h"

static const TextureUsage USAGES[] = {
    {"_df", "Colour", "BC1", "BC7", AVERAGE_LIGHT},
    {"_xf", "Team colour mask", "BC7", "BC7", AVERAGE_LIGHT},
    {"_em", "Glow", "BC7", "BC7", AVERAGE_LIGHT},
    {"_sp", "Gloss", "BC1", "BC7", AVERAGE_PLAIN},
    {"_nm", "Normal map", "BC5", "BC5", AVERAGE_NORMALS},
    {"_op", "Opacity", "BC7", "BC7", AVERAGE_LIGHT},
    {"_ao", "Shadow", "BC7", "BC7", AVERAGE_LIGHT},
    {"_rm", "Reflection mask", "BC7", "BC7", AVERAGE_LIGHT},
    {"_en", "Reflection", NULL, NULL, AVERAGE_LIGHT},
    {"_fx", "Effect", "BC7", "BC7", AVERAGE_LIGHT},
    {NULL, "Texture", "BC7", "BC7", AVERAGE_LIGHT},
};

const TextureUsage *texture_usage(const char *name)
{
    const char *last = name_last_part(name);
    const char *dot = strrchr(last, '.');
    g_autofree char *stem = g_strndup(last, dot ? (gsize)(dot - last) : strlen(last));
    const TextureUsage *usage = USAGES;
    while (usage->ending && !name_has_ending(stem, usage->ending))
        usage++;
    return usage;
}
