#include "widgets/model-view/model-view.h"

#include "base/name.h"
#include "core/object.h"
#include "core/watch.h"
#include "core/words.h"
#include "core/work.h"
#include "widgets/controls.h"
#include "widgets/model-view/model-menu.h"
#include "widgets/model-view/model-player.h"
#include "widgets/model-view/model-steering.h"

#define MAX_WATCHES 200
#define MAX_PROBLEM_LINES 12

/* In the order of the list in the template. */
static const guint32 TEAM_COLOURS[] = {0x3A78E8, 0xE03830, 0x48B848, 0xF0C830,
                                       0xF08828, 0xA058D8, 0};

struct _GuiModelView {
    AdwBin parent;
    GCancellable *opening;
    EraGame *game;
    const EraFile *file;
    gboolean is_new; /* the file is not the one that was last shown */
    EraScene *scene;
    EraScene *original;
    GPtrArray *watches;

    GtkStack *stack;
    AdwStatusPage *message;
    GuiModelCanvas *canvas;
    GuiModelPlayer *player;
    GtkWidget *captions;
    GtkLabel *problems;
    GtkToggleButton *compare;
    GtkMenuButton *menu;
    GtkCheckButton *textures;
    GtkCheckButton *lit;
    GtkCheckButton *bones;
    GtkCheckButton *ground;
    GtkDropDown *team;
    GtkRange *light;
};

typedef struct {
    EraGame *game;
    const EraFile *file;
    EraScene *scene;
    EraScene *original;
    GString *problems;
    guint n_problems;
} Opening;

static guint failed_signal;

G_DEFINE_FINAL_TYPE(GuiModelView, gui_model_view, ADW_TYPE_BIN)

static gboolean opening_run(gpointer data, EraTask *task, GError **error)
{
    Opening *opening = data;
    opening->scene = era_scene_open(opening->game, opening->file, FALSE, task, error);
    for (const EraNote *note; (note = era_task_note(task, opening->n_problems));) {
        if (opening->n_problems++ < MAX_PROBLEM_LINES)
            g_string_append_printf(opening->problems, "%s\n", note->message);
    }
    if (opening->scene && era_scene_info(opening->scene)->has_original)
        opening->original = era_scene_open(opening->game, opening->file, TRUE, task, NULL);
    return opening->scene != NULL;
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    era_scene_unref(opening->scene);
    era_scene_unref(opening->original);
    era_game_free(opening->game);
    g_string_free(opening->problems, TRUE);
    g_free(opening);
}

static void show_scenes(GuiModelView *self)
{
    gboolean both = self->original && gtk_toggle_button_get_active(self->compare);
    gtk_widget_set_visible(GTK_WIDGET(self->compare), self->original != NULL);
    gtk_widget_set_visible(self->captions, both);
    gui_model_canvas_set_scenes(self->canvas, self->scene, both ? self->original : NULL);
}

static void set_scenes(GuiModelView *self, EraScene *scene, EraScene *original)
{
    work_discard(self->scene, (GDestroyNotify)era_scene_unref);
    work_discard(self->original, (GDestroyNotify)era_scene_unref);
    self->scene = scene;
    self->original = original;
    gui_model_player_set_scene(self->player, scene);
    show_scenes(self);
}

static void show_message(GuiModelView *self, const char *why)
{
    g_autofree char *markup = why ? words_markup(why) : NULL;
    adw_status_page_set_description(self->message, markup);
    gtk_stack_set_visible_child_name(self->stack, why ? "message" : "model");
    label_show(self->problems, NULL);
    set_scenes(self, NULL, NULL);
}

static void start_opening(gpointer owner);

static void opening_done(gpointer owner, gpointer data, const GError *error)
{
    GuiModelView *self = owner;
    Opening *opening = data;
    /* The old watches stay, so that a file that was saved wrongly is read once it is mended. */
    if (error) {
        show_message(self, error->message);
        g_signal_emit(self, failed_signal, 0);
        return;
    }
    const char *const *paths = era_scene_info(opening->scene)->paths;
    g_ptr_array_set_size(self->watches, 0);
    for (guint i = 0; paths[i] && i < MAX_WATCHES; i++)
        g_ptr_array_add(self->watches, watch_new(paths[i], start_opening, self));
    model_menu_set(self->menu, self->game, self->file, opening->scene);
    set_scenes(self, g_steal_pointer(&opening->scene), g_steal_pointer(&opening->original));
    /* A unit looks best as it stands about, and a model as it was made. */
    if (self->is_new && !name_has_ending(self->file->key, ".ugx"))
        gui_model_player_choose_first(self->player, name_has_ending(self->file->key, ".uax"));
    self->is_new = FALSE;

    g_autofree char *lines = g_utf8_make_valid(g_strchomp(opening->problems->str), -1);
    label_show(self->problems, opening->n_problems ? "Some of its files are missing" : NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->problems), lines);
    gtk_stack_set_visible_child_name(self->stack, "model");
}

