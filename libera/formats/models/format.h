/* Models, what belongs to them, and glTF in the table of formats. */
#pragma once

#include "formats/format.h"

extern const Format model_format;
extern const Format animation_format;
extern const Format visual_xml_format;
extern const Format visual_xmb_format;
extern const Format gltf_format;
extern const Format data_tree_format;
extern const Format data_tree_xml_format;
/* XML shows that it is a data tree by its types, but one without values has none. It is taken for
 * one where nothing else can be meant. */
extern const Format untyped_data_tree_xml_format;
