/* libxmb: the documents of Halo Wars. This includes all of its headers; core.h has its rules. */
#pragma once

#include <xmb/compare.h>
#include <xmb/datatree.h>
#include <xmb/document.h>
#include <xmb/ecf.h>
#include <xmb/edit.h>
#include <xmb/end-tags.h>
