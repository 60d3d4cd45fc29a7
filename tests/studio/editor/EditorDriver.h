#pragma once

#include "StudioDriver.h"
#include "editor/EditorTabs.h"

#include <QMessageBox>

namespace mortise::test {

/// `sea` provides `tides`, and `boat` calls it.
std::unique_ptr<Folder> harbour();

class EditorDriver : public StudioDriver {
public:
    using StudioDriver::StudioDriver;

    studio::EditorTabs& tabs() { return *find<studio::EditorTabs>(u"source"_s); }
    studio::Document& document() { return tabs().current()->document(); }
    studio::CodeEditor& code() { return tabs().current()->code(); }
    /// The current file's name and line, such as "sea/main.lua:2".
    QString place();

    /// Shows a file, and gives it the keyboard.
    void open(const QString& path, int line = 1, int column = 1);
    /// As `type`, with Enter for each line end.
    void write(const QString& text);
    /// Waits for the checks and the drafts too.
    [[nodiscard]] bool settleEdits();
    /// Clicks the entry with this text in the menu that is about to open.
    void choose(const QString& text);
    /// Clicks this button of the next message box.
    void willAnswer(QMessageBox::StandardButton button);
    /// Waits for a dialog to have the keyboard, or for the window to have it back.
    [[nodiscard]] bool awaitDialog(bool isOpen = true);
};

} // namespace mortise::test
