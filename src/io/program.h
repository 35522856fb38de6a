/* Where this program's own file is. */
#ifndef GONGZHU_IO_PROGRAM_H
#define GONGZHU_IO_PROGRAM_H

#include <limits.h>
#include <stdbool.h>

/* An absolute path. Fails where the system does not tell. */
bool program_path(char out[PATH_MAX]);

/* One of the program's own files: beside it in a build tree, or else `installed`. Returns `out`. */
const char *program_file(char out[PATH_MAX], const char *in_build_tree, const char *installed);

#endif
