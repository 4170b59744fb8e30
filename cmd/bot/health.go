package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"
)

// healthCommand is for an image that has no shell and no curl.
func healthCommand() *cobra.Command {
	return &cobra.Command{
		Use: "health", Short: "Exit 0 if the bot at LISTEN_ADDR is ready, and 1 if not", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			err := probe()
			if err != nil {
				return foundFault.because(err)
			}
			return nil
		},
	}
}

func probe() error {
	s, err := readSettings()
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(s.listenAddr)
	if err != nil {
		return errors.New("LISTEN_ADDR is not set to a host and a port")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{}} // never through a proxy
	response, err := client.Get("http://" + net.JoinHostPort(host, port) + "/readyz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("not ready: %s", response.Status)
	}
	return nil
}
