/* What a front end offers for a file, and the names that the results get. */
#include <era/archive.h>
#include <era/assets.h>

#include "base/name.h"
#include "formats/chunks/pack.h"

#include <string.h>

static void action_free(gpointer data)
{
    EraAssetAction *action = data;
    g_free((char *)action->title);
    g_free(action->path);
    g_free(action->output);
    g_free(action);
}

/* Takes `output`. */
static void offer(GPtrArray *actions, EraAssetVerb verb, const char *title, const char *path,
                  char *output)
{
    EraAssetAction *action = g_new(EraAssetAction, 1);
    *action = (EraAssetAction){verb, g_strdup(title), g_strdup(path)};
    action->output = output;
    g_ptr_array_add(actions, action);
}

/* The output has the ending `to`: in the place of `from` if the file has that, else after it. */
static void offer_conversion(GPtrArray *actions, const char *title, const char *path,
                             const char *from, const char *to)
{
    g_autofree char *stem = name_without_ending(path, from);
    gboolean uncovered = name_has_ending(stem, to) && !g_str_equal(stem, path);
    offer(actions, ERA_ASSET_CONVERT, title, path, g_strconcat(stem, uncovered ? "" : to, NULL));
}

static void offer_texture(GPtrArray *actions, const char *path)
{
    if (name_has_ending(path, ".dds")) {
        offer_conversion(actions, "Convert to DDX", path, ".dds", ".ddx");
        offer_conversion(actions, "Convert to PNG", path, ".dds", ".png");
    } else {
        offer_conversion(actions, "Convert to PNG", path, ".ddx", ".png");
        offer_conversion(actions, "Convert to DDS", path, ".ddx", ".dds");
    }
}

/* tank.ugx, for tank.ugx.materials.xml and for PhxGui's tank.ugx_00000704.ecf_chunk... */
static void offer_model(GPtrArray *actions, const char *path)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const char *ending = g_strrstr(name_last_part(lower), ".ugx");
    if (!ending)
        return;
    g_autofree char *model = g_strndup(path, (gsize)(ending - lower) + strlen(".ugx"));
    if (era_file_kind(model) != ERA_KIND_MODEL)
        return;
    g_autofree char *title = g_strdup_printf("Put the materials into %s", name_last_part(model));
    offer(actions, ERA_ASSET_CONVERT, title, path, g_steal_pointer(&model));
}

static void offer_tree(GPtrArray *actions, const char *path)
{
    const char *from = name_has_ending(path, ".xml") ? ".xml" : ".binary_data_tree_xml";
    offer_conversion(actions, "Convert to a binary data tree", path, from, ".binary_data_tree");
}

/* A listing that does not parse is offered too: running the action then says what is wrong. */
static void offer_pack(GPtrArray *actions, const char *path)
{
    char *output = ecfdef_default_output(path, NULL);
    offer(actions, ERA_ASSET_PACK, "Pack the chunks", path,
          output ? output : name_without_ending(path, ".ecfdef"));
}

GPtrArray *era_asset_actions(const char *path)
{
    GPtrArray *actions = g_ptr_array_new_with_free_func(action_free);
    EraKind kind = era_file_kind(path);
    if (kind == ERA_KIND_DDS)
        offer_texture(actions, path);
    /* These two keep the file's whole name, by which building an archive leaves them out. */
    if (kind == ERA_KIND_GFX)
        offer_conversion(actions, "Convert to SWF", path, "", ".swf");
    if (kind == ERA_KIND_MODEL)
        offer_conversion(actions, "Save the materials as XML", path, "", ".materials.xml");
    if (kind == ERA_KIND_SWF)
        offer_conversion(actions, "Convert to GFX", path, ".swf", ".gfx");
    if (kind == ERA_KIND_MODEL || kind == ERA_KIND_ECF)
        offer(actions, ERA_ASSET_UNPACK, "Unpack the chunks", path, g_path_get_dirname(path));
    if (kind == ERA_KIND_ECFDEF)
        offer_pack(actions, path);
    if (kind == ERA_KIND_DATA_TREE)
        offer_conversion(actions, "Convert to XML", path, ".binary_data_tree",
                         ".binary_data_tree_xml");
    if (kind == ERA_KIND_DATA_TREE || kind == ERA_KIND_DATA_TREE_XML)
        offer_model(actions, path);
    if (kind == ERA_KIND_DATA_TREE_XML)
        offer_tree(actions, path);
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
