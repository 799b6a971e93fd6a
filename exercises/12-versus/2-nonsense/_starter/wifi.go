package main

//blockfall:change link.go "newLink(far, seed)" -> "newLink(&wifi{Conn: far}, seed)"

// packetSize is how many bytes travel together. A real packet is smaller.
const packetSize = 5000

// wifi is a connection that carries its bytes in packets, as a network does.
// There is no bug in this file.
type wifi struct {
	net.Conn
	sent int // bytes, so far
}

// Write sends as much as fits in this packet, and the rest in the next.
func (w *wifi) Write(data []byte) (int, error) {
	done := 0
	for done < len(data) {
		room := packetSize - w.sent%packetSize
		n, err := w.Conn.Write(data[done:min(done+room, len(data))])
		done += n
		w.sent += n
		if err != nil {
			return done, err
		}
	}
	return done, nil
}
