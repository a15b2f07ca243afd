#include "compare/lineage.h"

#include <stdlib.h>

static int compare_numbers(const void *a, const void *b)
{
    return COMPARE_NUMBERS(((const Version *)a)->number, ((const Version *)b)->number);
}

static const Version *find(const Version *versions, guint count, guint number)
{
    Version wanted = {.number = number};
    return bsearch(&wanted, versions, count, sizeof wanted, compare_numbers);
}

const Version *lineage_parent(const guint *parents, const Version *versions, guint count,
                              guint number)
{
    const Version *parent = NULL;
    while (!parent && parents && parents[number] < number) {
        number = parents[number];
        parent = find(versions, count, number);
    }
    return parent;
}

const Version *lineage_root(const guint *parents, const Version *versions, guint count,
                            const Version *version)
{
    const Version *root = find(versions, count, version->number);
    for (const Version *up = root; up; up = lineage_parent(parents, versions, count, up->number))
        root = up;
    return root;
}

guint lineage_latest(const guint *parents, const Version *versions, guint count, Version *latest)
{
    g_autofree gboolean *has_child = parents ? g_new0(gboolean, count + 1) : NULL;
    for (guint i = 0; has_child && i < count; i++) {
        const Version *parent = lineage_parent(parents, versions, count, versions[i].number);
        if (parent)
            has_child[parent - versions] = TRUE;
    }
    guint n_latest = 0;
    for (guint i = 0; i < count; i++)
        if (!has_child || !has_child[i])
            latest[n_latest++] = versions[i];
    return n_latest;
}

guint lineage_keep(const guint *parents, Version *versions, guint count, const Version *kept,
                   guint n_kept)
{
    g_autofree gboolean *stays = g_new0(gboolean, count + 1);
    for (guint i = 0; i < n_kept; i++)
        for (const Version *up = find(versions, count, kept[i].number); up && up->item;
             up = lineage_parent(parents, versions, count, up->number))
            stays[up - versions] = TRUE;
    guint left = 0;
    for (guint i = 0; i < count; i++)
        if (stays[i])
            versions[left++] = versions[i];
    return left;
}
