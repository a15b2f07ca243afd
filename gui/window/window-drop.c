#include "window/window-private.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "widgets/dialogs.h"
#include "window/plan.h"

typedef struct {
    char **paths;
    PlanPlace place;
    GPtrArray *plan;
} Planning;

static void carry_on(GuiWindow *self);

static PlanPlace place_of(GuiWindow *self)
{
    static const char *const pages[] = {
        [PLAN_FOR_BROWSE] = "browse",
        [PLAN_FOR_EDIT] = "edit",
        [PLAN_FOR_MODS] = "mods",
        [PLAN_FOR_GAME] = "game",
    };
    for (gsize place = 0; place < G_N_ELEMENTS(pages); place++) {
        if (g_strcmp0(pages[place], adw_view_stack_get_visible_child_name(self->pages)) == 0)
            return (PlanPlace)place;
    }
    return PLAN_ANYWHERE;
}

/* Takes `paths`. */
static Planning *planning_new(GuiWindow *self, char **paths)
{
    Planning *planning = g_new(Planning, 1);
    *planning = (Planning){.paths = paths, .place = place_of(self)};
    return planning;
}

static gboolean planning_run(gpointer data, EraTask *task, GError **error)
{
    Planning *planning = data;
    planning->plan = plan_make((const char *const *)planning->paths, planning->place);
    return TRUE;
}

static void planning_free(gpointer data)
{
    Planning *planning = data;
    g_strfreev(planning->paths);
    g_clear_pointer(&planning->plan, g_ptr_array_unref);
    g_free(planning);
}

static void carry_out(GuiWindow *self, const PlanGroup *group, guint index)
{
    const PlanChoice *choice = &g_array_index(group->choices, PlanChoice, index);
    const char *first = group->paths->pdata[0];
    if (choice->verb == VERB_USE_GAME) {
        gui_session_set_game(self->session, first);
        gui_session_tell(self->session, "This is the game’s folder from now on");
    } else if (choice->verb == VERB_BROWSE) {
        gui_browse_page_open_archive(self->browse_page, first);
        window_show_page(self, "browse");
    }
    for (guint i = 0; choice->verb == VERB_EDIT && i < group->paths->len; i++)
        request_edit(self, group->paths->pdata[i], 0);

    g_autoptr(GPtrArray) jobs = plan_group_jobs(group, choice);
    for (guint i = 0; i < jobs->len; i++)
        gui_session_submit(self->session, g_object_ref(jobs->pdata[i]));
}

static void on_answer(GuiWindow *self, const char *response)
{
    if (!self->plan)
        return;
    const PlanGroup *group = self->plan->pdata[self->plan_step++];
    if (g_ascii_isdigit(response[0]))
        carry_out(self, group, (guint)g_ascii_digit_value(response[0]));
    carry_on(self);
}

