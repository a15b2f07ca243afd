#include "formats/models/curve.h"

#include "base/fail.h"
#include "formats/models/packed.h"

#include <era/core.h>

#define MAX_DEGREE 7
#define MAX_VALUES ((gsize)16 * 1024 * 1024)

typedef enum {
    FORM_FRAMES,     /* floats for each time step */
    FORM_FLOATS,     /* a list of knots and one of controls */
    FORM_IDENTITY,   /* nothing */
    FORM_LISTED,     /* one value, in a list */
    FORM_CONSTANT,   /* one value, in place */
    FORM_ANY,        /* a number for each component */
    FORM_QUATERNION, /* three of a rotation's four components */
    FORM_THREE,      /* three numbers */
    FORM_UNIFORM,    /* one number for the diagonal of a scale */
    FORM_DIAGONAL,   /* three numbers for it */
    FORM_LINE,       /* one number: a place on a line */
} Form;

typedef struct {
    Form form;
    CurveKind kind; /* that it can hold; 0 for all */
    guint size;     /* of a packed number */
    guint numbers;  /* that are packed for a control; 0 for one a component */
    guint list;     /* the offset of the packed numbers: all knots, and then all controls */
} Format;

static const Format FORMATS[] = {
    {FORM_FRAMES},
    {FORM_FLOATS},
    {FORM_IDENTITY},
    {FORM_LISTED},
    {FORM_CONSTANT, CURVE_POSITION},
    {FORM_CONSTANT, CURVE_ROTATION},
    {FORM_ANY, 0, 2, 0, 16},
    {FORM_ANY, 0, 1, 0, 16},
    {FORM_QUATERNION, CURVE_ROTATION, 2, 3, 8},
    {FORM_QUATERNION, CURVE_ROTATION, 1, 3, 8},
    {FORM_THREE, CURVE_POSITION, 2, 3, 28},
    {FORM_THREE, CURVE_POSITION, 1, 3, 28},
    {FORM_UNIFORM, CURVE_SCALE, 2, 1, 12},
    {FORM_DIAGONAL, CURVE_SCALE, 2, 3, 28},
    {FORM_UNIFORM, CURVE_SCALE, 1, 1, 12},
    {FORM_DIAGONAL, CURVE_SCALE, 1, 3, 28},
    {FORM_LINE, CURVE_POSITION, 4, 1, 28},
    {FORM_LINE, CURVE_POSITION, 2, 1, 28},
    {FORM_LINE, CURVE_POSITION, 1, 1, 28},
};

static gboolean allocate(CurveReader *reader, Curve *curve, guint count, GError **error)
{
    gsize values = (gsize)count * (curve->kind + 1);
    reader->values += values;
    if (reader->values > MAX_VALUES)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT, "the curves hold more than %u numbers",
                    (guint)MAX_VALUES);
    curve->count = count;
    curve->knots = memset(arena_alloc(reader->arena, values * 4), 0, values * 4);
    curve->controls = curve->knots + count;
    return TRUE;
}

static gboolean read_floats(CurveReader *reader, guint64 at, Form form, Curve *curve,
                            GError **error)
{
    Cursor *chunk = &reader->chunk;
    PackedList first = form == FORM_CONSTANT ? (PackedList){curve->kind, at + 4}
                                             : packed_list(chunk, at + 4, sizeof(float));
    PackedList controls = form == FORM_FLOATS ? packed_list(chunk, at + 16, sizeof(float)) : first;
    guint count = form == FORM_FLOATS   ? first.count
                  : form == FORM_FRAMES ? first.count / curve->kind
                                        : 1;
    chunk->failed |= (guint64)count * curve->kind > controls.count;
    if (chunk->failed)
        return TRUE;
    if (!allocate(reader, curve, count, error))
        return FALSE;
    packed_floats(chunk, controls.at, curve->controls, count * curve->kind);
    if (form == FORM_FLOATS) {
        packed_floats(chunk, first.at, curve->knots, count);
        return TRUE;
    }
    curve->degree = 1;
    for (guint i = 0; i < count; i++)
        curve->knots[i] = (float)i * reader->time_step;
    return TRUE;
}

