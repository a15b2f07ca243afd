#include "bench.h"
#include "system/folder.h"
#include "system/os.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    gboolean (*run)(void);
} SECTIONS[] = {
    {"jobs", bench_jobs},         {"scaling", bench_scaling}, {"large", bench_large},
    {"open", bench_open},         {"samples", bench_samples}, {"models", bench_models},
    {"merge", bench_merge},       {"clone", bench_clone},     {"check", bench_check},
    {"textures", bench_textures}, {"records", bench_records},
};

static char *work_folder;

static void clean_up(void)
{
    folder_remove_all(work_folder);
}

static gboolean is_section(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++)
        if (g_str_equal(name, SECTIONS[i].name))
            return TRUE;
    return FALSE;
}

/* So that the user's own game, mods and settings play no part. */
static void hide_home(void)
{
    g_setenv("HOME", work_folder, TRUE);
    g_unsetenv("XDG_CONFIG_HOME");
    g_unsetenv("XDG_DATA_HOME");
    g_unsetenv("ERAKIT_GAME");
    g_unsetenv("ERAKIT_MANIFEST");
}

int main(int argc, char **argv)
{
    if (argc > 2 && g_str_equal(argv[1], "--child"))
        return measure_child(argv + 2);
    for (int i = 1; i < argc; i++) {
        if (!is_section(argv[i])) {
            g_printerr("Usage: erakit-bench");
            for (gsize section = 0; section < G_N_ELEMENTS(SECTIONS); section++)
                g_printerr(" [%s]", SECTIONS[section].name);
            g_printerr("\nIt works below TMPDIR, where `large` needs 8 GB.\n");
            return 2;
        }
    }
    g_autofree char *found = g_find_program_in_path(argv[0]);
    g_autofree char *program = os_real_path(found ? found : argv[0]);
    bench_program = program;
    g_autoptr(GError) error = NULL;
    work_folder = g_dir_make_tmp("erakit-bench-XXXXXX", &error);
    must(error);
    atexit(clean_up);
    hide_home();
    os_catch_interrupts();

    g_print("%u cores, files below %s\n", g_get_num_processors(), g_get_tmp_dir());
    gboolean met = TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
        if (argc > 1 && !g_strv_contains((const char *const *)argv + 1, SECTIONS[i].name))
            continue;
        g_autofree char *folder = g_build_filename(work_folder, SECTIONS[i].name, NULL);
        if (!os_make_folder(folder) || g_chdir(folder) != 0)
            os_set_error(&error, folder, "enter it");
        must(error);
        met &= SECTIONS[i].run();
        folder_remove_all(folder);
    }
    return met ? 0 : 1;
}
