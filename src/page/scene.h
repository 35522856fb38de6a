/* The member "scene" of a state: all that the page draws of a table, worked out and worded. */
#ifndef GONGZHU_PAGE_SCENE_H
#define GONGZHU_PAGE_SCENE_H

#include "config/display.h"
#include "net/company.h"

void scene_write_for_page(Json *json, const Company *company, const Display *display);

#endif
