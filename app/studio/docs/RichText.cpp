#include "docs/RichText.h"

#include "base/Text.h"

namespace mortise::studio {

QString docsStyleSheet(const Theme& theme)
{
    QString sheet = uR"(
        a { color: @Accent; text-decoration: none; }
        p { margin-top: 5px; margin-bottom: 5px; }
        h1 { font-size: x-large; font-weight: 600; margin-top: 0; margin-bottom: 0; }
        h2 { font-size: large; font-weight: 600; margin-top: 26px; margin-bottom: 4px; }
        h3 { @CodeFont font-size: medium; font-weight: 600; margin-top: 20px; margin-bottom: 2px; }
        h4, h5, h6 { font-size: medium; font-weight: 600; }
        h3 span { font-weight: 400; }
        code, pre, .signature { @CodeFont font-size: 9pt; }
        pre { white-space: pre-wrap; margin-top: 2px; margin-bottom: 2px; }
        table { border-collapse: collapse; margin-top: 4px; margin-bottom: 4px; }
        td, th { padding: 5px 8px; border-bottom: 1px solid @Border; }
        th { color: @Muted; font-weight: 500; text-align: left; }
        td.snippet { background-color: @Snippet; border-bottom: none; }
        .headline { font-weight: 600; margin-top: 0; }
        .muted, .sites { color: @Muted; }
        .sites { margin-top: 2px; margin-bottom: 2px; }
        .label { color: @Muted; font-weight: 600; margin-top: 8px; margin-bottom: 0; }
        .inferred { color: @Muted; font-style: italic; }
        .type { color: @Service; }
        .topic { color: @Topic; }
        .warning { color: @Warning; }
        .error { color: @Error; }
        .differs { background-color: @WarningWash; }
    )"_s;
    return theme.fillIn(sheet.replace(u"@Snippet"_s, theme.isDark() ? u"@Raised"_s : u"@Window"_s));
}

QString styledHtml(const Theme& theme, const Html& html)
{
    return u"<html><head><style>%1</style></head><body>%2</body></html>"_s.arg(docsStyleSheet(theme), html.markup());
}

} // namespace mortise::studio
