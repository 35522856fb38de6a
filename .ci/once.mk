# For `./bootstrap check`, through MAKEFILES: all suites but those named in $LEFT_OUT.
override TESTS = $(filter-out $(LEFT_OUT),$(SCRIPT_TESTS) $(UNIT_TESTS))
