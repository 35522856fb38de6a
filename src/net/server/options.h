/* How a server is set up. */
#ifndef GONGZHU_NET_SERVER_OPTIONS_H
#define GONGZHU_NET_SERVER_OPTIONS_H

#include "config/settings.h"
#include "core/deal.h"

typedef enum { LOG_NONE, LOG_TEXT, LOG_JSON } LogStyle;

/* What they point to must outlive the server. */
typedef struct {
    const char *address; /* to listen on; NULL for all */
    int port;
    bool serves_web;
    int web_port;
    char public_url[URL_SIZE]; /* may be empty */
    bool is_open;              /* anybody may open a table */
    const char *keys;          /* or those in this authorized_keys file; may be NULL */
    const char *prefix;        /* of new codes; may be empty */
    int max_guests, max_per_address, max_tables;
    int grace_seconds;
    int delay;   /* before a computer's card, in milliseconds */
    int threads; /* on which all the computer players think */
    LogStyle log;
    PlayerResources *resources;
    Profiles profiles;

    /* What a new table starts with. */
    Rules rules;
    int deals;
    PlayerSpec computers[MAX_SEATS];
    const uint64_t *seed; /* for the computer players; NULL for a secret one */
    const Deal *planned;  /* the deals of its first match; NULL to shuffle */
    size_t planned_count;
} ServerOptions;

/* The defaults, with the rules, the players and the pace of the settings. */
ServerOptions server_options(const Settings *settings, PlayerResources *resources, int threads);

#endif
