/* Writes a model as the game's own exporter would, with true bounds, flags and checksums. */
#pragma once

#include "formats/models/model.h"

/* A vertex has one byte for a bone, and counts from 1. */
#define MODEL_MAX_WEIGHTED_BONES 255

typedef struct {
    const Skeleton *skeleton;
    guint n_meshes;       /* that the game can tell apart: 1, or all of the skeleton's */
    const GArray *pieces; /* Sections of any size, at least one, with tangents. Positions and UVs
                             are within HALF_MAX. */
    GBytes *materials;    /* the data tree */
} ModelSource;

GBytes *model_write(const ModelSource *source, const char *name, EraTask *task, GError **error);
