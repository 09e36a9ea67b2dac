"""Builds each ext/NAME.pyx, with any ext/NAME_*.c, as wildhand._NAME. All else is in pyproject.toml."""

import os
import subprocess
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

EXT = Path("ext")
GENERATED = Path("build", "generated")
# Without `binding`, functions are plain built-ins, which Python calls fastest.
DIRECTIVES = {"language_level": 3, "binding": False, "auto_pickle": False, "autotestdict": False}


def paths(folder: Path, *patterns: str) -> list[str]:
    return sorted(path.as_posix() for pattern in patterns for path in folder.glob(pattern))


def extension(source: Path) -> Extension:
    return Extension(
        f"wildhand._{source.stem}",
        [source.as_posix(), *paths(EXT, f"{source.stem}_*.c")],
        include_dirs=[str(EXT)],
        depends=paths(EXT, "*.h"),
    )


def tables_source() -> str:
    generator, target = EXT / "make_tables.py", GENERATED / "tables.c"
    if not target.exists() or target.stat().st_mtime < generator.stat().st_mtime:
        GENERATED.mkdir(parents=True, exist_ok=True)
        subprocess.run([sys.executable, generator, target], check=True)
    return str(target)


class GenerateAndBuild(build_ext):
    """Generates C only when compiling, so that none of it reaches the sdist."""

    def build_extension(self, ext: Extension) -> None:
        (translated,) = cythonize(
            ext,
            build_dir=str(GENERATED),
            include_path=["src", str(EXT)],
            compiler_directives=DIRECTIVES,
            force=self.force,
            quiet=True,
        )
        ext.sources = translated.sources + ([tables_source()] if ext.name == "wildhand._native" else [])
        if self.compiler.compiler_type != "msvc":
            tuning = [] if "-fsanitize" in os.environ.get("CFLAGS", "") else ["-O3", "-g0"]
            ext.extra_compile_args = [*tuning, "-fvisibility=hidden"]
        super().build_extension(ext)


setup(
    ext_modules=[extension(source) for source in sorted(EXT.glob("*.pyx"))],
    cmdclass={"build_ext": GenerateAndBuild},
)
