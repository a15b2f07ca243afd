#include "pages/edit/search-bar.h"

#include "core/object.h"
#include "core/work.h"

struct _GuiSearchBar {
    AdwBin parent;
    GuiCodeView *code;
    GtkSourceSearchContext *context;
    GCancellable *searching;

    GtkRevealer *revealer;
    GtkStack *stack;
    GtkEditable *find_entry;
    GtkEditable *replace_entry;
    GtkEditable *line_entry;
    GtkLabel *count;
    GtkToggleButton *case_button;
    GtkToggleButton *replace_button;
};

G_DEFINE_FINAL_TYPE(GuiSearchBar, gui_search_bar, ADW_TYPE_BIN)

static GtkTextBuffer *buffer_of(GuiSearchBar *self)
{
    return GTK_TEXT_BUFFER(gui_code_view_buffer(self->code));
}

static void show_count(GuiSearchBar *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end);
    int count = gtk_source_search_context_get_occurrences_count(self->context);
    int position = gtk_source_search_context_get_occurrence_position(self->context, &start, &end);
    g_autofree char *text = position > 0 && count > 0 ? g_strdup_printf("%d of %d", position, count)
                                                      : g_strdup_printf("%d found", count);
    gtk_label_set_text(self->count,
                       count >= 0 && *gtk_editable_get_text(self->find_entry) ? text : "");
}

static void select_match(GuiSearchBar *self, const GtkTextIter *start, const GtkTextIter *end)
{
    gtk_text_buffer_select_range(buffer_of(self), start, end);
    gui_code_view_show_cursor(self->code);
    show_count(self);
}

/* These two are cancelled when the bar goes away, and then find nothing. */
static void found_next(GObject *context, GAsyncResult *result, gpointer self)
{
    GtkTextIter start;
    GtkTextIter end;
    if (gtk_source_search_context_forward_finish(GTK_SOURCE_SEARCH_CONTEXT(context), result, &start,
                                                 &end, NULL, NULL))
        select_match(self, &start, &end);
}

static void found_previous(GObject *context, GAsyncResult *result, gpointer self)
{
    GtkTextIter start;
    GtkTextIter end;
    if (gtk_source_search_context_backward_finish(GTK_SOURCE_SEARCH_CONTEXT(context), result,
                                                  &start, &end, NULL, NULL))
        select_match(self, &start, &end);
}

static void search(GuiSearchBar *self, gboolean forward, gboolean past_selection)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end);
    work_cancel(&self->searching);
    self->searching = g_cancellable_new();
    if (forward) {
        gtk_source_search_context_forward_async(self->context, past_selection ? &end : &start,
                                                self->searching, found_next, self);
    } else {
        gtk_source_search_context_backward_async(self->context, &start, self->searching,
                                                 found_previous, self);
    }
}

static void set_search_text(GuiSearchBar *self, const char *text)
{
    GtkSourceSearchSettings *settings = gtk_source_search_context_get_settings(self->context);
    gtk_source_search_settings_set_case_sensitive(settings,
                                                  gtk_toggle_button_get_active(self->case_button));
    gtk_source_search_settings_set_search_text(settings, text);
}

static void on_query_changed(GuiSearchBar *self)
{
    if (!self->context || !gtk_revealer_get_reveal_child(self->revealer))
        return;
    set_search_text(self, gtk_editable_get_text(self->find_entry));
    search(self, TRUE, FALSE);
    show_count(self);
}

void gui_search_bar_step(GuiSearchBar *self, gboolean forward)
{
    set_search_text(self, gtk_editable_get_text(self->find_entry));
    search(self, forward, TRUE);
}

static void on_next(GuiSearchBar *self)
{
    gui_search_bar_step(self, TRUE);
}

static void on_previous(GuiSearchBar *self)
{
    gui_search_bar_step(self, FALSE);
}

