#include "base/ascii.h"
#include "fuzzer.h"
#include "url/host.h"
#include "url/typed_address.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    static const Url base = *Url::parse("http://user@shop.test:81/a/b?q");
    static const Encoding legacy = *Encoding::forLabel("shift_jis");
    for (const Encoding& encoding : {Encoding(), legacy}) {
        const Reference first = resolveReference(input, base, encoding);
        if (first.kind != Reference::Kind::Web)
            continue;
        const Reference second = resolveReference(first.href(), {});
        require(second.href() == first.href() && second.url.host() == first.url.host() &&
                second.url.path() == first.url.path());
        require(std::ranges::all_of(first.href(), [](char c) { return c > ' ' && c < 0x7f; }));
        require(!registrableDomain(first.url.host()).empty() || first.url.host() == ".");
    }
    if (const auto typed = resolveTypedReference(toQString(input), base))
        readableUrl(typed->toString());
}
