#include "cli/column_flags.h"

#include "base/tr.h"

#include <QCommandLineParser>

#include <algorithm>

namespace sitewalk::cli {

void declareColumnFlags(Usage& usage, const QString& roles)
{
    usage.add(
        {"column",
         Tr::tr("Which column holds what, by its heading or number. The roles are %1. May be repeated.").arg(roles),
         "ROLE=COLUMN"});
    usage.add({"preview", Tr::tr("Only say how the file would be read.")});
}

Result<ColumnChoice> columnChoiceOf(const QCommandLineParser& parser)
{
    ColumnChoice choice;
    for (const QString& given : parser.values("column")) {
        const auto role =
            std::ranges::find(enumLabels<ColumnRole>(), given.section('=', 0, 0).trimmed().toLower(), &EnumEntry::key);
        if (role == enumLabels<ColumnRole>().end() || !given.contains('='))
            return Error{
                Tr::tr(
                    "--column takes a role and a column, as in url=2 or old=Source, not “%1”. --help lists the roles.")
                    .arg(given)};
        choice[ColumnRole{role->value}] = given.section('=', 1).trimmed();
    }
    return choice;
}

QString howToChooseColumns()
{
    return Tr::tr("--column ROLE=COLUMN says which column holds what; --help lists the roles.");
}

} // namespace sitewalk::cli
