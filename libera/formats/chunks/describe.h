/* The facts of an ECF file: its kind and its chunks. */
#pragma once

#include "formats/format.h"

gboolean chunks_describe(const FormatInput *input, GPtrArray *facts, GError **error);
