#pragma once

#include "net/exchange.h"

class QObject;

namespace sitewalk {

// One HTTP/1.1 request on a connection of its own, for what QNetworkAccessManager cannot send or read truly.
// done is called once, never from inside this call, and not at all if the owner is destroyed first.
void fetchOverSocket(const Request& request, const Route& route, QObject& owner, ResponseHandler done);

} // namespace sitewalk
