/* ECF: the container of XMB files, models and animations, held whole in memory. */
#pragma once

#include <xmb/core.h>

G_BEGIN_DECLS

#define XMB_ECF_KIND_ARCHIVE 0x17FDBA9CU
#define XMB_ECF_KIND_XMB 0xE43ABC00U
#define XMB_ECF_KIND_MODEL 0xAAC93746U
#define XMB_ECF_KIND_X360_TEXTURE 0x13CF5D01U

typedef enum {
    XMB_METHOD_STORED,
    XMB_METHOD_DEFLATE_RAW, /* only in archives, which record the unpacked size */
    XMB_METHOD_DEFLATE_STREAM,
} XmbMethod;

typedef enum {
    XMB_CHUNK_CONTIGUOUS = 1,
    XMB_CHUNK_WRITE_COMBINED = 2,
    XMB_CHUNK_DEFLATE_STREAM = 4, /* a deflate stream, whatever the method says */
    XMB_CHUNK_RESOURCE_TAG = 8,
} XmbChunkFlags;

/* One record of the chunk table. */
typedef struct {
    guint64 id;
    guint32 offset; /* of the stored bytes in the file */
    guint32 size;   /* stored */
    guint32 adler;  /* of the stored bytes */
    guint8 method;  /* XmbMethod */
    guint8 align;   /* the offset is a multiple of 2 to this power */
    guint16 flags;  /* XmbChunkFlags */
} XmbChunk;

/* A chunk to write: `chunk` gives its id, method, alignment and flags, `content` its unpacked
 * bytes. */
typedef struct {
    XmbChunk chunk;
    GBytes *content;
} XmbChunkSource;

typedef struct XmbEcf XmbEcf;

/* Reads the header and table of `bytes`, and keeps a reference to them. Every chunk is checked to
 * lie inside the file and apart from the others; its checksum is left to xmb_ecf_chunk_intact. */
XMB_API XmbEcf *xmb_ecf_parse(GBytes *bytes, GError **error);
XMB_API void xmb_ecf_free(XmbEcf *ecf);

XMB_API guint32 xmb_ecf_kind(const XmbEcf *ecf);
/* The number of extra bytes after each record of the table. */
XMB_API guint xmb_ecf_extra_size(const XmbEcf *ecf);
XMB_API guint xmb_ecf_count(const XmbEcf *ecf);
/* The record at `index`, which is below xmb_ecf_count. It lives as long as `ecf`. */
XMB_API const XmbChunk *xmb_ecf_chunk(const XmbEcf *ecf, guint index);
/* The first chunk with this id, or NULL. */
XMB_API const XmbChunk *xmb_ecf_find(const XmbEcf *ecf, guint64 id);

/* Whether the stored bytes match their checksum. Some modders' models fail this and still load. */
XMB_API gboolean xmb_ecf_chunk_intact(const XmbEcf *ecf, const XmbChunk *chunk);
/* The unpacked bytes of a chunk, at most XMB_MAX_DOCUMENT_SIZE. The caller unrefs them. */
XMB_API GBytes *xmb_ecf_chunk_read(const XmbEcf *ecf, const XmbChunk *chunk, GError **error);

/* Makes a file of the chunks, in their order, with `extra_size` zeros after each record.
 * The caller unrefs it. */
XMB_API GBytes *xmb_ecf_write(guint32 kind, guint extra_size, const XmbChunkSource *chunks,
                              guint count, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmbEcf, xmb_ecf_free)

G_END_DECLS
