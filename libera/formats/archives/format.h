/* Archives in the table of formats. libera/archive reads and writes them. */
#pragma once

#include "formats/format.h"

extern const Format archive_file_format;
