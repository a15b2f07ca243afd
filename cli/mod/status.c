/* `mod status`. */
#include "mod/table.h"

static char *describe_change(const EraModFile *file)
{
    switch (file->change) {
    case ERA_CHANGE_OVERRIDE:
        return g_strdup_printf("overrides %s", file->original->layer->name);
    case ERA_CHANGE_OUTDATED:
        return g_strdup_printf("untouched but outdated copy: undoes %s",
                               file->original->layer->name);
    case ERA_CHANGE_UNTOUCHED:
        return g_strdup("untouched copy");
    default:
        return g_strdup("new");
    }
}

static void show_file(Cli *cli, const EraModFile *file)
{
    g_autofree char *change = describe_change(file);
    cli_print(cli, "  %-26s %s", change, file->file->name);
    if (file->twin)
        cli_warn(cli,
                 "%s: %s lies beside it, and which of them the game takes is not known. Delete the "
                 "XMB",
                 file->file->path, file->twin->name);
    cli_json_object(cli, NULL);
    cli_json_text(cli, "name", file->file->name);
    cli_json_text(cli, "path", file->file->path);
    cli_json_text(cli, "change", era_change_name(file->change));
    cli_json_text(cli, "archive", file->original ? file->original->layer->name : NULL);
    cli_json_text(cli, "twin", file->twin ? file->twin->path : NULL);
    cli_json_end(cli);
}

/* Shows the files of `layer`, which start at `*next`. */
static void show_folder(Cli *cli, const EraLayer *layer, const EraModStatus *status, guint *next)
{
    g_autoptr(EraMod) mod = era_mod_load(layer->path, cli_task(cli), NULL);
    if (mod && mod->hwmod)
        cli_print(cli, "%s (%s%s%s)", layer->name, mod->title, mod->version ? " " : "",
                  mod->version ? mod->version : "");
    else
        cli_print(cli, "%s", layer->name);
    cli_json_object(cli, NULL);
    cli_json_text(cli, "name", layer->name);
    cli_json_text(cli, "path", layer->path);
    cli_json_text(cli, "title", mod ? mod->title : NULL);
    cli_json_array(cli, "entries");
    guint first = *next;
    for (; *next < status->n_files && status->files[*next].file->layer == layer; ++*next)
        show_file(cli, &status->files[*next]);
    if (*next == first)
        cli_print(cli, "  no files");
    cli_json_end(cli);
    cli_json_end(cli);
}

static void show_overlap(Cli *cli, const EraOverlap *overlap)
{
    const char *key = overlap->files[0]->key;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const EraFile **file = overlap->files; *file; file++)
        g_strv_builder_add(builder, (*file)->layer->name);
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *joined = g_strjoinv(", ", names);
    cli_print(cli, "  %s: %s%s", key, joined, overlap->same ? " (the same in each)" : "");
    cli_json_object(cli, NULL);
    cli_json_text(cli, "file", key);
    cli_json_texts(cli, "mods", (const char *const *)names);
    cli_json_flag(cli, "same", overlap->same);
    cli_json_end(cli);
}

static int run_status(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, cli_arguments(cli), &error);
    g_autoptr(EraModStatus) status = game ? era_mod_status(game, cli_task(cli), &error) : NULL;
    if (!status)
        return cli_fail(cli, error);

    guint next = 0;
    guint folders = 0;
    const EraLayer *layer;
    cli_json_array(cli, "mods");
    for (guint i = 0; (layer = era_game_layer(game, i)); i++) {
        folders += layer->mod != NULL;
        if (layer->mod)
            show_folder(cli, layer, status, &next);
    }
    cli_json_end(cli);
    if (folders == 0)
        cli_say(cli, "No mod is enabled. Name a folder, or add one with `erakit manifest add`.");

    if (status->n_overlaps > 0)
        cli_print(cli, "Conflicts: only one mod's file counts, probably the last. "
                       "`erakit mod merge` combines them.");
    cli_json_array(cli, "conflicts");
    for (guint i = 0; i < status->n_overlaps; i++)
        show_overlap(cli, &status->overlaps[i]);
    cli_json_end(cli);
    cli_print(cli, "Fingerprint: %s", status->fingerprint);
    cli_json_text(cli, "fingerprint", status->fingerprint);
    return CLI_OK;
}

const CliCommand mod_status_command = {
    .name = "mod status",
    .arguments = "[DIR...]",
    .most = CLI_ANY,
    .summary = "Show what mods change, where they conflict, and their fingerprint",
    .details = "Without a folder it takes the enabled mods. Players whose fingerprints agree\n"
               "have mods that change the same files in the same way.",
    .example = "erakit mod status\nerakit mod status my-mod other-mod",
    .flags = CLI_NEEDS_GAME,
    .run = run_status,
};
