#include "net/ssh/guest_process.h"

#include "io/threads.h"
#include "net/ssh/handshake.h"
#include "net/wire.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Handshake handshake;
    int local; /* the pump's end of the front end's streams */
    atomic_int status;
} Visit;

static _Noreturn void hang_up(Visit *visit)
{
    Pump *pump = &visit->handshake.pump;
    ssh_channel_request_send_exit_status(pump->channel, visit->status);
    ssh_channel_close(pump->channel);
    pump_linger(pump);
    _exit(EXIT_SUCCESS);
}

static void *pump_to_the_end(void *argument)
{
    Visit *visit = argument;
    if (pump_run(&visit->handshake.pump, visit->local))
        hang_up(visit);
    _exit(EXIT_SUCCESS);
}

static _Noreturn void refuse_command(Visit *visit)
{
    static const char TEXT[] =
        "This is a Gongzhu table. Give no command, or \"plain\", or \"protocol\".\r\n";
    ssh_channel_write_stderr(visit->handshake.pump.channel, TEXT, sizeof TEXT - 1);
    visit->status = EXIT_FAILURE;
    hang_up(visit);
}

static bool introduce(const Handshake *handshake, int server)
{
    Message message;
    Json *json = message_begin(&message, "user", handshake->guest.invitation.code);
    if (json == NULL)
        return false;
    json_string(json, "key", handshake->key);
    json_bool(json, "listed", handshake->is_listed);
    const bool is_sent =
        message_end(&message) && write(server, message.text, message.size) == (ssize_t)message.size;
    free(message.text);
    return is_sent;
}

/* It becomes this process's own terminal, so that a resize or Ctrl-C is a signal, as at home. */
static bool open_terminal(Handshake *handshake, int ends[2])
{
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    if (ends[0] < 0 || grantpt(ends[0]) != 0 || unlockpt(ends[0]) != 0 || setsid() < 0)
        return false;
    const char *name = ptsname(ends[0]);
    ends[1] = name != NULL ? open(name, O_RDWR) : -1;
    handshake->terminal = ends[0];
    return ends[1] >= 0 && ioctl(ends[1], TIOCSCTTY, 0) == 0 &&
           ioctl(ends[0], TIOCSWINSZ, &handshake->size) == 0;
}

static void run_front_end(const Hospitality *hospitality, Visit *visit)
{
    Handshake *handshake = &visit->handshake;
    Guest *guest = &handshake->guest;
    int ends[2];
    pthread_t pump;
    if (!(handshake->has_terminal ? open_terminal(handshake, ends) : wire_pair(ends)))
        return;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(ends[1], stream);
    close(ends[1]);
    visit->local = ends[0];
    guest->is_plain = handshake->wish == WISH_PLAIN || !handshake->has_terminal ||
                      strcmp(guest->terminal, "dumb") == 0;
    signal(SIGTSTP, SIG_IGN); /* there is no shell to go back to */
    if (!thread_start(&pump, pump_to_the_end, visit, &(Error){0}))
        return;
    thread_give_way(); /* a guest's review must not hold up the tables */
    visit->status = hospitality->front_end(guest, hospitality->context);
    fflush(stdout);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        close(stream);
    alarm(DEAD_AFTER_MS / 1000);
    pthread_join(pump, NULL);
}

void guest_process_run(const Hospitality *hospitality, int connection, int server)
{
    Visit visit = {{ssh_new(), hospitality->keys, .guest = hospitality->guest}, .local = server};
    visit.handshake.guest.socket = server;
    Handshake *handshake = &visit.handshake;
    alarm(HANDSHAKE_MS / 1000);
    if (handshake->session == NULL ||
        ssh_bind_accept_fd(hospitality->bind, handshake->session, connection) != SSH_OK ||
        !handshake_run(handshake))
        _exit(EXIT_FAILURE);
    if (handshake->wish == WISH_REFUSED)
        refuse_command(&visit);
    alarm(0);
    if (!introduce(handshake, server))
        _exit(EXIT_FAILURE);
    /* After its table has gone, a person may still be reading the last review. */
    handshake->pump.watched = dup(server);
    handshake->pump.afterlife = handshake->wish == WISH_PROTOCOL ? DEAD_AFTER_MS : UNDECIDED_MS;
    if (handshake->wish == WISH_PROTOCOL)
        pump_to_the_end(&visit);
    run_front_end(hospitality, &visit);
    _exit(EXIT_FAILURE);
}
