#include "editor/forms/FormFields.h"

#include "docs/RichText.h"
#include "markup/Markdown.h"
#include "widgets/Controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QToolButton>

namespace mortise::studio {

bool routeUndo(Document& document, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        key->matches(QKeySequence::Undo) ? document.text().undo() : document.text().redo();
    return true;
}

FormFields::FormFields(Document& document, const Theme& theme)
    : m_document(document), m_theme(theme), m_column(new QVBoxLayout(this)), m_fault(plainLabel({}, "error"))
{
    m_column->setContentsMargins(16, 12, 16, 16);
    m_column->setSpacing(10);
    m_column->addWidget(m_fault);
    m_column->addStretch(1);
    m_fault->setObjectName(u"form.fault"_s);
    m_fault->setWordWrap(true);
    m_fault->hide();
    setMaximumWidth(860);
    connect(&theme, &Theme::changed, this, &FormFields::refresh);
}

bool FormFields::eventFilter(QObject*, QEvent* event)
{
    return routeUndo(m_document, event);
}

QLineEdit* FormFields::line(const QString& name, Read read, Write write)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setReadOnly(m_document.isReadOnly());
    field->installEventFilter(this);
    const auto update = [this, field, read = std::move(read)] {
        // A space at the end is not stored, but the next word is about to follow it.
        const QString value = read();
        if (m_writer != field &&
            (field->hasFocus() ? field->text().trimmed() != value.trimmed() : field->text() != value)) {
            const QSignalBlocker quiet(field);
            field->setText(value);
            field->setCursorPosition(field->hasFocus() ? int(value.size()) : 0);
        }
    };
    follow(update);
    connect(field, &QLineEdit::textChanged, this,
            [this, field, write = std::move(write)](const QString& value) { commit(field, write(value), true); });
    connect(field, &QLineEdit::editingFinished, this, update);
    return field;
}

QWidget* FormFields::markdown(const QString& name, Read read, Write write)
{
    auto* field = new QPlainTextEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(Tr::tr("Markdown"));
    field->setUndoRedoEnabled(false);
    field->setTabChangesFocus(true);
    field->setReadOnly(m_document.isReadOnly());
    field->installEventFilter(this);
    setRole(field, "field");
    auto* preview = new QLabel;
    preview->setObjectName(u"form.preview"_s);
    preview->setTextFormat(Qt::RichText);
    preview->setAccessibleName(Tr::tr("Preview"));
    preview->setAlignment(Qt::AlignTop);
    preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    preview->setWordWrap(true);
    setRole(preview, "preview");
    auto* both = new QWidget;
    QBoxLayout* column = panelLayout(both);
    column->setSpacing(6);
    column->addWidget(field);
    QWidget* previewed = labelled(preview->accessibleName(), preview);
    column->addWidget(previewed);

    const auto editable = [read] { return EditableText(SourceText({}, read().toUtf8())); };
    const auto shown = [field] {
        return field->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, u'\n')
            .replace(QChar::LineSeparator, u'\n');
    };
    follow([=, this] {
        if (const QString value = editable().text(); m_writer != field && shown() != value) {
            const QSignalBlocker quiet(field);
            field->setPlainText(value);
            if (field->hasFocus())
                field->moveCursor(QTextCursor::End);
        }
        field->setFixedHeight(field->fontMetrics().lineSpacing() * std::clamp(field->blockCount() + 1, 3, 12) + 16);
        preview->setText(styledHtml(m_theme, markdownToHtml(read())));
        previewed->setHidden(read().trimmed().isEmpty());
    });
    connect(field, &QPlainTextEdit::textChanged, this, [=, this, write = std::move(write)] {
        commit(field, write(QString::fromUtf8(editable().encode(shown()))), true);
    });
    return both;
}

QWidget* FormFields::button(const QString& icon, const QString& name, std::function<void(QWidget*)> click)
{
    QToolButton* button = iconButton(m_theme.icon(icon), name);
    button->setText(plainMenuText(name));
    button->setEnabled(!m_document.isReadOnly());
    connect(button, &QToolButton::clicked, this, [button, click = std::move(click)] { click(button); });
    return button;
}

QWidget* FormFields::labelled(const QString& label, QWidget* control)
{
    auto* both = new QWidget;
    QBoxLayout* column = panelLayout(both);
    column->setSpacing(3);
    column->addWidget(plainLabel(label, "muted"));
    column->addWidget(control);
    return both;
}

QWidget* FormFields::row(std::initializer_list<std::pair<QWidget*, int>> controls, Qt::Alignment alignment)
{
    auto* all = new QWidget;
    auto* layout = new QHBoxLayout(all);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (const auto& [control, share] : controls)
        control ? layout->addWidget(control, share, alignment) : layout->addStretch(share);
    return all;
}

void FormFields::add(const QString& label, QWidget* control)
{
    m_column->insertWidget(m_column->count() - 1, label.isEmpty() ? control : labelled(label, control));
}

void FormFields::addHeading(const QString& title, const QString& hint)
{
    QLabel* explanation = plainLabel(hint, "muted");
    explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    explanation->setToolTip(plainToolTip(hint));
    QWidget* heading = row({{plainLabel(title, "heading"), 0}, {explanation, 1}});
    heading->setContentsMargins(0, 8, 0, 0);
    add({}, heading);
}

void FormFields::suggestIn(QLineEdit* field, std::function<QStringList()> names, QCompleter* completer)
{
    auto* model = new QStringListModel(field);
    completer = completer ? completer : new QCompleter(field);
    completer->setModel(model);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    field->setCompleter(completer);
    setRole(completer->popup(), "popup");
    connect(field, &QLineEdit::textEdited, model, [model, names = std::move(names)] {
        if (const QStringList now = names(); now != model->stringList())
            model->setStringList(now);
    });
}

bool FormFields::commit(QWidget* control, const Result<QByteArray>& text, bool joins)
{
    if (!text) {
        QWidget* line = control;
        while (line->parentWidget() != this)
            line = line->parentWidget();
        m_column->removeWidget(m_fault);
        m_column->insertWidget(m_column->indexOf(line) + 1, m_fault);
        m_fault->setText(text.error());
        m_fault->show();
        return false;
    }
    m_fault->hide();
    const QScopedValueRollback writing(m_writer, control);
    const int before = m_document.revision();
    m_document.setSource({m_document.path(), *text},
                         joins && m_document.isModified() && m_lastEdit == std::pair(control, before));
    if (m_document.revision() != before)
        m_lastEdit = {control, m_document.revision()};
    return true;
}

bool FormFields::showsFault() const
{
    return !m_fault->isHidden();
}

void FormFields::retire()
{
    m_updates.clear();
    for (QObject* control : findChildren<QWidget*>())
        control->disconnect(this);
}

void FormFields::follow(std::function<void()> update)
{
    update();
    m_updates.push_back(std::move(update));
}

void FormFields::refresh()
{
    m_fault->hide();
    for (const std::function<void()>& update : m_updates)
        update();
}

} // namespace mortise::studio
