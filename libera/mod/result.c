#include "mod/result.h"

EraModResult *mod_result_copy(GArray *items, gboolean force, EraTask *task, GError **error)
{
    CopyRules rules = {.existing = force ? ERA_EXISTING_REPLACE : ERA_EXISTING_REFUSE};
    if (!copy_files(items, rules, task, error))
        return NULL;

    EraModResult *result = g_new0(EraModResult, 1);
    result->paths = g_new0(char *, items->len + 1);
    for (guint i = 0; i < items->len; i++) {
        const CopyItem *item = &g_array_index(items, CopyItem, i);
        result->conflicts += item->outcome == COPY_CONFLICT;
        result->failed += item->outcome == COPY_FAILED;
        if (item->outcome == COPY_DONE)
            result->paths[result->files++] = g_strdup(item->path);
    }
    return result;
}

void era_mod_result_free(EraModResult *result)
{
    if (!result)
        return;
    g_strfreev(result->paths);
    g_free(result);
}
