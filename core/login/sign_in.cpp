#include "login/sign_in.h"

#include "url/typed_address.h"

namespace sitewalk {

Url loginPageOf(const Access& access)
{
    const Url& site = access.secretsAreFor ? *access.secretsAreFor : access.site;
    return access.standIn.onPreview(resolveTypedReference(access.login.url, site).value_or(site));
}

} // namespace sitewalk
