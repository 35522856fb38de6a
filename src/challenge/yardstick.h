#include "challenge/daily.h"
