/* The Data page, on a large mod. */
#include "bench/measure.h"
#include "pages/data/form/field-row.h"
#include "widgets/data-view.h"

#define MAX_WAIT_MS 100

static const char *const UNITS[RUNS] = {"unsc_veh_scorpion_01", "cov_inf_grunt_01",
                                        "unsc_air_hornet_01", "cov_veh_wraith_01",
                                        "unsc_inf_marine_01"};
static const char *const BUILDINGS[RUNS] = {"unsc_bldg_barracks_01", "cov_bldg_temple_01",
                                            "unsc_bldg_command_01", "unsc_bldg_airPad_01",
                                            "unsc_bldg_vehicledepot_01"};

static gboolean start_on_large_mod(void)
{
    const char *game = test_sample("game");
    if (!game)
        return FALSE;
    test_copy(test_sample("mods/vanillaplus"), "large");
    make_game();
    g_setenv("ERAKIT_GAME", game, TRUE);
    erakit(0, "manifest", "add", "large");
    app_start_afresh();
    g_autofree char *mod = g_canonicalize_filename("large", NULL);
    gui_session_set_mod(gui_window_session(app_window()), mod);
    return TRUE;
}

static gboolean form_shows(const char *name)
{
    GtkWidget *first = find_type("GuiFieldRow");
    return first && g_str_equal(gui_field_row_get(GUI_FIELD_ROW(first))->record->name, name);
}

static void open_unit(int run)
{
    request_record(app_window(), "squad", UNITS[run], NULL);
    wait_until(form_shows(UNITS[run]));
}

/* The sight is a figure that shows as it was typed. */
static void edit_unit(int run)
{
    GtkWidget *entry = find_in(field_row("Sight"), "GtkText", NULL);
    GtkWidget *figures = find_type("GuiFigureTable");
    const char *value = test_format("%d", 771 + run);
    measure_restart();
    gtk_editable_set_text(GTK_EDITABLE(entry), value);
    g_signal_emit_by_name(entry, "activate");
    wait_until(find_in(figures, NULL, value));
}

static void bench_forms(void)
{
    if (!start_on_large_mod())
        return;
    open_record("Units", "unsc_veh_warthog_01");
    measure_wait("open a unit of vanillaplus", open_unit, MAX_WAIT_MS);
    measure_wait("edit it, with figures", edit_unit, MAX_WAIT_MS);
    app_stop();
}

static void open_building(int run)
{
    request_record(app_window(), "object", BUILDINGS[run], NULL);
    click("Menu");
    wait_until(find_type("GuiRing"));
}

static const char *view;

/* The first run makes the view. */
static void open_view(int run)
{
    click("Forms");
    click(view);
}

static void choose_leader(int run)
{
    click_widget(find_in(find_type("GuiTreeView"), "GtkButton", NULL));
    wait_until(find_type("GuiPicker"));
    type_text(run % 2 ? "cutter" : "arbiter");
    press("Return");
}

static void bench_views(void)
{
    static const char *const views[] = {"Table", "My Changes", "Tech Tree"};
    if (!start_on_large_mod())
        return;
    open_record("Units", "unsc_veh_warthog_01");
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        view = views[i];
        measure(test_format("open %s", view), open_view);
    }
    measure("choose another leader's tree", choose_leader);
    measure("open a building's menu", open_building);
    app_stop();
}

GUI_TESTS
{
    test_add("/stalls/forms", bench_forms);
    test_add("/stalls/views", bench_views);
}
