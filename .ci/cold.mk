# For the sanitized builds, through MAKEFILES. Optimising this code takes far longer than the tests
# spend in it.
COLD = $(addprefix src/,challenge cli config coach/ideas net/ssh net/web pad page plain puzzle \
	text/coach tui/coach tui/form tui/match tui/pad tui/screen)
$(addsuffix /%.o,$(COLD)): override CFLAGS += -O0

# Arithmetic on what its callers hand it, in which ThreadSanitizer would spend most of its time.
ARITHMETIC = $(addprefix src/ai/zero/,features kernels kernels_avx2 kernels_avx512 moves net solver) \
	$(addprefix src/train/libtrain_a-,batch vectors)
$(ARITHMETIC:=.o): override CFLAGS += -fno-sanitize=thread
