#pragma once

#include <QString>

/// HTML in the subset that both a web browser and Qt's rich text show. Arguments named `inner` are HTML; all others
/// are plain text, and are escaped.
namespace mortise::html {

QString text(const QString& plain);
QString element(QStringView tag, const QString& inner, QStringView cssClass = {});
QString code(const QString& plain);
QString link(const QString& address, const QString& inner, QStringView cssClass = {});
/// A heading that `#anchor` leads to.
QString heading(int level, const QString& anchor, const QString& inner);
/// A row of `td`, or of another kind of cell.
QString row(const QStringList& inner, QStringView cell = u"td", QStringView cssClass = {});
/// `rows` below a row of titles; empty when there are none.
QString table(const QStringList& titles, const QString& rows);

} // namespace mortise::html
