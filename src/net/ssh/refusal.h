/* Refusing a connection before any process or key exchange is spent on it. */
#ifndef GONGZHU_NET_SSH_REFUSAL_H
#define GONGZHU_NET_SSH_REFUSAL_H

/* Writes the two things that SSH allows in the clear: the greeting, and a "disconnect" whose reason
 * the client prints. It does not wait. */
void refusal_send(int socket, const char *reason);

/* libssh's client loses that reason, so the greeting has it too. NULL for any other greeting. */
const char *refusal_in_greeting(const char *greeting);

#endif
