package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"
)

// ErrFileTooLarge means that an attachment is over the limit given to Download.
var ErrFileTooLarge = errors.New("the file is too large")

var errForeignHost = errors.New("the file is not on one of Discord's hosts")

const downloadTime = 10 * time.Second

// Download fetches an attachment of at most limit bytes from Discord's CDN or the API's own host.
func (c *Client) Download(ctx context.Context, file Attachment, limit int) ([]byte, error) {
	if file.Size > limit {
		return nil, ErrFileTooLarge
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	request, err := newRequest(ctx, http.MethodGet, file.URL, nil)
	if err != nil {
		return nil, err
	}
	if !c.trusts(request.URL) {
		return nil, errForeignHost
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, &APIError{Status: response.StatusCode}
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if len(data) > limit {
		return nil, ErrFileTooLarge
	}
	return data, err
}

func (c *Client) trusts(u *url.URL) bool {
	onCDN := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return onCDN || u.Scheme == c.base.Scheme && u.Host == c.base.Host
}

func (c *Client) checkRedirect(next *http.Request, via []*http.Request) error {
	const mostRedirects = 3
	if !c.trusts(next.URL) || len(via) > mostRedirects {
		return errForeignHost
	}
	return nil
}
