/* A model's materials. The input is a model, a data tree, or a data tree as XML. */
#pragma once

#include "formats/format.h"

GBytes *materials_to_xml(const FormatInput *input, GError **error);
GBytes *materials_to_tree(const FormatInput *input, GError **error);

/* Replaces the materials of the model `input->output`. Its other chunks keep their bytes and
 * places. */
gboolean materials_save_into(const FormatInput *input, GError **error);
