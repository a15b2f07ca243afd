#include "document/binary.h"

static const BinaryLayout LAYOUTS[] = {
    {
        .format = XMB_FORMAT_XMB,
        .order = ORDER_LITTLE,
        .list_offset = 8,
        .header_size = 48,
        .header_nodes = 8,
        .header_pool = 24,
        .node_size = 48,
        .node_attributes = 16,
        .node_children = 32,
    },
    {
        .format = XMB_FORMAT_XMB_X360,
        .order = ORDER_BIG,
        .list_offset = 4,
        .header_size = 20,
        .header_nodes = 4,
        .header_pool = 12,
        .node_size = 28,
        .node_attributes = 12,
        .node_children = 20,
    },
};

const BinaryLayout *binary_layout_of(XmbFormat format)
{
    return &LAYOUTS[format == XMB_FORMAT_XMB_X360];
}
