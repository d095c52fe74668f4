#include "report/marked_terms.h"

#include "base/tr.h"

#include <forward_list>
#include <mutex>
#include <string>

namespace sitewalk {

Vocabulary withAssumedMarked(const Vocabulary& plain)
{
    static std::mutex guard;
    static std::forward_list<std::string> keys;
    const std::scoped_lock lock(guard);
    Vocabulary marked;
    for (const Term& term : plain) {
        marked.emplace_back(markedValue(term.value, Basis::Documented), term.key, term.label, term.tone);
        marked.emplace_back(markedValue(term.value, Basis::Assumed),
                            keys.emplace_front(std::string(term.key) + "-assumed").c_str(),
                            Tr::tr("%1 (assumed)").arg(term.label), term.tone);
    }
    return marked;
}

} // namespace sitewalk
