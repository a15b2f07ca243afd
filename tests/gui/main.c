#include "driver.h"
#include "suites.h"

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    add_window_tests();
    add_drop_tests();
    add_browse_tests();
    add_edit_tests();
    add_buildings_tests();
    add_mods_tests();
    add_fault_tests();
    return g_test_run();
}
