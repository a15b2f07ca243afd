#include "pages/data/visits.h"

struct Visits {
    GStringChunk *texts; /* each text once, so that equal ones have one address */
    GArray *list;
    guint current;
};

static Visit copy_visit(Visits *visits, const Visit *visit)
{
    return (Visit){
        g_string_chunk_insert_const(visits->texts, visit->view),
        g_string_chunk_insert_const(visits->texts, visit->listed),
        visit->name ? g_string_chunk_insert_const(visits->texts, visit->name) : NULL,
    };
}

Visits *visits_new(const Visit *start)
{
    Visits *visits = g_new(Visits, 1);
    *visits = (Visits){g_string_chunk_new(1024), g_array_new(FALSE, FALSE, sizeof(Visit))};
    Visit copy = copy_visit(visits, start);
    g_array_append_val(visits->list, copy);
    return visits;
}

void visits_free(Visits *visits)
{
    g_string_chunk_free(visits->texts);
    g_array_unref(visits->list);
    g_free(visits);
}

const Visit *visits_current(const Visits *visits)
{
    return &g_array_index(visits->list, Visit, visits->current);
}

void visits_go(Visits *visits, const Visit *visit)
{
    Visit copy = copy_visit(visits, visit);
    const Visit *current = visits_current(visits);
    if (copy.view == current->view && copy.listed == current->listed && copy.name == current->name)
        return;
    g_array_set_size(visits->list, ++visits->current);
    g_array_append_val(visits->list, copy);
}

gboolean visits_can_step(const Visits *visits, int direction)
{
    return direction < 0 ? visits->current > 0 : visits->current + 1 < visits->list->len;
}

void visits_step(Visits *visits, int direction)
{
    if (visits_can_step(visits, direction))
        visits->current += direction;
}
