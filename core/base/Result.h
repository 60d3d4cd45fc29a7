#pragma once

#include <QString>

#include <variant>

namespace mortise {

/// Why something could not be done, in a sentence for the user.
struct Failure {
    QString message;
};

/// A value, or the failure that prevented it. `Result<>` carries no value; `return {};` is its success.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Failure failure) : m_outcome(std::move(failure)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    T& operator*() { return std::get<0>(m_outcome); }
    const T& operator*() const { return std::get<0>(m_outcome); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Failure& failure() const { return std::get<1>(m_outcome); }
    const QString& error() const { return failure().message; }

private:
    std::variant<T, Failure> m_outcome;
};

} // namespace mortise
