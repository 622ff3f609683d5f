package discordtest

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"
)

const apiPrefix = "/api/v10"

// The routes that a test may want to count or break.
const (
	GetApplication = "GET /applications/@me"
	GetGateway     = "GET /gateway/bot"
	PutCommands    = "PUT /applications/{application_id}/commands"
	PutGuild       = "PUT /applications/{application_id}/guilds/{guild_id}/commands"
	Callback       = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	GetResponse    = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	EditResponse   = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	DeleteResponse = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	FollowUp       = "POST /webhooks/{webhook_id}/{webhook_token}"
	CreatePost     = "POST /channels/{channel_id}/messages"
	EditPost       = "PATCH /channels/{channel_id}/messages/{message_id}"
	GetMember      = "GET /guilds/{guild_id}/members/{user_id}"
	GetRoles       = "GET /guilds/{guild_id}/roles"
	GetRoleSizes   = "GET /guilds/{guild_id}/roles/member-counts"
	GetChannel     = "GET /channels/{channel_id}"
	GetOverrides   = "GET /applications/{application_id}/guilds/{guild_id}/commands/permissions"
)

// A Request is a REST call.
type Request struct {
	Route string
	// Count is 1 for the first call on the route.
	Count int

	http *http.Request
	// header is the response's.
	header  http.Header
	payload []byte
	// files are by form field, such as "files[0]".
	files map[string]File
}

// InteractionID is that of the interaction which a callback answers.
func (r Request) InteractionID() string { return r.http.PathValue("interaction_id") }

// A Fault replaces the response to a request.
type Fault struct {
	Status int
	Body   string
	Header http.Header
	// Hang sends nothing until the client gives up; Drop cuts the connection.
	Hang, Drop bool
	// AfterEffect lets the request take effect before its response is lost.
	AfterEffect bool
	// Lands, if set, delays the request's effect until the test sends on the channel, which may be long
	// after the response. The channel is closed once the request has taken effect.
	Lands chan struct{}
}

// CloudflareBlock is the 403 that Discord's shield sends now and then.
var CloudflareBlock = Fault{Status: http.StatusForbidden, Body: `{"message":"internal network error","code":40333}`}

// Intercept asks choose about each request from now on; nil lets it through.
func (s *Server) Intercept(choose func(Request) *Fault) { s.update(func() { s.intercept = choose }) }

// A refusal is one of Discord's errors.
type refusal struct {
	status  int
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (r *refusal) Error() string { return r.Message }

// invalid is a refusal that no correct bot would ever get.
func (s *Server) invalid(r Request, err error) error {
	s.violate("%s: %v", r.Route, err)
	return &refusal{http.StatusBadRequest, 50035, "Invalid Form Body"}
}

func (s *Server) routeREST(routes *http.ServeMux) {
	for route, handle := range map[string]func(Request) (any, error){
		GetApplication: s.getApplication, GetGateway: s.getGateway, GetMember: s.getMember,
		GetRoles: s.getRoles, GetRoleSizes: s.getRoleSizes, GetChannel: s.getChannel, GetOverrides: s.getOverrides,
		PutCommands: s.putCommands, PutGuild: s.putCommands,
		Callback: s.callback, FollowUp: s.followUp,
		GetResponse: s.getResponse, EditResponse: s.editResponse, DeleteResponse: s.deleteResponse,
		CreatePost: s.createPost, EditPost: s.editPost,
	} {
		routes.HandleFunc(strings.Replace(route, " ", " "+apiPrefix, 1), func(w http.ResponseWriter, r *http.Request) {
			s.serveREST(w, Request{Route: route, http: r, header: w.Header()}, handle)
		})
	}
	routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		s.update(func() { s.violate("no such route: %s %s", r.Method, r.URL.Path) })
		http.NotFound(w, r)
	})
}

