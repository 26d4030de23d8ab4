package api

import "strings"

// admit gives a request a ticket for the time that the server, and not the client, is slow.
func (s *Server) admit(c *call) (err error) {
	if err := s.limits.admitAddress(c); err != nil {
		return err
	}
	c.receiveBody()
	if c.ticket, err = s.capacity.enter(); err == nil {
		c.Response().Before(c.ticket.stopWorking)
	}
	return err
}

// authenticate finds out who is calling, and holds them to their rate limit.
func (s *Server) authenticate(c *call, needs access) (err error) {
	header := c.Request().Header.Get("Authorization")
	if header == "" && needs == open {
		return nil
	}
	scheme, token, _ := strings.Cut(header, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return errNoBearer
	}
	c.token = strings.TrimSpace(token)
	if c.caller, err = s.store.Authenticate(c.ctx(), c.token); err != nil {
		return err
	}
	return s.limits.byPlayer.Take(c.player())
}

// afterWaiting returns the error of a poll. One that was parked has its token
// checked again, since it may have been revoked meanwhile.
func (s *Server) afterWaiting(c *call, err error) error {
	if err == nil && c.token != "" && c.ticket.parked {
		_, err = s.store.Authenticate(c.ctx(), c.token)
	}
	return err
}
