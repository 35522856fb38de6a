AC_PREREQ([2.69])
AC_INIT([gongzhu], [1.2])
AC_CONFIG_SRCDIR([src/core/cards.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
AS_IF([test -z "$MSGFMT"], [AC_MSG_ERROR([msgfmt was not found: install gettext])])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([pthread_create], [pthread])

# FIND_IN_LIBRARY(HEADER, CALL, LIBRARY): glibc and musl have these built in, and macOS does not.
# The call goes through the header, which may give the function another name.
AC_DEFUN([FIND_IN_LIBRARY], [
    AC_MSG_CHECKING([for the library of $1])
    other_libs=$LIBS
    found=no
    for library in '' $3; do
        LIBS="$library $other_libs"
        AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <$1>]], [[return $2 == 0;]])],
            [found=${library:-none needed}; break])
    done
    AC_MSG_RESULT([$found])
    AS_IF([test "$found" = no],
        [AC_MSG_ERROR([$1 or $3 was not found: add their folders to CPPFLAGS and LDFLAGS])])])
FIND_IN_LIBRARY([libintl.h], [textdomain("")], [-lintl])
FIND_IN_LIBRARY([iconv.h], [iconv_open("", "")], [-liconv])

# Make does not notice a new value on the compiler's command line, but it does notice config.h.
AC_DEFINE_UNQUOTED([CONFIGURED_FOLDERS], ["$prefix $datarootdir $datadir $localedir $exec_prefix $libdir"],
    [Unused: it has the program rebuilt when it is to be installed somewhere else.])

PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([NCURSES], [ncursesw])
PKG_CHECK_MODULES([LIBCONFIG], [libconfig >= 1.5])
PKG_CHECK_MODULES([JSON_C], [json-c >= 0.15])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc >= 2.2])
LIBS="$JSON_C_LIBS $UTF8PROC_LIBS $LIBS"
PKG_CHECK_MODULES([CHECK], [check >= 0.12], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])

AC_ARG_WITH([openblas],
    [AS_HELP_STRING([--without-openblas], [leave out gongzhu-train, which needs OpenBLAS])],
    [], [with_openblas=check])
have_openblas=no
AS_IF([test "$with_openblas" != no],
    [PKG_CHECK_MODULES([OPENBLAS], [openblas], [have_openblas=yes],
        [AS_IF([test "$with_openblas" = yes], [AC_MSG_ERROR([OpenBLAS was not found])])])])
AM_CONDITIONAL([HAVE_OPENBLAS], [test "$have_openblas" = yes])

AC_ARG_WITH([libssh],
    [AS_HELP_STRING([--without-libssh], [leave out play over SSH, which needs libssh])],
    [], [with_libssh=check])
have_libssh=no
AS_IF([test "$with_libssh" != no],
    [PKG_CHECK_MODULES([LIBSSH], [libssh >= 0.9 libcrypto],
        [have_libssh=yes; AC_DEFINE([HAVE_LIBSSH], [1], [Define to 1 if libssh is used.])],
        [AS_IF([test "$with_libssh" = yes], [AC_MSG_ERROR([libssh 0.9 or later was not found])])])])
AS_CASE([`uname`], [Darwin], [MODULE_LDFLAGS="-bundle -undefined dynamic_lookup"],
    [MODULE_LDFLAGS=-shared])
AC_SUBST([MODULE_LDFLAGS])
AM_CONDITIONAL([HAVE_LIBSSH], [test "$have_libssh" = yes])

AC_ARG_WITH([web],
    [AS_HELP_STRING([--without-web], [serve no browsers, which needs libwebsockets and libqrencode])],
    [], [with_web=check])
have_web=no
AS_IF([test "$with_web" != no && test "$have_libssh" = yes],
    [PKG_CHECK_MODULES([WEB], [libwebsockets >= 4.1 libqrencode], [have_web=yes], [:])])
AS_IF([test "$have_web" = yes], [AC_DEFINE([HAVE_WEB], [1], [Define to 1 if browsers are served.])],
    [test "$with_web" = yes],
    [AC_MSG_ERROR([libwebsockets 4.1 or later, libqrencode or libssh was not found])])
AM_CONDITIONAL([HAVE_WEB], [test "$have_web" = yes])

AC_ARG_WITH([libseccomp],
    [AS_HELP_STRING([--without-libseccomp], [do not confine the processes of guests])],
    [], [with_libseccomp=check])
have_seccomp=no
AS_IF([test "$with_libseccomp" != no],
    [AC_CHECK_HEADER([linux/landlock.h],
        [PKG_CHECK_MODULES([SECCOMP], [libseccomp >= 2.5], [have_seccomp=yes], [:])])])
AS_IF([test "$have_seccomp" = yes], [
    AC_DEFINE([HAVE_SECCOMP], [1], [Define to 1 if libseccomp and Landlock are used.])],
    [test "$with_libseccomp" = yes],
    [AC_MSG_ERROR([libseccomp 2.5 or later, or linux/landlock.h, was not found])])

WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion \
-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla -Walloca \
-Wframe-larger-than=65536"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AS_IF([test "$have_openblas" = no],
    [AC_MSG_NOTICE([gongzhu-train is left out: it needs OpenBLAS. The game itself does not.])])
AS_IF([test "$have_libssh" = no],
    [AC_MSG_NOTICE([play over SSH is left out: it needs libssh 0.9 or later.])])
AS_IF([test "$have_libssh" = yes && test "$have_seccomp" = no],
    [AC_MSG_NOTICE([guests will not be confined: that needs Linux 5.13's headers and libseccomp.])])
AS_IF([test "$have_libssh" = yes && test "$have_web" = no],
    [AC_MSG_NOTICE([play in a browser is left out: it needs libwebsockets and libqrencode.])])
AS_IF([test "$have_check" = no],
    [AC_MSG_NOTICE([the unit tests are left out: they need Check.])])
