/* Files that would undo what their mod's base has changed since they were copied from it. */
#include "data/check/judge.h"

#include "game/base.h"
#include "game/levels.h"
#include "game/path.h"

/* Among the enabled mods the base is a layer like any other. */
static const EraFile *version_in_base(const EraFile *file, const char *base)
{
    while (file != era_file_base(file) && !path_is_within(file->path, base))
        file = file->below;
    return file;
}

static void judge_layer(const EraGame *game, const EraLayer *layer, Findings *findings)
{
    g_autofree char *base = NULL;
    if (!era_mod_base(layer->path, era_game_info(game)->manifest, &base, NULL) || !base)
        return;
    g_autofree char *top = levels_top(layer->path);
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *file = era_game_file(game, i);
        if (file->layer == layer && base_is_ahead(top, file, version_in_base(file, base)))
            findings_add(findings, RULE_STALE_BASE, file, WHOLE_FILE, "",
                         "this file started from another version than its base has now, and would "
                         "undo the difference; have the mod's changes carried over, and see that "
                         "the base is enabled");
    }
}

void judge_bases(const EraGame *game, Findings *findings)
{
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(game, i)); i++)
        if (!layer->archive && !layer->is_base)
            judge_layer(game, layer, findings);
}
