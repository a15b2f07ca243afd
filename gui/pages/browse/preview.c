#include "pages/browse/preview.h"

#include "core/object.h"
#include "core/rows.h"
#include "core/words.h"
#include "core/work.h"
#include "widgets/code-view.h"
#include "widgets/model-view/model-view.h"
#include "widgets/texture/texture-view.h"

#include <era/formats.h>

#define MAX_TEXT_SIZE ((gsize)16 * 1024 * 1024)

struct _GuiPreview {
    GtkBox parent;
    GCancellable *loading;
    guint line;
    GBytes *text; /* what the view holds, to leave it alone if a refresh brings the same */
    const char *export_ending;
    gboolean editable;
    gboolean has_model;
    gboolean text_forced; /* by a model that could not be shown, and not by the user */

    GtkWidget *header;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *edit_button;
    GtkButton *export_button;
    GtkToggleButton *text_button; /* for a file that has a text, and a picture or a model */
    GtkInfoBar *problem_bar;
    GtkLabel *problem;
    GtkStack *stack;
    GuiCodeView *code;
    GuiTextureView *picture;
    GuiModelView *model;
    AdwStatusPage *message;
};

G_DEFINE_FINAL_TYPE(GuiPreview, gui_preview, GTK_TYPE_BOX)

/* One file, read in a worker. */
typedef struct {
    GameState *state;
    const EraFile *file;
    EraPreview *preview; /* NULL if the file cannot be read */
    GBytes *text;        /* as much of the preview's as the view can hold */
    char *problem;
} Reading;

static gboolean reading_run(gpointer data, EraTask *task, GError **error)
{
    Reading *reading = data;
    const EraPreview *preview = reading->preview =
        era_preview_new(reading->file, reading->state->game, task, error);
    if (!preview)
        return FALSE;
    if (preview->problem)
        reading->problem = g_utf8_make_valid(preview->problem->message, -1);
    gsize size = 0;
    const char *text = preview->text ? g_bytes_get_data(preview->text, &size) : NULL;
    gsize length = text ? code_find_long_line(text, MIN(size, MAX_TEXT_SIZE)) : 0;
    if (length == size) {
        reading->text = preview->text ? g_bytes_ref(preview->text) : NULL;
        return TRUE;
    }
    GString *start = g_string_new_len(text, g_utf8_find_prev_char(text, text + length) - text);
    reading->text = g_string_free_to_bytes(g_string_append(start, "…"));
    text_set(&reading->problem, "Only the start is shown. Extract the file to see it all.");
    return TRUE;
}

static void reading_free(gpointer data)
{
    Reading *reading = data;
    era_preview_free(reading->preview);
    game_state_unref(reading->state);
    g_bytes_unref(reading->text);
    g_free(reading->problem);
    g_free(reading);
}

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
                        const Reading *reading)
{
    const EraPreview *preview = reading ? reading->preview : NULL;
    self->export_ending = preview ? preview->export_ending : NULL;
    self->editable = preview && preview->editable;
    self->has_model = preview && preview->text && era_scene_accepts(reading->file->name);
    if (self->has_model)
        gui_model_view_show(self->model, reading->state->game, reading->file);
    else
        gui_model_view_clear(self->model, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->text_button),
                           self->has_model || (preview && preview->picture && preview->text));
    gboolean loose = reading && reading->file->path;
    g_autofree char *valid_title = g_utf8_make_valid(title, -1);
    g_autofree char *valid_subtitle = g_utf8_make_valid(subtitle, -1);
    gtk_label_set_text(self->title, valid_title);
    gtk_label_set_text(self->subtitle, valid_subtitle);
    gtk_widget_set_visible(self->header, title[0] != '\0');
    gtk_widget_set_visible(self->edit_button, loose && self->editable);
    gtk_widget_set_visible(GTK_WIDGET(self->export_button), self->export_ending != NULL);
    if (self->export_ending) {
        g_autofree char *form = g_ascii_strup(self->export_ending + 1, -1);
        g_autofree char *label = g_strdup_printf("Save as %s…", form);
        gtk_button_set_label(self->export_button, label);
    }
    if (reading && reading->problem)
        gtk_label_set_text(self->problem, reading->problem);
    gtk_info_bar_set_revealed(self->problem_bar, reading && reading->problem);
}

