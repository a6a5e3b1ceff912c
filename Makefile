TARGET := $(or $(CARGO_TARGET_DIR),target)
LADDERS := $(TARGET)/release/ladders

.PHONY: build test test-slow test-long test-all submit stress bench

build:
	cargo build --release

submit: build
	mkdir -p target/submit
	"$(LADDERS)" bundle boj > target/submit/boj.rs
	"$(LADDERS)" bundle leetcode > target/submit/leetcode.rs

ifdef SOLUTION
# The path travels in the environment, so that neither make nor the shell reads it as code.
unexport SOLUTION
test stress: export LADDERS_SOLUTION := $(value SOLUTION)
test stress: build
	"$(LADDERS)" $@ "$$LADDERS_SOLUTION"
else
test:
	@cargo build --quiet
	@sh tests/samples.sh "$(TARGET)/debug/ladders"
	@cargo test --no-fail-fast 2>&1 | awk -f tests/summary.awk

stress: submit
	"$(LADDERS)" stress target/submit/boj.rs
	"$(LADDERS)" stress target/submit/leetcode.rs
endif

test-slow:
	@{ cargo test --lib -- --ignored; cargo test --test slow; } 2>&1 | awk -f tests/summary.awk

test-long:
	@cargo test --test slow -- --ignored 2>&1 | awk -f tests/summary.awk

test-all: test test-slow test-long

bench:
	cargo bench --bench bench
