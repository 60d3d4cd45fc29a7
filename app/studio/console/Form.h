#pragma once

#include "state/Studio.h"

#include <QWidget>

namespace mortise::studio {

/// A command for the run, and how the transcript shows it.
struct Request {
    QString shown;
    QByteArray json;
    /// In place of `json`: code for the stack frame that the debugger shows.
    QString codeForFrame;
};

/// The fields for one kind of command.
class Form : public QWidget {
    Q_OBJECT

public:
    /// Fails on a field that cannot be read, and names it.
    virtual Result<Request> take() = 0;
    /// Fetches the choices that it offers.
    virtual void refresh() = 0;

signals:
    void submitted();
};

Form* makeLuaForm(Studio& studio);
Form* makeCallForm(Studio& studio);
Form* makePublishForm(Studio& studio);
Form* makeSceneForm(Studio& studio);

} // namespace mortise::studio
