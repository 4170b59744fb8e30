package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

var errForeignHost = errors.New("the file is not on one of Discord's hosts")

const downloadTime = 10 * time.Second

// hosts serve attachments, and copies of pictures from elsewhere.
var hosts = []string{"cdn.discordapp.com", "media.discordapp.net", "images-ext-1.discordapp.net", "images-ext-2.discordapp.net"}

// Download hands read the bytes of a file, which comes only from Discord's hosts or the API's own.
// Where the file itself cannot be had, it tries Discord's copy.
func (c *Client) Download(ctx context.Context, file Attachment, read func(io.Reader) error) error {
	ctx, cancel := context.WithTimeout(ctx, downloadTime)
	defer cancel()
	body, err := c.open(ctx, file.URL)
	if err != nil && file.ProxyURL != "" {
		body, err = c.open(ctx, file.ProxyURL)
	}
	if err != nil {
		return err
	}
	defer body.Close()
	return read(body)
}

// AsPNG returns the file as Discord's proxy converts it, which is undocumented, or false if it has no proxy.
func (a Attachment) AsPNG() (Attachment, bool) {
	proxy, err := url.Parse(a.ProxyURL)
	if err != nil || a.ProxyURL == "" {
		return a, false
	}
	proxy.RawQuery = strings.TrimPrefix(strings.TrimSuffix(proxy.RawQuery, "&")+"&format=png", "&") // the signature stays as it is
	return Attachment{URL: proxy.String(), ContentType: "image/png"}, true
}

func (c *Client) open(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := newRequest(ctx, http.MethodGet, address, nil)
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
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(&APIError{Status: response.StatusCode}, response.Body.Close())
	}
	return response.Body, nil
}

func (c *Client) trusts(u *url.URL) bool {
	onCDN := u.Scheme == "https" && slices.Contains(hosts, u.Host)
	return onCDN || u.Scheme == c.base.Scheme && u.Host == c.base.Host
}

func (c *Client) checkRedirect(next *http.Request, via []*http.Request) error {
	const mostRedirects = 3
	if !c.trusts(next.URL) || len(via) > mostRedirects {
		return errForeignHost
	}
	return nil
}
