#include "plain/talk.h"

#include "io/waker.h"

#include <poll.h>

void talk_wait(Talk *talk)
{
    struct pollfd news = {talk->client.link->descriptor, POLLIN, 0};
    poll(&news, 1, -1);
    waker_clear(news.fd);
    client_refresh(&talk->client);
}

bool talk_do(Talk *talk, Verb verb)
{
    Error refusal;
    const bool accepted = client_do(&talk->client, verb, &refusal);
    if (!accepted)
        say("%s", refusal.message);
    return accepted;
}
