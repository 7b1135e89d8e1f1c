package studio

import (
	"net"
	"net/http"
	"slices"
	"strings"

	"github.com/gamerun/gamerun/cmd/internal/ui/report"
)

// ServeHTTP guards against DNS rebinding and cross-site requests, and then routes the request.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	// The report's frame inherits this policy, and so needs its style sheet to be named here.
	header.Set("Content-Security-Policy", "default-src 'self'; style-src 'self' '"+report.StyleHash()+
		"'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	origin := r.Header.Get("Origin")
	site := r.Header.Get("Sec-Fetch-Site")
	switch {
	case !isLoopbackName(r.Host):
		refuse(w, statusError{http.StatusForbidden, "the studio answers only to localhost and 127.0.0.1"})
	case origin != "" && !strings.EqualFold(origin, "http://"+r.Host),
		// A link from elsewhere may open the page, but not reach the API.
		r.URL.Path != "/" && !slices.Contains([]string{"", "none", "same-origin"}, site):
		refuse(w, statusError{http.StatusForbidden, "the studio answers only to its own page"})
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// isLoopbackName takes any port, so that the studio can be reached through a tunnel.
func isLoopbackName(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return slices.Contains([]string{"localhost", "127.0.0.1", "::1", "[::1]"}, strings.ToLower(host))
}
