# For every build, through MAKEFILES: all suites but those named in $LEFT_OUT. These spend their time
# in the code that they test, so their own is not optimised.
override TESTS = $(filter-out $(LEFT_OUT),$(SCRIPT_TESTS) $(UNIT_TESTS))
LIGHT = arena challenge coach config fuzz io net pad protocol puzzle record release session text tui zero
$(foreach suite,$(LIGHT),tests/$(suite)/%.o): override CFLAGS += -O0
