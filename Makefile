LADDERS := $(or $(CARGO_TARGET_DIR),target)/release/ladders

.PHONY: build test submit stress bench

build:
	cargo build --release

test:
	cargo test

submit: build
	mkdir -p target/submit
	"$(LADDERS)" bundle boj > target/submit/boj.rs
	"$(LADDERS)" bundle leetcode > target/submit/leetcode.rs

ifdef SOLUTION
# The path travels in the environment, so that neither make nor the shell reads it as code.
unexport SOLUTION
stress: export LADDERS_SOLUTION := $(value SOLUTION)
stress: build
	"$(LADDERS)" stress "$$LADDERS_SOLUTION"
else
stress: submit
	"$(LADDERS)" stress target/submit/boj.rs
	"$(LADDERS)" stress target/submit/leetcode.rs
endif

bench:
	cargo bench --bench bench
