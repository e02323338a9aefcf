// A library with the right ABI version, and none of the functions that the scripts call.

#include "gridwright.h"

uint32_t gw_abi_version(void) { return GW_ABI_VERSION; }
