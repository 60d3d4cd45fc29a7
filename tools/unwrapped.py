#!/usr/bin/env python3
"""Fail on a string that reads like a sentence or a label, but does not go through Tr::tr or qsTr.

A comment that starts with "Not translated" exempts the statement on or after its line.
"""
import re
import sys
from collections.abc import Iterator

from translate import ROOT, sources

TOKEN = re.compile(r'''(?P<comment>//[^\n]*|/\*.*?\*/)|R"(?P<mark>\w*)\(.*?\)(?P=mark)"|(?P<strings>(?:"(?:[^"\\\n]|\\.)*"\s*)+)'''
                   r"""|\b\d[\w']*|'(?:[^'\\\n]|\\.)+'|(?P<call>[\w:]*)\(|[);]""", re.S)
WRAPPERS = {"Tr::tr", "qsTr", "QT_TRANSLATE_NOOP"}
# Only programmers read these.
INTERNAL = {"static_assert", "qFatal", "qWarning", "QKeySequence", "QML_UNCREATABLE"}
SENTENCE = re.compile(r"(?<![\w<$.-])[A-Z][a-z]+ [A-Za-z%']|[a-z]{2,} [a-z]{2,} [a-z]{2,}\b")
WORD = re.compile(r"&?[A-Z][a-z&]{2,}[…:]?")
# A lone word is usually a name. It is a label where it reaches a widget.
LABELLED = re.compile(r"Q(?:Label|\w+Button|CheckBox|Action|Menu|GroupBox|\w+Item)|add(?:Action|Menu|Tab|Row|Item|Button)|"
                      r"set\w*(?:Text|Title|Tip|Name|Labels)")


def unwrapped(code: str, is_qml: bool) -> Iterator[tuple[int, str]]:
    calls: list[str] = []
    exempt = False
    for token in TOKEN.finditer(code):
        if token["comment"]:
            exempt = exempt or token["comment"].lstrip("/ ").startswith("Not translated")
        elif token["call"] is not None:
            calls.append(token["call"])
        elif token[0] == ")":
            calls = calls[:-1]
        elif token[0] == ";":
            exempt = False
        elif token["strings"] and not exempt and not (WRAPPERS | INTERNAL).intersection(calls):
            text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', token[0]))
            is_label = is_qml or any(LABELLED.fullmatch(call) for call in calls[-2:])
            if SENTENCE.search(re.sub(r"<[^>]*>", "<>", text)) or (is_label and WORD.fullmatch(text)):
                yield code.count("\n", 0, token.start()) + 1, text


def main() -> int:
    faults = [f"{file.relative_to(ROOT)}:{line}: not wrapped for translation: {text[:80]}"
              for file in sources() for line, text in unwrapped(file.read_text(), file.suffix == ".qml")]
    print("\n".join(faults) or "Every visible string is wrapped.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
