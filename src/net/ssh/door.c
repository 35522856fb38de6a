#include "net/ssh/door.h"

#include "base/i18n.h"
#include "io/program.h"
#include "net/ssh/guest_process.h"
#include "net/web/web_guest.h"
#include "net/wire.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { FAREWELL_SECONDS = 3, INHERITED_DESCRIPTORS = 1024 };

/* All that the door keeps of the environment. */
static const char *const KEPT_VARIABLES[] = {
    "TERMINFO=",    "TERMINFO_DIRS=", "LOCPATH=",       "LD_LIBRARY_PATH=",
    "GONGZHU_CPU=", "ASAN_OPTIONS=",  "UBSAN_OPTIONS=", "TSAN_OPTIONS=",
};

typedef struct {
    int connection, line, ticket;
} Descriptors;

/* Those, as SCM_RIGHTS carries them. It must not move. */
typedef struct {
    char byte;
    struct iovec data;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(Descriptors))];
    struct msghdr message;
} Parcel;

static struct cmsghdr *prepare(Parcel *parcel)
{
    *parcel = (Parcel){.data = {&parcel->byte, 1},
                       .message = {.msg_iov = &parcel->data,
                                   .msg_iovlen = 1,
                                   .msg_control = parcel->control,
                                   .msg_controllen = sizeof parcel->control}};
    return CMSG_FIRSTHDR(&parcel->message);
}

static int spawn(Door *door, int socket)
{
    const char *arguments[] = {PACKAGE, DOOR_FLAG, NULL};
    const char *variables[COUNT_OF(KEPT_VARIABLES) + 2] = {"LANG=C.UTF-8"};
    int count = 1;
    for (char **variable = environ; *variable != NULL; variable++)
        for (int i = 0; i < COUNT_OF(KEPT_VARIABLES) && count <= COUNT_OF(KEPT_VARIABLES); i++)
            if (strncmp(*variable, KEPT_VARIABLES[i], strlen(KEPT_VARIABLES[i])) == 0)
                variables[count++] = *variable;
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, socket, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const int failure = posix_spawnp(&door->process, door->program, &streams, NULL,
                                     (char **)arguments, (char **)variables);
    posix_spawn_file_actions_destroy(&streams);
    return failure;
}

static bool open_door(Door *door, Error *error)
{
    int ends[2];
    if (!wire_pair(ends, error))
        return false;
    const int failure = spawn(door, ends[1]);
    close(ends[1]);
    door->socket = ends[0];
    if (failure == 0) {
        send(door->socket, &door->setup, sizeof door->setup, MSG_NOSIGNAL);
        return true;
    }
    close(ends[0]);
    door->process = 0;
    return error_set(error, _("cannot run %s: %s"), door->program, strerror(failure));
}

bool door_start(Door *door, Error *error)
{
    if (!program_path(door->program))
        snprintf(door->program, sizeof door->program, PACKAGE);
    return open_door(door, error);
}

void door_stop(Door *door)
{
    if (door->process == 0)
        return;
    close(door->socket);
    waitpid(door->process, NULL, 0);
    door->process = 0;
}

static bool send_descriptors(const Door *door, const Descriptors *descriptors)
{
    Parcel parcel;
    struct cmsghdr *header = prepare(&parcel);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof(Descriptors));
    memcpy(CMSG_DATA(header), descriptors, sizeof(Descriptors));
    return door->process != 0 && sendmsg(door->socket, &parcel.message, MSG_NOSIGNAL) == 1;
}

int door_hand_over(Door *door, int connection, int ticket, Error *error)
{
    int ends[2];
    if (wire_pair(ends, &(Error){0})) {
        const Descriptors sent = {connection, ends[1], ticket};
        bool is_sent = send_descriptors(door, &sent);
        if (!is_sent) {
            door_stop(door);
            is_sent = open_door(door, error) && send_descriptors(door, &sent);
        }
        close(ends[1]);
        if (is_sent)
            return ends[0];
        close(ends[0]);
    }
    error_set(error, _("This server has too many connections. Please try again later."));
    return -1;
}

static bool receive_descriptors(Descriptors *descriptors)
{
    Parcel parcel;
    const struct cmsghdr *header = prepare(&parcel);
    if (recvmsg(STDIN_FILENO, &parcel.message, 0) != 1 ||
        header->cmsg_len != CMSG_LEN(sizeof(Descriptors)))
        return false;
    memcpy(descriptors, CMSG_DATA(header), sizeof(Descriptors));
    return true;
}

/* It may have been started from a thread that blocks signals, and beside the host's terminal.
 * No guest is to hold what the host's shell left open. */
static void stand_apart(void)
{
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    setsid();
    for (int descriptor = STDERR_FILENO + 1; descriptor < INHERITED_DESCRIPTORS; descriptor++)
        close(descriptor);
    signal(SIGCHLD, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGINT, SIG_DFL);
}

/* The server's standard error may be the host's terminal, or a file. A pipe only takes a crash's
 * report. */
static void let_go_of_streams(void)
{
    struct stat errors;
    dup2(STDOUT_FILENO, STDIN_FILENO);
    if (fstat(STDERR_FILENO, &errors) != 0 || !S_ISFIFO(errors.st_mode))
        dup2(STDOUT_FILENO, STDERR_FILENO);
}

static void stop_waiting(int number)
{
    (void)number;
}

/* With SIGCHLD ignored, wait() returns when the last guest has gone. */
static void see_guests_off(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = stop_waiting}, NULL);
    alarm(FAREWELL_SECONDS);
    wait(NULL);
    alarm(0);
}

static bool take_host_key(Hospitality *hospitality)
{
    ssh_key key = NULL;
    ssh_bind bind = hospitality->bind = ssh_bind_new();
    return bind != NULL &&
           ssh_pki_import_privkey_file(hospitality->setup.key_path, "", NULL, NULL, &key) ==
               SSH_OK &&
           ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK &&
           ssh_bind_options_set(bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) == SSH_OK;
}

static _Noreturn void receive_guest(const Hospitality *hospitality, const Narration *narration,
                                    Descriptors received)
{
    let_go_of_streams();
#ifdef HAVE_WEB
    if (hospitality->bind == NULL)
        web_guest_run(hospitality->confinement, narration, hospitality->setup.page,
                      received.connection, received.line);
#else
    (void)narration;
#endif
    guest_process_run(hospitality, received.connection, received.line);
}

int door_run(const char *catalogues, GuestFrontEnd *front_end, const Narration *narration)
{
    stand_apart();
    Error error;
    Confinement *confinement = confinement_new(catalogues, &error);
    if (confinement == NULL) {
        fprintf(stderr, "%s: %s\n", PACKAGE_NAME, error.message);
        return EXIT_FAILURE;
    }
    Hospitality hospitality = {.front_end = front_end, narration->context, confinement};
    DoorSetup *setup = &hospitality.setup;
    const bool is_ready = recv(STDIN_FILENO, setup, sizeof *setup, MSG_WAITALL) == sizeof *setup &&
                          (setup->page[0] != '\0' || take_host_key(&hospitality));
    for (Descriptors received; is_ready && receive_descriptors(&received);) {
        if (fork() == 0)
            receive_guest(&hospitality, narration, received);
        close(received.connection);
        close(received.line);
        close(received.ticket);
    }
    if (setup->sees_guests_off)
        see_guests_off();
    confinement_free(confinement);
    ssh_bind_free(hospitality.bind);
    return is_ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