static float packed_number(Cursor *chunk, PackedList list, guint index)
{
    guint64 at = packed_item(list, index);
    return list.item_size == 4
               ? packed_float(chunk, at)
               : (float)(list.item_size == 2 ? packed_u16(chunk, at) : packed_u8(chunk, at));
}

/* The top bits of the numbers tell the sign of the component that is left out, and which it is.
 * Four bits of `selector` for each component choose the range that it is packed into. */
static void unpack_quaternion(const float numbers[3], guint size, guint selector, float *control)
{
    static const float SCALES[] = {1, 0.5F, 0.25F, 0.25F, 0.25F, 0.125F, 0.125F, 0.125F};
    static const float OFFSETS[] = {-0.5F, -0.25F, -0.375F, -0.125F, 0.125F, -0.125F, -0.0625F, 0};
    guint top = 1U << (8 * size - 1);
    guint omitted = ((guint)numbers[1] & top ? 2 : 0) + ((guint)numbers[2] & top ? 1 : 0);
    float rest = 1;
    for (guint i = 0; i < 3; i++) {
        guint component = (omitted + 1 + i) % 4;
        guint range = selector >> 4 * component & 15;
        float share = (float)((guint)numbers[i] & (top - 1)) / (float)(top - 1);
        control[component] = (share * SCALES[range & 7] + OFFSETS[range & 7]) *
                             (float)(range & 8 ? -G_SQRT2 : G_SQRT2);
        rest -= control[component] * control[component];
    }
    control[omitted] = sqrtf(MAX(rest, 0)) * ((guint)numbers[0] & top ? -1.0F : 1.0F);
}

/* What a curve's numbers are multiplied by, and what is added to them then. */
typedef struct {
    guint count;
    float scales[CURVE_SCALE];
    float offsets[CURVE_SCALE];
} Ranges;

static Ranges read_ranges(Cursor *chunk, guint64 at, Form form, CurveKind kind)
{
    Ranges ranges = {form == FORM_ANY ? kind : form == FORM_UNIFORM ? 1 : 3};
    guint64 start = at + 4;
    if (form == FORM_ANY) {
        PackedList list = packed_list(chunk, start, sizeof(float));
        chunk->failed |= list.count != 2 * ranges.count;
        start = list.at;
    }
    packed_floats(chunk, start, ranges.scales, ranges.count);
    packed_floats(chunk, start + sizeof(float) * ranges.count, ranges.offsets, ranges.count);
    return ranges;
}

static void unpack_control(const float *numbers, const Format *format, const Ranges *ranges,
                           float *control)
{
    gboolean diagonal = format->form == FORM_UNIFORM || format->form == FORM_DIAGONAL;
    for (gsize i = 0; i < MAX(ranges->count, 3); i++) {
        gsize range = i % ranges->count;
        control[diagonal ? 4 * i : i] =
            numbers[format->numbers == 1 ? 0 : i] * ranges->scales[range] + ranges->offsets[range];
    }
}

/* How many units of a packed knot make a second. Most formats hold the upper half of a float. */
static float knot_rate(Cursor *chunk, guint64 at, const Format *format)
{
    if (format->form == FORM_QUATERNION)
        return packed_float(chunk, at + 4);
    const guint8 bytes[] = {0, 0, packed_u8(chunk, at + 2), packed_u8(chunk, at + 3)};
    return format->size == 4 ? 1 : packed_float_at(bytes);
}

