#include "widgets/model-view/model-player.h"

#include "core/object.h"
#include "widgets/controls.h"

#include <math.h>

struct _GuiModelPlayer {
    GtkBox parent;
    GuiModelCanvas *canvas;
    const EraSceneInfo *info; /* or NULL */
    gboolean filling;         /* the list changes, and not by the user */
    guint tick;               /* while it plays */
    gint64 last_frame;

    GtkButton *play;
    GtkDropDown *list;
    GtkStringList *names;
    GtkRange *position;
};

G_DEFINE_FINAL_TYPE(GuiModelPlayer, gui_model_player, GTK_TYPE_BOX)

/* As EraSceneView counts. */
static guint chosen(GuiModelPlayer *self)
{
    guint place = gtk_drop_down_get_selected(self->list);
    return self->info && place <= self->info->n_animations ? place : 0;
}

static double chosen_seconds(GuiModelPlayer *self)
{
    return chosen(self) ? self->info->animations[chosen(self) - 1].seconds : 0;
}

static void update_canvas(GuiModelPlayer *self)
{
    EraSceneView *view = gui_model_canvas_change(self->canvas);
    view->animation = chosen(self);
    view->time = (float)(gtk_range_get_value(self->position) * chosen_seconds(self));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    GuiModelPlayer *self = GUI_MODEL_PLAYER(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double passed = self->last_frame ? (double)(now - self->last_frame) / G_USEC_PER_SEC : 0;
    self->last_frame = now;
    if (chosen_seconds(self) > 0)
        gtk_range_set_value(
            self->position,
            fmod(gtk_range_get_value(self->position) + passed / chosen_seconds(self), 1));
    return G_SOURCE_CONTINUE;
}

static void set_playing(GuiModelPlayer *self, gboolean playing)
{
    if (self->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    playing = playing && chosen(self);
    self->last_frame = 0;
    self->tick = playing ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL) : 0;
    gtk_button_set_icon_name(self->play, playing ? "media-playback-pause-symbolic"
                                                 : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play),
                                playing ? "Pause the Animation" : "Play the Animation");
    name_control(self->play, playing ? "Pause the Animation" : "Play the Animation");
    gtk_widget_set_sensitive(GTK_WIDGET(self->position), chosen(self) > 0);
}

static void on_chosen(GuiModelPlayer *self)
{
    if (self->filling)
        return;
    gtk_range_set_value(self->position, 0);
    update_canvas(self);
    set_playing(self, TRUE);
}

static void on_play(GuiModelPlayer *self)
{
    if (chosen(self))
        set_playing(self, !self->tick);
    else
        gui_model_player_choose_first(self, TRUE);
}

static gboolean on_dragged(GuiModelPlayer *self)
{
    set_playing(self, FALSE);
    return FALSE;
}

void gui_model_player_set_canvas(GuiModelPlayer *self, GuiModelCanvas *canvas)
{
    self->canvas = canvas;
    signal_follow(self->list, "notify::selected", on_chosen, self);
    signal_follow(self->position, "value-changed", update_canvas, self);
}

void gui_model_player_set_scene(GuiModelPlayer *self, const EraScene *scene)
{
    g_autofree char *before =
        g_strdup(gtk_string_list_get_string(self->names, gtk_drop_down_get_selected(self->list)));
    self->info = scene ? era_scene_info(scene) : NULL;
    guint count = scene ? self->info->n_animations : 0;
    guint place = 0;
    g_autofree const char **names = g_new0(const char *, count + 1);
    for (guint i = 0; i < count; i++) {
        names[i] = self->info->animations[i].name;
        place = g_strcmp0(names[i], before) == 0 ? i + 1 : place;
    }
    self->filling = TRUE;
    gtk_string_list_splice(self->names, 1, g_list_model_get_n_items(G_LIST_MODEL(self->names)) - 1,
                           names);
    gtk_drop_down_set_selected(self->list, place);
    self->filling = FALSE;
    gtk_widget_set_sensitive(GTK_WIDGET(self), count > 0);
    update_canvas(self);
    set_playing(self, self->tick != 0);
}

void gui_model_player_choose_first(GuiModelPlayer *self, gboolean play)
{
    gtk_drop_down_set_selected(self->list, self->info && self->info->n_animations > 0 ? 1 : 0);
    set_playing(self, play);
}

static void on_unmap(GuiModelPlayer *self)
{
    set_playing(self, FALSE);
}

static void gui_model_player_class_init(GuiModelPlayerClass *class)
{
    template_load("widgets/model-view/model-player.ui");
    template_child(GuiModelPlayer, play);
    template_child(GuiModelPlayer, list);
    template_child(GuiModelPlayer, names);
    template_child(GuiModelPlayer, position);
    template_callback(on_play);
    template_callback(on_dragged);
    template_callback(on_unmap);
}

static void gui_model_player_init(GuiModelPlayer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
