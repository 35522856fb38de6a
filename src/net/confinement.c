#include "net/confinement.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/util.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* A core would hold the host key. Linux ignores the limit when it pipes cores to a program. */
static bool forgo_cores(void)
{
#ifdef __linux__
    if (prctl(PR_SET_DUMPABLE, 0) != 0)
        return false;
#endif
    return setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0;
}

#ifdef HAVE_SECCOMP

#include <asm/termbits.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>

struct Confinement {
    int files;               /* a Landlock ruleset, or -1 */
    struct sock_fprog calls; /* empty without seccomp */
    struct sock_filter instructions[BPF_MAXINSNS];
};

/* Our own data is not here: under --prefix=~/.local its folder holds the tables too. */
static const char SYSTEM_FOLDERS[] =
    "/etc/terminfo:/lib/terminfo:/usr/lib/terminfo:/usr/share/terminfo:/usr/local/share/terminfo:"
    "/usr/lib/locale:/usr/share/locale";
static const char *const FOLDER_VARIABLES[] = {"TERMINFO", "TERMINFO_DIRS", "LOCPATH"};

/* With the names that 32-bit processors have for them. */
static const char FREE_CALLS[] =
    "read readv write writev recv recvfrom shutdown lseek _llseek close dup dup2 dup3 pipe pipe2 "
    "poll ppoll ppoll_time64 select _newselect pselect6 pselect6_time64 "
    "access faccessat faccessat2 stat stat64 fstat fstat64 newfstatat fstatat64 statx "
    "brk munmap mremap madvise getrandom "
    "futex futex_time64 set_robust_list rseq sched_yield sched_getaffinity getpriority "
    "clock_gettime clock_gettime64 gettimeofday time nanosleep clock_nanosleep "
    "clock_nanosleep_time64 alarm setitimer "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn sigaltstack restart_syscall "
    "getpid gettid getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32 "
    "exit exit_group";

/* Allowed only when these bits of an argument have this value. */
typedef struct {
    const char *names;
    unsigned argument;
    scmp_datum_t mask, value;
} NarrowCall;

#define INT_BITS 0xffffffffU
#define WRITING_BITS (O_ACCMODE | O_CREAT | O_TRUNC)

static const NarrowCall NARROW_CALLS[] = {
    {"open", 1, WRITING_BITS, O_RDONLY},      {"openat", 2, WRITING_BITS, O_RDONLY},
    {"mmap mmap2 mprotect", 2, PROT_EXEC, 0}, {"clone", 0, CLONE_THREAD, CLONE_THREAD},
    {"send sendto", 3, MSG_FASTOPEN, 0},      /* that flag would connect */
    {"socketpair", 1, INT_BITS, SOCK_STREAM}, /* a datagram pair could send to others */
    {"setpriority", 1, INT_BITS, 0},          /* its own */
};

/* Neither F_SETOWN, which aims a signal, nor TIOCSTI, which types. */
static const unsigned FILE_CONTROLS[] = {F_GETFD, F_SETFD, F_GETFL, F_SETFL};
static const unsigned TERMINAL_CONTROLS[] = {
    TCGETS,  TCSETS,     TCSETSW,    TCSETSF,   TCFLSH,
    TCSBRK,  TIOCGWINSZ, TIOCSWINSZ, TIOCSCTTY, FIONREAD,
#ifdef TCGETS2
    TCGETS2, TCSETS2,    TCSETSW2,   TCSETSF2,
#endif
};

static bool has_landlock(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
}

/* A kernel that has filters gets as far as the missing one. */
static bool has_seccomp(void)
{
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT;
}

