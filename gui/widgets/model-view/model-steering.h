/* Turning, moving and zooming a canvas's view with the mouse, the fingers and the keyboard. */
#pragma once

#include "widgets/model-view/model-canvas.h"

void model_steering_attach(GuiModelCanvas *canvas);
/* Back to the usual direction and size. */
void model_steering_reset(GuiModelCanvas *canvas);
