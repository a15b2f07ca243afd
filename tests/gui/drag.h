/* Dragging with the pointer: files from another program's window, and widgets within the app. */
#pragma once

#include "driver.h"

/* Drags the files over the middle of the app's window and holds them there. */
#define drag_files(...) drag_files_in((const char *const[]){__VA_ARGS__, NULL})
void drag_files_in(const char *const *paths);
void drop_files(void);

void drag_widget(GtkWidget *from, GtkWidget *to);
