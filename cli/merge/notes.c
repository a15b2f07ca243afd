#include "merge/notes.h"

#include "game/open.h"
#include "merge/difference.h"

#include <era/data.h>
#include <era/patch-notes.h>

static void report_line(Cli *cli, const EraPatchLine *line)
{
    cli_json_object(cli, NULL);
    cli_json_text(cli, "kind", cli_difference_kind(line->kind));
    cli_json_text(cli, "label", line->label);
    cli_json_text(cli, "before", line->before);
    cli_json_text(cli, "after", line->after);
    cli_json_text(cli, "text", line->text);
    cli_json_text(cli, "part", line->part);
    cli_json_text(cli, "record_kind", line->record_kind);
    cli_json_text(cli, "record", line->record);
    cli_json_text(cli, "field", line->path);
    cli_json_text(cli, "file", line->file);
    cli_json_number(cli, "line", line->line);
    cli_json_end(cli);
}

static void report_entry(Cli *cli, const EraPatchEntry *entry)
{
    cli_json_object(cli, NULL);
    cli_json_text(cli, "section", entry->section);
    cli_json_text(cli, "kind", entry->kind);
    cli_json_text(cli, "name", entry->name);
    cli_json_text(cli, "title", entry->title);
    cli_json_array(cli, "changes");
    for (guint i = 0; i < entry->n_lines; i++)
        report_line(cli, &entry->lines[i]);
    cli_json_end(cli);
    cli_json_end(cli);
}

int cli_patch_notes(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraGame) game = cli_open_archives(cli, &error);
    if (!game)
        return cli_fail(cli, error);
    const char *language = cli_text(cli, "language");
    EraPatchOptions options = {cli_texts(cli, "only"), cli_text(cli, "manifest"),
                               language || cli_flag(cli, "json") ? language
                                                                 : era_game_language(game)};
    g_autoptr(EraPatchNotes) notes =
        era_patch_notes_new(game, cli_argument(cli, 0), &options, cli_task(cli), &error);
    if (!notes)
        return cli_fail(cli, error);
    g_autofree char *markdown = g_strchomp(era_patch_notes_markdown(notes));
    cli_print_lines(cli, markdown);
    cli_json_flag(cli, "same", notes->n_entries == 0);
    cli_json_text(cli, "markdown", markdown);
    cli_json_array(cli, "entries");
    for (guint i = 0; i < notes->n_entries; i++)
        report_entry(cli, notes->entries[i]);
    cli_json_end(cli);
    return notes->n_entries == 0 ? CLI_OK : CLI_FAILED;
}
