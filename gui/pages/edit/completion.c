#include "pages/edit/completion.h"

#include "base/name.h"
#include "core/work.h"
#include "pages/edit/proposals.h"

#include <string.h>

#define MAX_SHOWN 200

#define GUI_TYPE_COMPLETION (gui_completion_get_type())
G_DECLARE_FINAL_TYPE(GuiCompletion, gui_completion, GUI, COMPLETION, GObject)

struct _GuiCompletion {
    GObject parent;
    GCancellable *listing;
    GTask *answer;        /* that the toolkit waits for, or NULL */
    GPtrArray *proposals; /* all for the word; NULL until the first are listed */
    /* Where the word starts in its line, and how much of it lies after the cursor; in bytes. */
    int start;
    int rest;
};

typedef struct {
    Lookup *lookup;
    GPtrArray *proposals;
} Listing;

static void provider_init(GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiCompletion, gui_completion, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_init))

/* From the word's start to the cursor. The context's own bounds end at a slash or a dot. */
static GtkTextBuffer *find_typed(GuiCompletion *self, GtkSourceCompletionContext *context,
                                 GtkTextIter *start, GtkTextIter *cursor)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    gtk_text_buffer_get_iter_at_mark(buffer, cursor, gtk_text_buffer_get_insert(buffer));
    *start = *cursor;
    while (gtk_text_iter_get_line_index(start) > self->start)
        gtk_text_iter_backward_char(start);
    return buffer;
}

/* 0 for one that starts with the text, 1 if it or its label holds it, and else 2. */
static int rank(const GuiProposal *proposal, const char *typed)
{
    if (g_ascii_strncasecmp(proposal->word, typed, strlen(typed)) == 0)
        return 0;
    g_autofree char *both = g_strjoin(" ", proposal->word, proposal->label, NULL);
    g_autofree char *folded = name_fold(both);
    return strstr(folded, typed) ? 1 : 2;
}

static void provider_refilter(GtkSourceCompletionProvider *provider,
                              GtkSourceCompletionContext *context, GListModel *model)
{
    GuiCompletion *self = GUI_COMPLETION(provider);
    GtkTextIter start;
    GtkTextIter cursor;
    find_typed(self, context, &start, &cursor);
    g_autofree char *text = gtk_text_iter_get_slice(&start, &cursor);
    g_autofree char *typed = name_fold(text);
    g_autoptr(GPtrArray) shown = g_ptr_array_new();
    for (int wanted = 0; wanted < 2; wanted++) {
        for (guint i = 0; self->proposals && i < self->proposals->len && shown->len < MAX_SHOWN;
             i++) {
            if (rank(self->proposals->pdata[i], typed) == wanted)
                g_ptr_array_add(shown, self->proposals->pdata[i]);
        }
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), shown->pdata,
                        shown->len);
}

static gboolean listing_run(gpointer data, EraTask *task, GError **error)
{
    Listing *listing = data;
    lookup_run(listing->lookup);
    listing->proposals = proposals_list(listing->lookup, task);
    return TRUE;
}

/* Answers with the proposals that fit what is typed by now. */
static void answer(GuiCompletion *self)
{
    g_autoptr(GTask) task = g_steal_pointer(&self->answer);
    if (!task || g_task_return_error_if_cancelled(task))
        return;
    GListStore *model = g_list_store_new(GUI_TYPE_PROPOSAL);
    if (self->proposals && gtk_source_completion_context_get_buffer(g_task_get_task_data(task)))
        provider_refilter(GTK_SOURCE_COMPLETION_PROVIDER(self), g_task_get_task_data(task),
                          G_LIST_MODEL(model));
    g_task_return_pointer(task, model, g_object_unref);
}

static void listing_done(gpointer owner, gpointer data, const GError *error)
{
    GuiCompletion *self = owner;
    Listing *listing = data;
    self->proposals = g_steal_pointer(&listing->proposals);
    self->start = (int)listing->lookup->index - (int)listing->lookup->spot->before;
    self->rest = (int)listing->lookup->spot->after;
    answer(self);
}

