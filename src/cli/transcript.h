/* Records and the list of them as text for people, on standard output. */
#ifndef GONGZHU_CLI_TRANSCRIPT_H
#define GONGZHU_CLI_TRANSCRIPT_H

#include "record/library.h"

void transcript_print_record(const Record *record);
void transcript_print_library(const Library *library);

#endif
