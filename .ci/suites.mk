# For every build, through MAKEFILES: all suites but those named in $LEFT_OUT. Without any, a target's
# own choice of suites must stand.
ifneq ($(LEFT_OUT),)
override TESTS = $(filter-out $(LEFT_OUT),$(SCRIPT_TESTS) $(UNIT_TESTS))
endif

# These spend their time in the code that they test, so their own is not optimised.
LIGHT = arena challenge coach config fuzz io net pad protocol puzzle record release session text tui zero
$(foreach suite,$(LIGHT),tests/$(suite)/%.o): override CFLAGS += -O0
