/* A remote table as its client has it: the latest state, and what has been said. */
#ifndef GONGZHU_NET_COMPANY_H
#define GONGZHU_NET_COMPANY_H

#include "net/address.h"
#include "net/remark.h"
#include "net/table_state.h"

enum { REMARKS_KEPT = 24 };

/* What brings a person back to their seat. */
typedef struct {
    char name[PERSON_NAME_SIZE];
    char token[TOKEN_SIZE];
} Pass;

/* The table as it stands. */
typedef struct {
    TableState table;
    Invitation invitation;
    Pass pass; /* of this person's seat; empty without one */
    bool is_host, is_watching;
    bool is_offline;       /* and dialling again */
    Error ending;          /* why the connection is over for good; empty while it is not */
    unsigned remark_count; /* so far; see company_remark() */
    Remark remarks[REMARKS_KEPT];
} Company;

/* The remark of this number, from 0; NULL if it is not kept. */
static inline const Remark *company_remark(const Company *company, unsigned number)
{
    const bool is_kept =
        number < company->remark_count && company->remark_count - number <= REMARKS_KEPT;
    return is_kept ? &company->remarks[number % REMARKS_KEPT] : NULL;
}

#endif
