/* The inputs that fuzzing starts from, all made from testdata/. */
#pragma once

#include <glib.h>

/* The GBytes for the target `name`. Call it inside a test: it writes into the current folder. */
GPtrArray *seeds_for(const char *name);
