/* A model's triangles, out of its chunks. */
#pragma once

#include "base/cursor.h"
#include "formats/models/model.h"

/* Fills `model->sections`, once the model has its skeleton. Messages do not name the file. */
gboolean sections_read(EraModel *model, Cursor *layout, GBytes *vertices, GBytes *indices,
                       GError **error);
