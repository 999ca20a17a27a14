CARGO ?= cargo
CARGO_TARGET_DIR ?= target
PREFIX ?= /usr/local

PROGRAM = snake
BINARY = $(DESTDIR)$(PREFIX)/bin/snake
MANUAL = $(DESTDIR)$(PREFIX)/share/man/man6/snake.6
BASH = $(DESTDIR)$(PREFIX)/share/bash-completion/completions/snake
ZSH = $(DESTDIR)$(PREFIX)/share/zsh/site-functions/_snake
FISH = $(DESTDIR)$(PREFIX)/share/fish/vendor_completions.d/snake.fish
INSTALLED = "$(BINARY)" "$(MANUAL)" "$(BASH)" "$(ZSH)" "$(FISH)"

.PHONY: run test bench stage-recordings install uninstall dist archive deb clean

# Naming the sources lets `sudo make install` work where root has no cargo.
# The campaign's stages are among them, because they are built into the binary.
$(PROGRAM): Cargo.toml Cargo.lock $(shell find src -name '*.rs' -o -name '*.stage')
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

install: $(PROGRAM)
	umask 022; for file in $(INSTALLED); do mkdir -p "$$(dirname "$$file")" || exit; done
	install -m 755 $(PROGRAM) "$(BINARY)"
	umask 022; ./$(PROGRAM) manual > "$(MANUAL)"
	umask 022; ./$(PROGRAM) completions bash > "$(BASH)"
	umask 022; ./$(PROGRAM) completions zsh > "$(ZSH)"
	umask 022; ./$(PROGRAM) completions fish > "$(FISH)"

uninstall:
	rm -f $(INSTALLED)

# A release needs neither Rust nor a library. It is built apart, so that ./snake is not built anew.
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
STATIC = target/static
INSTALL_STATIC = install PROGRAM=$(STATIC)/snake CARGO_TARGET_DIR=$(STATIC) \
	RUSTFLAGS='-C target-feature=+crt-static'
ARCHIVE = snake-$(VERSION)-$(shell uname -m)-linux
DEB = $(STATIC)/deb
DPKG_DEB ?= dpkg-deb

dist:
	rm -rf target/dist $(STATIC)/$(ARCHIVE) $(DEB)
	mkdir -p target/dist
	$(MAKE) archive
	if command -v $(DPKG_DEB); then $(MAKE) deb; else echo "No .deb is made without dpkg-deb."; fi
	cd target/dist && sha256sum snake* > SHA256SUMS

# These two are the steps of dist.
archive:
	$(MAKE) $(INSTALL_STATIC) DESTDIR=$(STATIC)/$(ARCHIVE) PREFIX=
	install -D -m 644 LICENSE $(STATIC)/$(ARCHIVE)/share/doc/snake/LICENSE
	tar -czf target/dist/$(ARCHIVE).tar.gz --owner=0 --group=0 -C $(STATIC) $(ARCHIVE)

# Debian's bsdgames owns /usr/games/snake and snake(6). Ours are in /usr/bin and section 1, which the
# shell and man both search first.
deb:
	$(MAKE) $(INSTALL_STATIC) DESTDIR=$(DEB) PREFIX=/usr MANUAL=$(DEB)/usr/share/man/man1/snake.1 \
		ZSH=$(DEB)/usr/share/zsh/vendor-completions/_snake
	sed -i '1s/SNAKE 6/SNAKE 1/' $(DEB)/usr/share/man/man1/snake.1
	gzip -9n $(DEB)/usr/share/man/man1/snake.1
	install -D -m 644 LICENSE $(DEB)/usr/share/doc/snake/copyright
	install -d -m 755 $(DEB)/DEBIAN
	printf '%s\n' 'Package: snake' 'Version: $(VERSION)' "Architecture: $$(dpkg --print-architecture)" \
		'Maintainer: The snake authors' "Installed-Size: $$(du -sk $(DEB)/usr | cut -f 1)" \
		'Section: games' 'Priority: optional' 'Description: snake for the terminal' \
		' With a campaign, puzzles, a daily game, a second snake, replays and an autopilot.' \
		> $(DEB)/DEBIAN/control
	$(DPKG_DEB) --root-owner-group -Zxz --build $(DEB) target/dist

clean:
	$(CARGO) clean
	rm -f snake
