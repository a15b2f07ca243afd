/* The seeds of the targets that read pictures and terrain. Each adds GBytes that `seeds` owns. */
#pragma once

#include <glib.h>

void seed_picture(GPtrArray *seeds);
void seed_terrain(GPtrArray *seeds);
