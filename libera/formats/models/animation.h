/* An animation in memory. */
#pragma once

#include "formats/models/curve.h"
#include "formats/models/model.h"

typedef struct {
    Curve rotation;
    Curve position;
    Curve scale;
} Track;

struct EraAnimation {
    Arena arena;
    GArray *tracks;   /* of Track */
    GPtrArray *bones; /* the name for each track, and then NULL */
    EraAnimationInfo info;
};

/* For each bone of `skeleton`, the track that moves it, or NULL. Free with g_free. */
const Track **animation_bind(const EraAnimation *animation, const Skeleton *skeleton);
/* What takes the place of the bone's local matrix. */
Matrix track_evaluate(const Track *track, float time);
