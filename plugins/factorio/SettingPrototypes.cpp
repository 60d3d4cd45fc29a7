#include "SettingPrototypes.h"

#include "base/Text.h"
#include "syntax/Parser.h"

namespace mortise::factorio {
namespace {

using syntax::Kind;
using syntax::Node;
using Type = Setting::Type;

/// What stands behind parentheses and locals that are set once.
const Node* resolved(const Node* node)
{
    for (int steps = 0; node && steps < 16; ++steps) {
        if (node->kind == Kind::Paren)
            node = node->first;
        else if (node->local && node->local->value && !node->local->reassigned)
            node = node->local->value;
        else
            break;
    }
    return node;
}

/// A constant's value as it is typed, or nothing when only running would tell.
std::optional<QString> constant(const Node* expression, int depth = 0)
{
    constexpr int deepest = 6;
    const Node* const node = resolved(expression);
    if (!node || depth > deepest)
        return {};
    if (node->kind == Kind::True || node->kind == Kind::False)
        return node->kind == Kind::True ? u"true"_s : u"false"_s;
    if (node->kind == Kind::String || node->kind == Kind::Number)
        return toQString(node->text.substr(0, 4096));
    if (node->op != syntax::Op::Negate && node->op != syntax::Op::Concat)
        return {};
    const auto left = node->op == syntax::Op::Negate ? u"-"_s : constant(node->first, depth + 1);
    const auto right = constant(node->lastChild(), depth + 1);
    return left && right ? std::optional(*left + *right) : std::nullopt;
}

std::optional<double> number(const Node* expression)
{
    bool isNumber = false;
    const double value = constant(expression).value_or(QString()).toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

/// Empty unless every item is a constant.
QStringList constants(const Node* expression)
{
    const Node* const table = resolved(expression);
    QStringList items;
    if (!table || table->kind != Kind::Table)
        return {};
    for (const Node& field : *table) {
        const std::optional<QString> item = constant(&field.fieldValue());
        if (!item)
            return {};
        items.append(*item);
    }
    return items;
}

/// A colour is a list or has the keys r, g, b and a. If any part is above 1, all count to 255.
QString colour(const Node* expression)
{
    const Node* const table = resolved(expression);
    if (!table || table->kind != Kind::Table)
        return {};
    std::array<std::optional<double>, 4> parts;
    for (size_t at = 0; at < parts.size(); ++at) {
        const Node* const item = table->child(int(at));
        parts.at(at) =
            number(item && !item->fieldKey() ? item->first : table->field(std::string_view("rgba").substr(at, 1)));
    }
    const double scale = std::ranges::max(parts).value_or(0) > 1 ? 255 : 1;
    parts[3] = parts[3].value_or(scale);
    QStringList texts;
    for (const std::optional<double>& part : parts)
        texts.append(QString::number(part.value_or(0) / scale));
    return texts.join(u", ");
}

std::optional<Setting> settingOf(const Node& table)
{
    static const QHash<QString, Type> types{{u"bool-setting"_s, Type::Bool},
                                            {u"int-setting"_s, Type::Int},
                                            {u"double-setting"_s, Type::Number},
                                            {u"string-setting"_s, Type::Text},
                                            {u"color-setting"_s, Type::Colour}};
    const auto text = [&](std::string_view key) { return constant(table.field(key)).value_or(QString()); };
    const auto type = types.constFind(text("type"));
    if (type == types.cend() || text("name").isEmpty() || text("setting_type").isEmpty())
        return {};
    return Setting{.name = text("name"),
                   .group = text("setting_type"),
                   .type = *type,
                   .least = number(table.field("minimum_value")),
                   .most = number(table.field("maximum_value")),
                   .choices = constants(table.field("allowed_values")),
                   .allowsBlank = text("allow_blank") == u"true",
                   .defaultValue = *type == Type::Colour ? colour(table.field("default_value")) : text("default_value"),
                   .isHidden = text("hidden") == u"true"};
}

/// Walks the scripts of the settings stage.
class StageReader {
public:
    StageReader(const Files& files, const Mod& mod, Settings& settings)
        : m_files(files), m_mod(mod), m_settings(settings)
    {
        for (const QString& script : mod.scripts) {
            if (fileName(script).startsWith(u"settings", Qt::CaseInsensitive))
                m_scripts.append(script);
        }
    }

    void read()
    {
        // The list grows as files require others.
        for (qsizetype at = 0; at < m_scripts.size(); ++at) {
            const QString path = m_scripts[at];
            const Result<SourceText> source = m_files.readText(path);
            if (!source) {
                m_settings.faults.push_back({u"unreadable"_s, Severity::Error, m_mod.id, {path}, source.error()});
                continue;
            }
            const syntax::Tree tree = syntax::parse(*source, syntax::Dialect::Lua52);
            if (tree.error)
                m_settings.faults.push_back({u"syntax-error"_s, Severity::Error, m_mod.id,
                                             source->locate(tree.error->span), tree.error->message});
            visit(*tree.root, *source);
        }
    }

private:
    void visit(const Node& node, const SourceText& source)
    {
        if (std::optional<Setting> setting = node.kind == Kind::Table ? settingOf(node) : std::nullopt) {
            setting->mod = m_mod.id;
            setting->location = source.locate(node.span);
            m_settings.all.push_back(std::move(*setting));
        } else if (node.kind == Kind::Call && node.first->isGlobal("require")) {
            require(constant(node.child(1)->first).value_or(QString()), parentFolder(source.path()));
        }
        for (const Node& child : node)
            visit(child, source);
    }

    void require(QString module, const QString& beside)
    {
        if (module.endsWith(u".lua"))
            module.chop(4);
        module.replace(u'.', u'/').remove(u"__%1__/"_s.arg(m_mod.id));
        for (const QString& folder : {beside, m_mod.folder}) {
            if (const QString path = folder + u'/' + module + u".lua"_s;
                m_mod.sources.contains(path) && !m_scripts.contains(path))
                m_scripts.append(path);
        }
    }

    const Files& m_files;
    const Mod& m_mod;
    Settings& m_settings;
    QStringList m_scripts;
};

/// The English names and descriptions, by section and key, such as "[mod-setting-name]speed".
QHash<QString, QString> readLocale(const Files& files, const Mod& mod)
{
    QHash<QString, QString> texts;
    const QString folder = mod.folder + u"/locale/en"_s;
    const auto entries = files.list(folder);
    for (const FolderEntry& entry : entries ? *entries : std::vector<FolderEntry>()) {
        const auto source = entry.name.endsWith(u".cfg") ? files.readText(folder + u'/' + entry.name) : SourceText();
        QString section;
        for (const std::string_view view : splitTrimmed(source ? source->text() : "", "\r\n")) {
            if (view.starts_with('['))
                section = toQString(view);
            else if (const QString line = section.startsWith(u"[mod-setting-") ? toQString(view) : QString();
                     !line.isEmpty())
                texts.insert(section + line.section(u'=', 0, 0), line.section(u'=', 1).replace(u"\\n"_s, u"\n"_s));
        }
    }
    return texts;
}

} // namespace

void readSettingPrototypes(const Files& files, const Mod& mod, Settings& settings)
{
    const size_t first = settings.all.size();
    StageReader(files, mod, settings).read();
    if (settings.all.size() == first)
        return;
    const QHash<QString, QString> texts = readLocale(files, mod);
    for (Setting& setting : std::span(settings.all).subspan(first)) {
        setting.title = texts.value(u"[mod-setting-name]"_s + setting.name);
        setting.description = texts.value(u"[mod-setting-description]"_s + setting.name);
    }
}

} // namespace mortise::factorio