static void ask(GuiWindow *self, const PlanGroup *group)
{
    gboolean usable = group->choices->len > 0;
    g_autofree char *name = plan_group_name(group);
    g_autofree char *heading =
        g_strdup_printf(usable ? "What to Do with %s?" : "Cannot Use %s", name);
    AdwMessageDialog *dialog =
        question_new(self, heading, group->hint ? group->hint : "", usable ? "_Cancel" : "_Close");
    /* The last response stands first on screen. */
    for (guint i = group->choices->len; i-- > 0;) {
        g_autofree char *label = words_label(g_array_index(group->choices, PlanChoice, i).title);
        question_add(dialog, (const char[]){(char)('0' + i), '\0'}, label,
                     i == 0 ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DEFAULT);
    }
    signal_follow(dialog, "response", on_answer, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void planned(gpointer owner, gpointer data, const GError *error)
{
    GuiWindow *self = owner;
    self->plan = g_ptr_array_ref(((Planning *)data)->plan);
    self->plan_step = 0;
    /* What needs no answer starts at once. */
    for (guint i = 0; i < self->plan->len; i++) {
        const PlanGroup *group = self->plan->pdata[i];
        if (group->choices->len == 1)
            carry_out(self, group, 0);
    }
    carry_on(self);
}

/* Asks the plan's next question, or goes on to the next files that were opened. */
static void carry_on(GuiWindow *self)
{
    static const WorkKind kind = {planning_run, planned, planning_free};
    for (; self->plan && self->plan_step < self->plan->len; self->plan_step++) {
        const PlanGroup *group = self->plan->pdata[self->plan_step];
        if (group->choices->len != 1) {
            ask(self, group);
            return;
        }
    }
    g_clear_pointer(&self->plan, g_ptr_array_unref);
    if (self->opened.length > 0)
        work_start(&self->planning, &kind, self, g_queue_pop_head(&self->opened));
}

void gui_window_open(GuiWindow *self, const char *const *paths)
{
    if (!paths[0]) {
        gui_session_tell(self->session, "Only files on this computer can be used");
        return;
    }
    g_queue_push_tail(&self->opened, planning_new(self, g_strdupv((char **)paths)));
    if (!self->plan && !self->planning)
        carry_on(self);
}

static char **paths_of_value(const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *link = g_value_get_boxed(value); link; link = link->next)
        g_ptr_array_add(files, link->data);
    return paths_of_files((GFile **)files->pdata, files->len);
}

static void drag_planned(gpointer owner, gpointer data, const GError *error)
{
    gui_drop_overlay_show(GUI_WINDOW(owner)->drop_overlay, ((Planning *)data)->plan);
}

static void leave_site(GuiWindow *self)
{
    if (self->drop_site)
        GUI_DROP_SITE_GET_IFACE(self->drop_site)
            ->hover(self->drop_site, NULL, (const char *const[]){NULL});
    g_clear_weak_pointer(&self->drop_site);
    gtk_widget_set_opacity(GTK_WIDGET(self->drop_overlay), 1);
}

/* The overlay tells what the window would do, so it gives way to a site that takes the files. */
static void on_drag_moved(GtkDropTarget *target, double x, double y)
{
    GuiWindow *self = GUI_WINDOW(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target)));
    const GValue *value = gtk_drop_target_get_value(target);
    GtkWidget *under = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_INSENSITIVE);
    GuiDropSite *site = value ? drop_site_around(under) : NULL;
    if (site != self->drop_site)
        leave_site(self);
    if (!site)
        return;
    g_set_weak_pointer(&self->drop_site, site);
    g_auto(GStrv) paths = paths_of_value(value);
    gboolean taken = GUI_DROP_SITE_GET_IFACE(site)->hover(site, under, (const char *const *)paths);
    gtk_widget_set_opacity(GTK_WIDGET(self->drop_overlay), taken ? 0 : 1);
}

/* The files are there while they hover over the window, and gone when they leave or drop. */
static void on_hovering_changed(GuiWindow *self, GParamSpec *property, GtkDropTarget *target)
{
    static const WorkKind kind = {planning_run, drag_planned, planning_free};
    const GValue *value = gtk_drop_target_get_value(target);
    if (value) {
        work_start(&self->drag_planning, &kind, self, planning_new(self, paths_of_value(value)));
    } else {
        work_cancel(&self->drag_planning);
        gui_drop_overlay_hide(self->drop_overlay);
        leave_site(self);
    }
}

static gboolean on_drop(GuiWindow *self, const GValue *value, double x, double y)
{
    work_cancel(&self->drag_planning);
    gui_drop_overlay_hide(self->drop_overlay);
    g_auto(GStrv) paths = paths_of_value(value);
    GtkWidget *under = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_INSENSITIVE);
    GuiDropSite *site = drop_site_around(under);
    if (!site || !GUI_DROP_SITE_GET_IFACE(site)->drop(site, under, (const char *const *)paths))
        gui_window_open(self, (const char *const *)paths);
    return TRUE;
}

void window_accept_drops(GuiWindow *self)
{
    /* Never a move: the other program would delete the files. */
    GtkDropTarget *target = drop_target_attach(self, GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    gtk_drop_target_set_preload(target, TRUE);
    /* Before the editor and the entries, which would take the files' names as text. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    signal_follow(target, "notify::value", on_hovering_changed, self);
    signal_follow(target, "drop", on_drop, self);
    GtkEventController *motion = gtk_drop_controller_motion_new();
    signal_follow(motion, "motion", on_drag_moved, target);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
}

void window_forget_drops(GuiWindow *self)
{
    work_cancel(&self->drag_planning);
    work_cancel(&self->planning);
    g_clear_weak_pointer(&self->drop_site);
    g_queue_clear_full(&self->opened, planning_free);
    g_clear_pointer(&self->plan, g_ptr_array_unref);
}
