#include "pages/data/data-page.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/data/copy-dialog.h"
#include "pages/data/kinds.h"
#include "pages/data/records-view.h"
#include "pages/data/views.h"
#include "pages/data/visits.h"
#include "widgets/data-view.h"
#include "widgets/no-game.h"

struct _GuiDataPage {
    GuiPage parent;
    GameData *data; /* NULL until it is loaded */
    Visits *visits;
    char *field;       /* to bring into view */
    char *broken_file; /* where the error that keeps the tables from loading lies */
    guint broken_line;
    gboolean after_edit;   /* the next refresh follows an edit of the mod */
    gboolean wants_search; /* to have the focus, once there is data */
    gboolean showing;      /* the widgets are being set on the program's behalf */
    GCancellable *loading;
    GActionMap *actions;

    GtkStack *stack;
    AdwStatusPage *failure;
    GtkDropDown *kinds;
    GtkWidget *report_bar;
    GtkLabel *report;
    GtkStack *views;
};

typedef struct {
    GameState *state;
    GameData *earlier;
    GameData *data;
} DataLoad;

G_DEFINE_FINAL_TYPE(GuiDataPage, gui_data_page, GUI_TYPE_PAGE)

static const EraRecord *chosen_record(GuiDataPage *self)
{
    const Visit *visit = visits_current(self->visits);
    if (!self->data || !visit->name)
        return NULL;
    return era_data_find(self->data->data, kinds_kind_of(visit->listed), visit->name, NULL);
}

static void show(GuiDataPage *self)
{
    const Visit *visit = visits_current(self->visits);
    actions_enable(self->actions, "back", visits_can_step(self->visits, -1));
    actions_enable(self->actions, "forward", visits_can_step(self->visits, 1));
    self->showing = TRUE;
    gtk_drop_down_set_selected(self->kinds, kinds_index(visit->listed));
    gtk_stack_set_visible_child_name(self->views, visit->view);
    if (self->data) {
        DataPlace place = {self->data,          visit->listed, kinds_kind_of(visit->listed),
                           chosen_record(self), self->field,   visit->name};
        data_views_show(self->views, &place);
        if (place.record)
            g_clear_pointer(&self->field, g_free);
        if (self->wants_search)
            data_views_find(self->views);
        self->wants_search = FALSE;
    }
    self->showing = FALSE;
}

void gui_data_page_open(GuiDataPage *self, const char *kind, const char *name, const char *field)
{
    const char *listed = visits_current(self->visits)->listed;
    /* A building is among the objects too, and is opened in whichever of the two is listed. */
    if (!name[0] || !g_str_equal(listed, kind))
        listed = kinds_list_for(self->data ? self->data->data : NULL, kind, name);
    visits_go(self->visits, &(Visit){"records", listed, name[0] ? name : NULL});
    self->wants_search = !name[0];
    gtk_widget_hide(self->report_bar);
    text_set(&self->field, field[0] ? field : NULL);
    show(self);
}

static void on_kind_changed(GuiDataPage *self)
{
    if (self->showing)
        return;
    const char *listed = kinds_at(gtk_drop_down_get_selected(self->kinds));
    visits_go(self->visits, &(Visit){visits_current(self->visits)->view, listed});
    gtk_widget_hide(self->report_bar);
    show(self);
}

static void on_view_changed(GuiDataPage *self)
{
    if (self->showing)
        return;
    Visit visit = *visits_current(self->visits);
    visit.view = gtk_stack_get_visible_child_name(self->views);
    visits_go(self->visits, &visit);
    show(self);
}

static void on_step(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiDataPage *self = data;
    visits_step(self->visits, g_str_equal(g_action_get_name(G_ACTION(action)), "back") ? -1 : 1);
    show(self);
}

static void on_new(GSimpleAction *action, GVariant *listed, gpointer data)
{
    GuiDataPage *self = data;
    gtk_window_present(gui_copy_dialog_new(data, self->data, g_variant_get_string(listed, NULL),
                                           chosen_record(self)));
}

static void on_tell(GSimpleAction *action, GVariant *text, gpointer data)
{
    GuiDataPage *self = data;
    gtk_label_set_text(self->report, g_variant_get_string(text, NULL));
    gtk_widget_show(self->report_bar);
}

/* The side buttons of a mouse. */
static void on_button(GuiDataPage *self, int count, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    if (button == 8 || button == 9)
        gtk_widget_activate_action(GTK_WIDGET(self), button == 8 ? "data.back" : "data.forward",
                                   NULL);
}

static void on_mend(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiDataPage *self = data;
    request_edit(self, self->broken_file, self->broken_line);
}

