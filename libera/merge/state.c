#include "merge/state.h"

Input *target_input_of(const Target *target, guint mod)
{
    for (guint i = 0; i < target->inputs->len; i++)
        if (target_input(target, i)->mod == mod)
            return target_input(target, i);
    return NULL;
}

const EraFile *target_original(const Target *target, const EraGame *game)
{
    return era_file_original(era_game_find(game, target->name, NULL));
}

gboolean merge_descends_from(const EraMerge *merge, guint mod, guint ancestor)
{
    while (mod != NO_MOD && mod != ancestor)
        mod = merge_mod(merge, mod)->parent;
    return mod != NO_MOD;
}
