/* The program as the door of a server (net/ssh/door.h): the front ends that its guests
 * are given. */
#ifndef GONGZHU_CLI_FRIENDS_GUEST_SEAT_H
#define GONGZHU_CLI_FRIENDS_GUEST_SEAT_H

/* Returns the exit status. */
int guest_seat_run_door(void);

#endif
