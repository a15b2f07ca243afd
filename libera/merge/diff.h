/* Comparing two files that are at hand. */
#pragma once

#include <era/merge.h>

/* As era_diff_bytes. It uses the trees that the files have kept. */
EraDiff *diff_files(const EraFile *before, const EraFile *after, EraTask *task, GError **error);
