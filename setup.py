"""Builds each ext/FOLDER/NAME.pyx, with the C files under its folder, as wildhand._NAME."""

import os
import subprocess
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

EXT = Path("ext")
FOLDERS = [path.as_posix() for path in sorted(EXT.rglob("*")) if path.is_dir() and path.name != "__pycache__"]
GENERATED = Path("build", "generated")
# Without `binding`, functions are plain built-ins, which Python calls fastest.
DIRECTIVES = {
    "language_level": 3,
    "binding": False,
    "auto_pickle": False,
    "autotestdict": False,
    "freethreading_compatible": True,
}


def paths(folder: Path, *patterns: str) -> list[str]:
    return sorted(path.as_posix() for pattern in patterns for path in folder.rglob(pattern))


def extension(source: Path) -> Extension:
    return Extension(
        f"wildhand._{source.stem}",
        [source.as_posix(), *paths(source.parent, "*.c")],
        include_dirs=FOLDERS,
        depends=paths(EXT, "*.h", "*.pxi", "*.pxd"),
    )


def tables_source() -> str:
    generator, target = EXT / "evaluator" / "make_tables.py", GENERATED / "tables.c"
    changed = max(script.stat().st_mtime for script in generator.parent.glob("*.py"))
    if not target.exists() or target.stat().st_mtime < changed:
        GENERATED.mkdir(parents=True, exist_ok=True)
        subprocess.run([sys.executable, generator, target], check=True)
    return str(target)


class GenerateAndBuild(build_ext):
    """Generates C only when compiling, so that none of it reaches the sdist."""

    def build_extension(self, ext: Extension) -> None:
        (translated,) = cythonize(
            ext,
            build_dir=str(GENERATED),
            include_path=["src", *FOLDERS],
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
    ext_modules=[extension(source) for source in sorted(EXT.glob("*/*.pyx"))],
    cmdclass={"build_ext": GenerateAndBuild},
)
