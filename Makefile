CARGO ?= cargo
CARGO_TARGET_DIR ?= target
PREFIX ?= /usr/local

BINARY = $(DESTDIR)$(PREFIX)/bin/snake
MANUAL = $(DESTDIR)$(PREFIX)/share/man/man6/snake.6
BASH = $(DESTDIR)$(PREFIX)/share/bash-completion/completions/snake
ZSH = $(DESTDIR)$(PREFIX)/share/zsh/site-functions/_snake
FISH = $(DESTDIR)$(PREFIX)/share/fish/vendor_completions.d/snake.fish
INSTALLED = "$(BINARY)" "$(MANUAL)" "$(BASH)" "$(ZSH)" "$(FISH)"

.PHONY: run test bench stage-recordings install uninstall clean

# Naming the sources lets `sudo make install` work where root has no cargo.
# The campaign's stages are among them, because they are built into the binary.
snake: Cargo.toml Cargo.lock $(shell find src -name '*.rs' -o -name '*.stage')
	$(CARGO) build --release --locked --target-dir "$(CARGO_TARGET_DIR)"
	rm -f $@
	cp "$(CARGO_TARGET_DIR)/release/snake" $@

run: snake
	@./snake

test:
	$(CARGO) test --locked

bench: snake
	$(CARGO) test --release --locked --no-fail-fast -- --ignored --nocapture --test-threads=1 measure_

# Run this after changing a stage or the computer's snake.
stage-recordings:
	$(CARGO) test --locked --bin snake -- --ignored write_stage_recordings

install: snake
	umask 022; for file in $(INSTALLED); do mkdir -p "$$(dirname "$$file")" || exit; done
	install -m 755 snake "$(BINARY)"
	umask 022; ./snake manual > "$(MANUAL)"
	umask 022; ./snake completions bash > "$(BASH)"
	umask 022; ./snake completions zsh > "$(ZSH)"
	umask 022; ./snake completions fish > "$(FISH)"

uninstall:
	rm -f $(INSTALLED)

clean:
	$(CARGO) clean
	rm -f snake
