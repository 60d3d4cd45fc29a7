#!/usr/bin/env python3
"""Bring translations/*.ts up to date with the sources. With --check, change nothing and fail on what is missing."""
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("app", "core", "plugins", "qml")
CONTEXT = "mortise::Tr"
SCOPE_WARNING = re.compile("Qualifying with unknown namespace|Ignoring definition of undeclared qualified class")
PLURAL_MARK = re.compile(r"\((e?s)\)")
PLACEHOLDER = re.compile(r"%L?(?:\d|n)")


def sources() -> list[Path]:
    found = (file for folder in FOLDERS for file in (ROOT / folder).rglob("*") if file.suffix in (".cpp", ".h", ".qml"))
    # Mods are built against the SDK and the examples without Qt.
    return sorted(file for file in found if not {"sdk", "examples"} & set(file.relative_to(ROOT).parts))


def copy_sources(folder: Path) -> list[Path]:
    """lupdate only guesses at C++ scopes, and a wrong guess loses a string. So it reads copies that spell out the context."""
    names = [file.relative_to(ROOT) for file in sources()]
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes((ROOT / name).read_bytes().replace(b"Tr::tr(", f"{CONTEXT}::tr(".encode()))
    return [folder / name for name in names]


def update(catalogue: Path, files: list[Path]) -> None:
    # English needs only its plural forms.
    only = ["-pluralonly"] if catalogue.stem == "en" else []
    lupdate = subprocess.run(["/usr/lib/qt6/bin/lupdate", "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext",
                              "-target-language", catalogue.stem, *only, *files, "-ts", catalogue], stderr=subprocess.PIPE, text=True, check=False)
    sys.stderr.writelines(line for line in lupdate.stderr.splitlines(keepends=True) if not SCOPE_WARNING.search(line))
    lupdate.check_returncode()


def spell_out_plurals(catalogue: Path) -> None:
    """Fills in the English forms of a string that marks its plurals with '(s)' or '(es)'. It does not inflect verbs."""
    def finish(message: re.Match[str]) -> str:
        forms = "".join(f"\n            <numerusform>{PLURAL_MARK.sub(ending, message[2])}</numerusform>" for ending in ("", r"\1"))
        return f"{message[1]}<translation>{forms}\n        </translation>"

    unfinished = r'(<source>([^<]*)</source>\s*(?:<(?:extra)?comment>[^<]*</(?:extra)?comment>\s*)*)<translation type="unfinished">.*?</translation>'
    catalogue.write_text(re.sub(unfinished, finish, catalogue.read_text(), flags=re.S))


def faults_in(catalogue: Path) -> Iterator[str]:
    # In QML, the context is the file's name.
    contexts = {CONTEXT} | {file.stem for file in sources() if file.suffix == ".qml"}
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            assert translation is not None
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            # A singular may say "one" for %n.
            ignored = {"%n"} if len(forms) > 1 else set()
            if context.findtext("name") not in contexts:
                yield f"{catalogue.name}: does not go through Tr::tr: {source}"
            elif translation.get("type") == "unfinished" or not all(forms):
                yield f"{catalogue.name}: not translated: {source}"
            elif any(set(PLACEHOLDER.findall(form)) - ignored != set(PLACEHOLDER.findall(source)) - ignored for form in forms):
                yield f"{catalogue.name}: other placeholders than in: {source}"


def main() -> int:
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        files = copy_sources(Path(scratch))
        for catalogue in sorted((ROOT / "translations").glob("*.ts")):
            if "--check" in sys.argv:
                catalogue = Path(shutil.copy(catalogue, scratch))
            update(catalogue, files)
            if catalogue.stem == "en" and "--check" not in sys.argv:
                spell_out_plurals(catalogue)
            faults += faults_in(catalogue)
    print("\n".join(faults) or "Every string is translated.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
