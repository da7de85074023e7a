# A thin front for CMake. Each target first installs any package that it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD ?= build
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory

.PHONY: all demo test bench check format clean

all:
	@scripts/need build
	@cmake -S . -B $(BUILD) --log-level=WARNING -DHD_TESTS=OFF $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) -- -s

demo: all
	@echo; $(BUILD)/hitdice sim examples/ambush.yaml

test:
	@scripts/need build test
	@cmake -S . -B $(BUILD) --log-level=WARNING -DHD_TESTS=ON $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) -- -s
	@cd $(BUILD) && ctest --output-on-failure --no-tests=error -j $(JOBS) $(CTEST_FLAGS)

bench: all
	@scripts/need bench
	@cmake --build $(BUILD) --target loops -- -s
	@cd bench && { test -d node_modules || npm ci --no-audit --no-fund; }
	@node bench/run.ts $(BUILD)

check:
	@scripts/check

format:
	@scripts/need check
	@git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf $(BUILD)
