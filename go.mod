module example.com/blockfall

go 1.25.0

require (
	github.com/aymanbagabas/go-udiff v0.4.1
	github.com/coder/websocket v1.8.15
	github.com/creack/pty v1.1.24
	github.com/hinshun/vt10x v0.0.0-20220301184237-5011da428d02
	github.com/mattn/go-runewidth v0.0.19
	github.com/nsf/termbox-go v1.1.2
	github.com/tetratelabs/wazero v1.6.0
	github.com/yuin/goldmark v1.8.7
	golang.org/x/sys v0.44.0
	golang.org/x/text v0.34.0
)

require github.com/clipperhouse/uax29/v2 v2.2.0 // indirect