static void start_opening(gpointer owner)
{
    static const WorkKind kind = {opening_run, opening_done, opening_free};
    GuiModelView *self = owner;
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){era_game_ref(self->game), self->file, .problems = g_string_new(NULL)};
    work_start(&self->opening, &kind, self, opening);
}

static void forget_file(GuiModelView *self)
{
    work_cancel(&self->opening);
    g_ptr_array_set_size(self->watches, 0);
    work_discard(g_steal_pointer(&self->game), (GDestroyNotify)era_game_free);
    self->file = NULL;
}

void gui_model_view_set_wearer(GuiModelView *self, GameData *data, const EraRecord *record)
{
    model_menu_set_wearer(self->menu, data, record);
}

void gui_model_view_clear(GuiModelView *self, const char *why)
{
    forget_file(self);
    show_message(self, why);
}

void gui_model_view_show(GuiModelView *self, EraGame *game, const EraFile *file)
{
    if (!self->file || !g_str_equal(self->file->key, file->key)) {
        gui_model_view_clear(self, NULL);
        model_steering_reset(self->canvas);
        self->is_new = TRUE;
    }
    work_discard(self->game, (GDestroyNotify)era_game_free);
    self->game = era_game_ref(game);
    self->file = file;
    start_opening(self);
}

static void on_option(GuiModelView *self)
{
    /* The template sets the options before it has made all of them. */
    if (!self->watches)
        return;
    EraSceneView *view = gui_model_canvas_change(self->canvas);
    view->untextured = !gtk_check_button_get_active(self->textures);
    view->unlit = !gtk_check_button_get_active(self->lit);
    view->bones = gtk_check_button_get_active(self->bones);
    view->ground = gtk_check_button_get_active(self->ground);
    view->team = TEAM_COLOURS[gtk_drop_down_get_selected(self->team) % G_N_ELEMENTS(TEAM_COLOURS)];
    view->light = (float)(gtk_range_get_value(self->light) * G_PI / 180);
}

static void on_reset(GuiModelView *self)
{
    model_steering_reset(self->canvas);
    gtk_range_set_value(self->light, 0);
}

static void gui_model_view_dispose(GObject *object)
{
    GuiModelView *self = GUI_MODEL_VIEW(object);
    if (self->watches)
        gui_model_view_clear(self, NULL);
    g_clear_pointer(&self->watches, g_ptr_array_unref);
    G_OBJECT_CLASS(gui_model_view_parent_class)->dispose(object);
}

static void gui_model_view_class_init(GuiModelViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_model_view_dispose;
    failed_signal = signal_new("failed", GUI_TYPE_MODEL_VIEW, G_TYPE_NONE);
    g_type_ensure(GUI_TYPE_MODEL_CANVAS);
    g_type_ensure(GUI_TYPE_MODEL_PLAYER);
    template_load("widgets/model-view/model-view.ui");
    template_child(GuiModelView, stack);
    template_child(GuiModelView, message);
    template_child(GuiModelView, canvas);
    template_child(GuiModelView, player);
    template_child(GuiModelView, captions);
    template_child(GuiModelView, problems);
    template_child(GuiModelView, compare);
    template_child(GuiModelView, menu);
    template_child(GuiModelView, textures);
    template_child(GuiModelView, lit);
    template_child(GuiModelView, bones);
    template_child(GuiModelView, ground);
    template_child(GuiModelView, team);
    template_child(GuiModelView, light);
    template_callback(on_option);
    template_callback(on_reset);
    template_callback(show_scenes);
}

static void gui_model_view_init(GuiModelView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->watches = g_ptr_array_new_with_free_func((GDestroyNotify)watch_free);
    gui_model_player_set_canvas(self->player, self->canvas);
    model_steering_attach(self->canvas);
    on_option(self);
}
