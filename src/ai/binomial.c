#include "ai/binomial.h"

/* Each coefficient from the one before it, worked out by the compiler. */
#define C1(n) ((int64_t)(n))
#define C2(n) (C1(n) * ((n)-1) / 2)
#define C3(n) (C2(n) * ((n)-2) / 3)
#define C4(n) (C3(n) * ((n)-3) / 4)
#define C5(n) (C4(n) * ((n)-4) / 5)
#define C6(n) (C5(n) * ((n)-5) / 6)
#define C7(n) (C6(n) * ((n)-6) / 7)
#define C8(n) (C7(n) * ((n)-7) / 8)
#define C9(n) (C8(n) * ((n)-8) / 9)
#define C10(n) (C9(n) * ((n)-9) / 10)
#define C11(n) (C10(n) * ((n)-10) / 11)
#define C12(n) (C11(n) * ((n)-11) / 12)
#define C13(n) (C12(n) * ((n)-12) / 13)
#define ROW(n)                                                                                     \
    {                                                                                              \
        1, C1(n), C2(n), C3(n), C4(n), C5(n), C6(n), C7(n), C8(n), C9(n), C10(n), C11(n), C12(n),  \
            C13(n)                                                                                 \
    }
#define FIVE_ROWS(n) ROW(n), ROW((n) + 1), ROW((n) + 2), ROW((n) + 3), ROW((n) + 4)

const uint64_t BINOMIALS[MAX_UNSEEN + 1][HAND_SIZE + 1] = {
    FIVE_ROWS(0),  FIVE_ROWS(5),  FIVE_ROWS(10), FIVE_ROWS(15),
    FIVE_ROWS(20), FIVE_ROWS(25), FIVE_ROWS(30), FIVE_ROWS(35),
};
