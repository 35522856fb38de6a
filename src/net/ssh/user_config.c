#include "net/ssh/user_config.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/files.h"
#include "net/limits.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SSH_OWN_PORT = 22, NO_SUCH_COMMAND = 127 };

#define SSH_WITH_CONFIG "ssh -F ~/.ssh/config"

static const char *token_value(char letter, const char *home, const Invitation *invitation)
{
    const char *value = letter == 'd'   ? home
                        : letter == 'h' ? invitation->host
                        : letter == 'u' ? getenv("USER")
                        : letter == '%' ? "%"
                                        : NULL;
    return value != NULL ? value : "";
}

static void add_key(UserConfig *config, const char *pattern, const Invitation *invitation)
{
    char home[PATH_MAX];
    if (config->key_count == MAX_KEY_FILES || !file_path(home, FOLDER_HOME, "", &(Error){0}))
        return;
    FILE *path = fmemopen(config->keys[config->key_count++], PATH_MAX - 1, "w");
    if (path == NULL)
        return;
    if (strncmp(pattern, "~/", 2) == 0) {
        fputs(home, path);
        pattern += 2;
    }
    for (; *pattern != '\0'; pattern++)
        if (pattern[0] == '%' && pattern[1] != '\0')
            fputs(token_value(*++pattern, home, invitation), path);
        else
            fputc(*pattern, path);
    fclose(path);
}

static void choose_agent(const char *agent)
{
    const char *socket = agent[0] == '$' ? getenv(agent + 1) : agent;
    if (socket == NULL || strcmp(agent, "none") == 0)
        unsetenv("SSH_AUTH_SOCK");
    else if (strcmp(agent, "SSH_AUTH_SOCK") != 0)
        setenv("SSH_AUTH_SOCK", socket, true);
}

/* The last of the hosts is reached through the others, and passes the connection on. */
static void jump_through(UserConfig *config, const char *hosts)
{
    const char *comma = strrchr(hosts, ',');
    snprintf(config->proxy, sizeof config->proxy,
             SSH_WITH_CONFIG " -J '%.*s' -W '[%%h]:%%p' 'ssh://%s'",
             comma != NULL ? (int)(comma - hosts) : (int)strlen("none"),
             comma != NULL ? hosts : "none", comma != NULL ? comma + 1 : hosts);
}

static void take_line(UserConfig *config, Invitation *invitation, char *line)
{
    const char *key = word_split(&line, " ");
    const char *value = word_split(&line, "\n");
    long long port = 0;
    if (value == NULL)
        return;
    if (strcmp(key, "hostname") == 0)
        text_copy_harmless(invitation->host, HOST_SIZE, value);
    else if (strcmp(key, "identityfile") == 0)
        add_key(config, value, invitation);
    else if (strcmp(key, "identitiesonly") == 0)
        config->prefers_files = strcmp(value, "yes") == 0;
    else if (strcmp(key, "identityagent") == 0)
        choose_agent(value);
    else if (strcmp(key, "proxycommand") == 0)
        snprintf(config->proxy, sizeof config->proxy, "%s", value);
    else if (strcmp(key, "proxyjump") == 0)
        jump_through(config, value);
    else if (strcmp(key, "port") == 0 && !invitation->is_port_typed &&
             word_to_integer(value, 1, MAX_PORT, &port) && port != SSH_OWN_PORT)
        invitation->port = (int)port;
}

/* invitation_parse() lets nothing into a host that means anything to a shell. */
static bool ask_ssh(UserConfig *config, Invitation *invitation)
{
    char line[PATH_MAX];
    snprintf(line, sizeof line, SSH_WITH_CONFIG " -T -G %s </dev/null", invitation->host);
    FILE *answer = popen(line, "r"); // NOLINT(cert-env33-c)
    if (answer == NULL)
        return false;
    while (fgets(line, sizeof line, answer) != NULL)
        take_line(config, invitation, line);
    const int status = pclose(answer);
    return status == 0 || (WIFEXITED(status) && WEXITSTATUS(status) == NO_SUCH_COMMAND);
}

bool user_config_read(UserConfig *config, Invitation *invitation, Error *error)
{
    static const char *const USUAL_KEYS[] = {"~/.ssh/id_rsa", "~/.ssh/id_ecdsa",
                                             "~/.ssh/id_ed25519"};
    char path[PATH_MAX];
    memset(config, 0, sizeof *config);
    if (file_path(path, FOLDER_HOME, ".ssh/config", &(Error){0}) && access(path, F_OK) == 0 &&
        !ask_ssh(config, invitation))
        return error_set(error, _("ssh cannot read %s"), path);
    const bool names_keys = config->key_count > 0;
    for (int i = 0; !names_keys && i < COUNT_OF(USUAL_KEYS); i++)
        add_key(config, USUAL_KEYS[i], invitation);
    return true;
}
