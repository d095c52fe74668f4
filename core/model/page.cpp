#include "model/page.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const Vocabulary& vocabulary<DirectiveSource>()
{
    static const Vocabulary terms{
        {DirectiveSource::Meta, "meta", Tr::tr("Meta tag")},
        {DirectiveSource::Header, "header", Tr::tr("X-Robots-Tag header")},
    };
    return terms;
}

} // namespace sitewalk
