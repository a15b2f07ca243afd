/* The commands that look at the game's files: list, cat, which, search and extract. */
#include "game/table.h"

#include "archive/archive.h"
#include "data/data.h"

static void add_file_fields(Cli *cli, const EraFile *file)
{
    cli_json_text(cli, "name", file->name);
    cli_json_text(cli, "layer", file->layer->name);
    cli_json_text(cli, "path", file->path);
    cli_json_number(cli, "size", (gint64)file->size);
}

static int run_list(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    g_autofree const EraFile **files =
        game ? era_game_match(game, cli_arguments(cli), &error) : NULL;
    if (!files)
        return cli_fail(cli, error);
    cli_json_array(cli, "entries");
    for (const EraFile **file = files; *file; file++) {
        if (cli_flag(cli, "long"))
            cli_print(cli, "%" G_GUINT64_FORMAT "\t%s\t%s", (*file)->size, (*file)->layer->name,
                      (*file)->name);
        else
            cli_print(cli, "%s", (*file)->name);
        cli_json_object(cli, NULL);
        add_file_fields(cli, *file);
        cli_json_end(cli);
    }
    return CLI_OK;
}

const CliCommand game_list_command = {
    .name = "game list",
    .arguments = "[GLOB...]",
    .most = CLI_ANY,
    .summary = "List the files that the game loads",
    .example = "erakit game list \"data/*.xml\" --long",
    .options = (const CliOption[]){{"long", 'l', CLI_FLAG, NULL,
                                    "Also print each file's size and the layer that wins"},
                                   {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_list,
};

static int run_cat(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    const EraFile *file = game ? era_game_find(game, cli_argument(cli, 0), &error) : NULL;
    if (!file || !era_file_stream(file, !cli_flag(cli, "raw"), cli_sink, cli, &error))
        return cli_fail(cli, error);
    return CLI_OK;
}

const CliCommand game_cat_command = {
    .name = "game cat",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Print the version of a file that the game loads",
    .example = "erakit game cat data/leaders.xml",
    .options = (const CliOption[]){{"raw", 0, CLI_FLAG, NULL, "Leave an XMB as it is"}, {0}},
    .flags = CLI_NEEDS_GAME,
    .run = run_cat,
};

static void show_version(Cli *cli, const EraFile *file, const char *state)
{
    cli_print(cli, "%-6s  %s  (%s)", state, file->layer->name, file->name);
    cli_json_object(cli, NULL);
    add_file_fields(cli, file);
    cli_json_text(cli, "state", state);
    cli_json_end(cli);
}

static void warn_of_doubt(Cli *cli, const EraFile *winner)
{
    const EraFile *next = winner->below;
    if (next && next->path && next->layer == winner->layer) {
        cli_warn(cli, "%s holds both XML and XMB, and which of them the game takes is not known",
                 winner->layer->name);
        next = next->below;
    }
    if (next && next->path && !g_str_equal(next->layer->mod, winner->layer->mod))
        cli_warn(cli, "conflict: several mods hold this file. The later one is shown as winning, "
                      "but that is not proven; `erakit mod merge` removes the doubt");
}

static int run_which(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    const EraFile *winner = game ? era_game_find(game, cli_argument(cli, 0), &error) : NULL;
    const EraFile *in_maps = game ? era_game_find_in_maps(game, cli_argument(cli, 0)) : NULL;
    if (!winner && !in_maps)
        return cli_fail(cli, error);

    cli_json_text(cli, "winner", winner ? winner->layer->name : NULL);
    cli_json_array(cli, "versions");
    for (const EraFile *file = winner; file; file = file->below)
        show_version(cli, file, file == winner ? "wins" : "hidden");
    for (const EraFile *file = in_maps; file; file = file->below)
        show_version(cli, file, "map");
    if (winner)
        warn_of_doubt(cli, winner);
    return CLI_OK;
}

const CliCommand game_which_command = {
    .name = "game which",
    .arguments = "NAME",
    .least = 1,
    .most = 1,
    .summary = "Show every layer that has a file, and which one wins",
    .details = "The winner comes first. A version marked `map` is loaded only on that map.",
    .example = "erakit game which data/gamedata.xml",
    .flags = CLI_NEEDS_GAME,
    .run = run_which,
};

static int run_search(Cli *cli)
{
    if (!*cli_argument(cli, 0))
        return cli_usage(cli, "TEXT is empty; say what to search for");
    EraSearchOptions options = {.only = cli_texts(cli, "only"),
                                .match_case = cli_flag(cli, "match-case")};
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    g_autoptr(EraSearchResult) result =
        game ? era_game_search(game, cli_argument(cli, 0), &options, cli_task(cli), &error) : NULL;
    if (!result)
        return cli_fail(cli, error);

    cli_json_array(cli, "hits");
    for (guint i = 0; i < result->n_hits; i++) {
        const EraHit *hit = &result->hits[i];
        cli_print(cli, "%s:%u: %s", hit->file->key, hit->line, hit->text);
        cli_json_object(cli, NULL);
        place_add_json(cli, hit->file, hit->line);
        cli_json_text(cli, "text", hit->text);
        cli_json_end(cli);
    }
    if (result->n_hits == 0)
        cli_say(cli, "No line holds that text.");
    return CLI_OK;
}

const CliCommand game_search_command = {
    .name = "game search",
    .arguments = "TEXT",
    .least = 1,
    .most = 1,
    .summary = "Find text in the XML, XMB and text files that the game loads",
    .details = "Prints NAME:LINE: TEXT. The line is the one in what `game cat` prints.",
    .example = "erakit game search warthog --only \"data/*\"",
    .options =
        (const CliOption[]){
            {"only", 0, CLI_TEXTS, "GLOB", "Search only the files that match"},
            {"match-case", 0, CLI_FLAG, NULL, "Tell capital letters from small ones"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_search,
};

static int run_extract(Cli *cli)
{
    if (cli_flag(cli, "force") && cli_flag(cli, "keep-existing"))
        return cli_usage(cli, "--keep-existing and --force exclude each other");
    EraExtractOptions options = {.output = cli_text(cli, "output"),
                                 .only = cli_arguments(cli),
                                 .raw = cli_flag(cli, "raw"),
                                 .data_only = cli_flag(cli, "data-only")};
    if (cli_flag(cli, "force") || cli_flag(cli, "keep-existing"))
        options.existing = cli_flag(cli, "force") ? ERA_EXISTING_REPLACE : ERA_EXISTING_KEEP;
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_game(cli, NULL, &error);
    g_autoptr(EraExtractResult) result =
        game ? era_game_extract(game, &options, cli_task(cli), &error) : NULL;
    if (!result)
        return cli_fail(cli, error);

    cli_json_text(cli, "folder", result->folder);
    cli_json_number(cli, "files", result->files);
    cli_json_number(cli, "converted", result->converted);
    cli_json_number(cli, "kept", result->kept);
    cli_json_number(cli, "left_alone", result->conflicts);
    cli_json_number(cli, "failed", result->failed);
    cli_say(cli, "Extracted %u file%s to %s.", result->files, cli_plural(result->files),
            result->folder);
    return result->conflicts + result->failed > 0 ? CLI_FAILED : CLI_OK;
}

const CliCommand game_extract_command = {
    .name = "game extract",
    .arguments = "[GLOB...]",
    .most = CLI_ANY,
    .summary = "Write the files that the game loads into a folder",
    .details = "Each file comes from the layer that wins, the enabled mods included.\n"
               "There is no listing: to rebuild an archive, use `erakit extract`.",
    .example = "erakit game extract data -o current",
    .options =
        (const CliOption[]){
            {"output", 'o', CLI_TEXT, "DIR", "The folder to write into", .required = TRUE},
            {"raw", 0, CLI_FLAG, NULL, "Leave each XMB as it is"},
            {"data-only", 0, CLI_FLAG, NULL, "Only XMB, XML, .cfg and .txt"},
            {"keep-existing", 0, CLI_FLAG, NULL, "Pass over files that are already there"},
            {0},
        },
    .flags = CLI_NEEDS_GAME,
    .run = run_extract,
};
