/* Every format of curve, with values worked out by hand, and the splines against their definition.
 */
#include "fixture.h"
#include "forge.h"

static Forge start(void)
{
    return forge_new(2, 0.5F, (const char *const[]){"Bone", NULL});
}

static const Track *finish(Forge *forge)
{
    g_autoptr(GError) error = NULL;
    EraAnimation *animation = era_animation_read(keep_bytes(forge_finish(forge)), "a.uax", &error);
    g_assert_no_error(error);
    test_keep(animation, (GDestroyNotify)era_animation_free);
    return &g_array_index(animation->tracks, Track, 0);
}

#define assert_value(curve, time, ...) check_value(curve, time, (const float[9]){__VA_ARGS__})
static void check_value(const Curve *curve, float time, const float *wanted)
{
    float value[9];
    curve_evaluate(curve, time, value);
    for (guint i = 0; i < curve->kind; i++)
        g_assert_cmpfloat_with_epsilon(value[i], wanted[i], 0.012);
}

static void test_floats(void)
{
    Forge forge = start();
    forge_list(&forge, forge_curve(&forge, 0, FORGE_POSITION, 0, 0, 16) + 4,
               (const float[]){0, 0, 0, 2, 4, 6, 2, 0, 0}, 9, 4);
    forge_put(&forge, forge_curve(&forge, 0, FORGE_ROTATION, 5, 0, 20) + 4,
              (const float[]){0, 1, 0, 0}, 16);
    forge_list(&forge, forge_curve(&forge, 0, FORGE_SCALE, 3, 0, 16) + 4,
               (const float[]){2, 0.5F, 0, 0.5F, 3, 0, 0, 0, 4}, 9, 4);
    const Track *track = finish(&forge);
    assert_value(&track->position, 0.25F, 1, 2, 3);
    assert_value(&track->position, 0.75F, 2, 2, 3);
    assert_value(&track->position, 9, 2, 0, 0);
    /* Scaled first, then half a turn about y, then moved. */
    Matrix matrix = track_evaluate(track, 0.5F);
    assert_vector(matrix_point(&matrix, (Vector){1, 0, 1}), 0, 4.5, 2);

    forge = start();
    forge_put(&forge, forge_curve(&forge, 0, FORGE_POSITION, 4, 0, 16) + 4,
              (const float[]){7, 8, 9}, 12);
    forge_curve(&forge, 0, FORGE_ROTATION, 1, 2, 28);
    track = finish(&forge);
    assert_value(&track->position, 1, 7, 8, 9);
    assert_value(&track->rotation, 1, 0, 0, 0, 1);
    assert_value(&track->scale, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1);
}

/* Two knots, at 0 and 2 seconds, and then `count` numbers, each of `size` bytes. */
static void add_numbers(Forge *forge, gsize list, guint size, const guint *numbers, guint count)
{
    guint8 bytes[64];
    for (gsize i = 0; i < count + 2; i++) {
        guint number = i < 2 ? (guint)i * (size == 4 ? 2 : 100) : numbers[i - 2];
        float real = (float)number;
        memcpy(bytes + i * size, size == 4 ? (const void *)&real : &number, size);
    }
    forge_list(forge, list, bytes, count + 2, size);
}

