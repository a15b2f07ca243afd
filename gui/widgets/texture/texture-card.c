#include "widgets/texture/texture-card.h"

#include "base/name.h"
#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/file-jobs.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"
#include "widgets/texture/texture-view.h"

#include <era/formats.h>

struct _GuiTextureCard {
    GtkBox parent;
    ShownLook *shown;
    const EraLookTexture *texture;
    GActionMap *actions;
    GCancellable *opening;

    GtkPicture *thumbnail;
    GtkLabel *role;
    GtkLabel *name;
    GtkLabel *state;
    GtkMenuButton *paint_button;
};

G_DEFINE_FINAL_TYPE(GuiTextureCard, gui_texture_card, GTK_TYPE_BOX)

const EraLookTexture *gui_texture_card_texture(GuiTextureCard *self)
{
    return self->texture;
}

static Repaint *repaint_of(GuiTextureCard *self, const char *picture)
{
    Repaint *repaint = repaint_new(self->shown->record->kind, self->shown->record->name);
    repaint_add(repaint, self->texture->name, picture);
    return repaint;
}

/* The parameter is the program's place in the list. One past the last stands for none. */
static void on_paint(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiTextureCard *self = data;
    Repaint *repaint = repaint_of(self, NULL);
    repaint->paint = TRUE;
    g_set_object(&repaint->program,
                 g_list_nth_data(self->shown->programs, g_variant_get_uint32(parameter)));
    shown_look_change(self->shown, repaint, GTK_WIDGET(self));
}

static void replace_with(gpointer data, const char *const *paths)
{
    GuiTextureCard *self = data;
    shown_look_change(self->shown, repaint_of(self, paths[0]), GTK_WIDGET(self));
}

static void on_replace(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FILES, "Replace with a Picture", NULL, replace_with);
}

static void export_to(gpointer data, const char *const *paths)
{
    GuiTextureCard *self = data;
    if (self->texture->file)
        request_job(self, job_export_asset(self->shown->data->game, self->texture->file, paths[0]));
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiTextureCard *self = data;
    g_autofree char *stem = name_without_ending(name_last_part(self->texture->name), ".ddx");
    g_autofree char *name = g_strconcat(stem, ".png", NULL);
    choose_paths(self, CHOOSE_NEW_FILE, "Export the Picture", name, export_to);
}

typedef struct {
    ShownLook *shown;
    const EraFile *file;
    EraPreview *preview;
} Opening;

static gboolean opening_run(gpointer data, EraTask *task, GError **error)
{
    Opening *opening = data;
    opening->preview = era_preview_new(opening->file, NULL, task, error);
    return opening->preview != NULL;
}

static void opening_done(gpointer owner, gpointer data, const GError *error)
{
    const Opening *opening = data;
    const EraPreview *preview = opening->preview;
    const char *name = name_last_part(opening->file->name);
    if (!preview || !preview->picture) {
        error = preview ? preview->problem : error;
        gtk_window_present(GTK_WINDOW(question_new(owner, "Cannot Show This Picture",
                                                   error ? error->message : name, "_Close")));
        return;
    }
    GuiTextureView *view = g_object_new(GUI_TYPE_TEXTURE_VIEW, NULL);
    gui_texture_view_set(view, preview->picture, preview->bytes);
    GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget",
                                     adw_window_title_new(name, preview->summary), NULL);
    gtk_box_prepend(GTK_BOX(view), header);
    GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", name, "content", view,
                                     "default-width", 640, "default-height", 580, "transient-for",
                                     gtk_widget_get_root(owner), "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
    gtk_window_present(GTK_WINDOW(window));
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    era_preview_free(opening->preview);
    shown_look_unref(opening->shown);
    g_free(opening);
}

static void on_view(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    static const WorkKind kind = {opening_run, opening_done, opening_free};
    GuiTextureCard *self = data;
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){shown_look_ref(self->shown), self->texture->file};
    work_start(&self->opening, &kind, self, opening);
}

static void add_paint_item(GMenu *menu, const char *label, guint place)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "texture.paint", "u", place);
    g_menu_append_item(menu, item);
}

/* Only as the menu opens, so that a refresh does not close it. */
static void list_programs(GtkMenuButton *button, gpointer data)
{
    const GuiTextureCard *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    guint place = 0;
    for (const GList *link = self->shown->programs; link; link = link->next) {
        g_autofree char *label = words_label(g_app_info_get_display_name(link->data));
        add_paint_item(menu, label, place++);
    }
    add_paint_item(menu, "Show the File, for Any Program", place);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void gui_texture_card_show(GuiTextureCard *self, ShownLook *shown, guint index)
{
    shown_look_ref(shown);
    work_discard(self->shown, shown_look_unref);
    self->shown = shown;
    const EraLookTexture *texture = self->texture = shown->look->textures[index];
    const EraFile *file = texture->file;
    gpointer thumbnail = shown->thumbnails->pdata[index];
    gtk_picture_set_paintable(self->thumbnail, thumbnail);
    label_show(self->role, texture->role);
    label_show(self->name, name_last_part(texture->name));
    g_autofree char *sharers = look_name_sharers((const EraLookTexture *[]){texture, NULL});
    g_autofree char *tip = sharers ? g_strconcat("Shared with ", sharers, NULL) : NULL;
    gboolean own = file && file != era_file_base(file);
    label_show(self->state, !file        ? "The game lacks it"
                            : !thumbnail ? "It cannot be read"
                            : own        ? (sharers ? "In your mod, shared" : "In your mod")
                            : sharers    ? "Shared"
                                         : "The game’s");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->state), tip);
    set_style(self->state, "accent", own);
    gtk_widget_set_sensitive(GTK_WIDGET(self->paint_button), thumbnail != NULL);
    actions_enable(self->actions, "export", thumbnail != NULL);
    actions_enable(self->actions, "view", file != NULL);
    actions_enable(self->actions, "replace", file != NULL);
}

GuiTextureCard *gui_texture_card_new(void)
{
    return g_object_new(GUI_TYPE_TEXTURE_CARD, NULL);
}

static void gui_texture_card_dispose(GObject *object)
{
    GuiTextureCard *self = GUI_TEXTURE_CARD(object);
    work_cancel(&self->opening);
    work_discard(g_steal_pointer(&self->shown), shown_look_unref);
    G_OBJECT_CLASS(gui_texture_card_parent_class)->dispose(object);
}

static void gui_texture_card_class_init(GuiTextureCardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_texture_card_dispose;
    template_load("widgets/texture/texture-card.ui");
    template_child(GuiTextureCard, thumbnail);
    template_child(GuiTextureCard, role);
    template_child(GuiTextureCard, name);
    template_child(GuiTextureCard, state);
    template_child(GuiTextureCard, paint_button);
}

static void gui_texture_card_init(GuiTextureCard *self)
{
    static const GActionEntry entries[] = {
        {"view", on_view},
        {"paint", on_paint, "u"},
        {"replace", on_replace},
        {"export", on_export},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->paint_button, list_programs, self, NULL);
    self->actions = actions_attach(self, "texture", entries, G_N_ELEMENTS(entries));
}
