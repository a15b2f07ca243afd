/* The map editor Ensemble registers a custom map in the last bytes of its archive. They take the
 * place of padding, and are not encrypted. */
#pragma once

#include <era/archive.h>

#define FOOTER_SIZE 2048

gboolean footer_is_valid(const void *data, gsize size);
/* The footer of an archive whose table has been read, or NULL. */
GBytes *footer_read(const EraArchive *archive);
/* Puts the part of `footer` that falls into `piece`, which has `count` bytes from `offset` on of a
 * file of `size` bytes. */
void footer_overlay(GBytes *footer, guint64 size, guint8 *piece, gsize count, guint64 offset);
