/* Short forms of what every class does. */
#pragma once

#include <glib-object.h>

#define RESOURCE_ROOT "/org/erakit/Erakit"

/* A signal with one argument of the type `argument`, or none for G_TYPE_NONE. */
static inline guint signal_new(const char *name, GType owner, GType argument)
{
    return g_signal_new(name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                        argument == G_TYPE_NONE ? 0 : 1, argument);
}

/* Calls `callback(owner, ...)` on the signal for as long as `owner` lives. */
#define signal_follow(source, name, callback, owner)                                               \
    g_signal_connect_object(source, name, G_CALLBACK(callback), owner, G_CONNECT_SWAPPED)

/* Replaces a string with a copy of `text`, which may be that very string. */
static inline void text_set(char **field, const char *text)
{
    char *copy = g_strdup(text);
    g_free(*field);
    *field = copy;
}

/* For a widget's class_init, in which the class is called `class`. */
#define template_load(file)                                                                        \
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), RESOURCE_ROOT "/" file)
#define template_child(Type, field)                                                                \
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), Type, field)
#define template_callback(function)                                                                \
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), function)
