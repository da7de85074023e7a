# A thin front for CMake. Each target first installs any package that it lacks.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD ?= build
CMAKE_FLAGS ?=
WASM_FLAGS ?=
MAKEFLAGS += --no-print-directory

.PHONY: all demo docs web site npm test test-web install package bench bestiaries fuzz check check-changed format clean

all:
	@scripts/need build
	@scripts/need node || true # only for the built-in monsters
	@cmake -S . -B $(BUILD) --log-level=WARNING -DHD_TESTS=OFF $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) -- -s

demo: all
	@echo; $(BUILD)/hitdice sim examples/ambush.yaml

docs: all
	@$(BUILD)/describe --manual docs/reference

web: all web/node_modules
	@scripts/need web
	@scripts/sources $(BUILD)/sources
	@cmake -S web/wasm -B $(BUILD)/wasm --log-level=WARNING -DNATIVE=$(abspath $(BUILD)) \
	  -DSOURCES=$(abspath $(BUILD))/sources $(WASM_FLAGS) >/dev/null
	@cmake --build $(BUILD)/wasm -j $(JOBS) -- -s
	@HD_BUILD=$(abspath $(BUILD)) npm --prefix web run --silent build
	@echo "Open $(BUILD)/hitdice.html in a browser." >&2

# `web` has written it, since it is the same page.
site: web
	@echo "Put the files of $(BUILD)/site/ on any static host." >&2

test-web: web
	@scripts/need browser firefox
	@HD_BUILD=$(abspath $(BUILD)) npm --prefix web run --silent test

# It builds nothing, so that sudo leaves no files of root's in the checkout.
install:
	@test -x $(BUILD)/hitdice || { echo "First run: make web (or make, to do without the page)" >&2; exit 1; }
	@cmake --install $(BUILD) $(if $(PREFIX),--prefix $(PREFIX))

# `web` has built the package in $(BUILD)/npm, since the page is made from it.
npm: web
	@npm pack $(abspath $(BUILD))/npm --silent --pack-destination $(BUILD)

package: npm
	@scripts/need package
	@cd $(BUILD) && cpack | grep generated

test:
	@scripts/need build test node
	@cmake -S . -B $(BUILD) --log-level=WARNING -DHD_TESTS=ON $(CMAKE_FLAGS) >/dev/null
	@cmake --build $(BUILD) -j $(JOBS) $(if $(ONLY),--target $(ONLY:%=test_%)) -- -s
	@cd $(BUILD) && ctest --output-on-failure --no-tests=error -j $(JOBS) $(CTEST_FLAGS) \
	  $(if $(ONLY),-R '^test_($(subst $() ,|,$(ONLY)))$$')

%/node_modules: %/package-lock.json
	@scripts/need node
	@echo "Installing the npm packages of $*/" >&2
	@npm --prefix $* ci --silent --no-audit --no-fund && touch $@

bench: all bench/node_modules $(if $(filter-out page tap,$(ONLY)),,web)
	@scripts/need bench node $(if $(filter-out page tap,$(ONLY)),,browser)
	@cmake --build $(BUILD) --target loops advice_gain -- -s
	@npm --prefix bench run --silent build
	@node bench/build/main.js $(BUILD) $(ONLY)

bestiaries: all bench/node_modules
	@npm --prefix bench run --silent build
	@node bench/build/bestiaries.js $(BUILD) $(FROM)

fuzz:
	@scripts/fuzz $(or $(SECONDS),600) $(ONLY)

check: bench/node_modules web/node_modules
	@scripts/check

check-changed:
	@scripts/check-changed $(SINCE)

format: web/node_modules
	@scripts/need check
	@git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i
	@npm --prefix web run --silent format

clean:
	rm -rf $(BUILD)
