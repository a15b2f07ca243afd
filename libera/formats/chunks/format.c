#include "formats/chunks/format.h"

#include "base/name.h"
#include "container/record.h"
#include "formats/actions.h"
#include "formats/chunks/pack.h"
#include "formats/documents/format.h"

gboolean chunks_have_kind(GBytes *bytes, guint32 kind)
{
    EcfHeader header = {0};
    return g_bytes_get_size(bytes) >= ECF_HEADER_SIZE &&
           ecf_header_read(g_bytes_get_data(bytes, NULL), G_MAXUINT64, &header, NULL) &&
           header.kind == kind;
}

void chunks_offer(const char *path, GPtrArray *actions)
{
    actions_add(actions, ERA_ASSET_UNPACK, "Unpack the chunks", path, g_path_get_dirname(path));
}

/* A listing that does not parse is offered too: running the action then says what is wrong. */
static void offer_pack(const char *path, GPtrArray *actions)
{
    char *output = ecfdef_default_output(path, NULL);
    actions_add(actions, ERA_ASSET_PACK, "Pack the chunks", path,
                output ? output : name_without_ending(path, ".ecfdef"));
}

const Format ecf_format = {
    .kind = ERA_KIND_ECF,
    .describe = chunks_describe,
    .refusal = "which cannot be converted; unpack its chunks instead",
    .offer = chunks_offer,
};

const Format ecfdef_format = {
    .kind = ERA_KIND_ECFDEF,
    .describe = document_describe,
    .preview = document_preview,
    .refusal = "which cannot be converted; pack it instead",
    .offer = offer_pack,
};
