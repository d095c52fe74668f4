#include "fuzzer.h"
#include "net/reply_reader.h"

using namespace sitewalk;

void fuzzOne(std::string_view input)
{
    ReplyReader reader({.maxBodyBytes = 4096});
    std::optional<Response> response = reader.feed(input.substr(0, input.size() / 2));
    if (!response)
        response = reader.feed(input.substr(input.size() / 2));
    if (!response)
        response = reader.connectionEnded();
    require(response->failure || response->status >= 200);
    require(decodeBody(*response, 4096).bytes.size() <= 4096);
    retryAfter(*response);
}
