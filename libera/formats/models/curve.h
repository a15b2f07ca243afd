/* The curves of an animation: B-splines of positions, rotations or scale matrices. */
#pragma once

#include "base/arena.h"
#include "base/cursor.h"

/* The values are the number of components. */
typedef enum {
    CURVE_POSITION = 3,
    CURVE_ROTATION = 4,
    CURVE_SCALE = 9,
} CurveKind;

typedef struct {
    CurveKind kind;
    guint degree;
    guint count;  /* of knots, and of controls; 0 for the identity */
    float *knots; /* in seconds */
    float *controls;
} Curve;

typedef struct {
    Cursor chunk;
    Arena *arena;
    float time_step;
    gsize values; /* decoded so far; tracks may share their bytes */
} CurveReader;

/* Reads the curve that the pointer at `at` leads to. Messages name neither file nor bone. */
gboolean curve_read(CurveReader *reader, guint64 at, CurveKind kind, Curve *curve, GError **error);
/* Fills `value` with `curve->kind` components. A rotation is not made of unit length. */
void curve_evaluate(const Curve *curve, float time, float *value);

/* A rotation and its negative are the same, but only the nearer of the two blends with `before`. */
void rotation_keep_near(float *rotation, const float *before);
