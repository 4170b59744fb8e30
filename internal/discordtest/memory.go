package discordtest

import (
	"context"
	"net"
	"time"
)

// A memoryListener is a network without sockets, on which a synctest bubble's clock can run.
type memoryListener struct {
	conns  chan net.Conn
	closed <-chan struct{} // with its Server
}

func (l memoryListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (memoryListener) Close() error   { return nil }
func (memoryListener) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)} }

// Dial connects to a Server that is InMemory, whatever the address.
func (s *Server) Dial(context.Context, string, string) (net.Conn, error) {
	client, nearClient := net.Pipe()
	server, nearServer := net.Pipe()
	select {
	case s.http.Listener.(memoryListener).conns <- server:
	case <-s.closed:
		return nil, net.ErrClosed
	}
	go forward(nearClient, nearServer)
	go forward(nearServer, nearClient)
	return slowReader{client}, nil
}

// forward buffers as a socket does, so that no writer waits for its reader.
func forward(from, to net.Conn) {
	const packetSize, mostPackets = 4096, 1024
	packets := make(chan []byte, mostPackets)
	defer close(packets)
	go func() {
		defer to.Close()
		for packet := range packets {
			_, _ = to.Write(packet) // a reader that has gone loses it
		}
	}()
	for {
		packet := make([]byte, packetSize)
		n, err := from.Read(packet)
		if err != nil {
			return
		}
		packets <- packet[:n]
	}
}

// A slowReader gives each read an instant of its own. A closing discordgo sleeps with its
// lock held, and a heartbeat that waited for that lock would stop the bubble's clock for good.
type slowReader struct{ net.Conn }

func (r slowReader) Read(p []byte) (int, error) {
	const latency = 37 * time.Microsecond // out of step with every timer
	defer time.Sleep(latency)
	return r.Conn.Read(p)
}