static gboolean read_packed(CurveReader *reader, guint64 at, const Format *format, Curve *curve,
                            GError **error)
{
    Cursor *chunk = &reader->chunk;
    gboolean quaternion = format->form == FORM_QUATERNION;
    guint each = format->numbers ? format->numbers : curve->kind;
    PackedList list = packed_list(chunk, at + format->list, format->size);
    Ranges ranges = quaternion ? (Ranges){0} : read_ranges(chunk, at, format->form, curve->kind);
    guint selector = packed_u16(chunk, at + 2);
    float rate = knot_rate(chunk, at, format);
    if (!allocate(reader, curve, list.count / (each + 1), error))
        return FALSE;
    for (guint i = 0; i < curve->count; i++) {
        float numbers[CURVE_SCALE] = {0};
        for (guint n = 0; n < each; n++)
            numbers[n] = packed_number(chunk, list, curve->count + i * each + n);
        float *control = curve->controls + (gsize)i * curve->kind;
        curve->knots[i] = rate > 1e-9F ? packed_number(chunk, list, i) / rate : 0;
        if (quaternion)
            unpack_quaternion(numbers, format->size, selector, control);
        else
            unpack_control(numbers, format, &ranges, control);
    }
    return TRUE;
}

gboolean curve_read(CurveReader *reader, guint64 at, CurveKind kind, Curve *curve, GError **error)
{
    Cursor *chunk = &reader->chunk;
    *curve = (Curve){.kind = kind};
    guint64 start = packed_pointer(chunk, at);
    guint number = packed_u8(chunk, start);
    const Format *format = start && number < G_N_ELEMENTS(FORMATS) ? &FORMATS[number] : NULL;
    if (start && (!format || (format->kind && format->kind != kind)))
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "a curve has the wrong format %u", number);
    if (format && format->form != FORM_IDENTITY) {
        curve->degree = packed_u8(chunk, start + 1);
        if (format->size ? !read_packed(reader, start, format, curve, error)
                         : !read_floats(reader, start, format->form, curve, error))
            return FALSE;
    }
    return (!chunk->failed && curve->degree <= MAX_DEGREE) ||
           fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "a curve is damaged");
}

/* The first knot after `time`, or else the last. */
static int find_span(const Curve *curve, float time)
{
    guint low = 0;
    guint high = curve->count - 1;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (curve->knots[middle] > time)
            high = middle;
        else
            low = middle + 1;
    }
    return (int)low;
}

static gsize clamped(const Curve *curve, int index)
{
    return (gsize)CLAMP(index, 0, (int)curve->count - 1);
}

void rotation_keep_near(float *rotation, const float *before)
{
    float dot = 0;
    for (guint i = 0; i < CURVE_ROTATION; i++)
        dot += rotation[i] * before[i];
    for (guint i = 0; dot < 0 && i < CURVE_ROTATION; i++)
        rotation[i] = -rotation[i];
}

/* De Boor's algorithm. */
void curve_evaluate(const Curve *curve, float time, float *value)
{
    gsize size = curve->kind * sizeof(float);
    if (curve->count == 0) {
        static const float SCALE[] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
        static const float MOTION[] = {0, 0, 0, 1};
        memcpy(value, curve->kind == CURVE_SCALE ? SCALE : MOTION, size);
        return;
    }
    int degree = curve->count == 1 ? 0 : (int)curve->degree;
    int span = find_span(curve, time);
    float points[MAX_DEGREE + 1][CURVE_SCALE] = {0};
    for (int j = 0; j <= degree; j++) {
        memcpy(points[j], curve->controls + clamped(curve, span - degree + j) * curve->kind, size);
        if (j > 0 && curve->kind == CURVE_ROTATION)
            rotation_keep_near(points[j], points[j - 1]);
    }
    for (int round = 1; round <= degree; round++) {
        for (int j = degree; j >= round; j--) {
            float low = curve->knots[clamped(curve, span - degree + j - 1)];
            float high = curve->knots[clamped(curve, span + j - round)];
            float share = high > low ? CLAMP((time - low) / (high - low), 0, 1) : 1;
            for (guint i = 0; i < curve->kind; i++)
                points[j][i] = (1 - share) * points[j - 1][i] + share * points[j][i];
        }
    }
    memcpy(value, points[degree], size);
}
