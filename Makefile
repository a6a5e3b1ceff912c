TARGET := $(or $(CARGO_TARGET_DIR),target)
# All targets but `build` share the build of the tests, so that a newcomer waits for only one.
LADDERS := $(TARGET)/debug/ladders

.PHONY: build quick-build test test-slow test-all submit stress bench

build:
	cargo build --release

quick-build:
	@cargo build --quiet

submit: quick-build
	mkdir -p target/submit
	"$(LADDERS)" bundle boj > target/submit/boj.rs
	"$(LADDERS)" bundle leetcode > target/submit/leetcode.rs

ifdef SOLUTION
# The path travels in the environment, so that neither make nor the shell reads it as code.
unexport SOLUTION
test stress: export LADDERS_SOLUTION := $(value SOLUTION)
test stress: quick-build
	"$(LADDERS)" $@ "$$LADDERS_SOLUTION"
else
test: quick-build
	@sh tests/samples.sh "$(LADDERS)"
	@cargo test --no-fail-fast 2>&1 | awk -f tests/summary.awk

stress: submit
	"$(LADDERS)" stress target/submit/boj.rs
	"$(LADDERS)" stress target/submit/leetcode.rs
endif

# The tests of the default budget count seconds, so nothing runs beside them.
test-slow:
	@{ cargo test --lib -- --ignored; \
	   cargo test --test slow -- --skip default_budget::; \
	   cargo test --test slow -- --test-threads 1 default_budget::; \
	 } 2>&1 | awk -f tests/summary.awk

test-all: test test-slow

bench:
	cargo bench --bench bench
