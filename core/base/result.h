#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace sitewalk {

// A failure of Sitewalk's own work. A site's faults are data, and never take this form.
struct Error {
    enum class Kind {
        BadInput,    // What the user gave cannot be used.
        CannotWrite, // A file could not be written.
        Busy,        // A file cannot be written now, because another task or program is writing it.
        FileGone,    // The project's file has been moved or deleted while it was open.
        NeedsCredentials,
        LoginRefused, // The site has turned the password down.
        NeedsBrowser, // Only a person can fill in the login form.
        NeedsConsent, // To settings that came with someone else's project.
        NeedsFormat,  // Bad input that could be read if its encoding or layout were given.
        NeedsColumns, // A table that can be read in more than one way.
        Temporary,    // A receiver is down or busy, so trying again may help.
        NothingToDo,
        Cancelled,
    };

    QString message; // A whole sentence for the user that names the thing and the cause.
    Kind kind = Kind::BadInput;
};

template <class T>
class [[nodiscard]] Result {
public:
    Result()
        requires std::is_same_v<T, std::monostate>
    = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

using Status = Result<std::monostate>;

} // namespace sitewalk
