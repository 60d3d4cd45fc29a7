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
PLACEHOLDER = re.compile(r"%L?(?:\d|n)")


def sources() -> list[Path]:
    found = (file for folder in FOLDERS for file in (ROOT / folder).rglob("*") if file.suffix in (".cpp", ".h", ".qml"))
    # Mods are built against the SDK and the examples without Qt.
    return sorted(file for file in found if not {"sdk", "examples"} & set(file.relative_to(ROOT).parts))


def update(catalogue: Path) -> None:
    # English needs only its plural forms.
    only = ["-pluralonly"] if catalogue.stem == "en" else []
    includes = [f"-I{ROOT / folder}" for folder in ("core", "app/studio", "app/cli")]
    subprocess.run(["/usr/lib/qt6/bin/lupdate", "-silent", "-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext",
                    "-target-language", catalogue.stem, *only, *includes, *sources(), "-ts", catalogue], check=True)


def spell_out_plurals(catalogue: Path) -> None:
    """Fills in the English forms of a string that marks its plurals with '(s)'."""
    def finish(message: re.Match[str]) -> str:
        forms = "".join(f"\n            <numerusform>{message[2].replace('(s)', ending)}</numerusform>" for ending in ("", "s"))
        return f"{message[1]}<translation>{forms}\n        </translation>"

    unfinished = r'(<source>([^<]*)</source>\s*(?:<(?:extra)?comment>[^<]*</(?:extra)?comment>\s*)*)<translation type="unfinished">.*?</translation>'
    catalogue.write_text(re.sub(unfinished, finish, catalogue.read_text(), flags=re.S))


def faults_in(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            assert translation is not None
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            # A singular may say "one" for %n.
            ignored = {"%n"} if len(forms) > 1 else set()
            if translation.get("type") == "unfinished" or not all(forms):
                yield f"{catalogue.name}: not translated: {source}"
            elif any(set(PLACEHOLDER.findall(form)) - ignored != set(PLACEHOLDER.findall(source)) - ignored for form in forms):
                yield f"{catalogue.name}: other placeholders than in: {source}"


def main() -> int:
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        for catalogue in sorted((ROOT / "translations").glob("*.ts")):
            if "--check" in sys.argv:
                catalogue = Path(shutil.copy(catalogue, scratch))
            update(catalogue)
            if catalogue.stem == "en" and "--check" not in sys.argv:
                spell_out_plurals(catalogue)
            faults += faults_in(catalogue)
    print("\n".join(faults) or "Every string is translated.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
