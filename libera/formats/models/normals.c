#include "formats/models/normals.h"

void section_make_flat_normals(Section *section)
{
    Vertex *vertices = g_new(Vertex, section->n_indices);
    for (guint i = 0; i < section->n_indices; i++) {
        vertices[i] = section->vertices[section->indices[i]];
        section->indices[i] = i;
    }
    for (Vertex *v = vertices; v < vertices + section->n_indices; v += 3) {
        Vector across = vector_cross(vector_subtract(v[1].position, v[0].position),
                                     vector_subtract(v[2].position, v[0].position));
        v[0].normal = v[1].normal = v[2].normal = vector_unit(across, VECTOR_UP);
    }
    g_free(section->vertices);
    section->vertices = vertices;
    section->n_vertices = section->n_indices;
}

/* The directions in which u and v grow on a triangle, at lengths that follow its size. */
static void find_directions(const Section *section, guint index, Vector *along_u, Vector *along_v)
{
    const Vertex *a = &section->vertices[section->indices[index]];
    const Vertex *b = &section->vertices[section->indices[index + 1]];
    const Vertex *c = &section->vertices[section->indices[index + 2]];
    Vector ab = vector_subtract(b->position, a->position);
    Vector ac = vector_subtract(c->position, a->position);
    float u1 = b->uv[0][0] - a->uv[0][0], v1 = b->uv[0][1] - a->uv[0][1];
    float u2 = c->uv[0][0] - a->uv[0][0], v2 = c->uv[0][1] - a->uv[0][1];
    float sign = u1 * v2 < u2 * v1 ? -1 : 1;
    *along_u = vector_add_scaled(vector_scale(ab, v2 * sign), ac, -v1 * sign);
    *along_v = vector_add_scaled(vector_scale(ac, u1 * sign), ab, -u2 * sign);
}

void section_make_tangents(Section *section)
{
    /* The second half holds the vertices' twins of the other side. regroup drops the unused. */
    guint count = section->n_vertices;
    section->vertices = g_renew(Vertex, section->vertices, 2 * (gsize)count);
    section->n_vertices = 2 * count;
    for (guint i = 0; i < count; i++) {
        section->vertices[i].tangent = (Vector){0};
        section->vertices[i].side = 1;
        section->vertices[count + i] = section->vertices[i];
        section->vertices[count + i].side = -1;
    }
    for (guint i = 0; i < section->n_indices; i += 3) {
        Vector along_u, along_v;
        find_directions(section, i, &along_u, &along_v);
        for (guint32 *index = section->indices + i; index < section->indices + i + 3; index++) {
            if (vector_dot(vector_cross(section->vertices[*index].normal, along_u), along_v) < 0)
                *index += count;
            Vertex *vertex = &section->vertices[*index];
            vertex->tangent = vector_add(vertex->tangent, vector_unit(along_u, (Vector){0}));
        }
    }
    for (Vertex *v = section->vertices; v < section->vertices + section->n_vertices; v++)
        v->tangent = vector_perpendicular(v->tangent, v->normal);
}
