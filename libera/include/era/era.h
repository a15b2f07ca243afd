/* libera: the archives and mods of Halo Wars. This includes all of its headers; core.h has its
 * rules. */
#pragma once

#include <era/archive.h>
#include <era/art.h>
#include <era/assets.h>
#include <era/changes.h>
#include <era/check.h>
#include <era/clone.h>
#include <era/data.h>
#include <era/documents.h>
#include <era/fields.h>
#include <era/file-names.h>
#include <era/fix.h>
#include <era/formats.h>
#include <era/game.h>
#include <era/menus.h>
#include <era/merge.h>
#include <era/mod.h>
#include <era/models.h>
#include <era/names.h>
#include <era/patch-notes.h>
#include <era/play.h>
#include <era/records.h>
#include <era/report.h>
#include <era/rules.h>
#include <era/schema.h>
#include <era/table.h>
#include <era/workspace.h>
