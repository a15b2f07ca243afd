#include <era/file-names.h>

#include "base/name.h"

#include <string.h>

static const char *const COMPILED_ENDINGS[] = {
    ".xml", ".vis",        ".pfx",       ".tactics", ".triggerscript", ".ability", ".power", ".ai",
    ".dmg", ".scn",        ".blueprint", ".physics", ".shp",           ".sc2",     ".sc3",   ".gls",
    ".fls", ".textvisual", NULL,
};

static const char *const CLUTTER_ENDINGS[] = {
    "~",
    ".bak",
    ".swp",
    ".tmp",
    ".orig",
    ".eradef",
    ".era",
    ".era.bin",
    ".era.installed",
    ".era.added",
    ".gfx.swf",
    ".gfx.bin",
    ".ecfdef",
    ".ugx.materials.xml",
    NULL,
};

static const char *const CLUTTER_PARTS[] = {"thumbs.db", "desktop.ini", "__macosx", "icon\r", NULL};

static gboolean has_any_ending(const char *name, const char *const *endings)
{
    for (; *endings; endings++)
        if (name_has_ending(name, *endings))
            return TRUE;
    return FALSE;
}

gboolean era_name_is_compiled(const char *name)
{
    return has_any_ending(name, COMPILED_ENDINGS);
}

gboolean era_name_is_document(const char *name)
{
    g_autofree char *plain = name_without_ending(name, ".xmb");
    return era_name_is_compiled(plain) || name_has_ending(plain, ".tfx");
}

gboolean era_name_is_data(const char *name)
{
    return has_any_ending(name, (const char *const[]){".xmb", ".cfg", ".txt", NULL}) ||
           era_name_is_document(name);
}

gboolean era_name_is_clutter(const char *name)
{
    g_autofree char *folded = name_fold(name);
    const char *last = name_last_part(folded);
    if (has_any_ending(last, CLUTTER_ENDINGS) || strstr(last, ".ecf_chunk") ||
        strstr(last, ".binary_data_tree") || strstr(last, ".era.orig") ||
        (last[0] == '#' && name_has_ending(last, "#")))
        return TRUE;

    g_auto(GStrv) parts = g_strsplit(folded, "\\", -1);
    for (char **part = parts; *part; part++)
        if (**part == '.' || g_strv_contains(CLUTTER_PARTS, *part))
            return TRUE;
    return FALSE;
}
