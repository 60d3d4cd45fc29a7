#include "window/Workbench.h"

#include <QApplication>
#include <QTabBar>

namespace mortise::studio {
namespace {

using Place = Panel::Place;

int usualLeftWidth(int whole)
{
    return std::clamp(whole * 16 / 100, 210, 300);
}

int usualRightWidth(int whole)
{
    return std::clamp(whole * 20 / 100, 260, 380);
}

QString areaKey(size_t place, const char* what)
{
    return u"layout/area%1%2"_s.arg(place).arg(QLatin1StringView(what));
}

} // namespace

Workbench::Workbench(const Theme& theme)
    : m_theme(theme), m_aboveAndBelow(new QSplitter(Qt::Vertical)), m_centreAndRight(new QSplitter)
{
    const QStringList names{Tr::tr("Pages"), Tr::tr("Left panels"), Tr::tr("Right panels"), Tr::tr("Bottom panels")};
    for (size_t place = 0; place < m_areas.size(); ++place)
        m_areas[place] = new TabArea(theme, names[qsizetype(place)]);
    m_centreAndRight->addWidget(area(Place::Centre));
    m_centreAndRight->addWidget(area(Place::Right));
    m_centreAndRight->setStretchFactor(0, 1);
    m_aboveAndBelow->addWidget(m_centreAndRight);
    m_aboveAndBelow->addWidget(area(Place::Bottom));
    m_aboveAndBelow->setStretchFactor(0, 1);
    addWidget(area(Place::Left));
    addWidget(m_aboveAndBelow);
    setStretchFactor(1, 1);

    int number = 0;
    for (QSplitter* splitter : std::array<QSplitter*, 3>{this, m_aboveAndBelow, m_centreAndRight}) {
        splitter->setObjectName(u"splitter%1"_s.arg(number++));
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, this, [this] { m_sized = true; });
    }
    connect(area(Place::Bottom), &TabArea::tabBarDoubleClicked, this, &Workbench::toggleTallBottom);
    connect(area(Place::Centre), &TabArea::tabBarDoubleClicked, this, &Workbench::toggleWholePage);
    connect(area(Place::Centre), &TabArea::currentChanged, this, [this] {
        m_rightIsWanted = false;
        updateAreas();
    });
}

void Workbench::add(const Panel& panel)
{
    m_panels.push_back(panel);
    panel.widget->setObjectName(panel.id);
    panel.widget->setAccessibleName(panel.title);
    area(panel.place)->addTab(panel.widget, m_theme.icon(panel.icon), panel.title);
}

const studio::Panel* Workbench::panel(const QString& id) const
{
    const auto found = std::ranges::find(m_panels, id, &Panel::id);
    return found == m_panels.end() ? nullptr : &*found;
}

void Workbench::bringForward(const QString& id, bool focus)
{
    const Panel* found = panel(id);
    if (!found || !offers(*found))
        return;
    setOpen(found->place, true);
    area(found->place)->setCurrentWidget(found->widget);
    if (focus)
        found->widget->setFocus();
}

void Workbench::setBadge(const QString& id, const QString& text, Tone tone)
{
    if (const Panel* found = panel(id))
        area(found->place)->setBadge(area(found->place)->indexOf(found->widget), text, tone);
}

void Workbench::setAudience(Audience audience)
{
    m_audience = audience;
    updateTabs();
}

void Workbench::setAvailable(const QString& id, bool available)
{
    if (available == !m_unavailable.contains(id))
        return;
    if (available)
        m_unavailable.remove(id);
    else
        m_unavailable.insert(id);
    updateTabs();
}

bool Workbench::offers(const Panel& panel) const
{
    return isFor(panel.audience, m_audience) && !m_unavailable.contains(panel.id);
}

void Workbench::updateTabs()
{
    // Showing comes first, so that hiding the current tab always has another to turn to.
    for (const bool visible : {true, false}) {
        for (const Panel& panel : m_panels) {
            if (offers(panel) == visible)
                area(panel.place)->setTabVisible(area(panel.place)->indexOf(panel.widget), visible);
        }
    }
    updateAreas();
}

