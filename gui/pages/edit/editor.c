#include "pages/edit/editor.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/object.h"
#include "core/watch.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/edit/marks.h"
#include "pages/edit/text-file.h"
#include "system/input.h"

#include <era/changes.h>

/* The file's bytes as last read or written. Saves share it, so each knows what the last one wrote.
 */
typedef struct {
    GMutex lock;
    GBytes *content;
} OnDisk;

struct _GuiEditor {
    GtkBox parent;
    char *path;
    TextShape shape;
    OnDisk *on_disk;
    gboolean loaded;
    gboolean discards; /* the next reading replaces unsaved text */
    guint edits;       /* counts them, to tell whether a save caught the last */
    guint saves;       /* under way */
    guint wanted_line;
    GCancellable *reading;
    Watch *watch;
    TextCopy *copy;

    GtkInfoBar *outside_bar;
    GtkLabel *outside_label;
    GtkWidget *reload_button;
    GuiSearchBar *search_bar;
    GtkStack *stack;
    GuiCodeView *code;
    AdwStatusPage *failure;
    GuiFixBar *fix_bar;
};

typedef struct {
    char *path;
    GBytes *content;
    GBytes *text;
    TextShape shape;
} Reading;

typedef struct {
    GBytes *text;
    TextShape shape;
    OnDisk *on_disk;
    guint edits;
    gboolean written;
} Saving;

G_DEFINE_FINAL_TYPE(GuiEditor, gui_editor, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean on_disk_is(OnDisk *on_disk, GBytes *content)
{
    g_mutex_lock(&on_disk->lock);
    gboolean same = on_disk->content && g_bytes_equal(on_disk->content, content);
    g_mutex_unlock(&on_disk->lock);
    return same;
}

static void on_disk_set(OnDisk *on_disk, GBytes *content)
{
    g_mutex_lock(&on_disk->lock);
    g_bytes_unref(on_disk->content);
    on_disk->content = content ? g_bytes_ref(content) : NULL;
    g_mutex_unlock(&on_disk->lock);
}

static void on_disk_clear(gpointer data)
{
    on_disk_set(data, NULL);
    g_mutex_clear(&((OnDisk *)data)->lock);
}

static GtkTextBuffer *buffer_of(GuiEditor *self)
{
    return GTK_TEXT_BUFFER(gui_code_view_buffer(self->code));
}

const char *gui_editor_path(GuiEditor *self)
{
    return self->path;
}

GuiCodeView *gui_editor_code(GuiEditor *self)
{
    return self->code;
}

GuiSearchBar *gui_editor_search_bar(GuiEditor *self)
{
    return self->search_bar;
}

gboolean gui_editor_is_ready(GuiEditor *self)
{
    return self->loaded && !gui_code_view_is_filling(self->code);
}

gboolean gui_editor_is_xml(GuiEditor *self)
{
    return self->shape.xml;
}

gboolean gui_editor_is_unsaved(GuiEditor *self)
{
    return gui_editor_is_ready(self) && gtk_text_buffer_get_modified(buffer_of(self));
}

TextCopy *gui_editor_copy(GuiEditor *self)
{
    return self->copy;
}

GBytes *gui_editor_copy_text(GuiEditor *self)
{
    return text_copy_get(self->copy, G_MAXINT);
}

GuiFixBar *gui_editor_fix_bar(GuiEditor *self)
{
    return self->fix_bar;
}

void gui_editor_go_to(GuiEditor *self, guint line)
{
    self->wanted_line = line ? line : self->wanted_line;
    if (self->loaded)
        gui_code_view_go_to(self->code, line);
    gtk_widget_grab_focus(GTK_WIDGET(gui_code_view_view(self->code)));
}

static gboolean reading_run(gpointer data, EraTask *task, GError **error)
{
    Reading *reading = data;
    reading->content = input_read(reading->path, XMB_MAX_DOCUMENT_SIZE, error);
    if (reading->content)
        reading->text = text_file_decode(reading->content, reading->path, &reading->shape, error);
    return reading->text != NULL;
}

static void reading_free(gpointer data)
{
    Reading *reading = data;
    g_free(reading->path);
    g_bytes_unref(reading->content);
    g_bytes_unref(reading->text);
    g_free(reading);
}

static void tell_outside_change(GuiEditor *self, const char *text, gboolean can_reload)
{
    gtk_label_set_text(self->outside_label, text);
    gtk_widget_set_visible(self->reload_button, can_reload);
    gtk_info_bar_set_revealed(self->outside_bar, TRUE);
}

static void take_text(GuiEditor *self, const Reading *reading)
{
    /* A program that saves in place may be caught with the file still empty. */
    if (gtk_text_buffer_get_char_count(buffer_of(self)) > 0)
        self->wanted_line = gui_code_view_line(self->code);
    self->loaded = TRUE;
    self->shape = reading->shape;
    on_disk_set(self->on_disk, reading->content);
    gui_code_view_set_text(self->code, reading->text, self->shape.xml);
    gui_code_view_go_to(self->code, self->wanted_line);
    gtk_stack_set_visible_child_name(self->stack, "code");
}

static void read_done(gpointer owner, gpointer data, const GError *error)
{
    GuiEditor *self = owner;
    const Reading *reading = data;
    gboolean discards = self->discards;
    self->discards = FALSE;
    gtk_info_bar_set_revealed(self->outside_bar, FALSE);
    if (error && !self->loaded) {
        g_autofree char *markup = words_markup(error->message);
        adw_status_page_set_description(self->failure, markup);
        gtk_stack_set_visible_child_name(self->stack, "failure");
    } else if (error) {
        /* The editor now holds the only copy. */
        gtk_text_buffer_set_modified(buffer_of(self), TRUE);
        tell_outside_change(self, "The file was removed or can no longer be read. Save to keep it.",
                            FALSE);
    } else if (!discards && on_disk_is(self->on_disk, reading->content)) {
        return;
    } else if (!discards && gui_editor_is_unsaved(self)) {
        tell_outside_change(self, "The file was changed outside this editor.", TRUE);
    } else {
        take_text(self, reading);
    }
}

static void read_file(gpointer data)
{
    static const WorkKind kind = {reading_run, read_done, reading_free};
    GuiEditor *self = data;
    if (self->saves > 0)
        return;
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){.path = g_strdup(self->path)};
    work_start(&self->reading, &kind, self, reading);
}

