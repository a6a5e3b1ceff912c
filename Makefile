LADDERS := $(or $(CARGO_TARGET_DIR),target)/release/ladders

.PHONY: build test submit

build:
	cargo build --release

test:
	cargo test

submit: build
	mkdir -p target/submit
	"$(LADDERS)" bundle boj > target/submit/boj.rs
	"$(LADDERS)" bundle leetcode > target/submit/leetcode.rs
