#pragma once

#include "base/cancel.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace sitewalk::mcp {

// What this folder says of itself is read by a model, and so is in English only.

struct Parameter {
    enum class Type { Text, Texts, Number, Numbers, Boolean };

    const char* name;
    Type type;
    QString description;
    bool isRequired = false;
    int least = 0; // These two are for numbers.
    int most = std::numeric_limits<int>::max();
};

// They have been checked against the tool's parameters. A single value may stand for a list of one.
class Arguments {
public:
    static Result<Arguments> check(const QJsonObject& given, const std::vector<Parameter>& parameters);

    bool has(const char* name) const { return m_values.contains(name); }
    QString text(const char* name) const { return m_values[name].toString(); }
    QStringList texts(const char* name) const { return m_values[name].toVariant().toStringList(); }
    std::optional<int> number(const char* name) const;
    std::vector<int> numbers(const char* name) const;
    bool isTrue(const char* name) const { return m_values[name].toBool(); }

private:
    QJsonObject m_values;
};

struct Answer {
    QString said;      // Sitewalk's own words, with nothing of the site in them.
    QString data = {}; // All that may hold the site's text.
    bool isError = false;

    // The data stands between tags that the site cannot guess.
    QString text() const;
};

constexpr qsizetype mostCharactersOfData = 24'000;

struct Tool {
    const char* name;
    QString title;
    QString description;
    std::vector<Parameter> parameters;
    std::function<Result<Answer>(const Arguments&, const Cancel&)> run;
    bool makesRequests = false; // Else it only reads the project.

    QJsonObject definition() const;
};

} // namespace sitewalk::mcp
