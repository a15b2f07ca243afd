/* XML, XMB and other text in the table of formats. */
#pragma once

#include "formats/format.h"

extern const Format xml_format;
extern const Format xmb_format;
extern const Format listing_format;
extern const Format hwmod_file_format;
/* What no other format is. It is shown as text if it is text. */
extern const Format unknown_format;

/* For every format that is XML or XMB. */
gboolean document_describe(const FormatInput *input, GPtrArray *facts, GError **error);
gboolean document_preview(const FormatInput *input, EraPreview *preview, GError **error);
