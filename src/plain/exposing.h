#include "plain/reports.h"
