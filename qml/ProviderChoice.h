#pragma once

#include "catalogue/Rivals.h"
#include "manage/proposals/Providers.h"

#include <QColor>
#include <QObject>
#include <QSize>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace mortise {

/// One candidate, in words.
class ProviderCard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A ProviderChoice makes its cards.")
    Q_PROPERTY(QString modId MEMBER m_id CONSTANT)
    Q_PROPERTY(QString name MEMBER m_name CONSTANT)
    Q_PROPERTY(QString byline MEMBER m_byline CONSTANT)
    Q_PROPERTY(QString description MEMBER m_description CONSTANT)
    Q_PROPERTY(QString doc MEMBER m_doc CONSTANT)
    Q_PROPERTY(bool bound MEMBER m_bound CONSTANT)
    Q_PROPERTY(bool possible MEMBER m_possible CONSTANT)
    Q_PROPERTY(QStringList gains MEMBER m_gains CONSTANT)
    Q_PROPERTY(QStringList losses MEMBER m_losses CONSTANT)
    Q_PROPERTY(QStringList breaks MEMBER m_breaks CONSTANT)

public:
    ProviderCard(const ProviderCandidate& candidate, QObject* parent);
    ProviderCard(const catalogue::Rival& rival, bool isPlanned, QObject* parent);

    /// Whether it has this one of the choice's `functions`.
    Q_INVOKABLE bool has(int function) const { return size_t(function) < m_has.size() && m_has[size_t(function)]; }

private:
    QString m_id;
    QString m_name;
    QString m_byline;
    QString m_description;
    QString m_doc;
    bool m_bound;
    bool m_possible;
    std::vector<bool> m_has;
    QStringList m_gains;
    QStringList m_losses;
    QStringList m_breaks;
};

/// What ProviderChooser.qml shows. The colours that a palette lacks come from the host.
class ProviderChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The host makes it.")
    Q_PROPERTY(QString service MEMBER m_service CONSTANT)
    /// Whether the cards are a catalogue's packages, and not installed mods.
    Q_PROPERTY(bool remote MEMBER m_remote CONSTANT)
    Q_PROPERTY(QVariantList cards MEMBER m_cards CONSTANT)
    /// The functions that enabled mods call, and for each the mods that call it.
    Q_PROPERTY(QStringList functions MEMBER m_functions CONSTANT)
    Q_PROPERTY(QStringList callers MEMBER m_callers CONSTANT)
    Q_PROPERTY(QColor muted MEMBER muted CONSTANT)
    Q_PROPERTY(QColor accent MEMBER accent CONSTANT)
    Q_PROPERTY(QColor accentText MEMBER accentText CONSTANT)
    Q_PROPERTY(QColor success MEMBER success CONSTANT)
    Q_PROPERTY(QColor warning MEMBER warning CONSTANT)
    Q_PROPERTY(QColor error MEMBER error CONSTANT)

public:
    explicit ProviderChoice(const ProviderComparison& comparison);
    explicit ProviderChoice(const catalogue::RivalComparison& comparison);

    QSize wantedSize() const;

    QColor muted;
    QColor accent;
    QColor accentText;
    QColor success;
    QColor warning;
    QColor error;

signals:
    void picked(int candidate);

private:
    ProviderChoice(QString service, const std::vector<CalledFunction>& functions);

    QString m_service;
    bool m_remote = false;
    QVariantList m_cards;
    QStringList m_functions;
    QStringList m_callers;
};

} // namespace mortise
