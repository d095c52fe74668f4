#pragma once

#include <QString>

#include <string_view>

// Regular expressions that are safe inside the configuration of Apache and nginx.
//
// Both servers run their rules again after an internal redirect, as to a front controller, an index file or an error
// page. So rules look at the request as the client sent it, and never at the path that the server has arrived at.
namespace sitewalk {

// For exactly this text. Hexadecimal escapes mean the same to PCRE and nothing to either server's own syntax.
QString serverPatternFor(std::string_view text);

// These take a pattern for a path, or with WithQuery for a path and its query.
enum class RequestMatch { AnyQuery, WithQuery };
// For nginx's $request_uri.
QString nginxRequestPattern(const QString& pattern, RequestMatch match);
// For Apache's THE_REQUEST, which is the whole request line.
QString apacheRequestPattern(const QString& pattern, RequestMatch match);

// In bytes. nginx reads a parameter into 4 kB, and Apache a line of .htaccess into 8 kB.
constexpr qsizetype longestNginxParameter = 4000;
constexpr qsizetype longestApacheParameter = 8000;

} // namespace sitewalk
