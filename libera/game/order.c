#include "game/order.h"

#include "base/name.h"

/* Lowest first. Where `loadingUI` belongs is a guess. */
static const char *const stems[] = {
    "locale",   "root",           "root_update", "shader", "miniloader", "loadingUI", "pregameUI",
    "inGameUI", "scenarioshared", "dlc01",       "dlc02",  "dlc03",      "dlc04",     "dlc05",
    "dlc06",    "dlc07",          "dlc08",       "dlc09",  "dlc10",
};

char *order_stem(const char *name)
{
    static const char *const endings[] = {".era.bin", ".era.orig", ".eradef"};
    name = name_last_part(name);
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (name_has_ending(name, endings[i]))
            return name_without_ending(name, endings[i]);
    }
    return name_without_ending(name, ".era");
}

int order_rank(const char *name)
{
    g_autofree char *stem = order_stem(name);
    for (gsize i = 0; i < G_N_ELEMENTS(stems); i++) {
        if (g_ascii_strcasecmp(stem, stems[i]) == 0)
            return (int)i;
    }
    return ORDER_MAP;
}

int order_compare(gconstpointer a, gconstpointer b)
{
    const char *left = *(const char *const *)a;
    const char *right = *(const char *const *)b;
    int order = order_rank(left) - order_rank(right);
    return order != 0 ? order : g_ascii_strcasecmp(left, right);
}
