#pragma once

#include <QStringList>

namespace mortise {

/// Markup that is safe to show, in the subset that both a web browser and Qt's rich text know. A string becomes Html
/// only by being escaped, or through `trusted`.
class Html {
public:
    Html() = default;
    Html(const QString& text);
    /// For markup that the program wrote itself.
    static Html trusted(QString markup);

    const QString& markup() const { return m_markup; }
    bool isEmpty() const { return m_markup.isEmpty(); }
    /// With `part` in place of "%1".
    Html arg(const Html& part) const { return trusted(m_markup.arg(part.m_markup)); }

    void operator+=(const Html& more) { m_markup += more.m_markup; }
    friend Html operator+(const Html& a, const Html& b) { return trusted(a.m_markup + b.m_markup); }

private:
    QString m_markup;
};

} // namespace mortise

namespace mortise::html {

/// Names and values. One with an empty value is left out.
using Attributes = std::initializer_list<std::pair<QStringView, QStringView>>;

Html element(QStringView tag, Attributes attributes, const Html& inner);
Html element(QStringView tag, const Html& inner, QStringView cssClass = {});
Html span(QStringView cssClass, const Html& inner);
Html code(const Html& inner);
Html link(const QString& address, const Html& inner, QStringView cssClass = {});
/// A heading that `#anchor` leads to.
Html heading(int level, const QString& anchor, const Html& inner);
/// A row of `td`, or of another kind of cell.
Html row(const QList<Html>& cells, QStringView cell = u"td");
/// `rows` below a row of titles; empty when there are none.
Html table(const QStringList& titles, const Html& rows);
Html join(const QList<Html>& parts, const Html& separator);
Html lineBreak();

} // namespace mortise::html
