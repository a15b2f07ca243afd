/* The seeds of the targets that read models, for the table in seeds.c. */
#pragma once

#include <glib.h>

void seed_animation(GPtrArray *seeds);
void seed_gltf(GPtrArray *seeds);
void seed_model(GPtrArray *seeds);
void seed_visual(GPtrArray *seeds);
