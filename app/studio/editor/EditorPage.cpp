#include "editor/EditorPage.h"

#include "change/Diff.h"
#include "editor/forms/ContractForm.h"
#include "editor/forms/ManifestForm.h"
#include "shell/NoticeBar.h"
#include "widgets/Banner.h"
#include "widgets/Controls.h"
#include "widgets/PreviewDialog.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDir>
#include <QSplitter>
#include <QToolButton>

namespace mortise::studio {
namespace {

const QString viewSetting = u"editor/view"_s;
const QString missingNotice = u"missing"_s;

QString pathText(const Session& session, const QString& path)
{
    const QString shown =
        isWithin(path, session.root()) ? QDir(session.root()).relativeFilePath(path) : path.section(u'/', -3);
    return shown.split(u'/').join(u"  ›  "_s);
}

} // namespace

EditorPage::EditorPage(Shell& shell, Documents& documents, Document& document)
    : m_shell(shell),
      m_document(document),
      m_code(new CodeEditor(document, shell.studio().theme)),
      m_assistant(new Assistant(*m_code, shell.studio())),
      m_findBar(new FindBar(*m_code, shell.studio().theme)),
      m_views(new QSplitter),
      m_viewButtons(new QButtonGroup(this)),
      m_position(plainLabel({}, "muted"))
{
    const Theme& theme = shell.studio().theme;
    if (const ide::FileKind kind = ide::fileKind(document.path()); kind == ide::FileKind::Contract)
        m_form = makeContractForm(shell, documents, document);
    else if (kind == ide::FileKind::Manifest)
        m_form = makeManifestForm(shell, document);

    QBoxLayout* column = panelLayout(this);
    QBoxLayout* bar = addBar(column);
    bar->setContentsMargins(12, 2, 8, 2);
    bar->addStrut(24);
    QLabel* path = plainLabel(pathText(shell.studio().session, document.path()), "muted");
    path->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(path, 1);
    if (document.isReadOnly()) {
        bar->addWidget(picture(theme.icon(u"lock"_s), 14));
        bar->addWidget(plainLabel(Tr::tr("Read-only"), "muted"));
    }
    bar->addWidget(m_position);
    auto* notices = new NoticeBar(theme);
    notices->setObjectName(u"editor.notices"_s);
    column->addWidget(m_conflict = makeConflictBar());
    column->addWidget(notices);
    column->addWidget(m_views, 1);
    column->addWidget(m_findBar);
    m_views->setHandleWidth(1);
    m_views->setChildrenCollapsible(false);
    m_views->addWidget(m_code);
    setFocusProxy(m_code);
    if (m_form) {
        m_views->insertWidget(0, m_form);
        addViewButtons(bar);
    }

    connect(&document, &Document::noticePosted, notices, [&shell, notices](const Notice& notice) {
        notice.severity == Severity::Note ? shell.notify(notice) : notices->post(notice);
    });
    connect(&document, &Document::noticeWithdrawn, notices, &NoticeBar::dismiss);
    connect(&document, &Document::stateChanged, this, &EditorPage::showState);
    const auto showPosition = [this] {
        const Position at = Document::positionOf(m_code->textCursor());
        m_position->setText(Tr::tr("Line %1, column %2").arg(at.line).arg(at.column) + u"  ·  "_s +
                            m_document.lineEndName());
    };
    connect(m_code, &CodeEditor::cursorPositionChanged, this, showPosition);
    showPosition();
    showState();
}

void EditorPage::addViewButtons(QBoxLayout* bar)
{
    bar->addSpacing(6);
    QSettings& settings = m_shell.studio().settings;
    for (const QString& text : {Tr::tr("Form"), Tr::tr("Both"), Tr::tr("Source")}) {
        auto* button = new QToolButton;
        const int id = int(m_viewButtons->buttons().size());
        button->setObjectName(QStringList{u"view.form"_s, u"view.both"_s, u"view.source"_s}[id]);
        button->setText(text);
        button->setCheckable(true);
        m_viewButtons->addButton(button, id);
        bar->addWidget(button);
    }
    connect(m_viewButtons, &QButtonGroup::idClicked, this, [this, &settings](int id) {
        settings.setValue(viewSetting, id);
        setView(View(id));
        focusProxy()->setFocus();
    });
    setView(View(std::clamp(settings.value(viewSetting).toInt(), int(View::Form), int(View::Source))));
}

void EditorPage::setView(View view)
{
    m_viewButtons->button(int(view))->setChecked(true);
    m_form->setVisible(view != View::Source);
    m_code->setVisible(view != View::Form);
    m_position->setVisible(view != View::Form);
    m_views->setSizes({1200, 1000});
    setFocusProxy(view == View::Form ? m_form : m_code);
    if (view == View::Form)
        m_findBar->hide();
}

void EditorPage::showCode()
{
    if (m_form && m_code->isHidden())
        setView(View::Source);
}

void EditorPage::resizeEvent(QResizeEvent*)
{
    constexpr int widthForTwo = 900;
    m_views->setOrientation(width() < widthForTwo ? Qt::Vertical : Qt::Horizontal);
}

Banner* EditorPage::makeConflictBar()
{
    auto* strip = new Banner(m_shell.studio().theme, Severity::Warning);
    strip->addButton(u"conflict.compare"_s, Tr::tr("Compare"), [this] { showDifferences(); });
    strip->addButton(u"conflict.take"_s, Tr::tr("Load the Disk's"), [this] {
        m_document.takeRival();
        focusProxy()->setFocus();
    });
    strip->addButton(u"conflict.keep"_s, Tr::tr("Keep Mine"), [this] {
        m_document.keepOwn();
        focusProxy()->setFocus();
    });
    return strip;
}

void EditorPage::showState()
{
    m_conflict->say(m_document.disk() == Document::Disk::Changed
                        ? Tr::tr("This file has changed on disk, and you have unsaved edits.")
                        : QString());
    if (m_document.disk() != Document::Disk::Missing)
        emit m_document.noticeWithdrawn(missingNotice);
    else
        emit m_document.noticePosted({.severity = Severity::Warning,
                                      .text = Tr::tr("This file is no longer on disk. Saving writes it again."),
                                      .id = missingNotice});
}

void EditorPage::showDifferences()
{
    auto* dialog =
        new PreviewDialog(m_shell.studio().theme, this, Tr::tr("Changes to %1").arg(fileName(m_document.path())));
    dialog->addParagraph(Tr::tr("Lines with - are only on disk. Lines with + are only in the editor."), Tone::Muted);
    dialog->addDiff(diffHunks(SourceText({}, m_document.rival()).text(), m_document.source().text()));
    dialog->present({});
}

} // namespace mortise::studio