static void test_packed(void)
{
    static const float RANGES[] = {1, 2, 3, 10, 20, 30};
    static const struct {
        guint8 formats[3]; /* for numbers of 1, 2 and 4 bytes */
        ForgeCurve which;
        guint list;
        guint count; /* of the numbers of both controls */
        float halfway[9];
    } CASES[] = {
        {{7, 6}, FORGE_POSITION, 16, 6, {15, 34, 57}},
        {{11, 10}, FORGE_POSITION, 28, 6, {15, 34, 57}},
        {{14, 12}, FORGE_SCALE, 12, 2, {5, 0, 0, 0, 5, 0, 0, 0, 5}},
        {{15, 13}, FORGE_SCALE, 28, 6, {15, 0, 0, 0, 34, 0, 0, 0, 57}},
        {{18, 17, 16}, FORGE_POSITION, 28, 2, {13, 26, 39}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        for (guint s = 0; s < 3 && CASES[i].formats[s]; s++) {
            Forge forge = start();
            gsize at = forge_curve(&forge, 0, CASES[i].which, CASES[i].formats[s], 1, 40);
            forge_put(&forge, at + 2, (const guint8[]){0x48, 0x42}, 2); /* of the float 50 */
            if (CASES[i].list == 16)
                forge_list(&forge, at + 4, RANGES, 6, 4);
            else
                forge_put(&forge, at + 4, RANGES, CASES[i].list - 4);
            add_numbers(&forge, at + CASES[i].list, 1U << s, (const guint[]){2, 4, 6, 8, 10, 12},
                        CASES[i].count);
            const Track *track = finish(&forge);
            check_value(CASES[i].which == FORGE_SCALE ? &track->scale : &track->position, 1,
                        CASES[i].halfway);
        }
    }
}

static void test_quaternions(void)
{
    for (guint size = 1; size <= 2; size++) {
        guint top = 1U << (8 * size - 1);
        Forge forge = start();
        gsize at = forge_curve(&forge, 0, FORGE_ROTATION, size == 1 ? 9 : 8, 1, 20);
        /* x has the range 7, y 1, z 4 negated, and w 0. */
        forge_put(&forge, at + 2, (const guint8[]){0x17, 0x0C}, 2);
        forge_put(&forge, at + 4, (const float[]){50}, 4);
        /* The first leaves out w; the second leaves out y, which is negative. */
        add_numbers(&forge, at + 8, size, (const guint[]){top - 1, top, top, 2 * top - 1, 0, top},
                    6);
        const Curve *curve = &finish(&forge)->rotation;
        assert_value(curve, 0, 0.1768F, -0.3536F, -0.1768F, 0.9014F);
        /* As -q, which is nearer to the first. */
        assert_value(curve, 2, 0, 0.4677F, 0.5303F, 0.7071F);
    }
}

/* The B-spline basis, by Cox and de Boor's definition. */
static double basis(const double *knots, int i, int degree, double time)
{
    if (degree == 0)
        return knots[i] <= time && time < knots[i + 1];
    double rise = knots[i + degree] - knots[i];
    double fall = knots[i + degree + 1] - knots[i + 1];
    return (rise > 0 ? (time - knots[i]) / rise * basis(knots, i, degree - 1, time) : 0) +
           (fall > 0 ? (knots[i + degree + 1] - time) / fall * basis(knots, i + 1, degree - 1, time)
                     : 0);
}

static void check_spline(GRand *random, int degree)
{
    enum {
        COUNT = 8,
        PAD = 4
    };
    float knots[COUNT] = {0}, controls[COUNT][3] = {0};
    for (int i = 0; i < COUNT; i++) {
        /* Some knots repeat. */
        knots[i] = i ? knots[i - 1] + (float)g_rand_int_range(random, i == 1, 4) / 4 : 0;
        controls[i][0] = (float)g_rand_double_range(random, -5, 5);
    }
    double padded[COUNT + 2 * PAD + 1];
    for (int i = 0; i < (int)G_N_ELEMENTS(padded); i++)
        padded[i] = knots[CLAMP(i - PAD, 0, COUNT - 1)];
    Forge forge = start();
    forge_spline(&forge, 0, FORGE_POSITION, (guint8)degree, knots, controls[0], COUNT, 3);
    const Curve *curve = &finish(&forge)->position;
    for (int trial = 0; trial < 20; trial++) {
        float time = (float)g_rand_double_range(random, 0, 0.999 * knots[COUNT - 1]);
        /* A control's weight starts at the knot before its own. */
        double wanted = 0;
        for (int i = 1 - PAD; i < COUNT; i++)
            wanted += controls[MAX(i, 0)][0] * basis(padded, i + PAD - 1, degree, time);
        assert_value(curve, time, (float)wanted, 0, 0);
    }
}

static void test_splines(void)
{
    GRand *random = test_rand();
    for (int round = 0; round < 60; round++)
        check_spline(random, 1 + round % 3);
}

static void assert_refused(Forge *forge, int code, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(era_animation_read(keep_bytes(forge_finish(forge)), "a.uax", &error));
    g_assert_error(error, ERA_ERROR, code);
    g_assert_true(g_str_has_prefix(error->message, "a.uax: "));
    assert_contains(error->message, cause);
}

static void test_damage(void)
{
    Forge forge = start();
    forge_curve(&forge, 0, FORGE_POSITION, 19, 0, 40);
    assert_refused(&forge, ERA_ERROR_CORRUPT,
                   "\"Bone\" cannot be read: a curve has the wrong format 19");
    forge = start();
    forge_curve(&forge, 0, FORGE_POSITION, 8, 0, 40);
    assert_refused(&forge, ERA_ERROR_CORRUPT, "wrong format 8");
    forge = start();
    forge_spline(&forge, 0, FORGE_ROTATION, 1, (const float[]){0, 1}, (const float[6]){0}, 2, 3);
    assert_refused(&forge, ERA_ERROR_CORRUPT, "a curve is damaged");
    forge = start();
    forge_spline(&forge, 0, FORGE_POSITION, 200, (const float[]){0, 1}, (const float[6]){0}, 2, 3);
    assert_refused(&forge, ERA_ERROR_CORRUPT, "a curve is damaged");
    forge = forge_new(1e9F, 1, (const char *const[]){"Bone", NULL});
    assert_refused(&forge, ERA_ERROR_LIMIT, "3600 seconds");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/curves/floats", test_floats);
    test_add("/curves/packed", test_packed);
    test_add("/curves/quaternions", test_quaternions);
    test_add("/curves/splines", test_splines);
    test_add("/curves/damage", test_damage);
    return g_test_run();
}
