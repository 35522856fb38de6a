/* Each deed is tried twice, in a process of its own. It must work in a free one, or its failure in
 * a confined one would show nothing. */
#include "base/util.h"
#include "io/threads.h"
#include "net/confinement.h"
#include "support/scratch.h"

#include <dirent.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef bool Deed(void);

enum { DONE = 0, REFUSED = 7, NOT_CONFINED = 8 };

static pid_t test_process;

/* Returns the status of the process, as wait() gives it. */
static int attempt(Deed *deed, bool is_confined)
{
    mkdir("catalogues", 0700);
    scratch_write("catalogues/words", "hello");
    scratch_write("secret", "hello");
    test_process = getpid();
    Confinement *confinement = confinement_new("catalogues", &(Error){0});
    ck_assert_ptr_nonnull(confinement);
    const pid_t child = fork();
    if (child == 0)
        _exit(is_confined && !confinement_enter(confinement) ? NOT_CONFINED
              : deed()                                       ? DONE
                                                             : REFUSED);
    int status = -1;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    confinement_free(confinement);
    return status;
}

static int outcome(Deed *deed, bool is_confined)
{
    const int status = attempt(deed, is_confined);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static bool read_at_home(void)
{
    return open("secret", O_RDONLY) >= 0;
}

static bool read_by_way_of_an_allowed_folder(void)
{
    return open("catalogues/../secret", O_RDONLY) >= 0;
}

static bool list_home(void)
{
    return opendir(".") != NULL;
}

static bool make_a_file(void)
{
    return open("new", O_WRONLY | O_CREAT, 0600) >= 0;
}

static bool write_a_readable_file(void)
{
    return open("catalogues/words", O_WRONLY) >= 0;
}

static bool empty_a_readable_file(void)
{
    return open("catalogues/words", O_RDONLY | O_TRUNC) >= 0;
}

static bool remove_a_file(void)
{
    return unlink("secret") == 0;
}

static bool change_a_mode(void)
{
    return chmod("secret", 0644) == 0;
}

static bool start_a_program(void)
{
    return execl("/bin/sh", "sh", "-c", "exit 0", (char *)NULL) == 0;
}

static bool start_a_process(void)
{
    return fork() >= 0;
}

static bool open_a_socket(void)
{
    return socket(AF_INET, SOCK_STREAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0;
}

static bool open_datagram_sockets(void)
{
    return socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){0}) == 0;
}

static bool send_a_signal(void)
{
    return kill(test_process, SIGCONT) == 0;
}

static bool aim_a_signal(void)
{
    int ends[2];
    return pipe(ends) == 0 && fcntl(ends[0], F_SETOWN, test_process) == 0;
}

static bool open_a_terminal(void)
{
    return posix_openpt(O_RDWR | O_NOCTTY) >= 0;
}

#ifdef __linux__
#include <sys/ptrace.h>

static bool trace(void)
{
    return ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0;
}
#endif

static Deed *const FORBIDDEN[] = {
    read_at_home,
    read_by_way_of_an_allowed_folder,
    list_home,
    make_a_file,
    write_a_readable_file,
    empty_a_readable_file,
    remove_a_file,
    change_a_mode,
    start_a_program,
    start_a_process,
    open_a_socket,
    open_datagram_sockets,
    send_a_signal,
    aim_a_signal,
    open_a_terminal,
#ifdef __linux__
    trace,
#endif
};

START_TEST(what_a_free_process_can_do_a_confined_one_cannot)
{
    ck_assert_int_eq(outcome(FORBIDDEN[_i], false), DONE);
    ck_assert_int_eq(outcome(FORBIDDEN[_i], true), REFUSED);
}
END_TEST

static void *read_a_catalogue(void *is_read)
{
    *(bool *)is_read = open("catalogues/words", O_RDONLY) >= 0;
    return NULL;
}

static bool do_a_guests_work(void)
{
    pthread_t thread;
    bool is_read = false;
    return thread_start(&thread, read_a_catalogue, &is_read, &(Error){0}) &&
           pthread_join(thread, NULL) == 0 && is_read && setlocale(LC_CTYPE, "C.UTF-8") != NULL;
}

START_TEST(a_confined_process_has_threads_locales_and_translations)
{
    ck_assert_int_eq(outcome(do_a_guests_work, true), DONE);
}
END_TEST

static struct rlimit largest_core;

static bool crash(void)
{
    setrlimit(RLIMIT_CORE, &largest_core);
    __builtin_trap();
}

START_TEST(a_crash_leaves_no_core)
{
    getrlimit(RLIMIT_CORE, &largest_core);
    largest_core.rlim_cur = largest_core.rlim_max;
    ck_assert_int_eq(setrlimit(RLIMIT_CORE, &largest_core), 0);
    const int status = attempt(crash, true);
    ck_assert(WIFSIGNALED(status));
    ck_assert(!WCOREDUMP(status));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("confinement");
    TCase *cases = scratch_new_case(suite, "deeds");
    tcase_add_test(cases, a_confined_process_has_threads_locales_and_translations);
    tcase_add_test(cases, a_crash_leaves_no_core);
    if (confinement_shortfall() == NULL)
        tcase_add_loop_test(cases, what_a_free_process_can_do_a_confined_one_cannot, 0,
                            COUNT_OF(FORBIDDEN));
    else
        fprintf(stderr, "skipped: %s\n", confinement_shortfall());
    return suite;
}
