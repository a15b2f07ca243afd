#include "driver.h"

static GSList *groups;

void gui_tests_register(void (*add)(void))
{
    groups = g_slist_append(groups, (gpointer)add);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    for (const GSList *link = groups; link; link = link->next)
        ((void (*)(void))link->data)();
    return g_test_run();
}