static void on_replace(GuiSearchBar *self)
{
    GtkTextIter start;
    GtkTextIter end;
    if (!gui_code_view_is_filling(self->code) &&
        gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end) &&
        gtk_source_search_context_replace(self->context, &start, &end,
                                          gtk_editable_get_text(self->replace_entry), -1, NULL))
        gtk_text_buffer_place_cursor(buffer_of(self), &end);
    on_next(self);
}

static void on_replace_all(GuiSearchBar *self)
{
    if (gui_code_view_is_filling(self->code))
        return;
    set_search_text(self, gtk_editable_get_text(self->find_entry));
    gtk_source_search_context_replace_all(self->context, gtk_editable_get_text(self->replace_entry),
                                          -1, NULL);
}

static void on_close(GuiSearchBar *self)
{
    work_cancel(&self->searching);
    set_search_text(self, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(gui_code_view_view(self->code)));
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

static gboolean on_key(GuiSearchBar *self, guint key)
{
    if (key == GDK_KEY_Escape)
        on_close(self);
    return key == GDK_KEY_Escape;
}

static void on_line(GuiSearchBar *self)
{
    guint64 line = g_ascii_strtoull(gtk_editable_get_text(self->line_entry), NULL, 10);
    gui_code_view_go_to(self->code, (guint)MIN(line, G_MAXINT));
    on_close(self);
}

void gui_search_bar_open(GuiSearchBar *self, SearchMode mode)
{
    GtkTextIter start;
    GtkTextIter end;
    if (mode != SEARCH_LINE &&
        gtk_text_buffer_get_selection_bounds(buffer_of(self), &start, &end) &&
        gtk_text_iter_get_line(&start) == gtk_text_iter_get_line(&end)) {
        g_autofree char *selected = gtk_text_iter_get_text(&start, &end);
        gtk_editable_set_text(self->find_entry, selected);
    }
    gtk_toggle_button_set_active(self->replace_button, mode == SEARCH_REPLACE);
    gtk_stack_set_visible_child_name(self->stack, mode == SEARCH_LINE ? "line" : "find");
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    GtkEditable *entry = mode == SEARCH_LINE ? self->line_entry : self->find_entry;
    gtk_widget_grab_focus(GTK_WIDGET(entry));
    gtk_editable_select_region(entry, 0, -1);
    if (mode != SEARCH_LINE)
        on_query_changed(self);
}

void gui_search_bar_attach(GuiSearchBar *self, GuiCodeView *code)
{
    self->code = g_object_ref(code);
    self->context = gtk_source_search_context_new(gui_code_view_buffer(code), NULL);
    gtk_source_search_settings_set_wrap_around(
        gtk_source_search_context_get_settings(self->context), TRUE);
    signal_follow(self->context, "notify::occurrences-count", show_count, self);
}

static void gui_search_bar_dispose(GObject *object)
{
    GuiSearchBar *self = GUI_SEARCH_BAR(object);
    work_cancel(&self->searching);
    g_clear_object(&self->context);
    g_clear_object(&self->code);
    G_OBJECT_CLASS(gui_search_bar_parent_class)->dispose(object);
}

static void gui_search_bar_class_init(GuiSearchBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_search_bar_dispose;
    template_load("pages/edit/search-bar.ui");
    template_child(GuiSearchBar, revealer);
    template_child(GuiSearchBar, stack);
    template_child(GuiSearchBar, find_entry);
    template_child(GuiSearchBar, replace_entry);
    template_child(GuiSearchBar, line_entry);
    template_child(GuiSearchBar, count);
    template_child(GuiSearchBar, case_button);
    template_child(GuiSearchBar, replace_button);
    template_callback(on_query_changed);
    template_callback(on_next);
    template_callback(on_previous);
    template_callback(on_replace);
    template_callback(on_replace_all);
    template_callback(on_close);
    template_callback(on_key);
    template_callback(on_line);
}

static void gui_search_bar_init(GuiSearchBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
