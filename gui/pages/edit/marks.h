/* Findings, marked on their lines. */
#pragma once

#include "widgets/code-view.h"

/* Once for each view. */
void marks_prepare(GuiCodeView *code);
/* Marks those of the GuiItems in `findings` whose key is `path`, in place of the earlier ones. */
void marks_show(GuiCodeView *code, const GPtrArray *findings, const char *path);
