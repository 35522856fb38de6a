/* Where the program's own files are: beside it in a build tree, or where they were installed. */
#ifndef GONGZHU_CLI_INSTALL_H
#define GONGZHU_CLI_INSTALL_H

#include <limits.h>

/* data/ or PKGDATADIR, and locale/ or LOCALEDIR. Both return `out`. */
const char *install_data_dir(char out[PATH_MAX]);
const char *install_locale_dir(char out[PATH_MAX]);

#endif
