/* Where this program's own file is. */
#ifndef GONGZHU_IO_PROGRAM_H
#define GONGZHU_IO_PROGRAM_H

#include <limits.h>
#include <stdbool.h>

/* An absolute path. Fails where the system does not tell. */
bool program_path(char out[PATH_MAX]);

#endif