/* One that is not there needs no rule. */
static bool allow_folder(int ruleset, const char *path)
{
    const struct landlock_path_beneath_attr rule = {LANDLOCK_ACCESS_FS_READ_FILE |
                                                        LANDLOCK_ACCESS_FS_READ_DIR,
                                                    open(path, O_PATH | O_DIRECTORY | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return true;
    const bool is_added =
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return is_added;
}

/* Copies the next item of a list, and moves past it. Returns false at the end. */
static bool next_item(const char **list, const char *separator, char *item, size_t size)
{
    *list += strspn(*list, separator);
    const size_t length = strcspn(*list, separator);
    snprintf(item, size, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

static bool allow_folders(int ruleset, const char *list)
{
    for (char path[PATH_MAX]; list != NULL && next_item(&list, ":", path, sizeof path);)
        if (!allow_folder(ruleset, path))
            return false;
    return true;
}

/* The rights that later kernels have added are to calls that the filter refuses. */
static bool prepare_files(Confinement *confinement, const char *catalogues)
{
    const struct landlock_ruleset_attr rights = {.handled_access_fs =
                                                     2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1};
    const int ruleset = (int)syscall(SYS_landlock_create_ruleset, &rights, sizeof rights, 0);
    confinement->files = ruleset;
    bool is_ready =
        ruleset >= 0 && allow_folder(ruleset, catalogues) && allow_folders(ruleset, SYSTEM_FOLDERS);
    for (int i = 0; i < COUNT_OF(FOLDER_VARIABLES); i++)
        is_ready = is_ready && allow_folders(ruleset, getenv(FOLDER_VARIABLES[i]));
    return is_ready;
}

/* A name that libseccomp does not know stays refused. */
static bool allow_calls(scmp_filter_ctx filter, NarrowCall call)
{
    const struct scmp_arg_cmp test = {call.argument, SCMP_CMP_MASKED_EQ, call.mask, call.value};
    for (char name[NAME_MAX]; next_item(&call.names, " ", name, sizeof name);) {
        const int number = seccomp_syscall_resolve_name(name);
        if (number != __NR_SCMP_ERROR &&
            seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, number, call.mask != 0, &test) != 0)
            return false;
    }
    return true;
}

static bool write_rules(scmp_filter_ctx filter)
{
    /* A filter cannot see clone3()'s flags. Told that there is no such call, libc uses clone(). */
    bool is_written = seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(clone3), 0) == 0 &&
                      allow_calls(filter, (NarrowCall){.names = FREE_CALLS});
    for (int i = 0; i < COUNT_OF(NARROW_CALLS); i++)
        is_written &= allow_calls(filter, NARROW_CALLS[i]);
    for (int i = 0; i < COUNT_OF(FILE_CONTROLS); i++)
        is_written &=
            allow_calls(filter, (NarrowCall){"fcntl fcntl64", 1, INT_BITS, FILE_CONTROLS[i]});
    for (int i = 0; i < COUNT_OF(TERMINAL_CONTROLS); i++)
        is_written &= allow_calls(filter, (NarrowCall){"ioctl", 1, INT_BITS, TERMINAL_CONTROLS[i]});
    return is_written;
}

/* seccomp_load() would compile the filter again for each guest. */
static bool prepare_calls(Confinement *confinement)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    const int file = memfd_create("filter", MFD_CLOEXEC);
    const ssize_t size =
        filter != NULL && file >= 0 && write_rules(filter) && seccomp_export_bpf(filter, file) == 0
            ? pread(file, confinement->instructions, sizeof confinement->instructions, 0)
            : -1;
    if (file >= 0)
        close(file);
    seccomp_release(filter);
    if (size > 0)
        confinement->calls = (struct sock_fprog){
            (unsigned short)((size_t)size / sizeof(struct sock_filter)), confinement->instructions};
    return size > 0;
}

static bool prepare(Confinement *confinement, const char *catalogues)
{
    return (!has_landlock() || prepare_files(confinement, catalogues)) &&
           (!has_seccomp() || prepare_calls(confinement));
}

bool confinement_enter(const Confinement *confinement)
{
    return forgo_cores() && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           (confinement->files < 0 ||
            (syscall(SYS_landlock_restrict_self, confinement->files, 0) == 0 &&
             close(confinement->files) == 0)) &&
           (confinement->calls.len == 0 ||
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &confinement->calls) == 0);
}

#else

struct Confinement {
    int files;
};

#define has_landlock() false
#define has_seccomp() false
#define prepare(confinement, catalogues) ((void)(catalogues), true)

bool confinement_enter(const Confinement *confinement)
{
    (void)confinement;
    return forgo_cores();
}

#endif

Confinement *confinement_new(const char *catalogues, Error *error)
{
    Confinement *confinement = allocate(1, sizeof *confinement, error);
    if (confinement == NULL)
        return NULL;
    confinement->files = -1;
    if (prepare(confinement, catalogues))
        return confinement;
    error_set(error, _("cannot confine the guests' processes: %s"), strerror(errno));
    confinement_free(confinement);
    return NULL;
}

void confinement_free(Confinement *confinement)
{
    if (confinement != NULL && confinement->files >= 0)
        close(confinement->files);
    free(confinement);
}

const char *confinement_shortfall(void)
{
    return has_landlock() && has_seccomp()
               ? NULL
               : _("Guests are not confined: that needs Landlock and libseccomp.");
}