bool Workbench::detailsMakeWay() const
{
    const auto page = std::ranges::find(m_panels, area(Place::Centre)->currentWidget(), &Panel::widget);
    const Panel* details = panel(u"details"_s);
    return !m_rightIsWanted && page != m_panels.end() && details &&
           area(Place::Right)->currentWidget() == details->widget &&
           width() - usualLeftWidth(width()) - usualRightWidth(width()) < page->wantedWidth && page->wantedWidth > 0;
}

bool Workbench::isOpen(Place place) const
{
    return m_open[size_t(place)] && !(place == Place::Right && detailsMakeWay());
}

void Workbench::setOpen(Place place, bool open)
{
    if (place == Place::Centre)
        return;
    m_open[size_t(place)] = open;
    m_rightIsWanted |= place == Place::Right;
    updateAreas();
}

void Workbench::toggleWholePage()
{
    const bool isWhole = std::ranges::none_of(std::array{Place::Left, Place::Right, Place::Bottom},
                                              [this](Place place) { return area(place)->isVisible(); });
    m_open.fill(isWhole);
    updateAreas();
}

void Workbench::updateAreas()
{
    for (const Place place : {Place::Left, Place::Right, Place::Bottom}) {
        const bool used =
            std::ranges::any_of(m_panels, [&](const Panel& panel) { return panel.place == place && offers(panel); });
        area(place)->setVisible(used && isOpen(place));
    }
    emit areasChanged();
}

void Workbench::focusNextArea()
{
    std::vector<QTabWidget*> shown;
    for (const Place place : {Place::Left, Place::Centre, Place::Right, Place::Bottom}) {
        if (area(place)->isVisible())
            shown.push_back(area(place));
    }
    if (shown.empty())
        return;
    const auto current =
        std::ranges::find_if(shown, [](QTabWidget* tabs) { return tabs->isAncestorOf(QApplication::focusWidget()); });
    QTabWidget* next = current == shown.end() || current + 1 == shown.end() ? shown.front() : *(current + 1);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    next->tabBar()->setFocus(Qt::TabFocusReason);
}

void Workbench::resetLayout()
{
    m_open.fill(true);
    updateAreas();
    m_sized = false;
    shareOutSpace();
}

void Workbench::shareOutSpace()
{
    const int left = usualLeftWidth(width());
    const int right = usualRightWidth(width());
    setSizes({left, width() - left});
    m_centreAndRight->setSizes({width() - left - right, right});
    setBottomHeight(usualBottomHeight());
}

int Workbench::usualBottomHeight() const
{
    return std::clamp(height() * 29 / 100, 190, 320);
}

void Workbench::setBottomHeight(int pixels)
{
    m_aboveAndBelow->setSizes({height() - pixels, pixels});
}

void Workbench::toggleTallBottom()
{
    setOpen(Place::Bottom, true);
    setBottomHeight(area(Place::Bottom)->height() > height() / 2 ? usualBottomHeight() : height() * 3 / 4);
}

void Workbench::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    if (!m_sized)
        shareOutSpace();
    updateAreas();
}

void Workbench::saveLayout(QSettings& settings) const
{
    settings.setValue(u"layout/sized"_s, m_sized);
    for (const QSplitter* splitter : std::array<const QSplitter*, 3>{this, m_aboveAndBelow, m_centreAndRight})
        settings.setValue(u"layout/"_s + splitter->objectName(), splitter->saveState());
    for (size_t place = 0; place < m_areas.size(); ++place) {
        settings.setValue(areaKey(place, "Open"), m_open[place]);
        if (const QWidget* current = m_areas[place]->currentWidget())
            settings.setValue(areaKey(place, "Panel"), current->objectName());
    }
}

void Workbench::restoreLayout(const QSettings& settings)
{
    m_sized = settings.value(u"layout/sized"_s).toBool();
    for (QSplitter* splitter : std::array<QSplitter*, 3>{this, m_aboveAndBelow, m_centreAndRight})
        splitter->restoreState(settings.value(u"layout/"_s + splitter->objectName()).toByteArray());
    for (size_t place = 0; place < m_areas.size(); ++place) {
        const Panel* current = panel(settings.value(areaKey(place, "Panel")).toString());
        if (current && offers(*current))
            area(current->place)->setCurrentWidget(current->widget);
        m_open[place] = settings.value(areaKey(place, "Open"), true).toBool();
    }
    updateAreas();
}

} // namespace mortise::studio
