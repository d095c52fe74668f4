#include "rules/nginx_syntax.h"

#include "base/ascii.h"
#include "base/tr.h"

#include <utility>

namespace sitewalk::rules {
namespace {

class NginxScanner {
public:
    NginxScanner(std::string_view text, RuleSet& rules) : m_text(text), m_rules(rules) {}

    // Nothing at the end of the text.
    std::optional<NginxDirective> next()
    {
        NginxDirective directive;
        for (int lastLine = 0; skipSpace(); lastLine = m_line) {
            if (directive.words.empty())
                directive.line = m_line;
            const char sign = m_text[m_at];
            if (sign == '}' && !directive.words.empty())
                return withoutSemicolon(std::move(directive));
            if (sign == ';' || sign == '{' || sign == '}') {
                ++m_at;
                directive.end = sign == ';'   ? NginxDirective::End::Semicolon
                                : sign == '{' ? NginxDirective::End::Opens
                                              : NginxDirective::End::Closes;
                return directive;
            }
            if (!directive.words.empty() && m_line > lastLine && beginsRule())
                return withoutSemicolon(std::move(directive));
            directive.words.push_back(word());
        }
        return directive.words.empty() ? std::nullopt : std::optional(withoutSemicolon(std::move(directive)));
    }

private:
    NginxDirective withoutSemicolon(NginxDirective directive)
    {
        m_rules.refuse(directive.line, Tr::tr("The semicolon at the end of this directive is missing."));
        return directive;
    }

    bool beginsRule() const
    {
        return std::ranges::any_of(std::array{"rewrite ", "return ", "location ", "if (", "set $"},
                                   [this](const char* start) { return m_text.substr(m_at).starts_with(start); });
    }

    char take()
    {
        m_line += m_text[m_at] == '\n' ? 1 : 0;
        return m_text[m_at++];
    }

    bool skipSpace()
    {
        while (m_at < m_text.size() && (ascii::isSpace(m_text[m_at]) || m_text[m_at] == '#')) {
            if (take() == '#')
                m_at = std::min(m_text.find('\n', m_at), m_text.size());
        }
        return m_at < m_text.size();
    }

    std::string word()
    {
        const int line = m_line;
        const char quote = m_text[m_at] == '"' || m_text[m_at] == '\'' ? take() : '\0';
        std::string text;
        while (m_at < m_text.size()) {
            const char sign = m_text[m_at];
            if (!quote && (ascii::isSpace(sign) || sign == ';' || (sign == '{' && !text.ends_with('$'))))
                return text;
            take();
            if (quote && sign == quote)
                return text;
            text += sign == '\\' && m_at < m_text.size() ? unescaped(take()) : std::string(1, sign);
        }
        if (quote)
            m_rules.refuse(line, Tr::tr("This quote is never closed."));
        return text;
    }

    static std::string unescaped(char sign)
    {
        const std::size_t known = std::string_view("\"'\\trn").find(sign);
        return known == std::string_view::npos ? std::string{'\\', sign} : std::string(1, "\"'\\\t\r\n"[known]);
    }

