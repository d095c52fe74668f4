#pragma once

#include <QCoreApplication>

namespace sitewalk {

// The one translation context of the program.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace sitewalk
