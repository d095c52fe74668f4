#include "model/severity.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const Vocabulary& vocabulary<Severity>()
{
    static const Vocabulary terms{{Severity::Error, "error", Tr::tr("Error"), Tone::Bad},
                                  {Severity::Warning, "warning", Tr::tr("Warning"), Tone::Caution},
                                  {Severity::Notice, "notice", Tr::tr("Notice"), Tone::Accent}};
    return terms;
}

} // namespace sitewalk
