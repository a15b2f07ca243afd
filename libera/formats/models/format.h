/* Models and their materials in the table of formats. */
#pragma once

#include "formats/format.h"

extern const Format model_format;
extern const Format data_tree_format;
extern const Format data_tree_xml_format;
/* XML shows that it is a data tree by its types, but one without values has none. It is taken for
 * one where nothing else can be meant. */
extern const Format untyped_data_tree_xml_format;
