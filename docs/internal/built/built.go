// Package built keeps the files of the book that take time to make, such as the
// games and Go's compiler, for as long as their source stays the same.
package built

import (
	"crypto/sha256"
	"fmt"
	"sync"
)

// A File is some data and its checksum.
type File struct {
	Data []byte
	Sum  string
}

// NewFile returns data with its checksum.
func NewFile(data []byte) File {
	return File{data, fmt.Sprintf("%.12x", sha256.Sum256(data))}
}

// A Maker gives a file, after making it if need be.
type Maker func() (File, error)

// A Cache holds the last version of each file. The zero Cache is empty.
type Cache struct {
	mu    sync.Mutex
	byURL map[string]*entry
}

type entry struct {
	source string
	make   Maker
}

// Keep returns a Maker that calls build only if the cache has no file at url
// that was made from the same source, which is a checksum of what build reads.
// Callers at the same time share one build. One that fails is not kept.
func (c *Cache) Keep(url, source string, build func() ([]byte, error)) Maker {
	return func() (File, error) {
		e := c.entry(url, source, build)
		file, err := e.make()
		if err != nil {
			c.forget(url, e)
		}
		return file, err
	}
}

func (c *Cache) entry(url, source string, build func() ([]byte, error)) *entry {
	c.mu.Lock()
	defer c.mu.Unlock()
	if e := c.byURL[url]; e != nil && e.source == source {
		return e
	}
	if c.byURL == nil {
		c.byURL = map[string]*entry{}
	}
	c.byURL[url] = &entry{source, sync.OnceValues(func() (File, error) {
		data, err := build()
		return NewFile(data), err
	})}
	return c.byURL[url]
}

func (c *Cache) forget(url string, e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byURL[url] == e {
		delete(c.byURL, url)
	}
}
