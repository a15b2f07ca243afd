/* IEEE 754 half precision, which textures, models and maps use. */
#pragma once

#include <glib.h>
#include <math.h>

#define HALF_MAX 65504.0F

static inline float half_to_float(guint16 half)
{
    int exponent = half >> 10 & 31;
    int fraction = half & 1023;
    float size = exponent == 31  ? (fraction ? NAN : INFINITY)
                 : exponent == 0 ? ldexpf((float)fraction, -24)
                                 : ldexpf((float)(fraction + 1024), exponent - 25);
    return half & 0x8000 ? -size : size;
}

/* `value` is within HALF_MAX, and is rounded to the nearest. */
static inline guint16 half_from_float(float value)
{
    int exponent = value == 0 ? -14 : MAX(ilogbf(value), -14);
    /* A fraction that rounds up to the next power of two carries into the exponent. */
    long bits = ((long)(exponent + 14) << 10) + lrintf(ldexpf(fabsf(value), 10 - exponent));
    return (guint16)(bits | (signbit(value) ? 0x8000 : 0));
}
