#pragma once

#include "content/Survey.h"

/// Each folder's last survey. It is kept in the user's cache, so a downloaded folder cannot bring one along.
namespace mortise::content {

QString storePath(const QString& root);

/// Only the latest few folders keep theirs.
Result<> store(const QString& root, const Survey& survey);

/// Null when there is none that can be used. It gives `known` back while that is still the stored one.
SurveyPtr recall(const QString& root, const SurveyPtr& known = nullptr);

QByteArray toBytes(const Survey& survey);
/// Null for bytes that are damaged, or of another format version.
SurveyPtr surveyFrom(const QByteArray& bytes);

} // namespace mortise::content
