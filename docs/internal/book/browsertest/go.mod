module example.com/blockfall/docs/internal/book/browsertest

go 1.25.0

require (
	example.com/blockfall v0.0.0
	github.com/go-rod/rod v0.116.2
)

require (
	github.com/aymanbagabas/go-udiff v0.4.1 // indirect
	github.com/creack/pty v1.1.24 // indirect
	github.com/hinshun/vt10x v0.0.0-20220301184237-5011da428d02 // indirect
	github.com/ysmood/fetchup v0.2.3 // indirect
	github.com/ysmood/goob v0.4.0 // indirect
	github.com/ysmood/got v0.40.0 // indirect
	github.com/ysmood/gson v0.7.3 // indirect
	github.com/ysmood/leakless v0.9.0 // indirect
	golang.org/x/sys v0.44.0 // indirect
)

replace example.com/blockfall => ../../../..
