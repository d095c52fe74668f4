#include "base/hash.h"

#include "base/ids.h"

#include <xxhash.h>

namespace sitewalk {

Hash hashOf(std::string_view bytes, Hash seed)
{
    return Hash{XXH3_64bits_withSeed(bytes.data(), bytes.size(), raw(seed))};
}

} // namespace sitewalk