func (s *Server) serveREST(w http.ResponseWriter, r Request, handle func(Request) (any, error)) {
	if r.read() != nil {
		http.Error(w, "unreadable", http.StatusBadRequest) // as when a process is killed while it uploads
		return
	}
	w.Header().Set("Date", s.options.Now().UTC().Format(http.TimeFormat))
	malformed := s.checkForm(r)
	var choose func(Request) *Fault
	s.update(func() {
		s.state.Requests[r.Route]++
		r.Count, choose = s.state.Requests[r.Route], s.intercept
	})
	var fault *Fault
	if choose != nil {
		fault = choose(r)
	}

	var answer any
	var err error
	byToken := strings.Contains(r.Route, "_token}")
	switch {
	case fault != nil && !fault.AfterEffect:
	case !byToken && r.http.Header.Get("Authorization") != "Bot "+Token:
		err = &refusal{http.StatusUnauthorized, 0, "401: Unauthorized"}
	case malformed != nil:
		s.update(func() { err = s.invalid(r, malformed) })
	default:
		s.update(func() { answer, err = handle(r) })
	}
	if fault != nil && fault.Lands != nil {
		go s.landLate(r, handle, fault.Lands)
	}
	if fault != nil {
		s.fail(w, r, fault)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	if refused, ok := errors.AsType[*refusal](err); ok {
		w.WriteHeader(refused.status)
		answer = refused
	} else if answer == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	_ = json.NewEncoder(w).Encode(answer) // the client may have gone
}

func (s *Server) landLate(r Request, handle func(Request) (any, error), lands chan struct{}) {
	select {
	case <-lands:
		s.update(func() { _, _ = handle(r) }) // nobody is left to hear the answer
		close(lands)
	case <-s.closed:
	}
}

func (s *Server) fail(w http.ResponseWriter, r Request, fault *Fault) {
	if fault.Hang {
		select {
		case <-r.http.Context().Done():
		case <-s.closed:
		}
	}
	if fault.Hang || fault.Drop {
		panic(http.ErrAbortHandler)
	}
	for name, values := range fault.Header {
		w.Header()[name] = values
	}
	w.WriteHeader(fault.Status)
	_, _ = io.WriteString(w, fault.Body) // the client may have gone
}

func (r *Request) read() (err error) {
	kind, parameters, _ := mime.ParseMediaType(r.http.Header.Get("Content-Type"))
	if kind != "multipart/form-data" {
		r.payload, err = io.ReadAll(r.http.Body)
		return err
	}
	r.files = make(map[string]File)
	for parts := multipart.NewReader(r.http.Body, parameters["boundary"]); ; {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that was cut short
			_, err = io.Copy(io.Discard, r.http.Body)
			return err
		} else if err != nil {
			return err
		}
		content, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			r.payload = content
		} else {
			r.files[part.FormName()] = File{Name: part.FileName(), Content: content}
		}
	}
}

func (s *Server) checkForm(r Request) error {
	method, route, _ := strings.Cut(r.Route, " ")
	switch {
	case !strings.HasPrefix(r.http.UserAgent(), "DiscordBot ("):
		return errors.New("the User-Agent must begin with DiscordBot")
	case len(r.payload) > 0 && r.files == nil && r.http.Header.Get("Content-Type") != "application/json":
		return errors.New("JSON needs its Content-Type")
	case s.spec != nil:
		return s.spec.check(method, route, r.payload)
	}
	return nil
}

func (s *Server) getApplication(Request) (any, error) {
	defaults := object{"scopes": []string{"applications.commands", "bot"}, "permissions": strconv.Itoa(allPermissions)}
	if s.options.AddAppWithoutBot {
		defaults = object{"scopes": []string{"applications.commands"}, "permissions": "0"}
	}
	installs := object{"0": object{"oauth2_install_params": defaults}, "1": object{}}
	if s.options.NoUserInstall {
		delete(installs, "1")
	}
	if s.options.NoGuildInstall {
		delete(installs, "0")
	}
	application := object{
		"id": ApplicationID, "name": "Loopback", "verify_key": s.options.PublicKey,
		"interactions_endpoint_url": nil, "integration_types_config": installs,
		"bot_public": !s.options.PrivateBot, "bot_require_code_grant": s.options.RequiresCodeGrant,
	}
	if s.options.EndpointURL != "" {
		application["interactions_endpoint_url"] = s.options.EndpointURL
	}
	if s.options.PrivacyPolicy != "" {
		application["privacy_policy_url"] = s.options.PrivacyPolicy
	}
	return application, nil
}