    std::string_view m_text;
    RuleSet& m_rules;
    std::size_t m_at = 0;
    int m_line = 1;
};

Part partOfNginxVariable(const std::string& name)
{
    using enum Part::Kind;
    static const std::map<std::string, Part> known{{"uri", {Path}},
                                                   {"document_uri", {Path}},
                                                   {"request_uri", {RawTarget}},
                                                   {"request", {RequestLine}},
                                                   {"args", {Query}},
                                                   {"query_string", {Query}},
                                                   {"is_args", {QueryMark}},
                                                   {"scheme", {Scheme}},
                                                   {"https", {Https}},
                                                   {"host", {Host}},
                                                   {"http_host", {HostAndPort}},
                                                   {"server_name", {ServerName}},
                                                   {"server_port", {Port}},
                                                   {"http_user_agent", {UserAgent}},
                                                   {"document_root", {Root}},
                                                   {"request_filename", {FileName}},
                                                   {"fastcgi_script_name", {Path}},
                                                   {"request_method", {Literal, "GET"}},
                                                   {"remote_addr", {Literal, "203.0.113.113"}},
                                                   {"http_accept", {Literal, "text/html,*/*"}},
                                                   {"http_accept_language", {Literal}},
                                                   {"http_cookie", {Literal}},
                                                   {"http_referer", {Literal}},
                                                   {"http_origin", {Literal}},
                                                   {"http_upgrade", {Literal}}};
    if (known.contains(name))
        return known.at(name);
    if (name.starts_with("arg_"))
        return {Argument, name.substr(4)};
    return name.starts_with("cookie_") ? Part{Literal} : Part{Variable, name};
}

// Those that nginx, Debian and Certbot bring.
bool isStockInclude(std::string_view path)
{
    return ascii::isOneOf(path.substr(path.rfind('/') + 1),
                          {"mime.types", "fastcgi_params", "fastcgi_params.conf", "fastcgi.conf", "proxy_params",
                           "uwsgi_params", "scgi_params", "fastcgi-php.conf", "snakeoil.conf",
                           "options-ssl-nginx.conf"}) ||
           path.find("modules-enabled/") != std::string_view::npos;
}

} // namespace

void readNginxDirectives(std::string_view text, RuleSet& rules, const Cancel& cancel,
                         const std::function<void(const NginxDirective&)>& use)
{
    using enum NginxDirective::End;
    std::vector<int> openLines;
    NginxScanner scanner(text, rules);
    while (const auto directive = cancel.requested() ? std::nullopt : scanner.next()) {
        if (directive->end == Closes ? openLines.empty() : directive->words.empty()) {
            rules.refuse(directive->line, Tr::tr("This line has a brace or a semicolon too many."));
            continue;
        }
        if (directive->end == Opens)
            openLines.push_back(directive->line);
        else if (directive->end == Closes)
            openLines.pop_back();
        use(*directive);
    }
    if (!openLines.empty())
        rules.refuse(openLines.back(), Tr::tr("This block is never closed. A pattern with braces needs quotes."));
    for (const int line : openLines)
        use({line, {}, Closes});
}

Text parseNginxText(std::string_view written)
{
    Text text{std::string(written)};
    for (std::size_t at = 0; at < written.size();) {
        const char sign = written[at++];
        if (sign != '$' || at == written.size()) {
            text.add(sign);
        } else if (written[at] >= '1' && written[at] <= '9') {
            text.parts.push_back({Part::Kind::Capture, {}, static_cast<std::size_t>(written[at++] - '0')});
        } else {
            const bool hasBraces = written[at] == '{';
            std::string name;
            for (at += hasBraces ? 1 : 0; at < written.size() && (ascii::isLetter(written[at]) ||
                                                                  ascii::isDigit(written[at]) || written[at] == '_');
                 ++at)
                name += ascii::lower(written[at]);
            at += hasBraces && at < written.size() ? 1 : 0;
            text.parts.push_back(partOfNginxVariable(name));
        }
    }
    return text;
}

bool isHarmlessToNginx(const NginxDirective& directive)
{
    const std::string& name = directive.words.front();
    constexpr std::string_view starts[] = {
        "ssl",       "gzip",     "brotli",    "proxy_",     "fastcgi_",      "uwsgi_",    "scgi_",
        "grpc_",     "client_",  "keepalive", "open_file",  "log_",          "tcp_",      "limit_",
        "worker_",   "http2",    "http3",     "quic_",      "send",          "charset",   "types",
        "autoindex", "resolver", "real_ip",   "sub_filter", "server_names_", "map_hash_", "variables_hash_"};
    return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); }) ||
           (name == "include" && isStockInclude(directive.words.back())) ||
           (name == "server_name_in_redirect" && directive.words.back() == "off") ||
           ascii::isOneOf(name, {"root",
                                 "alias",
                                 "access_log",
                                 "error_log",
                                 "expires",
                                 "etag",
                                 "default_type",
                                 "server_tokens",
                                 "user",
                                 "pid",
                                 "daemon",
                                 "master_process",
                                 "load_module",
                                 "events",
                                 "upstream",
                                 "set_real_ip_from",
                                 "large_client_header_buffers",
                                 "rewrite_log",
                                 "absolute_redirect",
                                 "port_in_redirect",
                                 "auth_basic_user_file",
                                 "if_modified_since",
                                 "more_clear_headers",
                                 "underscores_in_headers",
                                 "reset_timedout_connection",
                                 "uninitialized_variable_warn",
                                 "geo",
                                 "split_clients",
                                 "stream",
                                 "mail",
                                 "aio",
                                 "output_buffers",
                                 "postpone_output",
                                 "connection_pool_size",
                                 "request_pool_size",
                                 "ignore_invalid_headers",
                                 "source_charset",
                                 "ssi",
                                 "valid_referers"});
}

} // namespace sitewalk::rules
