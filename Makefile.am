# One non-recursive build. Each folder lists its own files in a Makemodule.am.

moduledir = $(pkglibdir)/$(VERSION)

AM_CPPFLAGS = -include config.h -I$(top_srcdir)/src -I$(top_builddir)/src -I$(top_srcdir)/tests \
	-DPKGDATADIR='"$(pkgdatadir)"' -DLOCALEDIR='"$(localedir)"' -DMODULEDIR='"$(moduledir)"' \
	$(NCURSES_CFLAGS:-D_XOPEN_SOURCE%=) $(LIBCONFIG_CFLAGS) $(JSON_C_CFLAGS) \
	$(UTF8PROC_CFLAGS) $(LIBSSH_CFLAGS) $(SECCOMP_CFLAGS) $(WEB_CFLAGS) $(OPENBLAS_CFLAGS)
# Fused multiply-adds would make a seed's result depend on the processor.
AM_CFLAGS = -std=c11 -pthread -ffp-contract=off $(WARNING_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS =
check_PROGRAMS =
check_LIBRARIES =
noinst_LIBRARIES = libgongzhu.a
libgongzhu_a_SOURCES =
nodist_libgongzhu_a_SOURCES =
dist_pkgdata_DATA =
dist_man_MANS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = README.md README.zh.md bootstrap docs
UNIT_TESTS =
SCRIPT_TESTS =
THREAD_TESTS =

include src/base/Makemodule.am
include src/core/Makemodule.am
include src/io/Makemodule.am
include src/ai/Makemodule.am
include src/ai/zero/Makemodule.am
include src/config/Makemodule.am
include src/record/Makemodule.am
include src/pad/Makemodule.am
include src/coach/Makemodule.am
include src/protocol/Makemodule.am
include src/arena/Makemodule.am
include src/session/Makemodule.am
include src/challenge/Makemodule.am
include src/puzzle/Makemodule.am
include src/net/Makemodule.am
include web/Makemodule.am
include src/net/web/Makemodule.am
include src/text/Makemodule.am
include src/plain/Makemodule.am
include src/page/Makemodule.am
include src/tui/term/Makemodule.am
include src/tui/widget/Makemodule.am
include src/tui/scene/Makemodule.am
include src/tui/sheet/Makemodule.am
include src/tui/coach/Makemodule.am
include src/tui/form/Makemodule.am
include src/tui/match/Makemodule.am
include src/tui/pad/Makemodule.am
include src/tui/screen/Makemodule.am
include src/cli/Makemodule.am
include src/train/Makemodule.am
include po/Makemodule.am
include tests/fuzz/Makemodule.am
include tests/Makemodule.am

# The installed game must find its network.
installcheck-local:
	'$(DESTDIR)$(bindir)/gongzhu' match MrZeroTree MrRandom --deals 1 --config /dev/null >/dev/null

# For .ci/lint.
lint-flags:
	$(info $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) $(CPPFLAGS) $(AM_CFLAGS))
.PHONY: lint-flags
