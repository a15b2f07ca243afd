#include "pages/browse/preview.h"

#include "core/object.h"
#include "core/rows.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/browse/glimpse.h"
#include "widgets/code-view.h"

struct _GuiPreview {
    GtkBox parent;
    GCancellable *loading;
    guint line;
    GBytes *text; /* what the view holds, to leave it alone if a refresh brings the same */
    const char *export_ending;
    gboolean editable;

    GtkWidget *header;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *edit_button;
    GtkButton *export_button;
    GtkInfoBar *problem_bar;
    GtkLabel *problem;
    GtkStack *stack;
    GuiCodeView *code;
    GtkPicture *picture;
    AdwStatusPage *message;
};

G_DEFINE_FINAL_TYPE(GuiPreview, gui_preview, GTK_TYPE_BOX)

const char *gui_preview_export_ending(GuiPreview *self)
{
    return self->export_ending;
}

gboolean gui_preview_is_editable(GuiPreview *self)
{
    return self->editable;
}

guint gui_preview_line(GuiPreview *self)
{
    return self->text ? gui_code_view_line(self->code) : 0;
}

static void show_message(GuiPreview *self, const char *icon, const char *title, const char *text)
{
    g_autofree char *markup = words_markup(text);
    adw_status_page_set_icon_name(self->message, icon);
    adw_status_page_set_title(self->message, title);
    adw_status_page_set_description(self->message, markup);
    gtk_stack_set_visible_child_name(self->stack, "message");
}

static void show_header(GuiPreview *self, const char *title, const char *subtitle,
                        const Glimpse *glimpse)
{
    self->export_ending = glimpse ? glimpse->export_ending : NULL;
    self->editable = glimpse && glimpse->editable;
    gboolean loose = glimpse && glimpse->file->path;
    g_autofree char *valid_title = g_utf8_make_valid(title, -1);
    g_autofree char *valid_subtitle = g_utf8_make_valid(subtitle, -1);
    gtk_label_set_text(self->title, valid_title);
    gtk_label_set_text(self->subtitle, valid_subtitle);
    gtk_widget_set_visible(self->header, title[0] != '\0');
    gtk_widget_set_visible(self->edit_button, loose && glimpse->editable);
    gtk_widget_set_visible(GTK_WIDGET(self->export_button), self->export_ending != NULL);
    if (self->export_ending) {
        g_autofree char *form = g_ascii_strup(self->export_ending + 1, -1);
        g_autofree char *label = g_strdup_printf("Save as %s…", form);
        gtk_button_set_label(self->export_button, label);
    }
    if (glimpse && glimpse->problem)
        gtk_label_set_text(self->problem, glimpse->problem);
    gtk_info_bar_set_revealed(self->problem_bar, glimpse && glimpse->problem);
}

static char *describe(const Glimpse *glimpse)
{
    const EraFile *file = glimpse->file;
    GString *text = g_string_new("From ");
    g_string_append(text, game_state_layer_title(glimpse->state, file->layer));
    for (const EraFile *hidden = file->below; hidden; hidden = hidden->below) {
        g_string_append(text, hidden == file->below ? ", which wins over " : " and ");
        g_string_append(text, game_state_layer_title(glimpse->state, hidden->layer));
    }
    g_autofree char *size = g_format_size(file->size);
    g_string_append_printf(text, " · %s", size);
    if (glimpse->facts)
        g_string_append_printf(text, " · %s", glimpse->facts);
    return g_string_free(text, FALSE);
}

static void show_code(GuiPreview *self, const Glimpse *glimpse)
{
    if (!self->text || !g_bytes_equal(self->text, glimpse->text))
        gui_code_view_set_text(self->code, glimpse->text, glimpse->xml);
    g_bytes_unref(self->text);
    self->text = g_bytes_ref(glimpse->text);
    gtk_source_view_set_show_line_numbers(gui_code_view_view(self->code),
                                          glimpse->editable || glimpse->xml);
    gui_code_view_go_to(self->code, self->line);
    gtk_stack_set_visible_child_name(self->stack, "code");
}

static void loaded(gpointer owner, gpointer data, const GError *error)
{
    GuiPreview *self = owner;
    const Glimpse *glimpse = data;
    g_autofree char *title = rows_show_name(glimpse->file->name);
    g_autofree char *subtitle = describe(glimpse);
    show_header(self, title, subtitle, glimpse);
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(glimpse->picture));
    if (error)
        show_message(self, "dialog-error-symbolic", "Cannot Read This File", error->message);
    else if (glimpse->picture)
        gtk_stack_set_visible_child_name(self->stack, "picture");
    else
        show_code(self, glimpse);
}

void gui_preview_show_file(GuiPreview *self, GameState *state, const EraFile *file, guint line)
{
    static const WorkKind kind = {glimpse_run, loaded, glimpse_free};
    self->line = line;
    work_start(&self->loading, &kind, self, glimpse_new(state, file));
}

void gui_preview_show_group(GuiPreview *self, const char *title)
{
    work_cancel(&self->loading);
    show_header(self, title, "", NULL);
    show_message(self, "folder-symbolic", "Several Files",
                 "Extract them all, or add them all to your mod.");
}

void gui_preview_show_nothing(GuiPreview *self)
{
    work_cancel(&self->loading);
    show_header(self, "", "", NULL);
    show_message(self, "system-search-symbolic", "Pick a File",
                 "See what is in it, and add it to your mod to change it.");
}

static void gui_preview_dispose(GObject *object)
{
    GuiPreview *self = GUI_PREVIEW(object);
    work_cancel(&self->loading);
    g_clear_pointer(&self->text, g_bytes_unref);
    G_OBJECT_CLASS(gui_preview_parent_class)->dispose(object);
}

static void gui_preview_class_init(GuiPreviewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_preview_dispose;
    g_type_ensure(GUI_TYPE_CODE_VIEW);
    template_load("pages/browse/preview.ui");
    template_child(GuiPreview, header);
    template_child(GuiPreview, title);
    template_child(GuiPreview, subtitle);
    template_child(GuiPreview, edit_button);
    template_child(GuiPreview, export_button);
    template_child(GuiPreview, problem_bar);
    template_child(GuiPreview, problem);
    template_child(GuiPreview, stack);
    template_child(GuiPreview, code);
    template_child(GuiPreview, picture);
    template_child(GuiPreview, message);
}

static void gui_preview_init(GuiPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gui_preview_show_nothing(self);
}