static void show_failure(GuiDataPage *self, const GError *error)
{
    g_free(self->broken_file);
    self->broken_file = xmb_error_locate(error, &self->broken_line, NULL);
    actions_enable(self->actions, "mend",
                   self->broken_file && g_path_is_absolute(self->broken_file));
    g_autofree char *markup = words_markup(error->message);
    adw_status_page_set_description(self->failure, markup);
    gtk_stack_set_visible_child_name(self->stack, "failure");
}

static void on_job_finished(GuiDataPage *self, GuiJob *job)
{
    self->after_edit = job->flags & JOB_EDITS_DATA && gtk_widget_get_mapped(GTK_WIDGET(self));
}

static gboolean load_run(gpointer data, EraTask *task, GError **error)
{
    DataLoad *load = data;
    load->data = game_data_load(load->state, load->earlier, task, error);
    return load->data != NULL;
}

static void load_done(gpointer owner, gpointer data, const GError *error)
{
    GuiDataPage *self = owner;
    if (error) {
        show_failure(self, error);
        return;
    }
    if (!self->data)
        signal_follow(gui_session_queue(gui_page_session(self)), "finished", on_job_finished, self);
    game_data_set(&self->data, ((DataLoad *)data)->data);
    gtk_stack_set_visible_child_name(self->stack, "content");
    show(self);
}

static void load_free(gpointer data)
{
    DataLoad *load = data;
    game_state_unref(load->state);
    game_data_unref(load->earlier);
    game_data_unref(load->data);
    g_free(load);
}

static void gui_data_page_refresh(GuiPage *page, GameState *state)
{
    static const WorkKind kind = {load_run, load_done, load_free};
    GuiDataPage *self = GUI_DATA_PAGE(page);
    work_cancel(&self->loading);
    if (!state->game) {
        gui_no_game_guard(self->stack, state);
        return;
    }
    DataLoad *load = g_new(DataLoad, 1);
    *load = (DataLoad){game_state_ref(state),
                       self->after_edit && self->data ? game_data_ref(self->data) : NULL};
    self->after_edit = FALSE;
    work_start(&self->loading, &kind, self, load);
}

/* The editor may have other unsaved text by now. */
static void gui_data_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gui_data_page_parent_class)->map(widget);
    if (!GUI_DATA_PAGE(widget)->loading && gui_page_state(widget))
        gui_data_page_refresh(GUI_PAGE(widget), gui_page_state(widget));
}

static void gui_data_page_find(GuiPage *page)
{
    data_views_find(GUI_DATA_PAGE(page)->views);
}

static void gui_data_page_dispose(GObject *object)
{
    GuiDataPage *self = GUI_DATA_PAGE(object);
    self->showing = TRUE;
    work_cancel(&self->loading);
    game_data_set(&self->data, NULL);
    G_OBJECT_CLASS(gui_data_page_parent_class)->dispose(object);
}

static void gui_data_page_finalize(GObject *object)
{
    GuiDataPage *self = GUI_DATA_PAGE(object);
    visits_free(self->visits);
    g_free(self->field);
    g_free(self->broken_file);
    G_OBJECT_CLASS(gui_data_page_parent_class)->finalize(object);
}

static void gui_data_page_class_init(GuiDataPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_data_page_dispose;
    G_OBJECT_CLASS(class)->finalize = gui_data_page_finalize;
    GTK_WIDGET_CLASS(class)->map = gui_data_page_map;
    GUI_PAGE_CLASS(class)->refresh = gui_data_page_refresh;
    GUI_PAGE_CLASS(class)->find = gui_data_page_find;
    g_type_ensure(GUI_TYPE_RECORDS_VIEW);
    template_load("pages/data/data-page.ui");
    template_child(GuiDataPage, stack);
    template_child(GuiDataPage, failure);
    template_child(GuiDataPage, kinds);
    template_child(GuiDataPage, report_bar);
    template_child(GuiDataPage, report);
    template_child(GuiDataPage, views);
    template_callback(gtk_widget_hide);
    template_callback(on_kind_changed);
    template_callback(on_view_changed);
    template_callback(on_button);
}

static void gui_data_page_init(GuiDataPage *self)
{
    static const GActionEntry entries[] = {
        {"back", on_step},      {"forward", on_step}, {"new", on_new, "s"},
        {"tell", on_tell, "s"}, {"mend", on_mend},
    };
    self->showing = TRUE;
    self->visits = visits_new(&(Visit){"records", kinds_at(0)});
    gtk_widget_init_template(GTK_WIDGET(self));
    views_add_to_page(self->views);
    self->actions = actions_attach(self, "data", entries, G_N_ELEMENTS(entries));
    g_autoptr(GtkStringList) headings = gtk_string_list_new(NULL);
    for (guint i = 0; kinds_at(i); i++)
        gtk_string_list_append(headings, kinds_heading(kinds_at(i)));
    gtk_drop_down_set_model(self->kinds, G_LIST_MODEL(headings));
    show(self);
}
