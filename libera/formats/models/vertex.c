/* The bones and weights of a vertex. */
#include "formats/models/model.h"

void vertex_add_weight(Vertex *vertex, guint bone, float weight)
{
    if (!(weight > 0))
        return;
    guint at = 0;
    while (at < MODEL_INFLUENCES - 1 && vertex->weights[at] > 0 && vertex->bones[at] != bone)
        at++;
    if (vertex->bones[at] == bone)
        weight += vertex->weights[at];
    else if (weight <= vertex->weights[at])
        return;
    for (; at > 0 && vertex->weights[at - 1] < weight; at--) {
        vertex->bones[at] = vertex->bones[at - 1];
        vertex->weights[at] = vertex->weights[at - 1];
    }
    vertex->bones[at] = (guint16)bone;
    vertex->weights[at] = weight;
}

gboolean vertex_finish_weights(Vertex *vertex)
{
    float sum = 0;
    for (guint i = 0; i < MODEL_INFLUENCES; i++)
        sum += vertex->weights[i];
    if (!isnormal(sum))
        return FALSE;
    for (guint i = 0; i < MODEL_INFLUENCES; i++)
        vertex->weights[i] /= sum;
    return TRUE;
}

Matrix vertex_blend(const Vertex *vertex, const Matrix *matrices)
{
    if (vertex->weights[1] == 0)
        return matrices[vertex->bones[0]];
    Matrix sum = {0};
    for (guint i = 0; i < MODEL_INFLUENCES && vertex->weights[i] > 0; i++)
        matrix_accumulate(&sum, &matrices[vertex->bones[i]], vertex->weights[i]);
    return sum;
}
