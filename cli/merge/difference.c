#include "merge/difference.h"

const char *cli_difference_kind(EraDifferenceKind kind)
{
    static const char *const kinds[] = {
        [ERA_DIFFERENCE_ADDED] = "added",
        [ERA_DIFFERENCE_REMOVED] = "removed",
        [ERA_DIFFERENCE_CHANGED] = "changed",
        [ERA_DIFFERENCE_MOVED] = "moved",
    };
    return kinds[kind];
}

void cli_report_difference(Cli *cli, const EraDifference *difference)
{
    cli_print(cli, "%s%s%s", difference->file, *difference->file ? ": " : "", difference->summary);
    cli_json_object(cli, NULL);
    cli_json_text(cli, "kind", cli_difference_kind(difference->kind));
    cli_json_text(cli, "file", difference->file);
    cli_json_text(cli, "element", difference->path);
    cli_json_text(cli, "before", difference->before);
    cli_json_text(cli, "after", difference->after);
    cli_json_number(cli, "line_before", difference->line_before);
    cli_json_number(cli, "line_after", difference->line_after);
    cli_json_end(cli);
}