static void on_reload(GuiEditor *self)
{
    self->discards = TRUE;
    read_file(self);
}

static gboolean saving_run(GuiJob *job, EraTask *task, GError **error)
{
    Saving *saving = job->data;
    const char *path = job->paths[0];
    g_autoptr(GBytes) content = text_file_encode(saving->text, path, saving->shape, error);
    if (!content)
        return FALSE;
    g_autoptr(EraChanges) changes = era_changes_begin_for_file(job->workspace, path, error);
    if (!changes)
        return FALSE;
    g_autoptr(GBytes) there = input_read(path, XMB_MAX_DOCUMENT_SIZE, NULL);
    if (there && !job->force && !on_disk_is(saving->on_disk, there) &&
        !g_bytes_equal(there, content))
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST, "%s: another program has changed it",
                    path);
    g_autofree char *title = g_strdup_printf("Edit %s", name_last_part(path));
    era_changes_set_title(changes, title);
    saving->written = era_changes_write(changes, path, content, there, error) &&
                      era_changes_commit(changes, task, error);
    if (saving->written)
        on_disk_set(saving->on_disk, content);
    return saving->written;
}

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_bytes_unref(saving->text);
    g_atomic_rc_box_release_full(saving->on_disk, on_disk_clear);
    g_free(saving);
}

static void on_saved(GuiEditor *self, GuiJob *job)
{
    const Saving *saving = job->data;
    self->saves--;
    if (saving->written)
        gtk_text_buffer_set_modified(buffer_of(self), saving->edits != self->edits);
    read_file(self);
}

GuiJob *gui_editor_save(GuiEditor *self)
{
    work_cancel(&self->reading);
    self->saves++;
    Saving *saving = g_new(Saving, 1);
    *saving = (Saving){
        .text = gui_editor_copy_text(self),
        .shape = self->shape,
        .on_disk = g_atomic_rc_box_acquire(self->on_disk),
        .edits = self->edits,
    };
    GuiJob *job = gui_job_new(saving_run, JOB_QUICK | JOB_CHANGES_GAME, JOB_PATHS(self->path),
                              "Save %s", name_last_part(self->path));
    job->data = saving;
    job->free_data = saving_free;
    signal_follow(job, "finished", on_saved, self);
    return job;
}

static void announce(GuiEditor *self)
{
    if (gui_editor_is_ready(self))
        g_signal_emit(self, changed_signal, 0);
}

static void on_edited(GuiEditor *self)
{
    self->edits++;
    announce(self);
}

GuiEditor *gui_editor_new(const char *path)
{
    GuiEditor *self = g_object_new(GUI_TYPE_EDITOR, NULL);
    self->path = g_strdup(path);
    self->watch = watch_new(path, read_file, self);
    read_file(self);
    return self;
}

static void gui_editor_dispose(GObject *object)
{
    GuiEditor *self = GUI_EDITOR(object);
    self->loaded = FALSE;
    work_cancel(&self->reading);
    g_clear_pointer(&self->watch, watch_free);
    G_OBJECT_CLASS(gui_editor_parent_class)->dispose(object);
}

static void gui_editor_finalize(GObject *object)
{
    GuiEditor *self = GUI_EDITOR(object);
    g_free(self->path);
    text_copy_free(self->copy);
    g_atomic_rc_box_release_full(self->on_disk, on_disk_clear);
    G_OBJECT_CLASS(gui_editor_parent_class)->finalize(object);
}

static void gui_editor_class_init(GuiEditorClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_editor_dispose;
    G_OBJECT_CLASS(class)->finalize = gui_editor_finalize;
    changed_signal = signal_new("changed", GUI_TYPE_EDITOR, G_TYPE_NONE);
    g_type_ensure(GUI_TYPE_CODE_VIEW);
    g_type_ensure(GUI_TYPE_FIX_BAR);
    g_type_ensure(GUI_TYPE_SEARCH_BAR);
    template_load("pages/edit/editor.ui");
    template_child(GuiEditor, outside_bar);
    template_child(GuiEditor, outside_label);
    template_child(GuiEditor, reload_button);
    template_child(GuiEditor, search_bar);
    template_child(GuiEditor, stack);
    template_child(GuiEditor, code);
    template_child(GuiEditor, failure);
    template_child(GuiEditor, fix_bar);
    template_callback(on_reload);
}

static void gui_editor_init(GuiEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->on_disk = g_atomic_rc_box_new0(OnDisk);
    g_mutex_init(&self->on_disk->lock);
    gui_code_view_allow_edits(self->code);
    self->copy = text_copy_new(buffer_of(self));
    marks_prepare(self->code);
    gui_fix_bar_attach(self->fix_bar, buffer_of(self));
    gui_search_bar_attach(self->search_bar, self->code);
    signal_follow(buffer_of(self), "changed", on_edited, self);
    signal_follow(buffer_of(self), "modified-changed", announce, self);
    signal_follow(self->code, "filled", announce, self);
}
