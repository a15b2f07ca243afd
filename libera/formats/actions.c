#include "formats/actions.h"

#include "base/name.h"
#include "formats/chunks/pack.h"
#include "formats/format.h"

static void action_free(gpointer data)
{
    EraAssetAction *action = data;
    g_free((char *)action->title);
    g_free(action->path);
    g_free(action->output);
    g_free(action);
}

void actions_add(GPtrArray *actions, EraAssetVerb verb, const char *title, const char *path,
                 char *output)
{
    EraAssetAction *action = g_new(EraAssetAction, 1);
    *action = (EraAssetAction){verb, g_strdup(title), g_strdup(path)};
    action->output = output;
    g_ptr_array_add(actions, action);
}

void actions_add_conversion(GPtrArray *actions, const char *title, const char *path,
                            const char *from, const char *to)
{
    g_autofree char *stem = name_without_ending(path, from);
    gboolean uncovered = name_has_ending(stem, to) && !g_str_equal(stem, path);
    actions_add(actions, ERA_ASSET_CONVERT, title, path,
                g_strconcat(stem, uncovered ? "" : to, NULL));
}

GPtrArray *era_asset_actions(const char *path)
{
    GPtrArray *actions = g_ptr_array_new_with_free_func(action_free);
    const Format *format = format_find_path(path);
    if (format->offer)
        format->offer(path, actions);
    return actions;
}

char *era_asset_action_run(const EraAssetAction *action, const EraAssetOptions *options,
                           EraTask *task, GError **error)
{
    if (action->verb == ERA_ASSET_UNPACK)
        return era_ecf_unpack(action->path, action->output, options, task, error);
    /* The default is looked up again, so that a name which the listing may not give is refused. */
    if (action->verb == ERA_ASSET_PACK) {
        g_autofree char *named = ecfdef_default_output(action->path, error);
        return named ? era_ecf_pack(action->path, action->output, options, task, error) : NULL;
    }
    return era_asset_convert(action->path, action->output, options, task, error)
               ? g_strdup(action->output)
               : NULL;
}
