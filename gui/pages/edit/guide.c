#include "pages/edit/guide.h"

#include "core/object.h"
#include "core/work.h"
#include "pages/data/source.h"
#include "pages/edit/meaning.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/page.h"

#define HOVER_MS 250
#define HELP_WIDTH 50

typedef struct {
    GuiEditor *editor;
    GtkTextView *view;
    GCancellable *asking;
    GCancellable *hovering;
    guint pause;      /* of the pointer, after which the word below it is looked up */
    int hovered;      /* the offset of that word, or -1 */
    char *hover_help; /* markup, or NULL */
} Guide;

typedef struct {
    Lookup *lookup;
    GuideAction action;
    char *help;
    const EraName *target;
    const EraRecord *record;
    char *path;
} Question;

static gboolean question_run(gpointer data, EraTask *task, GError **error)
{
    Question *question = data;
    lookup_run(question->lookup);
    if (question->action == GUIDE_HELP)
        question->help = meaning_describe(question->lookup, task);
    else if (question->action == GUIDE_DEFINITION)
        question->target = lookup_target(question->lookup, task);
    else
        question->record = meaning_find_record(question->lookup, task, &question->path);
    return TRUE;
}

static void question_free(gpointer data)
{
    Question *question = data;
    lookup_free(question->lookup);
    g_free(question->help);
    g_free(question->path);
    g_free(question);
}

static void ask(Guide *guide, GCancellable **slot, const WorkKind *kind, const GtkTextIter *place,
                GuideAction action)
{
    const Question question = {lookup_new(guide->editor, place), action};
    if (question.lookup)
        work_start(slot, kind, guide, g_memdup2(&question, sizeof question));
}

static GtkWidget *help_label_new(const char *markup)
{
    GtkWidget *label = label_new(markup, NULL);
    g_object_set(label, "use-markup", TRUE, "max-width-chars", HELP_WIDTH, NULL);
    return label;
}

static void show_help(Guide *guide, const char *markup)
{
    GdkRectangle box;
    graphene_point_t place;
    gtk_text_view_get_cursor_locations(guide->view, NULL, &box, NULL);
    gtk_text_view_buffer_to_window_coords(guide->view, GTK_TEXT_WINDOW_WIDGET, box.x, box.y, &box.x,
                                          &box.y);
    if (!gtk_widget_compute_point(GTK_WIDGET(guide->view), GTK_WIDGET(guide->editor),
                                  &GRAPHENE_POINT_INIT((float)box.x, (float)box.y), &place))
        return;
    box = (GdkRectangle){(int)place.x, (int)place.y, 1, box.height};
    popover_show(
        g_object_new(GTK_TYPE_POPOVER, "child", help_label_new(markup), "pointing-to", &box, NULL),
        GTK_WIDGET(guide->editor));
}

static void answered(gpointer owner, gpointer data, const GError *error)
{
    static const char *const otherwise[] = {
        [GUIDE_HELP] = "Nothing is known about this",
        [GUIDE_DEFINITION] = "This names nothing that the game or the mod defines",
        [GUIDE_FORM] = "This is in no record that has a form",
    };
    Guide *guide = owner;
    const Question *question = data;
    const EraName *target = question->target;
    GtkWidget *page = gtk_widget_get_ancestor(GTK_WIDGET(guide->editor), GUI_TYPE_PAGE);
    if (!gtk_widget_get_mapped(GTK_WIDGET(guide->editor)))
        return;
    if (question->help)
        show_help(guide, question->help);
    else if (target && target->file && target->file->path && target->file->layer->mod &&
             g_strcmp0(target->file->path, question->lookup->path) == 0)
        gui_editor_go_to(guide->editor, target->line);
    else if (target && target->file)
        request_source(page, target->file, target->line);
    else if (question->record)
        request_record(page, question->record->kind, question->record->name, question->path);
    else
        gui_session_tell(gui_page_session(page), otherwise[question->action]);
}

static const WorkKind asking = {question_run, answered, question_free};

