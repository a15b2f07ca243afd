/* A merge as `mod merge` shows it. */
#pragma once

#include "cli.h"

#include <era/merge.h>

/* Reports all of a merge, and returns a phrase that sums it up. */
char *cli_report_merge(Cli *cli, const EraMerge *merge);
