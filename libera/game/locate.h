/* What the rest of the library needs to know about editions. */
#pragma once

/* The Microsoft Store edition's package, and the folder of its data below `Packages`. */
#define STORE_NAME "Microsoft.BulldogThreshold"
#define STORE_FAMILY STORE_NAME "_8wekyb3d8bbwe"
