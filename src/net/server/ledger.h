/* What is kept of a table besides the records of its matches: one line of JSON, in the folder
 * tables/ or hosted/ of the user's data. docs/hosting.md describes the files. */
#ifndef GONGZHU_NET_SERVER_LEDGER_H
#define GONGZHU_NET_SERVER_LEDGER_H

#include "config/settings.h"
#include "io/kept_file.h"
#include "net/address.h"
#include "net/seal.h"
#include "net/server/people.h"

typedef struct {
    char code[CODE_SIZE];
    bool is_hosted;
    int port, web_port;
    Rules rules;
    int deals, clock;
    bool allows_help, is_paused;
    int match;         /* how many have begun */
    bool is_in_lobby;  /* again, after that match */
    int games_tallied; /* of that match */
    People people;
    bool is_guarded; /* someone has been removed, so newcomers need the owner's yes */
    PlayerSpec computers[MAX_SEATS]; /* who plays where nobody sits at the start */
    /* A seal is saved before the record has its game, which may never reach the disk. */
    Seal seal;       /* of the latest deal */
    Seal saved_seal; /* of the last one before it that did */
} Ledger;

/* Guests see a player's name, so an outside program is given one that is not its command. */
void ledger_set_computer(Ledger *ledger, Seat seat, const PlayerSpec *spec);

/* Each locks the file, so that a table is in one server at a time. A file never starts a program,
 * so ledger_open() leaves the computers as they are where it names one. */
KeptFile *ledger_create(Ledger *ledger, const char *prefix, Error *error); /* gives it a code */
KeptFile *ledger_open(Ledger *ledger, const char *path, Error *error);

bool ledger_save(KeptFile *file, const Ledger *ledger, Error *error);

/* `match` counts from 1. */
bool ledger_record_path(char path[PATH_MAX], const Ledger *ledger, int match, Error *error);

/* Gives `visit` the path of each table that no server has open. */
void ledger_list(bool hosted, void (*visit)(void *context, const char *path), void *context);

#endif
