# For the sanitized builds, through MAKEFILES. Optimising this code takes far longer than the tests
# spend in it.
COLD = $(addprefix src/,challenge cli config coach/ideas net/ssh net/web pad page plain puzzle \
	text/coach tui/coach tui/form tui/match tui/pad tui/screen) \
	$(addprefix tests/,arena challenge coach config io pad protocol puzzle release session text tui)
$(addsuffix /%.o,$(COLD)): override CFLAGS += -O0
