/* Vectors, rotations and affine matrices. Matrices act on column vectors. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    float x, y, z;
} Vector;

typedef struct {
    float x, y, z, w;
} Quaternion;

/* By columns: where the three axes and the origin go. */
typedef struct {
    Vector x, y, z, origin;
} Matrix;

typedef struct {
    Vector low, high;
} Box;

#define MATRIX_IDENTITY ((Matrix){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})
#define QUATERNION_IDENTITY ((Quaternion){0, 0, 0, 1})
#define VECTOR_UP ((Vector){0, 1, 0})
/* As a model stores the box of a bone without vertices. */
#define BOX_EMPTY ((Box){{1e37F, 1e37F, 1e37F}, {-1e37F, -1e37F, -1e37F}})

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vector vector_subtract(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vector vector_scale(Vector a, float factor)
{
    return (Vector){a.x * factor, a.y * factor, a.z * factor};
}

/* a + b * factor */
static inline Vector vector_add_scaled(Vector a, Vector b, float factor)
{
    return vector_add(a, vector_scale(b, factor));
}

static inline float vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vector vector_cross(Vector a, Vector b)
{
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vector_length(Vector a)
{
    return sqrtf(vector_dot(a, a));
}

/* `a` at unit length, or `fallback` if it has no direction. */
static inline Vector vector_unit(Vector a, Vector fallback)
{
    float square = vector_dot(a, a);
    return square > 1e-30F && square < 1e37F ? vector_scale(a, 1 / sqrtf(square)) : fallback;
}

/* Between the game's left-handed space and glTF's right-handed one, either way. */
static inline Vector vector_mirror(Vector a)
{
    return (Vector){-a.x, a.y, a.z};
}

static inline Vector matrix_direction(const Matrix *matrix, Vector a)
{
    return vector_add_scaled(vector_add_scaled(vector_scale(matrix->x, a.x), matrix->y, a.y),
                             matrix->z, a.z);
}

static inline Vector matrix_point(const Matrix *matrix, Vector a)
{
    return vector_add(matrix_direction(matrix, a), matrix->origin);
}

/* Whether no component is NaN or further from 0 than `most`. */
gboolean vector_within(Vector a, float most);
/* The unit vector nearest to `a` that is perpendicular to the unit vector `axis`. */
Vector vector_perpendicular(Vector a, Vector axis);

float quaternion_dot(Quaternion a, Quaternion b);
Quaternion quaternion_scale(Quaternion a, float factor);
/* The identity for one of no length. */
Quaternion quaternion_unit(Quaternion a);

Matrix matrix_multiply(Matrix a, Matrix b);
float matrix_determinant(Matrix matrix);
/* The identity for a matrix that has no inverse. */
Matrix matrix_invert(Matrix matrix);
/* Adds `matrix` times `weight` to `sum`. */
void matrix_accumulate(Matrix *sum, const Matrix *matrix, float weight);
/* What a surface's normal becomes, at unit length. */
Vector matrix_normal(const Matrix *matrix, Vector normal);
/* As vector_mirror, for the space on both sides. */
Matrix matrix_mirror(Matrix matrix);
/* Without scale, shear and reflection. It keeps the origin and the direction of the x axis. */
Matrix matrix_rigid(Matrix matrix);

/* Translation times rotation times `scale`, which is 3 by 3. */
Matrix matrix_compose(Vector translation, Quaternion rotation, const float scale[9]);
/* The reverse, for a scale along the axes. Shear is lost. */
void matrix_split(Matrix matrix, Vector *translation, Quaternion *rotation, Vector *scale);

/* As models and glTF store it: four columns of four. */
Matrix matrix_from_floats(const float values[16]);
void matrix_to_floats(Matrix matrix, float values[16]);

void box_add(Box *box, Vector point);
gboolean box_is_empty(Box box);
Vector box_centre(Box box);
/* 0 for an empty one. */
float box_diagonal(Box box);