static void listing_free(gpointer data)
{
    Listing *listing = data;
    lookup_free(listing->lookup);
    items_free(listing->proposals);
    g_free(listing);
}

static void provider_populate(GtkSourceCompletionProvider *provider,
                              GtkSourceCompletionContext *context, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data)
{
    static const WorkKind kind = {listing_run, listing_done, listing_free};
    GuiCompletion *self = GUI_COMPLETION(provider);
    work_cancel(&self->listing);
    work_discard(g_steal_pointer(&self->proposals), items_free);
    answer(self);
    self->answer = g_task_new(self, cancellable, callback, data);
    g_task_set_task_data(self->answer, g_object_ref(context), g_object_unref);

    GtkTextIter start;
    GtkTextIter cursor;
    find_typed(self, context, &start, &cursor);
    GtkWidget *view = GTK_WIDGET(gtk_source_completion_context_get_view(context));
    Lookup *lookup =
        lookup_new(GUI_EDITOR(gtk_widget_get_ancestor(view, GUI_TYPE_EDITOR)), &cursor);
    if (lookup)
        work_start(&self->listing, &kind, self, g_memdup2(&(Listing){lookup}, sizeof(Listing)));
    else
        answer(self);
}

static GListModel *provider_finish(GtkSourceCompletionProvider *provider, GAsyncResult *result,
                                   GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

static void provider_display(GtkSourceCompletionProvider *provider,
                             GtkSourceCompletionContext *context,
                             GtkSourceCompletionProposal *shown, GtkSourceCompletionCell *cell)
{
    const GuiProposal *proposal = GUI_PROPOSAL(shown);
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    gtk_source_completion_cell_set_text(
        cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? proposal->word
              : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? proposal->label
              : column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT  ? proposal->help
                                                                : NULL);
}

static void provider_activate(GtkSourceCompletionProvider *provider,
                              GtkSourceCompletionContext *context,
                              GtkSourceCompletionProposal *chosen)
{
    GuiCompletion *self = GUI_COMPLETION(provider);
    const GuiProposal *proposal = GUI_PROPOSAL(chosen);
    GtkTextIter start;
    GtkTextIter end;
    GtkTextBuffer *buffer = find_typed(self, context, &start, &end);
    int last = gtk_text_iter_get_line_index(&end) + self->rest;
    while (gtk_text_iter_get_line_index(&end) < last && !gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_char(&end);
    const char *after = proposal->after ? proposal->after : "";
    g_autofree char *word = g_markup_escape_text(proposal->word, -1);
    g_autofree char *text =
        g_strconcat(word, proposal->before ? proposal->before : "", after, NULL);
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, text, -1);
    gtk_text_iter_backward_chars(&start, (int)g_utf8_strlen(after, -1));
    gtk_text_buffer_place_cursor(buffer, &start);
    gtk_text_buffer_end_user_action(buffer);
}

static gboolean provider_is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *place,
                                    gunichar typed)
{
    return typed == '<';
}

static void provider_init(GtkSourceCompletionProviderInterface *iface)
{
    iface->populate_async = provider_populate;
    iface->populate_finish = provider_finish;
    iface->refilter = provider_refilter;
    iface->display = provider_display;
    iface->activate = provider_activate;
    iface->is_trigger = provider_is_trigger;
}

/* No work is left by now, since the awaited answer holds a reference. */
static void gui_completion_finalize(GObject *object)
{
    items_free(GUI_COMPLETION(object)->proposals);
    G_OBJECT_CLASS(gui_completion_parent_class)->finalize(object);
}

static void gui_completion_class_init(GuiCompletionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_completion_finalize;
}

static void gui_completion_init(GuiCompletion *self)
{
}

void completion_attach(GtkSourceView *view)
{
    g_autoptr(GuiCompletion) provider = g_object_new(GUI_TYPE_COMPLETION, NULL);
    GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
    g_object_set(completion, "show-icons", FALSE, "select-on-show", TRUE, "page-size", 8, NULL);
    gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(provider));
}
