# Each target makes its own virtual environment. It needs only Python 3.11 or later, make and a C compiler.
PYTHON ?= python3
# More arguments for pytest or the fuzzer, such as: make test ARGS="-m slow"
ARGS ?=

SOURCES := pyproject.toml setup.py $(shell find ext src cli ! -path '*__pycache__*' ! -path '*.egg-info*' ! -name '*.so')
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: demo test lint bench fuzz sanitize clean

demo: .venv-demo/installed
	@.venv-demo/bin/wildhand replay examples/baseball.txt

test: .venv-test/installed
	.venv-test/bin/python -m pytest $(ARGS)

lint: .venv-lint/installed
	.venv-lint/bin/ruff check .
	.venv-lint/bin/ruff format --check .
	.venv-lint/bin/mypy
	.venv-lint/bin/python -m mypy.stubtest $(patsubst src/wildhand/%.pyi,wildhand.%,$(wildcard src/wildhand/*.pyi))

bench: .venv-bench/installed
	.venv-bench/bin/python -m pytest bench --benchmark-quiet $(ARGS)

fuzz: .venv-fuzz/installed
	.venv-fuzz/bin/python tests/fuzz/run.py $(ARGS)

# Python itself is not built with ASan, so the runtime is loaded ahead of it, and Python's own leaks are ignored.
# The whole suite runs on the widest path, and the evaluator's tests again on each of the others.
# Chromium does not start with that runtime loaded, so the browser test is left out.
sanitize: RUN = LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" \
	ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc .venv-sanitize/bin/python
sanitize: .venv-sanitize/installed
	$(RUN) -m pytest --capture=sys --ignore-glob="*browser*" $(ARGS)
	for path in $$($(RUN) -c 'from wildhand._native import VECTOR_PATHS as p; print(*p[:-1])'); do \
		WILDHAND_VECTOR_PATH=$$path $(RUN) -m pytest --capture=sys tests/evaluator || exit; \
	done

clean:
	rm -rf .venv-* build dist wheelhouse *.egg-info src/wildhand/*.so

.venv-test/installed .venv-sanitize/installed: EXTRAS = [test]
.venv-lint/installed: EXTRAS = [lint]
.venv-bench/installed: EXTRAS = [bench]
.venv-fuzz/installed: ALSO = atheris
.venv-sanitize/installed: build/wheel-sanitized/built
$(patsubst %,.venv-%/installed,demo test lint bench fuzz): build/wheel-plain/built
build/wheel-sanitized/built: BUILD_WITH = CC=gcc CFLAGS="$(SANITIZERS) -g -O1" LDFLAGS="$(SANITIZERS)"
PIP := -m pip --quiet --disable-pip-version-check

# Every build starts from an empty folder, so nothing stale or built with other flags gets in.
build/wheel-%/built: $(SOURCES)
	@echo "Building wildhand ..."
	@test -x .venv-build/bin/pip || $(PYTHON) -m venv .venv-build
	@rm -rf $(@D) build/lib.* build/temp.* build/bdist.*
	@$(BUILD_WITH) .venv-build/bin/python $(PIP) wheel --no-deps --wheel-dir $(@D) .
	@touch $@

# The wheel's version does not change with each build, so it is put in by force, and then what it needs.
.venv-%/installed:
	@test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
	@$(@D)/bin/python $(PIP) install --force-reinstall --no-deps $(^D)/*.whl
	@$(@D)/bin/python $(PIP) install "$$(echo $(^D)/*.whl)$(EXTRAS)" $(ALSO)
	@touch $@

# The two kinds of wheel share the build folder.
.NOTPARALLEL:
