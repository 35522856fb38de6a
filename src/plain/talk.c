#include "plain/talk.h"

#include "io/waker.h"
#include "net/remote.h"

#include <poll.h>

void talk_wait(Talk *talk)
{
    struct pollfd news = {talk->client.link->descriptor, POLLIN, 0};
    poll(&news, 1, -1);
    waker_clear(news.fd);
    client_refresh(&talk->client);
}

bool talk_has_moved(const Talk *talk)
{
    const Client *client = &talk->client;
    return link_has_moved(client->link, &client->state) && client_news(client) == NEWS_NONE;
}

static bool has_lapsed(void *context)
{
    Talk *talk = context;
    const Client *client = &talk->client;
    client_refresh(&talk->client);
    return client_news(client) != NEWS_NONE || client->state.failure.message[0] != '\0' ||
           talk_has_moved(talk);
}

static bool is_wanted(void *context)
{
    const Talk *talk = context;
    return has_lapsed(context) ||
           (table_is_over(&talk->client.shown) ? !remote_is_up_to_others(talk->companion->remote)
                                               : client_asked(&talk->client) != NO_SEAT);
}

bool talk_hear(Talk *talk, const char *prompt, char line[TYPED_LINE_SIZE])
{
    if (talk->companion == NULL) {
        talk->quitting = !hear_line(prompt, line);
        return !talk->quitting;
    }
    const bool is_heard = companion_hear(talk->companion, prompt, line,
                                         prompt != NULL ? has_lapsed : is_wanted, talk);
    talk->quitting = talk->companion->has_input_ended;
    return is_heard;
}

bool talk_do(Talk *talk, Verb verb)
{
    Error refusal;
    const bool accepted = client_do(&talk->client, verb, &refusal);
    if (!accepted)
        say("%s", refusal.message);
    return accepted;
}
