/* Maps in the table of formats: a scenario or its scenery, as XML or as XMB. */
#pragma once

#include "formats/format.h"

extern const Format map_xml_format;
extern const Format map_xmb_format;
