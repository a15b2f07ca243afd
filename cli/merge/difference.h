/* A difference as `diff` shows it. */
#pragma once

#include "cli.h"

#include <era/merge.h>

/* A word for programs, such as "added". */
const char *cli_difference_kind(EraDifferenceKind kind);
/* A line, or an object in the open JSON array. */
void cli_report_difference(Cli *cli, const EraDifference *difference);