static char *describe(const Reading *reading)
{
    const EraFile *file = reading->file;
    GString *text = g_string_new("From ");
    g_autofree char *origin = game_state_name_origin(reading->state, file);
    g_string_append(text, origin);
    for (const EraFile *hidden = file->below; hidden; hidden = hidden->below) {
        g_string_append(text, hidden == file->below ? ", which wins over " : " and ");
        g_autofree char *below = game_state_name_origin(reading->state, hidden);
        g_string_append(text, below);
    }
    g_autofree char *size = g_format_size(file->size);
    g_string_append_printf(text, " · %s", size);
    if (reading->preview && reading->preview->summary)
        g_string_append_printf(text, " · %s", reading->preview->summary);
    return g_string_free(text, FALSE);
}

static void show_code(GuiPreview *self, const Reading *reading)
{
    if (!self->text || !g_bytes_equal(self->text, reading->text))
        gui_code_view_set_text(self->code, reading->text, reading->preview->xml);
    g_bytes_unref(self->text);
    self->text = g_bytes_ref(reading->text);
    gtk_source_view_set_show_line_numbers(gui_code_view_view(self->code),
                                          reading->preview->editable || reading->preview->xml);
    gui_code_view_go_to(self->code, self->line);
}

static void on_text_toggled(GuiPreview *self)
{
    const char *other = self->has_model ? "model" : "picture";
    gtk_stack_set_visible_child_name(
        self->stack, gtk_toggle_button_get_active(self->text_button) ? "code" : other);
}

/* The button then leads to the reason. */
static void on_model_failed(GuiPreview *self)
{
    self->text_forced = !gtk_toggle_button_get_active(self->text_button);
    gtk_toggle_button_set_active(self->text_button, TRUE);
}

static void loaded(gpointer owner, gpointer data, const GError *error)
{
    GuiPreview *self = owner;
    const Reading *reading = data;
    g_autofree char *title = rows_show_name(reading->file->name);
    g_autofree char *subtitle = describe(reading);
    show_header(self, title, subtitle, reading);
    const EraPreview *preview = reading->preview;
    gui_texture_view_set(self->picture, preview ? preview->picture : NULL,
                         preview ? preview->bytes : NULL);
    if (!preview) {
        show_message(self, "dialog-error-symbolic", "Cannot Read This File", error->message);
        return;
    }
    if (reading->text)
        show_code(self, reading);
    if ((preview->picture || self->has_model) && reading->text) {
        if (self->text_forced)
            gtk_toggle_button_set_active(self->text_button, FALSE);
        self->text_forced = FALSE;
        if (self->line > 0)
            gtk_toggle_button_set_active(self->text_button, TRUE);
        on_text_toggled(self);
    } else {
        gtk_stack_set_visible_child_name(self->stack, preview->picture ? "picture" : "code");
    }
}

void gui_preview_show_file(GuiPreview *self, GameState *state, const EraFile *file, guint line)
{
    static const WorkKind kind = {reading_run, loaded, reading_free};
    self->line = line;
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){game_state_ref(state), file};
    work_start(&self->loading, &kind, self, reading);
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
    g_type_ensure(GUI_TYPE_MODEL_VIEW);
    g_type_ensure(GUI_TYPE_TEXTURE_VIEW);
    template_load("pages/browse/preview.ui");
    template_child(GuiPreview, header);
    template_child(GuiPreview, title);
    template_child(GuiPreview, subtitle);
    template_child(GuiPreview, edit_button);
    template_child(GuiPreview, export_button);
    template_child(GuiPreview, text_button);
    template_child(GuiPreview, problem_bar);
    template_child(GuiPreview, problem);
    template_child(GuiPreview, stack);
    template_child(GuiPreview, code);
    template_child(GuiPreview, picture);
    template_child(GuiPreview, model);
    template_child(GuiPreview, message);
    template_callback(on_model_failed);
    template_callback(on_text_toggled);
}

static void gui_preview_init(GuiPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gui_preview_show_nothing(self);
}
