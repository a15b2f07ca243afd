/* The tests of the app, a file for each part. Each call adds its own. */
#pragma once

void add_browse_tests(void);
void add_buildings_tests(void);
void add_drop_tests(void);
void add_edit_tests(void);
void add_fault_tests(void);
void add_mods_tests(void);
void add_window_tests(void);
