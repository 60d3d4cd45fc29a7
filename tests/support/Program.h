#pragma once

#include <QJsonObject>
#include <QStringList>

namespace mortise::test {

struct Outcome {
    /// -1 when it crashed or hung.
    int exit = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

Outcome runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});
Outcome runMortise(const QStringList& arguments, const QByteArray& input = {});

} // namespace mortise::test
