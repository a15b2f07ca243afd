#include "merge/conflicts.h"

static void report_side(Cli *cli, const EraConflictSide *side)
{
    cli_json_object(cli, NULL);
    cli_json_text(cli, "mod", side->mod);
    cli_json_text(cli, "value", side->value);
    cli_json_text(cli, "text", side->text);
    cli_json_flag(cli, "wins", side->wins);
    cli_json_end(cli);
}

static void report_conflict(Cli *cli, const EraConflict *conflict)
{
    const EraFieldConflict *field = conflict->field;
    cli_print(cli, "conflict: %s: %s%s%s%s", conflict->file, conflict->summary,
              field->pattern ? "  {" : "", field->pattern ? field->pattern : "",
              field->pattern ? "}" : "");
    cli_json_object(cli, NULL);
    cli_json_text(cli, "kind", era_conflict_kind_name(conflict->kind));
    cli_json_text(cli, "file", conflict->file);
    cli_json_text(cli, "element", conflict->path);
    cli_json_text(cli, "game_value", conflict->game_value);
    cli_json_text(cli, "loser", conflict->loser);
    cli_json_text(cli, "loser_value", conflict->loser_value);
    cli_json_text(cli, "winner", conflict->winner);
    cli_json_text(cli, "winner_value", conflict->winner_value);
    cli_json_text(cli, "record_kind", conflict->group->kind);
    cli_json_text(cli, "record", conflict->group->kind ? conflict->group->name : NULL);
    cli_json_text(cli, "title", conflict->group->title);
    cli_json_text(cli, "label", field->label);
    cli_json_text(cli, "game_text", field->game.text);
    cli_json_text(cli, "pattern", field->pattern);
    cli_json_flag(cli, "chosen", field->chosen);
    cli_json_array(cli, "sides");
    for (guint i = 0; i < field->n_sides; i++)
        report_side(cli, &field->sides[i]);
    cli_json_end(cli);
    cli_json_end(cli);
}

static void report_choices(Cli *cli, const EraMerge *merge)
{
    cli_json_array(cli, "choices");
    gboolean used = FALSE;
    const EraChoice *choice = NULL;
    for (guint i = 0; (choice = era_merge_choice(merge, i, &used)); i++) {
        cli_json_object(cli, NULL);
        cli_json_text(cli, "mod", choice->mod);
        cli_json_text(cli, "pattern", choice->pattern);
        cli_json_flag(cli, "used", used);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

char *cli_report_merge(Cli *cli, const EraMerge *merge)
{
    guint mods = 0;
    cli_json_array(cli, "sources");
    for (; era_merge_source(merge, mods); mods++)
        cli_json_text(cli, NULL, era_merge_source(merge, mods));
    cli_json_end(cli);

    guint files = 0;
    cli_json_array(cli, "names");
    for (; era_merge_file(merge, files); files++)
        cli_json_text(cli, NULL, era_merge_file(merge, files));
    cli_json_end(cli);
    cli_json_number(cli, "files", files);

    guint conflicts = 0;
    guint chosen = 0;
    cli_json_array(cli, "conflicts");
    for (; era_merge_conflict(merge, conflicts); conflicts++) {
        report_conflict(cli, era_merge_conflict(merge, conflicts));
        chosen += era_merge_conflict(merge, conflicts)->field->chosen;
    }
    cli_json_end(cli);
    report_choices(cli, merge);
    g_autofree char *settled = chosen > 0 ? g_strdup_printf(" (%u as chosen)", chosen) : NULL;
    return g_strdup_printf("%u mod%s, %u file%s, %u conflict%s%s", mods, cli_plural(mods), files,
                           cli_plural(files), conflicts, cli_plural(conflicts),
                           settled ? settled : "");
}
