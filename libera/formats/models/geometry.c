#include "formats/models/geometry.h"

gboolean vector_within(Vector a, float most)
{
    return fabsf(a.x) <= most && fabsf(a.y) <= most && fabsf(a.z) <= most;
}

Vector vector_perpendicular(Vector a, Vector axis)
{
    Vector rest = vector_add_scaled(a, axis, -vector_dot(a, axis));
    if (!(vector_length(rest) > 1e-4F * vector_length(a)))
        rest = (Vector){0};
    Vector any = vector_cross(axis, fabsf(axis.z) < 0.9F ? (Vector){0, 0, -1} : VECTOR_UP);
    return vector_unit(rest, vector_unit(any, VECTOR_UP));
}

float quaternion_dot(Quaternion a, Quaternion b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

Quaternion quaternion_scale(Quaternion a, float factor)
{
    return (Quaternion){a.x * factor, a.y * factor, a.z * factor, a.w * factor};
}

Quaternion quaternion_unit(Quaternion a)
{
    float length = sqrtf(quaternion_dot(a, a));
    return isnormal(length) ? quaternion_scale(a, 1 / length) : QUATERNION_IDENTITY;
}

Matrix matrix_multiply(Matrix a, Matrix b)
{
    return (Matrix){matrix_direction(&a, b.x), matrix_direction(&a, b.y), matrix_direction(&a, b.z),
                    matrix_point(&a, b.origin)};
}

float matrix_determinant(Matrix matrix)
{
    return vector_dot(matrix.x, vector_cross(matrix.y, matrix.z));
}

/* The transposed inverse, times the determinant. */
static Matrix cofactors(const Matrix *matrix)
{
    return (Matrix){vector_cross(matrix->y, matrix->z), vector_cross(matrix->z, matrix->x),
                    vector_cross(matrix->x, matrix->y)};
}

Matrix matrix_invert(Matrix matrix)
{
    float determinant = matrix_determinant(matrix);
    if (!isnormal(determinant))
        return MATRIX_IDENTITY;
    Matrix rows = cofactors(&matrix);
    Matrix inverse = {vector_scale((Vector){rows.x.x, rows.y.x, rows.z.x}, 1 / determinant),
                      vector_scale((Vector){rows.x.y, rows.y.y, rows.z.y}, 1 / determinant),
                      vector_scale((Vector){rows.x.z, rows.y.z, rows.z.z}, 1 / determinant)};
    inverse.origin = vector_scale(matrix_direction(&inverse, matrix.origin), -1);
    return inverse;
}

void matrix_accumulate(Matrix *sum, const Matrix *matrix, float weight)
{
    sum->x = vector_add_scaled(sum->x, matrix->x, weight);
    sum->y = vector_add_scaled(sum->y, matrix->y, weight);
    sum->z = vector_add_scaled(sum->z, matrix->z, weight);
    sum->origin = vector_add_scaled(sum->origin, matrix->origin, weight);
}

Vector matrix_normal(const Matrix *matrix, Vector normal)
{
    Matrix turn = cofactors(matrix);
    float side = vector_dot(matrix->x, turn.x) < 0 ? -1 : 1;
    return vector_unit(vector_scale(matrix_direction(&turn, normal), side), VECTOR_UP);
}

Matrix matrix_mirror(Matrix matrix)
{
    return (Matrix){vector_scale(vector_mirror(matrix.x), -1), vector_mirror(matrix.y),
                    vector_mirror(matrix.z), vector_mirror(matrix.origin)};
}

Matrix matrix_rigid(Matrix matrix)
{
    /* An axis that is scaled to nothing follows from the other two. */
    Vector x =
        vector_unit(matrix.x, vector_unit(vector_cross(matrix.y, matrix.z), (Vector){1, 0, 0}));
    Vector y = vector_perpendicular(vector_unit(matrix.y, vector_cross(matrix.z, x)), x);
    return (Matrix){x, y, vector_cross(x, y), matrix.origin};
}

Matrix matrix_compose(Vector translation, Quaternion rotation, const float scale[9])
{
    Quaternion q = quaternion_unit(rotation);
    Matrix turn = {
        {1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.z * q.w), 2 * (q.x * q.z - q.y * q.w)},
        {2 * (q.x * q.y - q.z * q.w), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.x * q.w)},
        {2 * (q.x * q.z + q.y * q.w), 2 * (q.y * q.z - q.x * q.w), 1 - 2 * (q.x * q.x + q.y * q.y)},
        translation,
    };
    return matrix_multiply(turn, (Matrix){{scale[0], scale[3], scale[6]},
                                          {scale[1], scale[4], scale[7]},
                                          {scale[2], scale[5], scale[8]}});
}

/* Starts from the largest component, which keeps the others exact. */
static Quaternion rotation_of(Matrix m)
{
    const Quaternion candidates[] = {
        {1 + m.x.x - m.y.y - m.z.z, m.x.y + m.y.x, m.z.x + m.x.z, m.y.z - m.z.y},
        {m.x.y + m.y.x, 1 - m.x.x + m.y.y - m.z.z, m.y.z + m.z.y, m.z.x - m.x.z},
        {m.z.x + m.x.z, m.y.z + m.z.y, 1 - m.x.x - m.y.y + m.z.z, m.x.y - m.y.x},
        {m.y.z - m.z.y, m.z.x - m.x.z, m.x.y - m.y.x, 1 + m.x.x + m.y.y + m.z.z},
    };
    const float sizes[] = {candidates[0].x, candidates[1].y, candidates[2].z, candidates[3].w};
    guint best = 3;
    for (guint i = 0; i < 3; i++)
        best = sizes[i] > sizes[best] ? i : best;
    return quaternion_unit(candidates[best]);
}

void matrix_split(Matrix matrix, Vector *translation, Quaternion *rotation, Vector *scale)
{
    Matrix rigid = matrix_rigid(matrix);
    *translation = matrix.origin;
    *rotation = rotation_of(rigid);
    *scale = (Vector){vector_dot(matrix.x, rigid.x), vector_dot(matrix.y, rigid.y),
                      vector_dot(matrix.z, rigid.z)};
}

Matrix matrix_from_floats(const float values[16])
{
    return (Matrix){{values[0], values[1], values[2]},
                    {values[4], values[5], values[6]},
                    {values[8], values[9], values[10]},
                    {values[12], values[13], values[14]}};
}

void matrix_to_floats(Matrix matrix, float values[16])
{
    const Vector columns[] = {matrix.x, matrix.y, matrix.z, matrix.origin};
    for (gsize i = 0; i < 4; i++) {
        values[4 * i] = columns[i].x;
        values[4 * i + 1] = columns[i].y;
        values[4 * i + 2] = columns[i].z;
        values[4 * i + 3] = i == 3 ? 1 : 0;
    }
}

void box_add(Box *box, Vector point)
{
    box->low =
        (Vector){MIN(point.x, box->low.x), MIN(point.y, box->low.y), MIN(point.z, box->low.z)};
    box->high =
        (Vector){MAX(point.x, box->high.x), MAX(point.y, box->high.y), MAX(point.z, box->high.z)};
}

gboolean box_is_empty(Box box)
{
    return box.low.x > box.high.x;
}

Vector box_centre(Box box)
{
    return vector_scale(vector_add(box.low, box.high), 0.5F);
}

float box_diagonal(Box box)
{
    return box_is_empty(box) ? 0 : vector_length(vector_subtract(box.high, box.low));
}