void guide_request(GuiEditor *editor, GuideAction action)
{
    Guide *guide = g_object_get_data(G_OBJECT(editor), "guide");
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(guide->view);
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    ask(guide, &guide->asking, &asking, &cursor, action);
}

static gboolean find_place(Guide *guide, int x, int y, GtkTextIter *place)
{
    gtk_text_view_window_to_buffer_coords(guide->view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
    return gtk_text_view_get_iter_at_location(guide->view, place, x, y);
}

static void on_pressed(Guide *guide, int count, double x, double y, GtkEventController *click)
{
    GtkTextIter place;
    if (count == 1 && gtk_event_controller_get_current_event_state(click) & GDK_CONTROL_MASK &&
        find_place(guide, (int)x, (int)y, &place))
        ask(guide, &guide->asking, &asking, &place, GUIDE_DEFINITION);
}

static void hover_answered(gpointer owner, gpointer data, const GError *error)
{
    Guide *guide = owner;
    text_set(&guide->hover_help, ((Question *)data)->help);
    gtk_widget_trigger_tooltip_query(GTK_WIDGET(guide->view));
}

static void on_hover_pause(gpointer data)
{
    static const WorkKind kind = {question_run, hover_answered, question_free};
    Guide *guide = data;
    GtkTextIter place;
    guide->pause = 0;
    gtk_text_buffer_get_iter_at_offset(gtk_text_view_get_buffer(guide->view), &place,
                                       guide->hovered);
    ask(guide, &guide->hovering, &kind, &place, GUIDE_HELP);
}

static void forget_hover(Guide *guide)
{
    work_cancel(&guide->hovering);
    g_clear_handle_id(&guide->pause, g_source_remove);
    g_clear_pointer(&guide->hover_help, g_free);
    guide->hovered = -1;
}

static gboolean ends_word(gunichar character, gpointer data)
{
    return !g_unichar_isalnum(character) && character != '_';
}

/* The help is looked up in a worker, which then has this asked again. */
static gboolean on_query_tooltip(Guide *guide, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
    GtkTextIter place;
    if (keyboard || !find_place(guide, x, y, &place) ||
        ends_word(gtk_text_iter_get_char(&place), NULL))
        return FALSE;
    if (gtk_text_iter_backward_find_char(&place, ends_word, NULL, NULL))
        gtk_text_iter_forward_char(&place);
    if (gtk_text_iter_get_offset(&place) != guide->hovered) {
        forget_hover(guide);
        guide->hovered = gtk_text_iter_get_offset(&place);
        guide->pause = g_timeout_add_once(HOVER_MS, on_hover_pause, guide);
    }
    gtk_tooltip_set_markup(tooltip, guide->hover_help);
    return guide->hover_help != NULL;
}

static void on_unrealize(Guide *guide)
{
    work_cancel(&guide->asking);
    forget_hover(guide);
}

static void guide_free(gpointer guide)
{
    on_unrealize(guide);
    g_free(guide);
}

static void on_text_changed(GObject *editor)
{
    forget_hover(g_object_get_data(editor, "guide"));
}

void guide_attach(GuiEditor *editor)
{
    Guide *guide = g_new(Guide, 1);
    *guide =
        (Guide){editor, GTK_TEXT_VIEW(gui_code_view_view(gui_editor_code(editor))), .hovered = -1};
    g_object_set_data_full(G_OBJECT(editor), "guide", guide, guide_free);
    GtkGesture *click = gtk_gesture_click_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), guide);
    gtk_widget_add_controller(GTK_WIDGET(guide->view), GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_has_tooltip(GTK_WIDGET(guide->view), TRUE);
    g_signal_connect_swapped(guide->view, "query-tooltip", G_CALLBACK(on_query_tooltip), guide);
    g_signal_connect_swapped(editor, "unrealize", G_CALLBACK(on_unrealize), guide);
    signal_follow(gtk_text_view_get_buffer(guide->view), "changed", on_text_changed, editor);
}
